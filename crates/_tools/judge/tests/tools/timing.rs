//! The time that a program is charged for, and what is said of a slow one.

use std::process::{Child, Stdio};
use std::thread::sleep;
use std::time::Duration;

use crate::scratch::Scratch;
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use rstest::rstest;

use crate::{WithJudge, assert_says};

/// Starts a check whose program waits for the file `go`. Gives the program's process id too.
fn waiting_check(scratch: &Scratch, wrapper: &str, timeout: &str) -> (Child, Pid) {
    let program = "--cmd=echo $$ > new; mv new pid; until [ -f go ]; do sleep 0.01; done; cat";
    let mut command =
        scratch.command(wrapper, &[env!("CARGO_BIN_EXE_judge"), "check", "echo", program, timeout]);
    let mut check = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    while !scratch.path("pid").exists() && check.try_wait().unwrap().is_none() {
        sleep(Duration::from_millis(5));
    }
    (check, Pid::from_raw(scratch.read("pid").trim().parse().unwrap()))
}

#[rstest]
#[cfg(target_os = "linux")]
fn time_that_the_program_did_not_get_is_no_tle(#[values("the tool", "the program")] stopped: &str) {
    let scratch = Scratch::echo();
    let (mut check, program) = waiting_check(&scratch, "env", "--timeout=1.5");
    let stopped = if stopped == "the tool" { Pid::from_raw(check.id() as i32) } else { program };
    kill(stopped, Signal::SIGSTOP).unwrap();
    sleep(Duration::from_secs(2));
    scratch.write("go", "");
    kill(stopped, Signal::SIGCONT).unwrap();
    assert!(check.wait().unwrap().success());
}

#[test]
#[cfg(target_os = "linux")]
fn under_nohup_a_hang_up_ends_nothing() {
    let scratch = Scratch::echo();
    let (mut check, _) = waiting_check(&scratch, "nohup", "--timeout=100");
    kill(Pid::from_raw(check.id() as i32), Signal::SIGHUP).unwrap();
    scratch.write("go", "");
    assert!(check.wait().unwrap().success());
}

#[test]
#[ignore = "it waits out a time limit, so only CI runs it"]
fn a_slow_programs_input_is_kept() {
    // It sleeps, so its times are the same on any machine.
    let quadratic = "import time\nn = int(input())\ntime.sleep(n * n / 1e8)\nprint(n)\n";
    let input_txt = "N\nA_1 ... A_N\n\n1 <= N <= 2*10^5\n1 <= A_i <= 9\n";
    let scratch = Scratch::task(input_txt, ["1\n1\n", "1\n"], &[("main.py", quadratic)]);
    let run = scratch.check(&["--timeout=1", "--search=4", "--save=slow"]);
    assert_says(&run, 1, &["TLE on", "(CPU ", "about 4 times as long"]);
    assert!(scratch.read("slow.in").len() > 20_000);
}

#[test]
#[ignore = "it waits out a time limit, so only CI runs it"]
fn a_program_that_is_a_little_slow_in_cpython_is_only_doubted() {
    let program = "import time\nn = int(input())\nwhile n == 2 and time.process_time() < 1.5:\n    pass\nprint(n)\n";
    let scratch = Scratch::task("N\n\n1 <= N <= 2\n", ["1\n", "1\n"], &[("main.py", program)]);
    scratch.store("echo", "timeout = 1");
    let run = scratch.judge(&["check", "echo", "--search=100"]);
    assert_says(&run, 3, &["Doubtful", "needs about", "Install pypy3"]);
    crate::assert_no_verdict(&run);
    assert_says(&scratch.check(&["--timeout=1"]), 1, &["TLE on"]);
}

#[rstest]
#[case::within_pypys_reach(12, 3, "Doubtful")]
#[case::far_beyond_it(200, 1, "TLE on")]
#[ignore = "it waits out a time limit, so only CI runs it"]
fn a_run_that_does_not_end_in_cpython_is_judged_by_the_estimate(
    #[case] seconds: u32,
    #[case] status: i32,
    #[case] words: &str,
) {
    let program = format!(
        "import time\nn = int(input())\nend = time.process_time() + n / 10**5 * {seconds}\nwhile time.process_time() < end:\n    pass\nprint(n)\n"
    );
    let scratch = Scratch::task("N\n\n1 <= N <= 10^5\n", ["1\n", "1\n"], &[("main.py", &program)]);
    scratch.store("echo", "timeout = 1");
    assert_says(
        &scratch.judge(&["check", "echo", "--search=2"]),
        status,
        &[words, "about 2 times as long"],
    );
}

#[test]
#[ignore = "it waits out a time limit, so only CI runs it"]
fn a_table_that_is_made_for_any_input_is_only_doubted() {
    let program = "import time\nwhile time.process_time() < 9:\n    pass\nprint(input())\n";
    let scratch = Scratch::task("N\n\n1 <= N <= 9\n", ["1\n", "1\n"], &[("main.py", program)]);
    scratch.store("echo", "timeout = 1");
    assert_says(&scratch.judge(&["check", "echo", "--search=0"]), 3, &["Doubtful"]);
}

#[test]
fn after_a_slow_sample_a_wrong_answer_is_still_sought() {
    let scratch = Scratch::task("N\n\n1 <= N <= 30\n", ["30\n", "30\n"], &[]);
    let program = "--cmd=read n; [ $n = 30 ] && sleep 1.2; echo $((n % 4 ? n : 0))";
    let run = scratch.check(&[program, "--ref=cat", "--timeout=1"]);
    assert_says(&run, 1, &["TLE ", "WA on", "input:\n4\n"]);
}
