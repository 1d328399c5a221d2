//! AtCoder ABC387 D, Snaky Walk: <https://atcoder.jp/contests/abc387/tasks/abc387_d>
//!
//! Walk from `S` to `G` on a board with walls (`#`). Vertical and horizontal steps must take turns,
//! and the first step may be either. Print the fewest steps, or −1 if there is no way.
//!
//! ```text
//!   S.G      0 3 4      Two steps to the right are not allowed, so the walk
//!   ...      1 2 .      zigzags: down, right, up, right.
//! ```
//!
//! **Idea.** In a plain maze, your cell decides where you can go next. Here you must also know
//! which kind of step comes next. So add that to the state, and search over (cell, next kind).
//! Think of two copies of the board, where every step jumps to the other copy.
//!
//! **Why it is right.** The legal walks are exactly the paths between these states, and each step
//! costs 1. So BFS finds the shortest. Both kinds may come first, so there are two starts.
//!
//! **Cost.** O(HW): there are 2HW states, with two moves each.

use grid_bfs::{Grid, Search};
use proconio::input;
use proconio::marker::Bytes;

/// Kind 0 is vertical, and kind 1 is horizontal.
const STEPS: [[(isize, isize); 2]; 2] = [[(-1, 0), (1, 0)], [(0, -1), (0, 1)]];

fn main() {
    solver_cli::start!();
    input! { height: usize, _width: usize, rows: [Bytes; height] }
    let maze = Grid::from_rows(rows).unwrap();
    let start = maze.find(&b'S').unwrap();

    let search = Search::new((maze.size(), 2), [(start, 0), (start, 1)]);
    let paths = search.until(|&(pos, _)| maze[pos] == b'G').bfs(|&(pos, kind)| {
        let free = maze.steps(pos, &STEPS[kind]).filter(|&next| maze[next] != b'#');
        free.map(move |next| (next, 1 - kind))
    });
    match paths.goal() {
        Some((_, steps)) => println!("{steps}"),
        None => println!("-1"),
    }
}
