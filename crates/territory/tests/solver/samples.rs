//! Every variant on every sample, through both readers.

use std::fs;
use std::path::PathBuf;

use rstest::rstest;
use test_kit::same_answer;

use crate::TERRITORY;

#[rstest]
fn sample(
    #[base_dir = "../../samples/territory"]
    #[files("*.in")]
    path: PathBuf,
    #[values("distance", "layers", "parity", "tiles")] variant: &str,
) {
    // The judge's way, through `input!`.
    TERRITORY.assert_sample(&["--variant", variant], &path);

    // A user's way, through the streaming reader.
    let streamed = TERRITORY.run(&["--variant", variant], fs::read(&path).unwrap()).success();
    let expected = test_kit::Sample::read(&path).unwrap().expected;
    assert!(same_answer(&expected, &streamed), "expected:\n{expected}\nactual:\n{streamed}");
}
