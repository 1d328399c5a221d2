//! A queue for each player, of cells with their distance `n`, and one running turn count.
//!
//! With two players, `count / 2` is the round, and in round `r` a player expands the cells with
//! `n = r`. The cells that this gains have `n = r + 1` and join the back of the queue. So the turn
//! is over when the front cell has `count / 2 < n`: in integers, `count < players * n`.
//!
//! ```text
//!   A starts   count  0 1 2 3 4        B starts   count  1 2 3 4
//!              player A B A B A                   player B A B A
//!              n      0 0 1 1 2                   n      0 1 1 2
//! ```
//!
//! When B starts, we pretend that A has had round 0 already: `count` starts at 1 and so does A's
//! `n`, which keeps the same test valid.

use std::collections::VecDeque;

use grid_bfs::Cell;

use crate::{Board, Score};

type DistanceQueue = VecDeque<(Cell, usize)>;

/// Plays the game to its end.
pub fn solve(board: Board) -> Score {
    play(board, |_, _| {})
}

/// `--explain` uses `watch` to see the count and the queues before each turn.
pub(crate) fn play(mut board: Board, mut watch: impl FnMut(usize, &[DistanceQueue])) -> Score {
    let order = board.turn_order();
    let mut queues = seed(&board);
    let mut cells = vec![1; board.players()];
    let mut count = board.first();
    while queues.iter().any(|queue| !queue.is_empty()) {
        for &player in &order {
            watch(count, &queues);
            cells[player] += take_turn(&mut board, &mut queues[player], count);
            count += 1;
        }
    }
    Score::new(cells)
}

fn seed(board: &Board) -> Vec<DistanceQueue> {
    let n = |player| if player < board.first() { 1 } else { 0 };
    (0..board.players()).map(|player| VecDeque::from([(board.start(player), n(player))])).collect()
}

/// Returns the number of cells gained. An empty queue passes.
fn take_turn(board: &mut Board, queue: &mut DistanceQueue, count: usize) -> usize {
    let mut gained = 0;
    while let Some(&(cell, n)) = queue.front() {
        if count < board.players() * n {
            break;
        }
        queue.pop_front();
        board.claim_neighbours(cell, |next| {
            queue.push_back((next, n + 1));
            gained += 1;
        });
    }
    gained
}
