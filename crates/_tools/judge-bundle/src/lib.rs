//! A program and its libraries as one file that a judge accepts.
//!
//! `rust` has the steps for a Rust solver, in order, and `single_file` those for a program
//! that is one file already.

mod bundle;
mod rust;
mod save;
mod single_file;
mod verify;

use std::path::Path;

use anyhow::{Result, ensure};
use judge_runner::{Language, Problem, Source};

pub use crate::rust::Bundler;
use crate::save::Output;

/// Checks the problem's bundle, and writes it to `out`.
pub fn write(problem: &Problem, variant: Option<&str>, out: Option<&Path>) -> Result<()> {
    problem.run_build()?;
    if !problem.is_solved_in_rust() {
        ensure!(variant.is_none(), rust::no_variants());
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
