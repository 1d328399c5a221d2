//! Right, but too slow: each group gets a new table.
//!
//! There can be HW / 4 groups, so making the tables takes O(H²W²). The solver's searches share one.

use grid_bfs::{EIGHT_WAYS, Grid, maze_paths};
use proconio::input;
use proconio::marker::Bytes;

fn main() {
    input! { height: usize, _width: usize, rows: [Bytes; height] }
    let mut board = Grid::from_rows(rows).unwrap();
    let mut groups = 0;
    for start in board.positions() {
        if board[start] == b'#' {
            let group = maze_paths(&board, [start], &EIGHT_WAYS, |&cell| cell == b'#');
            group.iter().for_each(|(pos, _)| board[pos] = b'.');
            groups += 1;
        }
    }
    println!("{groups}");
}
