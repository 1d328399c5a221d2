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
//! **Why it is right.** Touching works in both directions. So a search finds the same group from
//! any of its sensors, and each group starts exactly one search.
//!
//! **Cost.** O(HW). The searches share one table of seen cells, so together they visit each cell
//! once. A new table for each search would be far too slow.

use grid_bfs::{EIGHT_WAYS, Grid, components};
use proconio::input;
use proconio::marker::Bytes;

fn main() {
    solver_cli::start!();
    input! { height: usize, _width: usize, rows: [Bytes; height] }
    let board = Grid::from_rows(rows).unwrap();
    println!("{}", components(&board, &EIGHT_WAYS, |&cell| cell == b'#').count());
}
