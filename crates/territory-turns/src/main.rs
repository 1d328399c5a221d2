//! paiza, 陣取りのターン数:
//! <https://paiza.jp/works/mondai/a_rank_level_up_problems/a_rank_camp_step5>
//!
//! Your territory starts as the `*` of a board. In each turn it grows by one step, but not into
//! walls (`#`). You get a list of turn numbers. Print the final board, with `?` for a cell that was
//! taken in one of those turns, and `*` for your other cells. The start is taken in turn 0.
//!
//! ```text
//!   *#.      0#4      *#*
//!   ...      123      ?*?      for turns 1 and 3
//! ```
//!
//! **Idea.** A cell is taken in turn d exactly when its shortest path from the start has d steps.
//! So this is the search of `territory-fill`, with a distance for each cell. `grid-bfs` has it.
//!
//! **Why it is right.** A queue is first in, first out. So BFS looks round all the cells at
//! distance d before any cell at distance d + 1. The first path to reach a cell is a shortest one.
//!
//! **Cost.** O(HW) for the search, and O(N) a cell to look in the list.

use grid_bfs::{FOUR_WAYS, Grid, maze_paths};
use proconio::input;
use proconio::marker::Chars;

fn main() {
    solver_cli::start!();
    input! { height: usize, _width: usize, n: usize, rows: [Chars; height], turns: [u64; n] }
    let mut board = Grid::from_rows(rows).unwrap();
    let start = board.find(&'*').unwrap();

    let paths = maze_paths(&board, [start], &FOUR_WAYS, |&cell| cell != '#');
    for (pos, distance) in paths.iter() {
        board[pos] = if turns.contains(&distance) { '?' } else { '*' };
    }
    println!("{}", board);
}
