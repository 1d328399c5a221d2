//! The tools as a user with a new problem meets them.

mod bundle;
mod causes;
mod comparing;
mod finding;
mod first_builds;
mod folders;
mod helpers;
mod hints;
mod installed;
mod languages;
mod makefile;
mod manual;
mod new;
mod own_flags;
mod real_problems;
mod reports;
mod samples;
mod scratch;
mod search;
mod sites;
mod solver;
mod solver_messages;
mod test_report;
mod timing;
mod trust;
mod upgrade;
mod verdicts;
mod warm;

use std::sync::LazyLock;

use judge_runner::cargo::{Build, cargo};
use test_kit::Run;

use crate::scratch::Scratch;

/// The program behind `make test`.
static TEST_DRIVER: LazyLock<String> = LazyLock::new(|| {
    let mut build = cargo(crate::scratch::real_root(), "build");
    let built = Build::run(build.args(["--quiet", "--package=judge-test"])).unwrap();
    built.executable().unwrap().display().to_string()
});

trait WithJudge {
    fn make_test(&self, args: &[&str]) -> Run;
    fn judge(&self, args: &[&str]) -> Run;
    fn echo() -> Self;
    fn check(&self, args: &[&str]) -> Run;
    fn task(input_txt: &str, sample: [&str; 2], files: &[(&str, &str)]) -> Self;
}

impl WithJudge for Scratch {
    fn make_test(&self, args: &[&str]) -> Run {
        Run::of(&mut self.command(&TEST_DRIVER, args), "")
    }

    fn judge(&self, args: &[&str]) -> Run {
        Run::of(&mut self.command(env!("CARGO_BIN_EXE_judge"), args), "")
    }

    /// The problem `echo`, which is to print the number that is given. It has no solver yet.
    fn echo() -> Self {
        let scratch = Scratch::without_builds("echo");
        scratch.sample("echo", "5\n", "5\n");
        scratch
    }

    /// The problem `echo` with another `input.txt` and sample, and with files in its folder.
    fn task(input_txt: &str, [input, answer]: [&str; 2], files: &[(&str, &str)]) -> Self {
        let scratch = Scratch::without_builds("echo");
        scratch.sample("echo", input, answer);
        for (name, text) in [("input.txt", input_txt)].iter().chain(files) {
            scratch.write(&format!("crates/echo/{name}"), text);
        }
        scratch
    }

    /// `make check`, with time enough for the busiest machine unless `args` set a limit.
    fn check(&self, args: &[&str]) -> Run {
        let lacks =
            |flag: &&str| !args.iter().any(|arg| arg.starts_with(flag.trim_end_matches("=100")));
        let times = Vec::from_iter(["--timeout=100", "--search=100"].into_iter().filter(lacks));
        self.judge(&[&["check", "echo"], args, &times].concat())
    }
}

/// No line of the report is a verdict on a generated input, or on the whole.
#[track_caller]
fn assert_no_verdict(run: &Run) {
    let is_verdict =
        |line: &str| ["AC:", "WA", "RE", "TLE", "MLE"].iter().any(|code| line.starts_with(code));
    assert!(!run.stdout.lines().any(is_verdict), "{}", run.stdout);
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
