use std::path::PathBuf;

use rstest::rstest;
use test_kit::Solver;

#[rstest]
fn sample(
    #[base_dir = "../../samples/alice-brown"]
    #[files("*.in")]
    path: PathBuf,
) {
    Solver(env!("CARGO_BIN_EXE_alice-brown")).assert_sample(&[], &path);
}
