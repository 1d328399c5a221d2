//! What the command forgives and what it refuses.

use rstest::rstest;
use test_kit::{assert_forgives_mess, assert_survives_damage};

use crate::GRID_PIECE;

const BOARD: &str = "2 3\n.#.\n...\n";

#[test]
fn messy_input_gives_the_same_answer() {
    assert_forgives_mess(GRID_PIECE, BOARD, "First\n");
}

#[test]
fn damaged_input_never_panics() {
    assert_survives_damage(GRID_PIECE, BOARD);
}

#[rstest]
#[case::too_tall("20001 1", "line 1: H = 20001 breaks `1 <= H <= 20000`")]
#[case::few_rows("20000 20000", "line 2: expected S_1, found the end")]
#[case::cell("1 3/..A", "line 2, column 3: 'A' in S_1 breaks `S_i consists of '.#'`")]
#[case::walled_start("1 2/#.", "line 2: '#' at position 1 of S_1 breaks `S_{1,1} = '.'`")]
#[case::left_over("1 1/./.", "line 3: expected the end of the input")]
fn bad_input_is_refused(#[case] input: &str, #[case] message: &str) {
    GRID_PIECE.run(&[], input.replace('/', "\n")).assert_refused(message);
}
