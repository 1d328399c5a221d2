//! Languages, limits and comparison: the only place that gives a verdict.
//!
//! A problem's [`Judge`] runs a [`Program`] on a case, and the [`Trial`] that comes back prints as
//! the report. Nothing here knows where the problem lives.
#![warn(missing_docs)]

pub mod build;
pub mod cargo;
mod checker;
mod compare;
mod dialogue;
mod doubt;
mod excerpt;
mod inputs;
mod judge;
mod process;
mod reference;
mod report;
mod retry;
mod trial;

use std::process::ExitCode;

pub use self::compare::{Comparison, Spot, can_both_be_right, same_answer};
pub use self::excerpt::{Title, cut, excerpt};
pub use self::inputs::{Generator, Legality, owes_an_answer};
pub use self::judge::Judge;
pub use self::process::{
    Ending, Limits, Outcome, Program, Start, catch_interrupt, ensure_not_interrupted,
    take_interrupt,
};
pub use self::reference::{Answer, Reference};
pub use self::retry::PYPY_GAIN;
pub use self::trial::{DOUBTFUL, Doubt, Trial, Verdict, doubtful};

/// Ends a tool: its temporary files go, and an error goes to stderr and gives status 1.
pub fn finish(outcome: anyhow::Result<ExitCode>) -> ExitCode {
    process::remove_run_folders();
    outcome.unwrap_or_else(|error| {
        let error = format!("{error:#}");
        judge_problem::warn!("{}: {}", judge_lang::pick("error", "エラー"), error.trim_end());
        ExitCode::FAILURE
    })
}
