//! The formula, the tables and the explanation, against each other and against the rules.

use std::collections::HashMap;
use std::process::Command;

use itertools::{Itertools, iproduct};
use test_kit::Run;

use crate::ALICE_BROWN;
use crate::solution::solve;

fn numbers(line: &str) -> Vec<u64> {
    line.split_whitespace().filter_map(|word| word.parse().ok()).collect()
}

/// Straight from the definition, sharing no code with game-table.
fn grundy(x: u64, y: u64, known: &mut HashMap<(u64, u64), u64>) -> u64 {
    if !known.contains_key(&(x, y)) {
        let mut next = (1..=x / 2).map(|i| grundy(x - 2 * i, y + i, known)).collect_vec();
        next.extend((1..=y / 2).map(|i| grundy(x + i, y - 2 * i, known)));
        known.insert((x, y), (0..).find(|value| !next.contains(value)).unwrap());
    }
    known[&(x, y)]
}

#[test]
fn the_formula_matches_the_table() {
    for side in [1, 2, 3, 150] {
        let row = |x| (0..side).map(|y| u8::from(solve([x, y]) == "Alice")).join(" ");
        let expected = (0..side).map(|x| row(x) + "\n").join("");
        assert_eq!(ALICE_BROWN.run(&["--table", &side.to_string()], "").success(), expected);
    }
}

#[test]
fn grundy_values_follow_the_definition_in_aligned_columns() {
    let table = ALICE_BROWN.run(&["--table", "40", "--grundy"], "").success();
    let known = &mut HashMap::new();
    let expected = (0..40).map(|x| (0..40).map(|y| grundy(x, y, known)).collect_vec());
    assert_eq!(table.lines().map(numbers).collect_vec(), expected.collect_vec());
    assert!(table.lines().all(|line| line.len() == 40 * 3 - 1));
}

#[test]
fn colour_marks_only_the_losing_positions() {
    let mut command = Command::new(ALICE_BROWN.0);
    command.args(["--table", "3"]).env("CLICOLOR_FORCE", "1").env_remove("NO_COLOR");
    let table = Run::of(&mut command, "").success();
    let coloured = table.split_whitespace().map(|cell| u8::from(cell.contains('\x1b')));
    assert_eq!(coloured.collect_vec(), [1, 1, 0, 1, 1, 1, 0, 1, 1]);
}

#[test]
fn the_explained_move_is_legal_and_wins() {
    let piles = || (0..9).chain(u64::MAX - 3..=u64::MAX);
    for (x, y) in iproduct!(piles(), piles()) {
        let text = ALICE_BROWN.run(&["--explain"], format!("{x} {y}\n")).success();
        let winner = solve([x, y]);
        assert_eq!(text.lines().last(), Some(winner));
        let given = text.lines().find(|line| line.starts_with("move: "));
        assert_eq!(given.is_some(), winner == "Alice", "{text}");
        if let Some(&[.., new_x, new_y]) = given.map(numbers).as_deref() {
            assert_eq!(given.unwrap(), format!("move: {x} {y} -> {new_x} {new_y}"));
            let (taken, put) =
                if new_x < x { (x - new_x, new_y - y) } else { (y - new_y, new_x - x) };
            assert!(put >= 1 && taken == 2 * put, "{text}");
            assert_eq!(solve([new_x, new_y]), "Brown", "{text}");
        }
    }
}
