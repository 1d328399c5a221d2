//! The values inside `distance` and `parity`, derived from a replay so that the variants carry no
//! code for `--explain`. `tests/workings.rs` holds them to the variants' real queues.

use grid_bfs::Grid;
use itertools::Itertools;
use territory::Board;

use crate::hues;
use crate::replay::{Fate, Turn};

/// How `distance` sees a turn, and why it hands the turn over.
pub fn count_and_n(board: &Board, turn: Turn) -> String {
    let (count, players) = (board.first() + turn.number - 1, board.players());
    let (n, next) = (count / players, count / players + 1);
    let story = match (turn.expanded, turn.gained) {
        (0, _) => "the queue is empty".to_string(),
        (_, 0) => format!("expand n = {n}, which empties the queue"),
        _ => format!(
            "expand n = {n}; the front now has n = {next}, and {count} / {players} < {next}"
        ),
    };
    format!("count = {count}: {story}, so the turn ends")
}

/// The labels that `parity` has given after turn `now`, of `length` in all.
pub fn labels(board: &Board, fates: &Grid<Fate>, now: usize, length: usize) -> String {
    let players = board.players();
    let width = (length + players - 1).to_string().len();
    let labels = fates.map(|fate| match fate.after(now) {
        Fate::Wall => format!("{:>width$}", '#'),
        Fate::Free => format!("{:>width$}", '.'),
        Fate::Taken { player, turn } => {
            let seat = (player + players - board.first()) % players;
            let (label, style) =
                (if turn == 0 { seat } else { turn - 1 + players }, hues::style(player));
            format!("{style}{label:width$}{style:#}")
        }
    });
    labels.rows().map(|row| row.join(" ")).join("\n")
}
