//! Generated inputs, shrinking and saving.

use crate::scratch::Scratch;
use rstest::rstest;

use crate::{WithJudge, assert_says};

const PRINT_THE_SIZE: &str = "--gen=size() { echo $2; }; size";
const A_ROW: &str = "N\nA_1 ... A_N\n\n1 <= N <= 2*10^5\n0 <= A_i <= 10^9\n";
const COUNT: &str = "awk 'NR == 2 { print NF }'";
/// Goes wrong where a value of 7 or more comes before a smaller one.
const MISCOUNT: &str = "--cmd=awk 'NR == 2 { for (i = 1; i < NF; i++) if ($i >= 7 && $i > $(i + 1)) x = 1; print NF + x }'";

fn row_problem() -> Scratch {
    let scratch = Scratch::echo();
    scratch.write("crates/echo/input.txt", A_ROW);
    scratch.sample("echo", "2\n1 2\n", "2\n");
    scratch
}

#[test]
fn a_generator_and_a_reference_check_a_program() {
    let check =
        |args: &[&str]| Scratch::echo().check(&[&["--cmd=cat", PRINT_THE_SIZE], args].concat());
    assert_says(&check(&["--ref=cat"]), 0, &["AC: 16 cases"]);
    assert_says(&check(&["--ref=sed s/8/9/"]), 1, &["WA", "input:\n8\n"]);
    let run = check(&["--ref=sed s/8/9/", "--validator=grep -qv 8"]);
    assert_says(&run, 0, &["AC: 15 cases", "Generated inputs skipped, as not legal: "]);
}

#[rstest]
#[case::as_made(None)]
#[case::of_the_first_release(Some(include_str!("../stored/format-1/crates/old/src/main.rs")))]
fn the_template_is_no_reference(#[case] solver: Option<&str>) {
    let scratch = Scratch::echo();
    solver.inspect(|text| scratch.write("crates/echo/src/main.rs", text));
    assert_says(&scratch.check(&["--cmd=sed s/8/9/", PRINT_THE_SIZE]), 0, &["only RE and TLE"]);
    let run = scratch.check(&["--cmd=grep -v 8", PRINT_THE_SIZE, "--save=kept"]);
    assert_says(&run, 1, &["RE on", "Its answer is unknown"]);
    assert!(!scratch.path("kept.out").exists());
}

#[test]
fn input_txt_gives_the_smallest_failure_every_time() {
    let scratch = row_problem();
    let report = || {
        let run = scratch.check(&[MISCOUNT, "--ref", COUNT]);
        assert_says(&run, 1, &["input:\n2\n7 0\n"]);
        run.stdout.lines().find(|line| line.starts_with("WA on")).map(String::from)
    };
    assert_eq!(report(), report());
}

#[test]
fn the_users_own_input_is_shrunk() {
    let scratch = row_problem();
    scratch.write("crates/echo/input.txt", &format!("{A_ROW}? The sum is odd.\n"));
    let row = (0..20_000).map(|i| if i == 12_345 { "999" } else { "3" }).collect::<Vec<_>>();
    scratch.write("big.in", &format!("20000\n{}\n", row.join(" ")));
    let run = scratch.check(&[MISCOUNT, "--ref", COUNT, "--case=big.in"]);
    assert_says(
        &run,
        1,
        &["WA on big.in, shrunk", "input:\n2\n7 0\n", "may break them:\n? The sum is odd."],
    );

    let no_zero = "--validator=tail -n 1 | grep -qvw 0";
    let run = scratch.check(&[MISCOUNT, "--ref", COUNT, "--case=big.in", no_zero]);
    assert_says(&run, 1, &["input:\n2\n7 1\n"]);
}

#[test]
fn with_no_reference_a_crash_at_full_size_is_found() {
    let scratch = row_problem();
    scratch.write("crates/echo/input.txt", &A_ROW.replace("2*10^5", "60"));
    let run = scratch.check(&["--cmd=read n; [ $n -lt 55 ] && echo $n"]);
    assert_says(&run, 1, &["RE on", "input:\n55\n0 0 0 "]);
}

#[test]
#[ignore = "it waits out a time limit, so only CI runs it"]
fn a_time_limit_that_is_missed_only_once_is_no_failure() {
    let scratch = Scratch::echo();
    let once = "--cmd=read n; [ $n = 8 ] && mkdir slept && sleep 1000; echo $n";
    assert_says(
        &scratch.check(&[once, PRINT_THE_SIZE, "--ref=cat", "--timeout=3"]),
        0,
        &["AC: 16"],
    );
    assert!(scratch.path("slept").exists());
}

#[test]
fn the_smallest_failure_is_saved_and_never_overwritten() {
    let scratch = Scratch::echo();
    scratch.sample("echo", "12345\n", "12345\n");
    let args = [PRINT_THE_SIZE, "--cmd=tr 3 4", "--ref=cat", "--save=kept/case.1.in"];
    assert_says(&scratch.check(&args), 1, &["input:\n3\n", "Saved kept/case.1.in"]);
    assert_eq!([scratch.read("kept/case.1.in"), scratch.read("kept/case.1.out")], ["3\n", "3\n"]);

    assert!(scratch.check(&["--save=kept/"]).stderr.contains("expected a name for the case"));

    scratch.write("mine.out", "precious");
    assert_says(&scratch.check(&["--cmd=true", "--save=mine"]), 1, &["mine.out already exists"]);
    assert!(scratch.read("mine.out") == "precious" && !scratch.path("mine.in").exists());
}

#[test]
fn a_closed_pipe_still_saves_the_case() {
    let scratch = Scratch::echo();
    let (_, closed) = std::io::pipe().unwrap();
    let args = ["check", "echo", "--cmd=true", "--save=kept", "--timeout=100"];
    let status = scratch.command(env!("CARGO_BIN_EXE_judge"), &args).stdout(closed).status();
    assert_eq!((status.unwrap().code(), scratch.read("kept.in")), (Some(1), "5\n".into()));
}

#[rstest]
#[case(&["--gen=false"], "GEN ended with exit status: 1")]
#[case(&["--gen=true"], "GEN printed nothing")]
#[case(&[PRINT_THE_SIZE, "--ref=false"], "the reference ended with exit status: 1")]
#[case(&[PRINT_THE_SIZE, "--validator=false"], "every generated input was rejected")]
#[case(&[PRINT_THE_SIZE, "--validator=./no-such-one"], "./no-such-one: not found")]
#[case(&["--ref=cat"], "give GEN too")]
fn a_broken_helper_is_not_blamed_on_the_program(#[case] args: &[&str], #[case] message: &str) {
    let run = Scratch::echo().check(&[&["--cmd=cat"], args].concat());
    assert!(
        run.status == Some(1) && run.stderr.contains(message) && !run.stdout.contains(" on "),
        "{run:?}"
    );
}
