//! What the command forgives and what it refuses.

use rstest::rstest;
use test_kit::{Solver, assert_forgives_mess, assert_survives_damage};

const ALICE_BROWN: Solver = Solver(env!("CARGO_BIN_EXE_alice-brown"));

#[test]
fn messy_input_gives_the_same_answer() {
    assert_forgives_mess(ALICE_BROWN, "19 20\n", "Brown\n");
}

#[test]
fn damaged_input_never_panics() {
    assert_survives_damage(ALICE_BROWN, "19 20\n");
}

#[rstest]
#[case::empty("", "line 1: expected the pile X and the pile Y, found the end of the input")]
#[case::one_pile("5", "line 1: expected the pile Y")]
#[case::three_piles("5 0 1", "line 1: expected the end of the line, found \"1\"")]
#[case::left_over("5 0\n1", "line 2: expected the end of the input, found \"1\"")]
#[case::negative("5 -1", "from 0 to 18446744073709551615, found \"-1\"")]
#[case::overflow("18446744073709551616 0", "found \"18446744073709551616\"")]
#[case::thousands("1,000 2", "found \"1,000\"")]
fn bad_input_is_refused(#[case] input: &str, #[case] message: &str) {
    ALICE_BROWN.run(&[], input).assert_refused(message);
}

#[rstest]
fn a_table_out_of_range_is_refused(#[values("0", "501", "x")] side: &str) {
    let run = ALICE_BROWN.run(&["--table", side], "");
    assert_eq!((run.status, run.stdout.as_str()), (Some(2), ""));
}

#[test]
fn generated_piles_are_legal() {
    ALICE_BROWN.assert_generates_legal_input();
}
