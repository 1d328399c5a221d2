//! `make test`. It is `judge test` without the rest of `judge`, which would have to be built first.

use std::process::ExitCode;

use anyhow::Result;
use clap_builder::{Arg, Args, Command, FromArgMatches};
use judge_runner::{SettingFlags, Workspace};

fn main() -> ExitCode {
    judge_runner::finish(run())
}

fn run() -> Result<ExitCode> {
    let package = Arg::new("package").help("A problem or another package [default: all]");
    let matches = SettingFlags::augment_args(Command::new("judge-test").arg(package)).get_matches();
    let given = SettingFlags::from_arg_matches(&matches)?.given();
    judge_test::run(&Workspace::find()?, matches.get_one("package").map(String::as_str), &given)
}
