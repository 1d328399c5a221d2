use std::path::PathBuf;

use rstest::rstest;
use test_kit::Solver;

#[rstest]
fn sample(
    #[base_dir = "../../samples/grid-piece"]
    #[files("*.in")]
    path: PathBuf,
) {
    Solver(env!("CARGO_BIN_EXE_grid-piece")).assert_sample(&[], &path);
}
