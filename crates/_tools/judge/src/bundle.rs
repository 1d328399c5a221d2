//! `judge bundle`.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use judge_runner::{SettingFlags, Workspace};

#[derive(clap::Args)]
pub struct Options {
    /// The problem [default: the one that was edited last]
    problem: Option<String>,
    /// One of the problem's algorithms [default: the one that the solver uses]
    #[arg(long)]
    variant: Option<String>,
    /// The file to write, or - to print [default: target/bundle/PROBLEM.rs, .py or .cpp]
    #[arg(long, value_parser = judge_runner::user_path)]
    out: Option<PathBuf>,
    #[command(flatten)]
    settings: SettingFlags,
}

pub fn run(workspace: &Workspace, options: &Options) -> Result<ExitCode> {
    let problem = workspace.problem(options.problem.as_deref(), &options.settings.given())?;
    judge_bundle::write(&problem, options.variant.as_deref(), options.out.as_deref())?;
    Ok(ExitCode::SUCCESS)
}
