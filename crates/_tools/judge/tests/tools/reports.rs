//! Whole reports, in both languages. `UPDATE_EXPECT=1` rewrites them.

use expect_test::{Expect, expect};
use judge_scratch::Scratch;
use test_kit::Run;

use crate::WithJudge;

const UP_TO_NINE: &str = "N\n\n1 <= N <= 9\n";
const SAMPLE: [&str; 2] = ["5\n", "5\n"];
const BRUTE: (&str, &str) = ("brute.py", "print(input())\n");

/// Times, memory, the slowest case and how far the other core got differ from run to run.
fn steady(line: &str) -> String {
    match line.split_once(" MiB  ") {
        Some((start, name)) => format!("{} [cost] {name}\n", &start[..2]),
        None if line.contains("the slowest") || line.contains("最も遅い") => {
            format!("{}[count]\n", line.split(|c: char| c.is_ascii_digit()).next().unwrap())
        }
        None => format!("{line}\n"),
    }
}

#[track_caller]
fn assert_reports(scratch: &Scratch, args: &[&str], english: Expect, japanese: Expect) {
    let [one, other] = [("C", english), ("ja_JP.UTF-8", japanese)].map(|(locale, expected)| {
        let args = [&["check", "echo", "--timeout=100", "--search=100"], args].concat();
        let run =
            Run::of(scratch.command(env!("CARGO_BIN_EXE_judge"), &args).env("LC_ALL", locale), "");
        let lines = run.stdout.lines().chain(run.stderr.lines());
        expected.assert_eq(&lines.map(steady).collect::<String>());
        run.status
    });
    assert_eq!(one, other);
}

#[test]
fn a_right_program() {
    let scratch = Scratch::task(UP_TO_NINE, SAMPLE, &[("main.py", BRUTE.1), BRUTE]);
    assert_reports(&scratch, &[], expect![[""]], expect![[""]]);
}

#[test]
fn no_reference() {
    let scratch = Scratch::task(UP_TO_NINE, SAMPLE, &[("main.py", BRUTE.1)]);
    assert_reports(&scratch, &[], expect![[""]], expect![[""]]);
}

#[test]
fn a_wrong_answer() {
    let scratch = Scratch::task("S\n\nS in {'a', 'b'}\n", ["a\n", "a\n"], &[BRUTE]);
    assert_reports(&scratch, &["--cmd=tr b B"], expect![[""]], expect![[""]]);
}

#[test]
fn a_crash() {
    let scratch = Scratch::task(UP_TO_NINE, SAMPLE, &[BRUTE]);
    assert_reports(
        &scratch,
        &["--cmd=grep -v 8"],
        expect![[r#"
        AC [cost] samples/echo/sample-1.in

        RE on random input 9: the program ended with exit status: 1

        input:
        8

        expected:
        8

        actual: (empty)

        It fails for N = 8, passes for 7 and 9.

        Ran [count]
        Files: crates/echo/brute.py (reference)
    "#]],
        expect![[""]],
    );
}

#[test]
fn a_doubtful_input() {
    let scratch = Scratch::task("N\n\n1 <= N <= 9\n? N is not 3.\n", SAMPLE, &[BRUTE]);
    assert_reports(&scratch, &["--cmd=tr 3 4"], expect![[""]], expect![[""]]);
}

#[test]
fn a_bad_setting() {
    let scratch = Scratch::echo();
    assert_reports(
        &scratch,
        &["--tolerance=1e6"],
        expect![[r#"
        error: TOLERANCE: expected a number such as 1e-6, and below 1, found "1e6"
    "#]],
        expect![[r#"
        エラー: TOLERANCE: 1e-6 のような 1 未満の数を指定してください（指定された値: "1e6"）
    "#]],
    );
}
