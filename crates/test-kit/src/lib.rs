//! What the problems' tests share. Verdicts come from `judge-runner`, as they do for the tools.
#![warn(missing_docs)]

mod judged;
mod messy;
mod run;
mod samples;

pub use judge_runner::same_answer;
pub use judged::assert_traps_spring;
pub use messy::{assert_forgives_mess, assert_survives_damage};
#[doc(hidden)]
pub use rstest::rstest;
pub use run::{Run, Solver, make};
pub use samples::Sample;

/// A problem's tests: one for each sample, and one for what its manifest sets.
///
/// If the problem has a reference, a generator or a validator, that last test runs small generated
/// inputs. It also gives rstest, which refuses an empty list, a file in a problem with no samples.
#[macro_export]
macro_rules! problem_tests {
    () => {
        #[$crate::rstest]
        fn sample(
            #[base_dir = "../.."]
            #[files("samples/${CARGO_PKG_NAME}/*.in")]
            #[files("crates/${CARGO_PKG_NAME}/Cargo.toml")]
            path: std::path::PathBuf,
        ) {
            let solver = $crate::Solver(env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME"))));
            if path.ends_with("Cargo.toml") {
                solver.assert_passes_small_inputs();
            } else {
                solver.assert_sample(&[], &path);
            }
        }
    };
}
