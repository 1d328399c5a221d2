//! The practice tools. Users reach them through the Makefile.

mod check;
mod new;
mod run;
mod why;

use std::ffi::OsString;
use std::os::unix::process::CommandExt;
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
    #[command(disable_help_flag = true)]
    Bundle {
        #[arg(allow_hyphen_values = true)]
        args: Vec<OsString>,
    },
    /// Build every bundle with the judges' own compilers, and run the samples
    TestJudges,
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
        Tool::Bundle { args } => bundler(&args),
        Tool::TestJudges => bundler(&["--test-judges".into()]),
    }
}

/// The Makefile calls it directly. This is for scripts that call `judge bundle`.
fn bundler(args: &[OsString]) -> Result<ExitCode> {
    let mut run = judge_runner::cargo(".".as_ref(), "run");
    Err(run.args(["--quiet", "--package=judge-bundle", "--"]).args(args).exec().into())
}
