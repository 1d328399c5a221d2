//! Limits, comparison and reports, on programs in the shell's language.

use std::process::Stdio;
use std::thread;
use std::time::Duration;

use crate::scratch::Scratch;
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use rstest::rstest;

use crate::{WithJudge, assert_says};

fn assert_gone(scratch: &Scratch) {
    let pid = Pid::from_raw(scratch.read("pid").trim().parse().unwrap());
    assert!(kill(pid, None).is_err(), "process {pid} was left running");
}

#[rstest]
#[case::right("cat", 0, &["AC  ", " MiB  samples/echo/sample-1.in\n", "AC: 1 case", "slowest", "Only the samples"])]
#[case::stdin_by_name("cat /dev/stdin", 0, &["AC"])]
#[case::never_reads("echo 5", 0, &["AC"])]
#[case::large_stack("[ $(ulimit -s) = 1048576 -o $(ulimit -s) = $(ulimit -Hs) ] && cat", 0, &["AC"])]
#[case::wrong("echo 6; echo why >&2", 1, &["WA on samples/echo/sample-1.in", "input:\n5\n", "expected:\n5\n", "actual:\n6\n", "stderr:\nwhy\n"])]
#[case::too_much("echo 5 7", 1, &["actual:\n5 7\n  ^\n", "expected the end of the output, found \"7\""])]
#[case::right_but_fails("cat; exit 3", 1, &["RE on", "exit status: 3"])]
#[case::crashes("kill -SEGV $$", 1, &["RE on", "SIGSEGV"])]
#[case::floods("yes", 1, &["WA on", "more than 64 MiB"])]
#[case::floods_stderr("head -c 70000000 /dev/zero >&2; cat", 0, &["AC: "])]
#[case::missing("./no-such-program", 1, &["error: the command was not found"])]
#[case::control_characters("printf '\\033[2J'", 1, &["\\u{1b}[2J"])]
fn verdict(#[case] command: &str, #[case] status: i32, #[case] parts: &[&str]) {
    assert_says(&Scratch::echo().check(&["--cmd", command]), status, parts);
}

#[rstest]
#[case::runaway("tail /dev/zero")]
#[case::in_a_child("(tail /dev/zero; true); cat")]
fn memory_is_limited(#[case] command: &str) {
    let run = Scratch::echo().check(&["--cmd", command, "--memory=64"]);
    assert_says(&run, 1, &["MLE on", "the limit is 64 MiB (MEMORY)"]);
}

#[test]
fn a_slow_program_is_timed_and_its_large_input_is_not_shown() {
    let scratch = Scratch::echo();
    scratch.sample("echo", &"#.#.\n".repeat(500), "5\n");
    let run = scratch.check(&["--cmd=sleep 0.3; echo 5", "--timeout=0.1"]);
    assert_says(
        &run,
        1,
        &["TLE on", "the limit is 0.1 s (TIMEOUT), and the program ", "500 lines"],
    );
    assert_eq!(run.stdout.matches("#.#.").count(), 1);
}

#[rstest]
#[case::far_down("seq 40", "seq 40 | sed 's/^20$/0/'", "19\n20\n^^\n21\n", "19\n0\n^\n21\n")]
#[case::far_right(
    "seq -s ' ' 900",
    "seq -s ' ' 900 | sed 's/ 700 / x /'",
    " 699 700 701",
    " 699 x 701"
)]
#[case::inside_a_row("printf %0500d 0", "printf %0400d%0100d 1 0", "000[...]\n", "0001000")]
#[case::cut_short("seq 40", "seq 30", "30\n31\n^^\n", "30\n^ it ends here\n")]
fn the_first_difference_is_shown(
    #[case] right: &str,
    #[case] wrong: &str,
    #[case] expected: &str,
    #[case] actual: &str,
) {
    let scratch = Scratch::echo();
    let answer = test_kit::Run::of(&mut scratch.command("sh", &["-c", right]), "").success();
    scratch.sample("echo", "5\n", &answer);
    let run = scratch.check(&["--cmd", wrong]);
    assert_says(&run, 1, &[expected, actual, "^"]);
    assert!(run.stdout.lines().count() < 40 && run.stdout.lines().all(|line| line.len() < 130));
}

