//! The practice tools. Users reach them through the Makefile.

mod bundle;
mod check;
mod new;
mod run;
mod why;

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use judge_runner::Workspace;

/// Practice tools for the problems of this workspace
#[derive(Parser)]
#[command(version)]
enum Tool {
    /// Add a problem, from its statement if there is one
    New(new::Options),
    /// Take problems from the Competitive Companion browser extension
    Listen(new::ListenOptions),
    /// Run one input, and print the output, time and memory
    Run(run::Options),
    /// Find the smallest input that a program fails on
    Check(check::Options),
    /// Run every test, or one package's
    Test {
        /// A problem or another package [default: all]
        package: Option<String>,
        #[command(flatten)]
        settings: judge_runner::SettingFlags,
    },
    /// Write a solver as one source file for a judge
    Bundle(bundle::Options),
}

fn main() -> ExitCode {
    judge_runner::finish(run(Tool::parse()))
}

fn run(tool: Tool) -> Result<ExitCode> {
    let workspace = Workspace::find()?;
    match tool {
        Tool::New(options) => new::run(&workspace, options),
        Tool::Listen(options) => new::listen(&workspace, options),
        Tool::Run(options) => run::run(&workspace, &options),
        Tool::Check(options) => check::run(&workspace, &options),
        Tool::Test { package, settings } => {
            judge_test::run(&workspace, package.as_deref(), &settings.given())
        }
        Tool::Bundle(options) => bundle::run(&workspace, &options),
    }
}
