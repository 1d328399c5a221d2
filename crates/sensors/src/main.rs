//! AtCoder ABC325 C, Sensors: <https://atcoder.jp/contests/abc325/tasks/abc325_c>
//!
//! Each `#` of a board is a sensor. Sensors that touch at a side or at a corner work as one, and so
//! does a whole chain of them. Count the groups.
//!
//! ```text
//!   #..#      1..2
//!   .#.#      .1.2      two groups
//! ```
//!
//! **Idea.** One search from a sensor finds its whole group, as in `territory-fill`. So scan the
//! board. At each sensor that has no group yet, start a new group and fill it. Such groups are
//! called connected components. Corners count here, so a cell has eight neighbours.
//!
//! ```text
//!   #..#      ...#      ....      The scan stops at the top-left sensor, and its search wipes the
//!   .#.#      ...#      ....      first group. The scan goes on, and stops once more.
//! ```
//!
//! **Why it is right.** Touching works in both directions. So a search finds the same group from
//! any of its sensors, and each group starts exactly one search.
//!
//! **Cost.** O(HW). The searches mark what they have seen on the board itself, so together they
//! visit each cell once. A new table for each search would be far too slow.
//!
//! In a contest, `grid_bfs::components` does this for you.

use std::collections::VecDeque;

use grid_bfs::{EIGHT_WAYS, Grid};
use proconio::input;
use proconio::marker::Bytes;

fn main() {
    solver_cli::start!();
    input! { height: usize, _width: usize, rows: [Bytes; height] }
    let mut board = Grid::from_rows(rows).unwrap();

    let mut groups = 0;
    for start in board.positions() {
        if board[start] != b'#' {
            continue; // There is no sensor here, or an earlier search has wiped it.
        }
        groups += 1;
        board[start] = b'.';
        let mut queue = VecDeque::from([start]);
        while let Some(pos) = queue.pop_front() {
            for next in board.steps(pos, &EIGHT_WAYS) {
                if board[next] == b'#' {
                    board[next] = b'.';
                    queue.push_back(next);
                }
            }
        }
    }
    println!("{groups}");
}