#[test]
fn a_tolerance_is_suggested_stored_and_overridden() {
    let scratch = Scratch::echo();
    scratch.sample("echo", "1 3\n", "0.3333333333\n");
    let third = "--cmd=echo 0.333333";
    assert_says(&scratch.check(&[third]), 3, &["Doubtful", "TOLERANCE=1e-6"]);
    scratch.write("crates/echo/input.txt", "A B\n\n1 <= A, B <= 3\n");
    assert_says(&scratch.check(&[third]), 1, &["WA on", "TOLERANCE=1e-6"]);
    scratch.store("echo", "tolerance = 1e-6");
    assert_says(&scratch.check(&[third, "--search=0"]), 0, &["AC  "]);
    assert_says(&scratch.check(&[third, "--tolerance=1e-9"]), 1, &["WA on"]);
}

#[rstest]
#[case("tolerence = 1e-6", "Cargo.toml: line 6: tolerence: no such setting")]
#[case("timeout = 0", "timeout: expected a number of seconds above 0")]
#[case("tolerance = 1e6", "tolerance: expected a number such as 1e-6, and below 1")]
#[case("ignore-case = \"maybe\"", "ignore-case: expected true or false")]
#[case("memory = \"lots\"", "memory: expected a number of MiB")]
#[case("cmd = [\"cat\"]", "cmd: expected a number or a string, found array")]
fn a_bad_setting_is_named(#[case] setting: &str, #[case] message: &str) {
    let scratch = Scratch::echo();
    scratch.store("echo", setting);
    scratch.make_test(&["echo"]).assert_refused(message);
    for tool in ["check", "run", "bundle"] {
        scratch.judge(&[tool, "echo"]).assert_refused(message);
    }
}

#[test]
fn stored_commands_run_in_the_crate_and_given_ones_in_the_root() {
    let scratch = Scratch::echo();
    scratch.store("echo", "build = 'echo cat >> built.sh'\ncmd = 'sh built.sh'");
    scratch.write("samples/echo/second.in", "6\n");
    scratch.write("samples/echo/second.out", "6\n");
    assert_says(&scratch.check(&[]), 0, &["AC: 2 cases"]);
    assert_eq!(scratch.read("crates/echo/built.sh"), "cat\n");
    assert_says(
        &scratch.check(&["--build=echo echo 9 > built.sh", "--cmd=sh built.sh"]),
        1,
        &["actual:\n9\n"],
    );
    scratch.check(&["--build=exit 4"]).assert_refused("BUILD ended with exit status: 4");
}

#[test]
fn on_paiza_a_need_for_the_large_stack_is_told() {
    let deep = "--cmd=[ $(ulimit -s) -gt 8192 ] || kill -SEGV $$; cat";
    let run = Scratch::echo().check(&[deep, "--judge=paiza"]);
    assert_says(&run, 0, &["AC: ", "passes only with a 1 GiB stack"]);
    assert!(!Scratch::echo().check(&["--cmd=cat", "--judge=paiza"]).success().contains("stack"));
}

#[rstest]
#[ignore = "it waits out a time limit, so only CI runs it"]
#[case::hangs("sleep 1000 & echo $! > pid; wait", "--timeout=1", 1, "TLE on")]
#[case::leaves_a_child("sleep 1000 & echo $! > pid; cat", "--timeout=100", 0, "AC")]
#[cfg_attr(
    target_os = "linux",
    case::leaves_its_group(
        "setsid sh -c 'echo $$ > new; mv new pid; exec sleep 1000' & until [ -f pid ]; do :; done; cat",
        "--timeout=100",
        0,
        "AC"
    ),
    case::sheds_its_environment(
        "env -i setsid sh -c 'echo $$ > new; mv new pid; exec sleep 1000' & until [ -f pid ]; do :; done; cat",
        "--timeout=100",
        0,
        "AC"
    )
)]
fn no_process_is_left(
    #[case] command: &str,
    #[case] limit: &str,
    #[case] status: i32,
    #[case] verdict: &str,
) {
    let scratch = Scratch::echo();
    assert_says(&scratch.check(&["--cmd", command, limit]), status, &[verdict]);
    assert_gone(&scratch);
}

#[test]
fn an_interrupt_ends_the_program_too() {
    let scratch = Scratch::echo();
    let hang = "--cmd=echo $$ > new; mv new pid; exec sleep 100";
    let args = ["check", "echo", hang, "--timeout=100"];
    let mut command = scratch.command(env!("CARGO_BIN_EXE_judge"), &args);
    let mut judge = command.stderr(Stdio::null()).spawn().unwrap();
    while !scratch.path("pid").exists() && judge.try_wait().unwrap().is_none() {
        thread::sleep(Duration::from_millis(10));
    }
    kill(Pid::from_raw(judge.id() as i32), Signal::SIGINT).unwrap();
    assert_eq!(judge.wait().unwrap().code(), Some(130));
    assert_gone(&scratch);
}
