//! `make test`: the tests of the problems and the libraries, reported in one screen.
//!
//! One cargo command builds every test program, because each choice of packages has features of its
//! own, and would build the shared crates again. The programs are then run one by one, so that each
//! result is known to belong to its package.
#![warn(missing_docs)]

mod plan;
mod programs;
mod report;
mod results;
mod suite;
mod warnings;

use std::process::ExitCode;

use anyhow::Result;
use judge_lang::pick;
use judge_problem::{Given, Workspace};

use self::plan::{Kind, Plan};
use self::programs::Programs;
use self::report::Report;
use self::results::Results;
pub use self::results::is_doubtful;
pub use self::suite::ProblemTests;

/// Tests the package that `name` means, or with no name all but the tools.
pub fn run(workspace: &Workspace, name: Option<&str>, given: &Given) -> Result<ExitCode> {
    let plan = Plan::of(workspace, name.filter(|name| !name.is_empty()), given)?;
    let programs = Programs::build(&plan)?;
    let mut report = Report::new(plan.scope);
    for package in &plan.packages {
        let results = match &package.kind {
            Kind::Unreadable(error) => Results::of_error("Cargo.toml", error),
            Kind::ProblemWithoutRust(problem) => ProblemTests::run_all(problem),
            Kind::Problem(_) | Kind::Library | Kind::Tool => programs.run(package)?,
        };
        report.add(&package.name, results);
        if let Kind::Problem(problem) | Kind::ProblemWithoutRust(problem) = &package.kind {
            report.warnings.extend(warnings::of(problem, &programs.sources_of(package)));
        }
    }
    report.add(pick("examples in docs", "ドキュメント中の例"), programs.run_doctests()?);
    Ok(report.finish())
}
