//! The practice tools. Users reach them through the Makefile.

/// Like `println!`, but a closed pipe neither panics nor stops a case from being saved.
macro_rules! say {
    ($($text:tt)*) => {{
        use std::io::Write;
        let _ = writeln!(std::io::stdout(), $($text)*);
    }};
}

mod bundle;
mod check;
mod new;
mod process;
mod workspace;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use crate::workspace::Workspace;

/// Practice tools for the problems of this workspace
#[derive(Parser)]
#[command(version)]
enum Tool {
    /// Find the smallest input that a program fails on
    Check(check::Options),
    /// Write a solver as one source file for a judge
    Bundle(bundle::Options),
    /// Add a problem to the workspace
    New { name: String },
    /// Build every bundle with the judges' own compilers, and run the samples
    TestJudges,
}

fn main() -> ExitCode {
    run(Tool::parse()).unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::FAILURE
    })
}

fn run(tool: Tool) -> Result<ExitCode> {
    let workspace = Workspace::find()?;
    match tool {
        Tool::Check(options) => return check::run(&workspace, &options),
        Tool::Bundle(options) => bundle::run(&workspace, &options)?,
        Tool::New { name } => new::run(&workspace, &name)?,
        Tool::TestJudges => bundle::test_judges(&workspace)?,
    }
    Ok(ExitCode::SUCCESS)
}

/// Not every shell expands the tilde in `OUT=~/main.rs`.
fn user_path(text: &str) -> Result<PathBuf> {
    Ok(match text.strip_prefix("~/").zip(std::env::home_dir()) {
        Some((rest, home)) => home.join(rest),
        None => text.into(),
    })
}
