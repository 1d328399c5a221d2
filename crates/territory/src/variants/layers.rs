//! A queue for each player, expanded one layer a turn.
//!
//! When a turn starts, the player's queue holds exactly the cells gained in their last turn. Note
//! its length and expand that many cells. What is left is what this turn gained, so the same holds
//! next time, and no distance needs storing.
//!
//! ```text
//!   start    [p q]        length 2
//!   pop p    [q r s]
//!   pop q    [r s t]      two expanded: the turn ends, and r, s and t are its gain
//! ```

use std::collections::VecDeque;

use grid_bfs::Cell;

use crate::{Board, Score};

pub(crate) type Queue = VecDeque<Cell>;

/// Plays the game to its end.
pub fn solve(board: Board) -> Score {
    play(board, |_, _| {})
}

/// `--explain` uses `watch` to see the player and the queues before each turn.
pub(crate) fn play(mut board: Board, mut watch: impl FnMut(usize, &[Queue])) -> Score {
    let order = board.turn_order();
    let mut queues = seed(&board);
    let mut cells = vec![1; board.players()];
    while queues.iter().any(|queue| !queue.is_empty()) {
        for &player in &order {
            watch(player, &queues);
            take_turn(&mut board, &mut queues[player]);
            cells[player] += queues[player].len();
        }
    }
    Score::new(cells)
}

fn seed(board: &Board) -> Vec<Queue> {
    (0..board.players()).map(|player| VecDeque::from([board.start(player)])).collect()
}

fn take_turn(board: &mut Board, queue: &mut Queue) {
    for _ in 0..queue.len() {
        if let Some(cell) = queue.pop_front() {
            board.claim_neighbours(cell, |next| queue.push_back(next));
        }
    }
}
