//! The command line that the problems share: where input comes from, what is forgiven in it, and
//! how a run ends. None of it is submitted to a judge.
#![warn(missing_docs)]

mod forgiving;
mod output;
mod problem;

pub use output::{Output, with_output};
pub use problem::{CommonArgs, Problem};
