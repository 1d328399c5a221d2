//! AtCoder ABC176 D, Wizard in Maze: <https://atcoder.jp/contests/abc176/tasks/abc176_d>
//!
//! A wizard stands in a maze with walls (`#`). He can walk to a free cell beside him. Or he can
//! warp to any free cell of the 5 × 5 square round him. Print the fewest warps that take him to the
//! goal, or −1 if there is no way.
//!
//! ```text
//!   S.#..#G      0 0 # 1 1 # 2      Walking is free, so a whole room has one number.
//! ```
//!
//! **Idea.** This is a shortest path where a walk costs 0 and a warp costs 1. Plain BFS needs all
//! the costs to be equal. But a small change is enough: finish every cell at cost d, by walking,
//! before any cell at cost d + 1. This is 0-1 BFS. By hand, use a deque: put a walk at the front,
//! and a warp at the back.
//!
//! **Why it is right.** Cells are finished in order of cost, so a later cell can never give a
//! cheaper way to an earlier one. But a cell that a warp has found may still be found by a cheaper
//! walk. So its cost is final when it leaves the deque, and not when it enters.
//!
//! **Cost.** O(HW), with 4 + 25 moves a cell.

use grid_bfs::{Grid, Search};
use itertools::{Itertools, iproduct};
use proconio::input;
use proconio::marker::{Bytes, Usize1};

fn main() {
    solver_cli::start!();
    input! {
        height: usize,
        _width: usize,
        start: (Usize1, Usize1),
        goal: (Usize1, Usize1),
        rows: [Bytes; height],
    }
    let maze = Grid::from_rows(rows).unwrap();
    let square = iproduct!(-2..=2, -2..=2).collect_vec();

    let paths = Search::new(maze.size(), [start]).until(|&pos| pos == goal).zero_one(|&pos| {
        let walks = maze.neighbours(pos).map(|next| (next, 0));
        let warps = maze.steps(pos, &square).map(|next| (next, 1));
        walks.chain(warps).filter(|&(next, _)| maze[next] == b'.')
    });
    match paths.distance(goal) {
        Some(warps) => println!("{warps}"),
        None => println!("-1"),
    }
}
