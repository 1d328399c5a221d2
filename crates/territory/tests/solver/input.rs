//! What the command forgives and what it refuses.

use std::io::{Write, pipe};
use std::process::Command;

use rstest::rstest;
use test_kit::{assert_forgives_mess, assert_survives_damage};

use crate::{TERRITORY, generator};

const DETOUR: &str = "3 4\nA\nA#..\n.#..\n...B\n";

#[test]
fn messy_input_gives_the_same_answer() {
    assert_forgives_mess(TERRITORY, DETOUR, "3 7\nB\n");
}

#[test]
fn numbers_may_be_split_over_lines() {
    assert_eq!(TERRITORY.run(&[], DETOUR.replacen(' ', "\n", 1)).success(), "3 7\nB\n");
}

#[test]
fn damaged_input_never_panics() {
    assert_survives_damage(TERRITORY, DETOUR);
}

#[rstest]
#[case::empty("", "line 1: expected the height H and the width W, found the end of the input")]
#[case::no_header("A..B", "line 1: expected the height H")]
#[case::zero("0 3", "line 1: expected the height H, a whole number from 1 to 20000, found \"0\"")]
#[case::too_wide("1 20001", "line 1: expected the width W, a whole number from 1 to 20000")]
#[case::negative("-1 3", "line 1: expected the height H")]
#[case::comma("1,3/A/A.B", "found \"1,3\"")]
#[case::huge_header("20000 20000/A", "line 3: expected a row of width 20000, found the end")]
#[case::short_row("2 3/A/A.B/..", "line 4: expected a row of width 3, found one of width 2")]
#[case::long_row("1 3/A/A.B.", "line 3: expected a row of width 3, found one of width 4")]
#[case::few_rows("2 3/A/A.B", "line 4: expected a row of width 3, found the end of the input")]
#[case::left_over("1 3/A/A.B//. .", "line 5: expected the end of the input, found \". .\"")]
#[case::cell("1 3/A/A ? B", "line 3, column 2: expected '.', '#' or a player's letter, found '?'")]
#[case::wide_cell(
    "1 3/A/A.あ",
    "line 3, column 3: expected '.', '#' or a player's letter, found 'あ'"
)]
#[case::three_numbers("1 3 3", "line 1: expected the end of the line, found \"3\"")]
#[case::escape("1 3/A/A.B/\x1b", "line 4: expected the end of the input, found \"\\u{1b}\"")]
#[case::alone("1 3/A/A..", "line 3: expected player B on the board, found none")]
#[case::gap("2 2/A/AD/B.", "line 3, column 2: expected '.', '#' or the missing player C")]
#[case::repeated("2 2/A/AB/.a", "line 4, column 2: expected each player once")]
#[case::absent_first("1 3/C/A.B", "line 2: expected a first player from A to B, found C")]
#[case::no_first("1 3/A.B", "line 2: expected the first player, one letter, found \"A.B\"")]
#[case::two_titles("Sample/Input/1 3/A/A.B", "line 2: expected the height H")]
#[case::after_a_title("入力例1/1 3/A/A.", "line 4: expected a row of width 3")]
fn bad_input_is_refused(#[case] input: &str, #[case] message: &str) {
    TERRITORY.run(&[], input.replace('/', "\n")).assert_refused(message);
}

#[rstest]
#[case::utf8(b"1 3\nA\nA\xffB\n", "line 3")]
#[case::utf16(b"\xff\xfe\n\0\0\xd8\n\0", "line 2")]
#[case::utf16_with_no_bom(b"1\0 \x003\0\n\0", "line 1")]
fn undecodable_bytes_are_refused(#[case] input: &[u8], #[case] line: &str) {
    let run = TERRITORY.run(&[], input);
    run.assert_refused(line);
    run.assert_refused("found undecodable bytes: save the file as UTF-8");
}

#[test]
#[cfg(unix)]
fn an_endless_line_is_refused() {
    TERRITORY.run(&["/dev/zero"], "").assert_refused("line 1: found a line of 64 MiB or more");
}

