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
//! **Idea.** This is a shortest path where a walk costs 0 and a warp costs 1. BFS is right because
//! its queue is always sorted by cost. A free move at the back would spoil that order. So use a
//! deque: put a walk at the front, and a warp at the back. This is 0-1 BFS.
//!
//! Take the row `S..#G`, and call its cells a, b, c, # and e. An entry is a cell and its cost.
//!
//! ```text
//!   take   it finds                    deque afterwards
//!   a:0    b by a walk, c by a warp    b:0 c:1
//!   b:0    c by a walk: cheaper        c:0 c:1
//!   c:0    e by a warp                 c:1 e:1
//!   c:1    nothing: c costs 0 by now   e:1
//!   e:1    nothing cheaper                         The answer is 1.
//! ```
//!
//! **Why it is right.** The deque always holds some entries of cost d, and then some of cost d + 1.
//! We take a d from the front, and add a d at the front or a d + 1 at the back. That keeps the
//! order. So cells leave in order of cost, and a later cell can never give a cheaper way to an
//! earlier one. A cell's cost is final when it first leaves the deque. It is not final when it
//! enters, as c shows. So compare costs, and do not just mark cells as seen.
//!
//! **Cost.** O(HW). A cell enters at most twice, and tries its 4 + 25 moves only once.
//!
//! In a contest, `grid_bfs::Search::zero_one` does this for you.

use std::collections::VecDeque;

use grid_bfs::Grid;
use itertools::{Itertools, iproduct};
use proconio::input;
use proconio::marker::{Bytes, Usize1};

const UNREACHED: u32 = u32::MAX;

fn main() {
    solver_cli::start!();
    input! {
        height: usize,
        width: usize,
        start: (Usize1, Usize1),
        goal: (Usize1, Usize1),
        rows: [Bytes; height],
    }
    let maze = Grid::from_rows(rows).unwrap();
    let square = iproduct!(-2..=2, -2..=2).collect_vec();

    let mut best = Grid::filled(height, width, UNREACHED);
    best[start] = 0;
    let mut deque = VecDeque::from([(start, 0)]);
    while let Some((pos, cost)) = deque.pop_front() {
        if cost > best[pos] {
            continue; // A cheaper entry for this cell has left already.
        }
        for walk in maze.neighbours(pos) {
            if maze[walk] == b'.' && cost < best[walk] {
                best[walk] = cost;
                deque.push_front((walk, cost));
            }
        }
        for warp in maze.steps(pos, &square) {
            if maze[warp] == b'.' && cost + 1 < best[warp] {
                best[warp] = cost + 1;
                deque.push_back((warp, cost + 1));
            }
        }
    }

    match best[goal] {
        UNREACHED => println!("-1"),
        warps => println!("{warps}"),
    }
}
