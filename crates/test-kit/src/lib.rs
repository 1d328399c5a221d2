//! What the problems' tests and the practice tools share.
#![warn(missing_docs)]

mod messy;
mod run;
mod samples;

pub use messy::{assert_forgives_mess, assert_survives_damage};
pub use run::{Run, Solver, make};
pub use samples::{Sample, same_answer};
