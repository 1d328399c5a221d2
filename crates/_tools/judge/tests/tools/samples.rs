//! Which files are run, by `check`, `run` and `test` alike.

use std::fs::File;
use std::time::{Duration, SystemTime};

use crate::scratch::Scratch;
use test_kit::Run;

use crate::{WithJudge, assert_says};

#[test]
fn files_that_look_like_samples_are_named() {
    let scratch = Scratch::echo();
    let strays = ["x.in.txt", "y.IN", "in_1.txt", "lone.out", "test"];
    for name in strays {
        scratch.write(&format!("samples/echo/{}", name.replace("test", "test/sample-1.in")), "1\n");
    }
    scratch.write("samples/echo/README.md", "");
    let run = scratch.check(&["--cmd=cat"]);
    assert_says(
        &run,
        0,
        &strays.map(|name| format!("samples/echo/{name}")).each_ref().map(String::as_str),
    );
    assert!(!run.stderr.contains("README"));
}

#[test]
fn an_input_with_no_answer_shows_the_output() {
    let scratch = Scratch::echo();
    scratch.write("samples/echo/a.in", "77\n");
    assert_says(
        &scratch.check(&["--cmd=cat"]),
        0,
        &["a.in: there is no answer", "actual:\n77\n", "AC: 1 case", "1 had no answer"],
    );
}

#[test]
fn a_sample_in_shift_jis_is_refused() {
    let scratch = Scratch::echo();
    std::fs::write(scratch.path("samples/echo/a.in"), b"5\n\x93\xfc\n").unwrap();
    scratch
        .check(&["--cmd=cat"])
        .assert_refused("a.in: line 2: found undecodable bytes: save the file as UTF-8");
}

#[test]
fn run_takes_a_file_a_sample_or_what_is_typed() {
    let scratch = Scratch::echo();
    scratch.store("echo", "cmd = 'cat'\ntimeout = 100");
    let typed =
        Run::of(&mut scratch.command(env!("CARGO_BIN_EXE_judge"), &["run", "ECHO"]), "8\r\n");
    assert!(typed.stderr.contains(" s ") && typed.stderr.ends_with(" MiB\n"), "{typed:?}");
    assert_eq!(typed.success(), "8\n");
    assert_says(&scratch.judge(&["run", "echo", "--case=sample-1"]), 0, &["5\nAC "]);
    assert_says(
        &scratch.judge(&["run", "echo", "--case=samples/echo/sample-1.in", "--cmd=echo 6"]),
        1,
        &["WA on"],
    );
    scratch.judge(&["run", "echo", "--case=absent.in"]).assert_refused("absent.in");
}

#[test]
fn with_no_name_the_problem_edited_last_is_taken() {
    let scratch = Scratch::echo();
    scratch.judge(&["new", "other"]).success();
    for (name, minutes) in [("echo", 1), ("other", 2), ("echo", 3)] {
        let solver = File::open(scratch.path(&format!("crates/{name}/src/main.rs"))).unwrap();
        solver.set_modified(SystemTime::now() + Duration::from_secs(60 * minutes)).unwrap();
        assert_says(
            &scratch.judge(&["run", "--cmd=true", "--timeout=100"]),
            0,
            &[&format!("Taking {name},")],
        );
    }
}

#[test]
fn a_letter_finds_a_task_of_the_contest_that_was_edited_last() {
    let scratch = Scratch::echo();
    for name in ["abc299-b", "abc300-b", "abc300-a"] {
        scratch.judge(&["new", name]).success();
    }
    let run = |name| scratch.judge(&["run", name, "--cmd=true", "--timeout=100"]);
    for (edited, minutes) in [("abc300-a", 1), ("echo", 2)] {
        let solver = File::open(scratch.path(&format!("crates/{edited}/src/main.rs"))).unwrap();
        solver.set_modified(SystemTime::now() + Duration::from_secs(60 * minutes)).unwrap();
        assert_eq!(run("B").stderr.contains("Taking abc300-b."), edited != "echo");
        run("c").assert_refused("expected one of the problems");
    }
}

