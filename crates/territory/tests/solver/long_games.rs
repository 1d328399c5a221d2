//! The first boards of full size that a check asks for.

use grid_bfs::{Grid, distances};
use rstest::rstest;

use crate::{TERRITORY, generator};

/// A corridor takes at most two thirds of the cells, and a few more along the edges.
#[rstest]
#[case(100_000, 'A')]
#[case(100_001, 'B')]
fn a_program_with_a_limit_on_turns_misses_cells(#[case] seed: u64, #[case] winner: char) {
    let input = generator::board(seed, 1000);
    let board = Grid::from_rows(input.lines().skip(2).map(str::chars)).unwrap();
    assert_eq!(board.size(), (1000, 1000));
    assert_eq!(TERRITORY.run(&["--validate"], &input).success(), "");

    // A cell is taken in the round that is its distance from the nearer player.
    let starts = ['A', 'B'].map(|player| board.find(&player).unwrap());
    let rounds = distances(&board, starts, |&cell| cell == '.');
    let last = rounds.rows().flatten().flatten().max().unwrap();
    assert!(*last > 665_000, "the game has {last} rounds");

    // Every one of those cells counts, so stopping early gives another answer.
    let taken = rounds.rows().flatten().flatten().count() - 1;
    let cells = if winner == 'A' { format!("{taken} 1") } else { format!("1 {taken}") };
    assert_eq!(TERRITORY.run(&[], &input).success(), format!("{cells}\n{winner}\n"));
}

#[test]
fn a_program_with_a_short_queue_meets_a_wide_frontier() {
    let input = generator::board(100_003, 1000);
    let board = Grid::from_rows(input.lines().skip(2).map(str::chars)).unwrap();
    assert_eq!((board.find(&'A'), board.find(&'#')), (Some((500, 500)), None));
}
