//! `make bundle` and `make test-judges`.
//!
//! [`bundler`] has the steps for a Rust solver, in order, and [`single_file`] those for a program
//! that is one file already.

mod bundle;
mod bundler;
mod cfg;
mod compiler;
mod editions;
mod graph;
mod include;
mod link;
mod load;
mod prune;
mod remark;
mod rustc;
mod save;
mod single_file;
mod solver;
mod source;
mod syntax;
mod test_judges;
mod verify;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::Parser;
use judge_runner::{Language, SettingFlags, Source, Workspace};

use crate::bundler::Bundler;
use crate::save::Output;
use crate::test_judges::test_judges;

/// Writes a solver as one source file for a judge
#[derive(Parser)]
struct Options {
    /// The problem [default: the one that was edited last]
    problem: Option<String>,
    /// One of the problem's algorithms [default: the one that the solver uses]
    #[arg(long)]
    variant: Option<String>,
    /// The file to write, or - to print [default: target/bundle/PROBLEM.rs, .py or .cpp]
    #[arg(long, value_parser = judge_runner::user_path)]
    out: Option<PathBuf>,
    /// Write nothing, but try every bundle with the judges' own compilers
    #[arg(long, exclusive = true)]
    test_judges: bool,
    #[command(flatten)]
    settings: SettingFlags,
}

fn main() -> ExitCode {
    let options = Options::parse();
    let outcome = Workspace::find().and_then(|workspace| match options.test_judges {
        true => test_judges(&workspace),
        false => bundle(&workspace, &options),
    });
    judge_runner::finish(outcome.map(|()| ExitCode::SUCCESS))
}

fn bundle(workspace: &Workspace, options: &Options) -> Result<()> {
    let problem = &workspace.problem(options.problem.as_deref(), &options.settings.given())?;
    let (variant, out) = (options.variant.as_deref(), options.out.as_deref());
    problem.run_build()?;
    if !problem.is_solved_in_rust() {
        ensure!(variant.is_none(), solver::no_variants());
        let source = single_file::source(problem)?;
        return Output::new(problem, &source, out).deliver(&single_file::bundle(problem, &source)?);
    }
    let source = Source { path: problem.solution_path(), language: Language::Rust };
    let output = Output::new(problem, &source, out);
    let bundler = Bundler::new(problem, problem.judge()?)?;
    let bundle = bundler.bundle(variant)?;
    // Once for each problem is enough.
    if let Some(advice) = bundler.toolchain.advice().filter(|_| !output.usual().exists()) {
        eprintln!("{advice}");
    }
    output.deliver(&bundle)
}