#[test]
fn tests_keep_to_the_settings_and_pick_up_samples() {
    let scratch = Scratch::with("echo");
    let test = |args: &[&str]| scratch.make_test(&[&["echo"], args].concat());
    test(&[]).assert_refused("echo has no sample");
    let mut cargo_test = scratch.command(env!("CARGO"), &["test", "--locked", "--package=echo"]);
    assert!(Run::of(&mut cargo_test, "").success().contains("1 passed"));

    scratch.sample("echo", "1 3\n", "0.3333333333\n");
    assert_says(&test(&[]), 1, &["RE on samples/echo/sample-1.in", "not yet implemented"]);
    scratch.store("echo", "cmd = 'echo 0.333333'\ntolerance = 1e-6");
    assert_says(&test(&[]), 0, &["sample-1.in ... ok"]);
    assert_says(&test(&["--tolerance=0"]), 1, &["expected \"0.3333333333\", found \"0.333333\""]);
    assert_says(&test(&["--cmd=yes"]), 1, &["more than 64 MiB"]);
    assert_says(&test(&["--cmd=sleep 1000", "--timeout=0.02"]), 1, &["the limit is 0.1 s"]);
    assert_says(
        &test(&["--gen=echo", "--ref=grep -q ^1.3$ && echo 0.3333333333 || echo 7"]),
        1,
        &["WA on seed 100, size 1"],
    );
    scratch.make_test(&["--cmd=cat"]).assert_refused("CMD needs a problem");

    scratch.write("samples/echo/lonely.in", "1\n");
    assert_says(&test(&[]), 1, &["lonely.out"]);
}

#[test]
fn a_problem_from_the_first_release_still_works() {
    let scratch = Scratch::with("echo");
    scratch.add_stored_problem(crate::scratch::StoredFormat::One);
    assert_says(&scratch.make_test(&["old"]), 0, &["bom_in ... ok", "sample_1_in ... ok"]);
    assert_says(&scratch.judge(&["check", "old", "--timeout=100"]), 0, &["AC: 2 cases"]);
    assert_eq!(scratch.judge(&["run", "old", "--case=bom", "--timeout=100"]).success(), "7\n");
    scratch.store("old", "checker = 'false'");
    assert_says(&scratch.make_test(&["old"]), 1, &["CHECKER itself failed"]);
}

#[test]
fn a_problem_from_the_second_release_keeps_its_meaning() {
    let scratch = Scratch::with("echo");
    scratch.add_stored_problem(crate::scratch::StoredFormat::Two);
    // Files that meant nothing then take the place of nothing now.
    for file in ["main.py", "brute.py"] {
        scratch.write(&format!("crates/old/{file}"), "print('other')\n");
    }
    assert_says(&scratch.make_test(&["old"]), 0, &["sample_1_in ... ok"]);
    let files = "Files: crates/old/src/main.rs (program), crates/old/examples/brute.rs (reference)";
    assert_says(
        &scratch.judge(&["check", "old", "--search=1"]),
        0,
        &["AC: ", files, "add CMD=crates/old/main.py"],
    );
    let mut cargo_run = scratch.command(env!("CARGO"), &["run", "--quiet", "--package=old"]);
    assert_eq!(Run::of(&mut cargo_run, "2\r\n9 1\r\n").success(), "9\n");
}

#[test]
fn a_problem_from_the_third_release_keeps_its_meaning() {
    let scratch = Scratch::without_builds("echo");
    scratch.add_stored_problem(crate::scratch::StoredFormat::Three);
    let helpers = "crates/old/brute.py (reference), crates/old/validator.py (validator)";
    for main in ["main.py", "main.cpp"] {
        let file = File::open(scratch.path(&format!("crates/old/{main}"))).unwrap();
        file.set_modified(SystemTime::now() + Duration::from_secs(main.len() as u64)).unwrap();
        let files = format!("crates/old/{main} (program), {helpers}");
        assert_says(&scratch.judge(&["check", "old", "--search=1"]), 0, &["AC  ", &files]);
    }
    assert_says(&scratch.make_test(&["old"]), 0, &["2 passed, 0 failed"]);
    let problem =
        judge_problem::Workspace { root: scratch.path("") }.problem(Some("old"), &vec![]).unwrap();
    let settings = (
        problem.time_limit().as_secs(),
        problem.memory_limit() >> 20,
        problem.settings.ignore_case,
    );
    assert_eq!(settings, (3, 256, true));
    let is_legal = |input| problem.format.as_ref().unwrap().check(input).is_ok();
    assert_eq!(["a\n1\n2\n", "a\n1\n1 9\n", "A\n1\n2\n"].map(is_legal), [true, false, false]);
}
