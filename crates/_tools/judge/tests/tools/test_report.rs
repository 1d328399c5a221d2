//! What `make test` prints.

use std::fs;

use crate::scratch::Scratch;
use expect_test::expect_file;
use rstest::rstest;
use test_kit::Run;

use crate::{WithJudge, assert_says};

const ECHO: &str = r#"fn main() { proconio::input! { n: u64 } println!("{n}"); }"#;

#[rstest]
#[case("en", "C")]
#[case("ja", "ja_JP.UTF-8")]
fn a_python_problem_is_tested_with_no_cargo(#[case] language: &str, #[case] locale: &str) {
    let scratch = Scratch::echo();
    scratch.store("echo", "timeout = 100");
    scratch.write("crates/echo/main.py", "print(min(int(input()), 9))\n");
    scratch.write("crates/echo/brute.py", "print(int(input()))\n");
    scratch.write("crates/echo/input.txt", "N\n\n1 <= N <= 3\n");
    let test = || {
        let mut command = scratch.command(&crate::TEST_DRIVER, &["echo"]);
        // python3 may be a bash script, and bash warns of an LC_ALL that is not installed.
        command.envs([("LC_ALL", ""), ("LC_MESSAGES", ""), ("LANG", locale)]);
        Run::of(command.env("CARGO", "false"), "")
    };
    let passing = test().success();

    scratch.write("crates/echo/input.txt", "N\n\n1 <= N <= 9\n");
    scratch.write("samples/echo/large.in", "25\n");
    scratch.write("samples/echo/large.out", "25\n");
    scratch.write("samples/echo/lonely.in", "1\n");
    let failing = test();
    assert_eq!(failing.status, Some(1));
    let said = format!("{passing}\n{}", failing.stdout);
    expect_file![format!("snapshots/test.{language}.txt")].assert_eq(&said);
}

#[test]
#[ignore = "it builds the libraries' tests again, so only CI runs it"]
fn each_problem_passes_or_fails_by_itself() {
    let scratch = Scratch::with("right");
    for name in ["right", "wrong", "broken", "misset", "python"] {
        if name != "right" {
            scratch.judge(&["new", name]).success();
        }
        scratch.sample(name, "5\n", "5\n");
    }
    scratch.write("crates/right/src/main.rs", ECHO);
    scratch.write("crates/wrong/src/main.rs", &ECHO.replace("{n}", "{n}0"));
    scratch.write("crates/broken/src/main.rs", "fn main() { absent() }");
    scratch.store("misset", "timeout = 'soon'");
    scratch.write("crates/python/main.py", "print(input())\n");
    let run = scratch.make_test(&[]);
    let lines = ["ok      right (2 tests)", "ok      python (1 test)", "ok      grid-bfs ("];
    assert_says(&run, 1, &lines);
    assert_says(&run, 1, &["FAILED  wrong (1 of 2 tests)", "WA on samples/wrong/sample-1.in"]);
    assert_says(&run, 1, &["expected \"5\", found \"50\"", " passed, 3 failed\n"]);
    assert_says(&run, 1, &["FAILED  broken", "`absent`", "FAILED  misset", "found \"soon\""]);

    for name in ["wrong", "broken", "misset"] {
        fs::remove_dir_all(scratch.path(&format!("crates/{name}"))).unwrap();
    }
    scratch.make_test(&[]).success();
    let again = scratch.make_test(&[]);
    assert!(again.stdout.lines().count() == 6 && !again.stderr.contains("Compiling"), "{again:?}");
    assert!(again.success().contains("ok      examples in docs ("));
}

#[test]
#[ignore = "it builds several times, so only CI runs it"]
fn a_problems_own_tests_are_run_or_named() {
    let scratch = Scratch::with("echo");
    scratch.sample("echo", "5\n", "5\n");
    scratch.write("crates/echo/src/main.rs", &format!("{ECHO}\n#[test]\nfn unit() {{}}\n"));
    let test = || scratch.make_test(&["echo"]);
    let manifest = scratch.read("crates/echo/Cargo.toml");
    scratch.write(
        "crates/echo/Cargo.toml",
        &format!("{manifest}[[bin]]\nname = 'echo'\ntest = false\n"),
    );
    assert_says(&test(), 0, &["the tests in crates/echo/src/main.rs are not run"]);

    scratch.write("crates/echo/tests/own.rs", "#[test]\nfn sum() { assert_eq!(1 + 1, 3); }");
    assert_says(&test(), 1, &["---- echo: sum ----", "right: 3", "2 passed, 1 failed"]);
    scratch.write("crates/echo/tests/own.rs", "#[test]\nfn dies() { std::process::abort() }");
    assert_says(&test(), 1, &["---- echo: own ----", "SIGABRT", "2 passed, 1 failed"]);
}
