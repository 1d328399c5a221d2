//! One queue for everyone, seeded in turn order, and no turns at all.
//!
//! Label the starts 0 and 1 in turn order, and give each new cell the label of the cell that took
//! it, plus 2. Labels then enter the queue in rising order, so all the 0s are expanded, then all
//! the 1s, then the 2s: one label is one turn. The first player ends up with the even labels and
//! the second with the odd ones. For more players, add their number and take the remainder.
//!
//! ```text
//!   A..      0 2 4
//!   ...      2 4 3      six even labels, three odd
//!   ..B      4 3 1
//! ```
//!
//! Seeding in the order that the board is read is a common mistake: it gives ties to whoever is
//! nearer the top left, and not to whoever moves first.

use std::collections::VecDeque;

use grid_bfs::Cell;

use crate::{Board, Score};

/// Plays the game to its end.
pub fn solve(board: Board) -> Score {
    play(board, |_, _| {})
}

/// `--explain` uses `watch` to see each cell and its label.
pub(crate) fn play(mut board: Board, mut watch: impl FnMut(Cell, u32)) -> Score {
    let order = board.turn_order();
    let players = order.len() as u32;
    let starts = order.iter().map(|&player| board.start(player));
    let mut queue: VecDeque<_> = starts.zip(0..players).collect();
    let mut labels = Vec::new();
    while let Some((cell, label)) = queue.pop_front() {
        watch(cell, label);
        labels.push(label);
        // 26 players on the longest corridor outgrow a u32, but only the remainder matters.
        let next_label = label.checked_add(players).unwrap_or_else(|| label % players);
        board.claim_neighbours(cell, |next| queue.push_back((next, next_label)));
    }

    let mut cells = vec![0; order.len()];
    for label in labels {
        cells[order[(label % players) as usize]] += 1;
    }
    Score::new(cells)
}
