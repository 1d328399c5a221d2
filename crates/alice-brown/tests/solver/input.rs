//! What the command forgives and what it refuses.

use rstest::rstest;
use test_kit::{assert_forgives_mess, assert_survives_damage};

use crate::ALICE_BROWN;

#[test]
fn messy_input_gives_the_same_answer() {
    assert_forgives_mess(ALICE_BROWN, "19 20\n", "Brown\n");
}

#[test]
fn numbers_may_be_split_over_lines() {
    assert_eq!(ALICE_BROWN.run(&[], "4\n8\n").success(), "Alice\n");
}

#[rstest]
#[case::the_judges("1000000000000000000 0", 0)]
#[case::only_ours("1000000000000000001 0", 3)]
#[case::not_even_ours("-1 0", 1)]
#[case::needs_forgiving("\u{feff}1 0", 1)]
fn validate_holds_to_the_judges_rules(#[case] input: &str, #[case] status: i32) {
    assert_eq!(ALICE_BROWN.run(&["--validate"], input).status, Some(status));
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let mut command = std::process::Command::new(ALICE_BROWN.0);
    let run = test_kit::Run::of(command.stdout(std::io::pipe().unwrap().1), "4 8\n");
    assert_eq!((run.status, run.stderr.as_str()), (Some(0), ""));
}

#[test]
#[cfg(unix)]
fn no_temporary_file_is_left_and_a_missing_folder_is_named() {
    let run_in = |folder: &std::path::Path| {
        test_kit::Run::of(std::process::Command::new(ALICE_BROWN.0).env("TMPDIR", folder), "4 8\n")
    };
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(run_in(folder.path()).success(), "Alice\n");
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
    run_in(&folder.path().join("absent")).assert_refused("absent");
}

#[test]
fn damaged_input_never_panics() {
    assert_survives_damage(ALICE_BROWN, "19 20\n");
}

#[rstest]
#[case::empty("", "line 1: expected the integer X, found the end of the input")]
#[case::one_pile("5", "line 2: expected the integer Y")]
#[case::three_piles("5 0 1", "line 1: expected the end of the input, found '1'")]
#[case::left_over("5 0\n1", "line 2: expected the end of the input, found '1'")]
#[case::negative("5 -1", "line 1: Y = -1 breaks `0 <= Y <= 18446744073709551615`")]
#[case::overflow("18446744073709551616 0", "line 1: X = 18446744073709551616 breaks")]
#[case::thousands("1,000 2", "found '1,000'")]
fn bad_input_is_refused(#[case] input: &str, #[case] message: &str) {
    ALICE_BROWN.run(&[], input).assert_refused(message);
}

#[rstest]
fn a_table_out_of_range_is_refused(#[values("0", "501", "x")] side: &str) {
    let run = ALICE_BROWN.run(&["--table", side], "");
    assert_eq!((run.status, run.stdout.as_str()), (Some(2), ""));
}
