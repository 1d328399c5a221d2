//! `make test`. It is no part of `judge`, as all of that would have to be built first.

use std::process::ExitCode;

use anyhow::Result;
use clap_builder::{Arg, Args, Command, FromArgMatches};
use judge_problem::{SettingFlags, Workspace};

fn main() -> ExitCode {
    judge_runner::finish(run())
}

fn run() -> Result<ExitCode> {
    let package = Arg::new("package").help("A problem or another package [default: all]");
    let matches = SettingFlags::augment_args(Command::new("judge-test").arg(package)).get_matches();
    let given = SettingFlags::from_arg_matches(&matches)?.0;
    judge_test::run(&Workspace::find()?, matches.get_one("package").map(String::as_str), &given)
}
