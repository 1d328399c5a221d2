//! `make test`. It is no part of `judge`, as all of that would have to be built first.

use std::process::ExitCode;

use anyhow::Result;
use clap_builder::{Args, Command, FromArgMatches};
use judge_problem::{Wanted, Workspace};

fn main() -> ExitCode {
    judge_runner::finish(run())
}

fn run() -> Result<ExitCode> {
    let matches = Wanted::augment_args(Command::new("judge-test")).get_matches();
    let Wanted { name, given } = Wanted::from_arg_matches(&matches)?;
    judge_test::run(&Workspace::find()?, name.as_deref(), &given)
}
