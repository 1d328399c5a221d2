//! The tools as a user with a new problem meets them.

mod first_builds;
mod helpers;
mod makefile;
mod manual;
mod new;
mod real_problems;
mod samples;
mod search;
mod solver;
mod solver_messages;
mod test_report;
mod upgrade;
mod verdicts;

use test_kit::Run;

use judge_scratch::Scratch;

trait WithJudge {
    fn judge(&self, args: &[&str]) -> Run;
    fn echo() -> Self;
    fn check(&self, args: &[&str]) -> Run;
}

impl WithJudge for Scratch {
    fn judge(&self, args: &[&str]) -> Run {
        Run::of(&mut self.command(env!("CARGO_BIN_EXE_judge"), args), "")
    }

    /// The problem `echo`, which is to print the number that is given. It has no solver yet.
    fn echo() -> Self {
        let scratch = Scratch::without_builds("echo");
        scratch.sample("echo", "5\n", "5\n");
        scratch
    }

    /// `make check`, with time enough for the busiest machine unless `args` set a limit.
    fn check(&self, args: &[&str]) -> Run {
        let is_timed = args.iter().any(|arg| arg.starts_with("--timeout"));
        let time: &[&str] = if is_timed { &[] } else { &["--timeout=100"] };
        self.judge(&[&["check", "echo"], args, time].concat())
    }
}

#[track_caller]
fn assert_says(run: &Run, status: i32, parts: &[&str]) {
    let said = format!("{}{}", run.stdout, run.stderr);
    let missing: Vec<_> = parts.iter().filter(|&part| !said.contains(part)).collect();
    assert!(
        run.status == Some(status) && missing.is_empty(),
        "{missing:?} in {:?}\n{said}",
        run.status
    );
}
