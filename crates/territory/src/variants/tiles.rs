//! The same turns, played on 64 cells at a time.
//!
//! Within one turn, it does not matter in which order a player's cells are expanded: all of them
//! take for the same player. So there is no need for a queue. A [`Frontier`] keeps the newest cells
//! as bit masks over 8 x 8 tiles, and one turn moves every mask a step with a few shifts.
//!
//! Free cells never come back, so a player who passes once can never move again, and drops out.

use grid_bfs::{BitGrid, Frontier};

use crate::{Board, Score};

/// Plays the game to its end.
pub fn solve(board: Board) -> Score {
    play(board, |_, _, _| {})
}

/// `--explain` uses `watch` to see the player, their frontier and the free cells after each turn.
pub(crate) fn play(mut board: Board, mut watch: impl FnMut(usize, &Frontier, &BitGrid)) -> Score {
    let mut playing = Vec::new();
    for player in board.turn_order() {
        let start = board.start(player);
        playing.push((player, Frontier::new(&mut board.free, start)));
    }

    let mut free = board.free;
    let mut cells = vec![0; playing.len()];
    while !playing.is_empty() {
        // Whole rounds go by until someone passes.
        let passer = playing.iter_mut().position(|(player, frontier)| {
            let has_moved = frontier.advance(&mut free);
            watch(*player, frontier, &free);
            !has_moved
        });
        if let Some(seat) = passer {
            let (player, frontier) = playing.remove(seat);
            cells[player] = frontier.cells();
            playing.rotate_left(seat);
        }
    }
    Score::new(cells)
}
