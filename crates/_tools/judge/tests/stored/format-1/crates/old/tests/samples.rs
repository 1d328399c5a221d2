#![cfg(has_samples)]

use std::path::PathBuf;

use rstest::rstest;
use test_kit::Solver;

const SOLVER: Solver = Solver(env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME"))));

#[rstest]
fn sample(
    #[base_dir = "../../samples/old"]
    #[files("*.in")]
    path: PathBuf,
) {
    SOLVER.assert_sample(&[], &path);
}
