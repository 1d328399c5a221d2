//! What a result may claim: no right program is blamed, and nothing unchecked is called AC.

use std::process::Stdio;

use crate::scratch::Scratch;
use rstest::rstest;

use crate::{WithJudge, assert_no_verdict, assert_says};

const UP_TO_NINE: &str = "N\n\n1 <= N <= 9\n";
const NOT_THREE: &str = "N\n\n1 <= N <= 9\n? N is not 3.\n";

fn echo(input_txt: &str) -> Scratch {
    Scratch::task(input_txt, ["5\n", "5\n"], &[])
}

#[test]
fn an_input_that_may_break_a_rule_gets_no_verdict() {
    let run = echo(NOT_THREE).check(&["--cmd=grep -v 3"]);
    assert_says(&run, 3, &["Doubtful", "may break them:\n? N is not 3.", "input:\n3\n"]);
    assert_no_verdict(&run);
}

#[test]
fn the_search_goes_on_to_something_surer() {
    let (scratch, program) = (echo(NOT_THREE), "--cmd=grep -v 3 && exit; exit 1");
    let wrong_on_eight = "--cmd=sed s/8/0/ | grep -v 3";
    assert_says(&scratch.check(&[wrong_on_eight, "--ref=cat"]), 3, &["Doubtful", "input:\n8\n"]);
    let validator = "--validator=grep -qv 3";
    assert_says(
        &scratch.check(&[wrong_on_eight, "--ref=cat", validator]),
        1,
        &["WA on", "input:\n8\n"],
    );
    assert_says(&scratch.check(&[program, "--ref=cat", validator]), 0, &["AC: "]);
}

#[test]
fn a_failed_sample_is_not_traded_for_a_doubtful_input() {
    let run = echo(NOT_THREE).check(&["--cmd=echo 0", "--ref=cat"]);
    assert_says(&run, 1, &["WA on samples/echo/sample-1.in\n", "input:\n5\n"]);
}

#[test]
fn make_test_blames_nobody_for_a_doubtful_input() {
    let run = echo(NOT_THREE).make_test(&["echo", "--cmd=grep -v 3", "--ref=cat"]);
    assert_says(&run, 3, &["may break a ? line"]);
}

#[test]
fn an_input_that_crashes_the_reference_is_skipped_and_counted() {
    let scratch = echo(UP_TO_NINE);
    let run = scratch.check(&["--cmd=grep -v 3", "--ref=grep -v 3"]);
    assert_says(&run, 0, &["AC: ", "skipped, as the reference crashed: 1."]);
    assert!(!run.stdout.contains("most") && !run.stdout.contains("Every legal"), "{run:?}");
    assert_says(
        &scratch.check(&["--cmd=sed s/8/0/", "--ref=grep -v 3"]),
        1,
        &["WA on", "input:\n8\n"],
    );
    assert_says(
        &scratch.check(&["--cmd=cat", "--ref=grep [56]"]),
        0,
        &["crashed for most generated inputs"],
    );
}

#[test]
fn a_reference_that_fails_a_sample_convicts_nobody() {
    let run = echo(UP_TO_NINE).check(&["--cmd=cat", "--ref=tr 25 00"]);
    assert_says(&run, 3, &["Doubtful", "another answer to samples/echo/sample-1.in"]);
    assert_no_verdict(&run);
    let run = echo(UP_TO_NINE).check(&["--cmd=cat", "--ref=sed s/[25]/-1/"]);
    assert_says(&run, 3, &["Doubtful", "wrong answer to samples/echo/sample-1.in"]);
}

#[rstest]
fn a_reference_that_gives_up_convicts_nobody(#[values("", "nan")] instead: &str) {
    let (scratch, reference) = (echo(UP_TO_NINE), format!("--ref=sed s/8/{instead}/"));
    let run = scratch.check(&["--cmd=cat", &reference, "--save=kept"]);
    assert_says(&run, 3, &["Doubtful", "may have given up", "If the doubt above proves right"]);
    assert_no_verdict(&run);
    assert_says(&scratch.check(&["--cmd=sed s/9/0/", &reference]), 1, &["WA on", "input:\n9\n"]);
}

#[test]
fn a_program_that_is_its_own_reference_is_named() {
    let scratch = Scratch::task(UP_TO_NINE, ["5\n", "5\n"], &[("main.py", "print(5)\n")]);
    let run = scratch.check(&["--ref=crates/echo/main.py"]);
    assert_says(&run, 0, &["Only the samples were compared", "reference is the program itself"]);
}

#[test]
fn with_no_reference_only_the_samples_are_vouched_for() {
    let run = echo(UP_TO_NINE).check(&["--cmd=echo 5"]);
    assert_no_verdict(&run);
    let result = run.success().lines().skip(1).collect::<Vec<_>>().join("\n");
    assert!(
        result.starts_with("Only the samples were compared") && result.contains("REF="),
        "{result}"
    );
}

#[test]
fn a_trusted_solver_for_the_same_task_is_the_reference() {
    let scratch = Scratch::with("echo");
    scratch.add_stored_problem(crate::scratch::StoredFormat::Two);
    scratch.sample("echo", "2\n1 8\n", "8\n");
    scratch.store("echo", "url = 'https://atcoder.jp/contests/old/tasks/old_a?lang=ja'");
    let last_is_largest = "--cmd=awk 'NR == 2 { print $NF }'";
    assert_says(&scratch.check(&[last_is_largest]), 0, &["Only the samples were run"]);
    scratch.store("old", "trusted = true");
    assert_says(
        &scratch.check(&[last_is_largest]),
        1,
        &["input:\n2\n2 1\n", "crates/old/src/main.rs (reference)"],
    );
}

