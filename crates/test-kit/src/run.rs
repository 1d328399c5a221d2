//! Running real programs in tests. Whatever goes wrong here is a failed test, and panics.

use std::io::{Seek, Write};
use std::path::Path;
use std::process::Command;

use judge_problem::Sample;
use judge_test::ProblemTests;

use crate::judged;

/// How a program ended and what it printed.
#[derive(Debug)]
pub struct Run {
    /// The exit status, or `None` after a signal.
    pub status: Option<i32>,
    /// Standard output.
    pub stdout: String,
    /// Standard error.
    pub stderr: String,
}

impl Run {
    /// Runs `command` to its end, on `input`.
    pub fn of(command: &mut Command, input: impl AsRef<[u8]>) -> Self {
        let mut file = tempfile::tempfile().expect("a temporary file");
        file.write_all(input.as_ref()).and_then(|()| file.rewind()).expect("room for the input");
        // Messages follow the locale, and a test must pass in anyone's.
        if command.get_envs().all(|(name, _)| name != "LC_ALL") {
            command.env("LC_ALL", "C");
        }
        let output = command.stdin(file).output().expect("the program to start");
        Run {
            status: output.status.code(),
            stdout: String::from_utf8_lossy(&output.stdout).into_owned(),
            stderr: String::from_utf8_lossy(&output.stderr).into_owned(),
        }
    }

    /// Asserts that the program succeeded, and gives its standard output.
    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!(self.status, Some(0), "\n{}{}", self.stdout, self.stderr);
        self.stdout
    }

    /// Asserts exit status 1, no answer, and `message` within standard error.
    #[track_caller]
    pub fn assert_refused(&self, message: &str) {
        assert_eq!((self.status, self.stdout.as_str()), (Some(1), ""), "\n{}", self.stderr);
        assert!(self.stderr.contains(message), "expected: {message}\nactual: {}", self.stderr);
    }
}

/// The path of a problem's binary, from `env!("CARGO_BIN_EXE_name")`.
#[derive(Clone, Copy, Debug)]
pub struct Solver(pub &'static str);

impl Solver {
    /// Runs the binary with `args` on `input`.
    pub fn run(self, args: &[&str], input: impl AsRef<[u8]>) -> Run {
        Run::of(Command::new(self.0).args(args).env_remove("CLICOLOR_FORCE"), input)
    }

    /// Asserts that the binary, with `args`, gets AC on the `.in` file at `path`. The problem's
    /// settings hold, with five times the time, so a stored `cmd` is run in the binary's place.
    pub fn assert_sample(self, args: &[&str], path: &Path) {
        let sample = Sample::File(path.canonicalize().unwrap_or(path.into()));
        judged::assert_passes(self.0, args, |suite, program| suite.sample(program, &sample));
    }

    #[doc(hidden)]
    pub fn assert_passes_small_inputs(self) {
        judged::assert_passes(self.0, &[], ProblemTests::small_inputs);
    }
}

/// Runs `make` in `workspace`, free of the variables that the test run itself was given.
pub fn make(workspace: impl AsRef<Path>, args: &[&str]) -> Run {
    let mut command = Command::new("make");
    for variable in "MAKEFLAGS MAKELEVEL P CMD GEN REF SAVE TIMEOUT VARIANT JUDGE OUT".split(' ') {
        command.env_remove(variable);
    }
    Run::of(command.current_dir(workspace).args(args), "")
}
