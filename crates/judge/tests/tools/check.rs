//! The problem here is the template's: print the number that is given.

use std::process::Stdio;
use std::thread;
use std::time::Duration;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use rstest::rstest;
use test_kit::Run;

use crate::scratch::Scratch;

const PRINT_THE_SIZE: &str = "--gen=size() { echo $2; }; size";

fn echo_problem() -> Scratch {
    let scratch = Scratch::with("echo");
    scratch.sample("echo", "5\n", "5\n");
    scratch
}

fn check(scratch: &Scratch, args: &[&str]) -> Run {
    scratch.judge(&[&["check", "echo"], args].concat())
}

#[track_caller]
fn assert_says(run: &Run, status: i32, parts: &[&str]) {
    let says_all = parts.iter().all(|part| run.stdout.contains(part));
    assert!(run.status == Some(status) && says_all, "\n{}{}", run.stdout, run.stderr);
}

fn assert_gone(scratch: &Scratch) {
    let pid = Pid::from_raw(scratch.read("pid").trim().parse().unwrap());
    assert!(kill(pid, None).is_err(), "process {pid} was left running");
}

#[rstest]
#[case::right("cat", 0, &["AC: 1 case", "slowest", "Only the samples"])]
#[case::stdin_by_name("cat /dev/stdin", 0, &["AC"])]
#[case::never_reads("echo 5", 0, &["AC"])]
#[case::wrong("echo 6; echo why >&2", 1, &["WA on samples/echo/sample-1.in", "expected:\n5\n", "actual:\n6\n", "stderr:\nwhy\n"])]
#[case::right_but_fails("cat; exit 3", 1, &["RE on", "exit status: 3"])]
#[case::crashes("kill -SEGV $$", 1, &["RE on", "SIGSEGV"])]
#[case::floods("yes", 1, &["WA on", "more than 64 MiB"])]
#[case::missing("./no-such-program", 1, &["RE: the command was not found"])]
#[case::control_characters("printf '\\033[2J'", 1, &["\\u{1b}[2J"])]
fn verdict(#[case] command: &str, #[case] status: i32, #[case] parts: &[&str]) {
    assert_says(&check(&echo_problem(), &["--cmd", command, "--timeout=60"]), status, parts);
}

#[rstest]
#[case::hangs("sleep 100 & echo $! > pid; wait", 1, "TLE on")]
#[case::leaves_a_child("sleep 100 & echo $! > pid; cat", 0, "AC")]
#[cfg_attr(
    target_os = "linux",
    case::leaves_its_group("setsid sleep 100 & echo $! > pid; wait", 1, "TLE on")
)]
fn no_process_is_left(#[case] command: &str, #[case] status: i32, #[case] verdict: &str) {
    let scratch = echo_problem();
    assert_says(&check(&scratch, &["--cmd", command, "--timeout=1"]), status, &[verdict]);
    assert_gone(&scratch);
}

#[test]
fn an_interrupt_ends_the_program_too() {
    let scratch = echo_problem();
    let hang = "--cmd=echo $$ > new; mv new pid; exec sleep 100";
    let args = ["check", "echo", hang, "--timeout=100"];
    let mut command = scratch.command(env!("CARGO_BIN_EXE_judge"), &args);
    let mut judge = command.stderr(Stdio::null()).spawn().unwrap();
    while !scratch.path("pid").exists() && judge.try_wait().unwrap().is_none() {
        thread::sleep(Duration::from_millis(10));
    }
    kill(Pid::from_raw(judge.id() as i32), Signal::SIGINT).unwrap();
    assert_eq!(judge.wait().unwrap().code(), Some(1));
    assert_gone(&scratch);
}

#[test]
fn a_closed_pipe_still_saves_the_case() {
    let scratch = echo_problem();
    let (_, closed) = std::io::pipe().unwrap();
    let args = ["check", "echo", "--cmd=true", "--save=kept"];
    let status = scratch.command(env!("CARGO_BIN_EXE_judge"), &args).stdout(closed).status();
    assert_eq!((status.unwrap().code(), scratch.read("kept.in")), (Some(1), "5\n".into()));
}

#[test]
fn a_generator_and_a_reference_check_the_problems_own_solver() {
    let scratch = echo_problem();
    assert_says(&check(&scratch, &[PRINT_THE_SIZE, "--ref=cat"]), 0, &["AC: 15 cases"]);
    assert_says(&check(&scratch, &[PRINT_THE_SIZE, "--ref=sed s/8/9/"]), 1, &["WA", "input:\n8\n"]);
    assert_says(&check(&scratch, &[PRINT_THE_SIZE]), 0, &["AC", "only RE and TLE"]);
}

#[test]
fn the_smallest_failure_is_saved_and_never_overwritten() {
    let scratch = echo_problem();
    scratch.sample("echo", "12345\n", "12345\n");
    let args = [PRINT_THE_SIZE, "--cmd=tr 3 4", "--save=kept/case.1.in"];
    assert_says(&check(&scratch, &args), 1, &["input:\n3\n", "Saved kept/case.1.in"]);
    assert_eq!([scratch.read("kept/case.1.in"), scratch.read("kept/case.1.out")], ["3\n", "3\n"]);

    assert!(check(&scratch, &["--save=kept/"]).stderr.contains("expected a name for the case"));

    scratch.write("mine.out", "precious");
    let run = check(&scratch, &["--cmd=true", "--save=mine"]);
    assert!(run.status == Some(1) && run.stderr.contains("mine.out already exists"), "{run:?}");
    assert!(scratch.read("mine.out") == "precious" && !scratch.path("mine.in").exists());
}

#[rstest]
#[case(&["--gen=false"], "GEN ended with exit status: 1")]
#[case(&["--gen=true"], "GEN printed nothing")]
#[case(&[PRINT_THE_SIZE, "--ref=false"], "REF ended with exit status: 1")]
#[case(&["--ref=cat"], "give GEN too")]
fn a_broken_helper_is_not_blamed_on_the_program(#[case] args: &[&str], #[case] message: &str) {
    check(&echo_problem(), args).assert_refused(message);
}

#[test]
fn the_makefile_points_out_a_mistyped_setting() {
    let run = test_kit::make("../..", &["bundle", "P=", "JUGDE=paiza"]);
    assert!(run.stderr.contains("JUGDE is not a setting"), "{run:?}");
}

#[test]
fn the_makefile_passes_settings_on_as_text() {
    let folder = tempfile::tempdir().unwrap();
    let trace = folder.path().join("trace").display().to_string();
    let name = format!("$(shell touch {trace})`touch {trace}`\"; touch '{trace}");
    for target in ["check", "bundle", "new"] {
        let run = test_kit::make("../..", &[target, &format!("P={name}")]);
        assert!(run.stderr.contains(&format!("found {name:?}")), "{run:?}");
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}