#[test]
fn a_bound_may_have_commas() {
    let run = echo("N\n\n1 <= N <= 1,000,000\n")
        .check(&["--cmd=read n; echo $((n % 1000))", "--ref=cat"]);
    assert_says(&run, 1, &["WA on", "input:\n1000\n"]);
}

#[test]
fn a_generator_that_never_varies_is_named() {
    let run = Scratch::echo().check(&["--cmd=cat", "--ref=cat", "--gen=echo 4; true"]);
    assert_says(&run, 0, &["GEN printed the same input every time", "It passed 2 cases"]);
}

#[test]
fn letter_case_is_ignored_where_the_judge_ignores_it() {
    let scratch = Scratch::echo();
    scratch.sample("echo", "5\n", "YES\n");
    assert_says(&scratch.check(&["--cmd=echo Yes"]), 1, &["WA on", "only the letter case differs"]);
    scratch.store("echo", "ignore-case = true");
    assert_says(&scratch.check(&["--cmd=echo Yes"]), 0, &["AC: "]);
    assert_says(&scratch.check(&["--cmd=echo No"]), 1, &["WA on"]);
}

#[rstest]
#[case::on_a_sample("echo 6", "sample-1.in: Doubtful")]
#[case::on_a_generated_input("sed s/8/0/", "input:\n8\n")]
fn several_answers_are_only_doubted_until_there_is_a_checker(
    #[case] program: &str,
    #[case] words: &str,
) {
    let scratch = echo(UP_TO_NINE);
    scratch.store("echo", "several-answers = true");
    assert_says(&scratch.check(&["--cmd", program, "--ref=cat"]), 3, &[words, "may be right too"]);
    let run = scratch.check(&["--cmd", program, "--ref=cat", "--checker=f() { cmp $2 $3; }; f"]);
    assert!(run.stdout.contains("WA on") && !run.stdout.contains("several"), "{run:?}");
}

#[test]
fn a_crash_is_surer_than_another_answer() {
    let scratch = echo(UP_TO_NINE);
    scratch.store("echo", "several-answers = true");
    assert_says(
        &scratch.check(&["--cmd=sed s/1/0/ | grep -v 8", "--ref=cat"]),
        1,
        &["RE on", "input:\n8\n"],
    );
}

#[test]
fn two_checks_at_once_take_turns_to_build() {
    let scratch = echo(UP_TO_NINE);
    scratch.store(
        "echo",
        "build = 'rm -f run; sleep 0.3; echo \"sleep 0.1; cat\" > run'\ncmd = 'sh run'",
    );
    let check = || {
        let mut command =
            scratch.command(env!("CARGO_BIN_EXE_judge"), &["check", "echo", "--timeout=100"]);
        command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap()
    };
    let mut first = check();
    while !scratch.path("crates/echo/run").exists() && first.try_wait().unwrap().is_none() {
        std::thread::yield_now();
    }
    let mut second = check();
    assert!(first.wait().unwrap().success() & second.wait().unwrap().success());
}

#[test]
fn memory_that_forks_share_is_counted_once() {
    let program = "import os, time\nheld = b'x' * (60 << 20)\nfirst = os.getpid()\nos.fork(), os.fork()\ntime.sleep(0.3)\nif os.getpid() == first:\n    print(5)\n";
    let scratch = Scratch::task("", ["5\n", "5\n"], &[("main.py", program)]);
    assert_says(&scratch.check(&["--memory=128"]), 0, &["AC: "]);
}

#[test]
fn few_inputs_are_all_tried_and_a_missing_bound_is_named() {
    let check = |input_txt, search| echo(input_txt).check(&["--cmd=cat", "--ref=cat", search]);
    assert_says(
        &check(UP_TO_NINE, "--search=100"),
        0,
        &["Every legal input was tried: there are 9."],
    );
    assert_says(&check("N\n\n1 <= N\n", "--search=1"), 0, &["this was assumed: N <= "]);
    assert_says(&check(UP_TO_NINE, "--search=0"), 0, &["SEARCH is 0.\nAC: 1 case"]);
}

/// A generator that prints its size has few inputs, so the search ends by itself on any machine.
#[rstest]
#[case::a_brute_force(&["--ref=grep -v 1000"], &["AC on small inputs only: "])]
#[case::nothing_large(
    &["--ref=cat", "--validator=grep -qv 1000"],
    &["Too little was compared", "No input near the limits was run"]
)]
#[case::no_answers(
    &["--ref=grep 5"],
    &["Too little was compared", "The reference crashed for most"]
)]
fn what_was_not_covered_is_no_plain_ac(#[case] flags: &[&str], #[case] words: &[&str]) {
    let run =
        Scratch::echo().check(&[&["--cmd=cat", "--gen=size() { echo $2; }; size"], flags].concat());
    assert_says(&run, 0, words);
    assert_no_verdict(&run);
}

#[test]
fn a_few_slow_runs_are_no_plain_ac() {
    let run =
        echo("N\n\n1 <= N <= 999\n").check(&["--cmd=sleep 0.5; cat", "--ref=cat", "--search=0.2"]);
    assert_says(&run, 0, &["Too little was compared", "before the time ended: only"]);
}

#[test]
fn a_failure_that_needs_other_runs_beside_it_is_no_failure() {
    let once = "--cmd=read n; [ $n = 8 ] && mkdir taken && exit 1; echo $n";
    let run = echo(UP_TO_NINE).check(&[once, "--ref=cat"]);
    assert_says(&run, 0, &["AC: ", "failed once, but never when it was run alone"]);
}
