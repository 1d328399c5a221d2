//! The command line that the problems share: where input comes from, what is forgiven in it, and
//! how a run ends. None of it is submitted to a judge.
//!
//! A solver gets it with [`start!`]. One with flags of its own uses [`input_txt!`] instead.
#![warn(missing_docs)]

mod args;
mod japanese;
mod output;
#[cfg(feature = "input-txt")]
mod restart;
#[cfg(feature = "input-txt")]
mod start;

pub use args::{SolverArgs, is_bare_run, whole_number};
pub use output::{Output, beyond_the_judge, tell, with_output};
#[cfg(feature = "input-txt")]
pub use start::InputTxt;

/// Gives a solver the shared command line. Make it the first statement of `main`.
///
/// It reads the flags and the input, and checks the input against the crate's `input.txt`. Then it
/// starts the program again, with clean text on standard input and the judge's stack. Only that
/// second run goes past this statement. The file that you submit leaves it out.
#[cfg(feature = "input-txt")]
#[macro_export]
macro_rules! start {
    () => {
        $crate::input_txt!().start_plain(env!("CARGO_PKG_NAME"), env!("CARGO_PKG_VERSION"))
    };
}

/// The crate's [`InputTxt`], which its `build.rs` copied. It is empty if there is no such file.
#[cfg(feature = "input-txt")]
#[macro_export]
macro_rules! input_txt {
    () => {
        $crate::InputTxt::new(include_bytes!(concat!(env!("OUT_DIR"), "/input.txt")))
    };
}
