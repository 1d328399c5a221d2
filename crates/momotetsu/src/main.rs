//! AtCoder ABC201 D, Game in Momotetsu World: <https://atcoder.jp/contests/abc201/tasks/abc201_d>
//!
//! A piece starts on the top-left cell of a board. Takahashi and Aoki take turns to move it one
//! cell right or down. The mover gains a point on a `+`, and loses a point on a `-`. At the
//! bottom-right cell, the higher score wins. Print the winner, or `Draw`.
//!
//! **Idea.** Two scores are too much to keep, but only their difference matters. For each cell, ask
//! how far ahead the player to move can end, counting from now. After your move the other player
//! is to move, and their lead is your loss. So:
//!
//! ```text
//!   lead(cell) = the largest value of  points(next) − lead(next)
//!
//!   board  + + -      lead   3 -2  1      From the start, a step right is worth 1 − (−2) = 3.
//!          - - +            -2  1  0      A step down is worth −1 − (−2) = 1.
//! ```
//!
//! This way to write minimax is called negamax.
//!
//! **Why it is right.** Points from earlier moves add the same amount to every ending. So the best
//! play from a cell does not depend on them. The last cell has no move, so its lead is 0. Moves
//! only go right and down, so we can fill the table backwards from there.
//!
//! **Cost.** O(HW) time and memory.

use grid_bfs::Grid;
use proconio::input;
use proconio::marker::Bytes;

fn main() {
    solver_cli::start!();
    input! { height: usize, width: usize, rows: [Bytes; height] }
    let board = Grid::from_rows(rows).unwrap();
    let points = |pos| if board[pos] == b'+' { 1 } else { -1 };

    let mut lead = Grid::filled(height, width, None);
    game_table::fill_scores(&mut lead, board.positions().rev(), |&pos| {
        board.steps(pos, &[(0, 1), (1, 0)]).map(|next| (next, points(next)))
    })
    .unwrap();
    match lead[(0, 0)].unwrap() {
        1.. => println!("Takahashi"),
        0 => println!("Draw"),
        _ => println!("Aoki"),
    }
}
