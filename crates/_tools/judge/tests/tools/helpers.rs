//! Checkers and interactors.

use crate::scratch::Scratch;
use rstest::rstest;

use crate::{WithJudge, assert_says};

/// Accepts any number that is at least the input.
const AT_LEAST: &str = "--checker=f() { [ $(cat $2) -ge $(cat $1) ] && echo fine || { echo too small, try $(cat $3) >&2; exit 1; }; }; f";

#[rstest]
#[case::another_right_answer("echo 9", AT_LEAST, 0, &["sample-1.in: fine"])]
#[case::wrong("echo 4", AT_LEAST, 1, &["WA on", "checker:\ntoo small, try 5\n"])]
#[case::badly_formed("echo x", "--checker=f() { cmp -s $2 $3 || exit 2; }; f", 1, &["WA on"])]
#[case::points("echo 5", "--checker=exit 7; true", 1, &["WA on", "a partial score is no AC"])]
#[case::partly_right_with_status_0("echo 5", "--checker=echo 'partially correct (0)' >&2; true", 1, &["WA on", "partial score"])]
#[case::partly_right_with_status_3("echo 5", "--checker=echo 'partially correct (3)' >&2; exit 3; true", 1, &["WA on", "partial score"])]
fn a_checker_rules(
    #[case] command: &str,
    #[case] checker: &str,
    #[case] status: i32,
    #[case] parts: &[&str],
) {
    assert_says(&Scratch::echo().check(&["--cmd", command, checker]), status, parts);
}

#[rstest]
#[case::says_so("f() { echo no jury >&2; exit 3; }; f", "no jury")]
#[case::crashes("kill -SEGV $$; true", "SIGSEGV")]
#[case::rejects_everything("false", "rejects the expected answer")]
#[case::python(
    "f() { cmp -s $2 $3 || { echo 'Traceback (most recent call last):'; exit 1; }; }; f",
    "Traceback"
)]
#[case::node(
    "f() { cmp -s $2 $3 || { echo '    at Module._load (node:internal/modules)'; exit 1; }; }; f",
    "node:internal"
)]
fn a_broken_checker_is_no_wrong_answer(#[case] checker: &str, #[case] message: &str) {
    let run = Scratch::echo().check(&["--cmd=echo 6", "--checker", checker]);
    run.assert_refused("CHECKER itself failed");
    run.assert_refused(message);
    assert!(!run.stderr.contains("WA"));
}

#[test]
fn a_checker_that_accepts_junk_is_an_error_in_every_command() {
    let files = [("main.py", "print('garbage')"), ("checker.py", "print('WA')")];
    let scratch = Scratch::task("", ["5\n", "5\n"], &files);
    let named = "the checker crates/echo/checker.py accepts even the output";
    for tool in ["check", "run", "bundle"] {
        scratch.judge(&[tool, "echo"]).assert_refused(named);
    }
    assert_says(&scratch.make_test(&["echo"]), 1, &[named]);
}

#[rstest]
#[case::python("checker.py", "import sys\nassert int(open(sys.argv[2]).read()) == 5")]
#[case::cpp(
    "checker.cpp",
    "#include <cassert>\n#include <cstdio>\nint main(int, char** v) { assert(fgetc(fopen(v[2], \"r\")) == '5'); }"
)]
fn a_checker_that_fails_an_assertion_has_said_wa(#[case] file: &str, #[case] checker: &str) {
    let scratch = Scratch::task("", ["5\n", "5\n"], &[(file, checker)]);
    assert_says(&scratch.check(&["--cmd=echo 6"]), 1, &["WA on"]);
}

#[test]
fn make_test_does_not_trust_a_reference_that_fails_a_sample() {
    let files = [("main.py", "print(input())"), ("brute.py", "print(int(input()) + 1)")];
    let run = Scratch::task("N\n\n1 <= N <= 9\n", ["5\n", "5\n"], &files).make_test(&["echo"]);
    assert_says(
        &run,
        3,
        &["another answer to samples/echo/sample-1.in", "1 passed, 0 failed, 1 doubtful"],
    );
    assert!(!run.stdout.contains("WA"), "{run:?}");
}

/// Says the input, and wants to hear its double.
const DOUBLE: &str = "--interactor=f() { n=$(cat $1); echo $n; read m; [ \"$m\" = $((2 * n)) ] || { echo not the double >&2; exit 1; }; }; f";

#[rstest]
#[case::right("read n; echo $((n + n))", "100", 0, &["AC: 1 case"])]
#[case::wrong("read n; echo 11", "100", 1, &["WA on", "dialogue:\njudge:   5\nprogram: 11\n", "not the double"])]
#[case::wrong_and_then_cut_off("read n; echo 11; read more", "100", 1, &["WA on"])]
#[case::crashes("read n; exit 7", "100", 1, &["RE on", "judge:   5"])]
#[case::a_thread_is_busy("python3 -c 'import threading; threading.Thread(target=lambda: any(iter(int, 1))).start()'", "1", 1, &["TLE on", "still running"])]
#[case::never_flushes("read n; read more", "1", 1, &["TLE on", "flush"])]
fn an_interactor_rules(
    #[case] command: &str,
    #[case] seconds: &str,
    #[case] status: i32,
    #[case] parts: &[&str],
) {
    let run = Scratch::echo().check(&["--cmd", command, DOUBLE, "--timeout", seconds]);
    assert_says(&run, status, parts);
}

#[test]
fn a_talk_that_never_ends_is_no_missing_flush() {
    let interactor = "--interactor=f() { while sleep 0.05; echo 1; read m; do :; done; }; f";
    let run =
        Scratch::echo().check(&["--cmd=while read n; do echo 1; done", interactor, "--timeout=1"]);
    assert_says(&run, 1, &["TLE on", "still running"]);
}