#[test]
fn a_file_argument_is_read() {
    let sample = "../../samples/territory/sample-1.in";
    assert_eq!(TERRITORY.run(&[sample], "").success(), "6 3\nA\n");
    TERRITORY.run(&["absent.in"], "").assert_refused("cannot open absent.in");
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let (stdin, mut feed) = pipe().unwrap();
    let stdout = pipe().unwrap().1;
    feed.write_all(DETOUR.as_bytes()).unwrap();
    drop(feed);
    let output = Command::new(TERRITORY.0).stdin(stdin).stdout(stdout).output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn generated_boards_are_legal() {
    for (size, seed) in itertools::iproduct!([1, 2, 3, 9, 1000], 0..14) {
        let board = generator::board(seed, size);
        assert!(board == generator::board(seed, size), "seed {seed} gave two boards");
        assert_eq!(TERRITORY.run(&["--validate"], board).success(), "");
    }
}

#[test]
fn players_start_anywhere_on_a_large_open_board() {
    let starts_inside = |seed: u64| {
        let board = generator::board(seed, 100);
        let inner: String =
            board.lines().skip(12).take(80).flat_map(|row| row.get(10..90)).collect();
        !board.contains('#') && inner.contains('A') && inner.contains('B')
    };
    assert!((0..300).any(starts_inside));
}

#[rstest]
#[case::draw("1 2\nA\nAB\n", 3)]
#[case::three_players("1 4\nA\nABC.\n", 3)]
#[case::needs_forgiving("1 3\na\nA.B\n", 1)]
fn validate_holds_to_the_judges_rules(#[case] input: &str, #[case] status: i32) {
    assert_eq!(TERRITORY.run(&["--validate"], input).status, Some(status));
}

#[test]
fn validate_has_the_limits_of_input_txt() {
    let format = judge_notation::Format::parse(include_str!("../../input.txt")).unwrap();
    // No game here is a draw, which is the one rule that input.txt cannot state.
    let wide = |width: usize| format!("1 {width}\nA\nAB{}\n", ".".repeat(width - 2));
    let tall = |height: usize| format!("{height} 1\nB\nA\nB\n{}", ".\n".repeat(height - 2));
    let others = ["1 4/A/ABC.", "1 4/C/ABC.", "01 3/A/AB.", "1 03/A/AB.", "1 4/A/ABB.", "1 2/A/A."];
    let boards = [1000, 1001].into_iter().flat_map(|side| [wide(side), tall(side)]);
    for board in boards.chain(others.map(|board| board.replace('/', "\n"))) {
        let run = TERRITORY.run(&["--validate"], &board);
        assert_eq!(run.status == Some(0), format.check(&board).is_ok(), "{board:.20}{run:?}");
        assert!(run.status == Some(0) || run.stderr.contains("line "), "{run:?}");
    }
}

#[rstest]
#[case::another_sign_is_a_wall("1 4/A/A?.B", "1 2/B/")]
#[case::alone("1 3/A/A..", "3/A/")]
#[case::gap("1 3/A/A.D", "2 1/A/")]
#[case::forgiven("入力例 1/1 3/a/a . b", "2 1/A/")]
#[case::too_wide(&format!("1 20001/A/AB{}", ".".repeat(19_999)), "1 20000/B/")]
fn unchecked_runs_what_breaks_a_constraint(#[case] input: &str, #[case] answer: &str) {
    let run = TERRITORY.run(&["--unchecked"], input.replace('/', "\n"));
    assert_eq!(run.success(), answer.replace('/', "\n"));
}

#[rstest]
#[case::short_row("2 3/A/A.B/..", "line 4: expected a row of width 3")]
#[case::huge_header("9999999999 9999999999/A", "line 3: expected a row of width 9999999999")]
#[case::nobody("1 1/A/.", "line 3: expected 1 to 26 players, found 0")]
#[case::absent_first("1 3/Z/A.B", "line 2: expected a first player from A to B")]
fn unchecked_still_refuses_what_is_no_game(#[case] input: &str, #[case] message: &str) {
    TERRITORY.run(&["--unchecked"], input.replace('/', "\n")).assert_refused(message);
}
