use std::path::PathBuf;

use rstest::rstest;
use test_kit::Solver;

#[rstest]
fn sample(
    #[base_dir = "../../samples/territory"]
    #[files("*.in")]
    path: PathBuf,
    #[values("distance", "layers", "parity", "tiles")] variant: &str,
) {
    Solver(env!("CARGO_BIN_EXE_territory")).assert_sample(&["--variant", variant], &path);
}