#[rstest]
fn a_broken_interactor_is_no_wrong_answer(
    #[values("false", "f() { echo 5; exit 3; }; f")] interactor: &str,
) {
    let run = Scratch::echo().check(&["--cmd=read n; read m", "--interactor", interactor]);
    run.assert_refused("INTERACTOR itself failed");
}

#[rstest]
fn a_missing_helper_gives_no_verdict(#[values("--checker", "--interactor")] role: &str) {
    Scratch::echo().check(&["--cmd=cat", role, "./no-such-one"]).assert_refused("not found");
}

#[test]
fn helpers_in_rust_need_no_setting() {
    let scratch = Scratch::with("echo");
    scratch.sample("echo", "5\n", "5\n");
    let write = |name: &str, body: &str| {
        let args = "#[allow(unused)] let args: Vec<String> = std::env::args().collect();";
        scratch.write(&format!("crates/echo/{name}.rs"), &format!("fn main() {{ {args} {body} }}"));
    };
    write("examples/gen", r#"println!("{}", args[2]);"#);
    write("examples/echo_brute", r#"proconio::input!(n: u32); println!("{n}");"#);
    write("src/bin/validator", "proconio::input!(n: u32); assert!(n != 3);");
    write(
        "examples/checker",
        "let [a, b] = [2, 3].map(|i| std::fs::read_to_string(&args[i]).unwrap()); \
         std::process::exit((a.trim_start_matches('+') != b) as i32);",
    );
    let run = scratch.check(&["--cmd=sed 's/^/+/; s/+3$/0/; s/+8$/0/'"]);
    assert_says(&run, 1, &["WA on", "input:\n8\n", "skipped, as not legal"]);
}

#[rstest]
#[case::asleep("sleep 1000; true")]
#[case::busy("while :; do :; done; true")]
fn a_hung_interactor_is_not_blamed_on_the_program(#[case] interactor: &str) {
    let run = Scratch::echo().check(&["--cmd=read n", "--interactor", interactor, "--timeout=0.5"]);
    run.assert_refused("INTERACTOR itself failed");
    run.assert_refused("ran out of time");
}

/// Says the input, and writes down what it hears.
const SCRIBE: &str = "--interactor=f() { cat $1; read m; echo $m > $2; }; f";
/// Says the input, and compares what it hears with its third argument.
const EXAMINER: &str = "--interactor=f() { cat $1; read m; [ $m = $(cat $3) ]; }; f";
const SQUARE: &str = "read n; echo $((n * n))";

#[rstest]
fn the_answer_reaches_the_interactor_and_the_checker(
    #[values(&[SCRIBE, "--checker=f() { cmp $2 $3; }; f"][..], &[SCRIBE][..], &[EXAMINER][..])]
    helpers: &[&str],
) {
    let scratch = Scratch::task("N\n\n1 <= N <= 9\n", ["7\n", "49\n"], &[]);
    let check =
        |program: &str| scratch.check(&[helpers, &["--cmd", program, "--ref", SQUARE]].concat());
    assert_says(&check(SQUARE), 0, &["AC: "]);
    assert_says(&check("read n; echo 48"), 1, &["WA  "]);
    assert_says(&check("read n; echo $((n == 4 ? 0 : n * n))"), 1, &["WA on", "input:\n4\n"]);
}

#[test]
fn with_no_reference_an_interactive_answer_is_not_held_to_an_empty_file() {
    let scratch = Scratch::task("N\n\n1 <= N <= 9\n", ["7\n", "49\n"], &[]);
    let run = scratch.check(&[SCRIBE, "--checker=f() { cmp $2 $3; }; f", "--cmd", SQUARE]);
    assert_says(&run, 0, &["Only the samples were compared"]);
}

#[test]
fn an_answer_that_nothing_reads_is_named() {
    let scratch = Scratch::task("N\n\n1 <= N <= 3\n", ["2\n", "4\n"], &[]);
    std::fs::remove_file(scratch.path("samples/echo/sample-1.out")).unwrap();
    assert_says(
        &scratch.check(&[SCRIBE, "--cmd", SQUARE]),
        0,
        &["nothing read what the interactor wrote"],
    );
}

#[rstest]
#[case::by_accident("NullPointerException", 1, "VALIDATOR itself failed")]
#[case::on_purpose("AssertionError", 0, "skipped, as not legal: 1.")]
fn a_validator_in_java_may_throw(#[case] name: &str, #[case] status: i32, #[case] words: &str) {
    let trace = format!("Exception in thread \"main\" java.lang.{name}");
    let validator = format!("--validator=grep -qv 3 || {{ echo '{trace}' >&2; exit 1; }}");
    let scratch = Scratch::task("N\n\n1 <= N <= 5\n", ["5\n", "5\n"], &[]);
    assert_says(&scratch.check(&["--cmd=cat", "--ref=cat", &validator]), status, &[words]);
}

#[rstest]
#[case::refuses("assert input() != '3'", 0, "skipped, as not legal: 1.")]
#[case::raises("if input() == '3':\n    raise ValueError('three')", 0, "skipped, as not legal: 1.")]
#[case::crashes("input().split()[1]", 1, "VALIDATOR itself failed")]
#[case::is_no_python("def", 1, "cannot start crates/echo/validator.py")]
fn a_validator_that_crashes_has_rejected_nothing(
    #[case] validator: &str,
    #[case] status: i32,
    #[case] words: &str,
) {
    let scratch =
        Scratch::task("N\n\n1 <= N <= 5\n", ["5\n", "5\n"], &[("validator.py", validator)]);
    assert_says(&scratch.check(&["--cmd=cat", "--ref=cat"]), status, &[words]);
}
