//! AtCoder ABC168 D, .. (Double Dots): <https://atcoder.jp/contests/abc168/tasks/abc168_d>
//!
//! A cave has N rooms and M two-way passages, and all the rooms are connected. In each room except
//! room 1, put a sign that points to a neighbouring room. The signs must lead to room 1 by a
//! shortest route. Print `Yes` and the signs, or `No` if that is impossible.
//!
//! ```text
//!   1 - 2      1 <- 2
//!   |   |      ^    ^      Room 4 may point to 2 or to 3. Both are right.
//!   3 - 4      3    4
//! ```
//!
//! **Idea.** All the routes end in room 1, so search backwards, once, from room 1. BFS works on any
//! graph: the neighbours now come from a list. A room's parent is the room from which the search
//! first reached it. Point each sign to the parent.
//!
//! **Why it is right.** A room's parent is exactly one step nearer to room 1. So from a room at
//! distance d, the signs arrive in d steps. Every room is reached, so the answer is never `No`.
//!
//! **Cost.** O(N + M).
//!
//! There are many right answers, so `examples/double_dots_checker.rs` judges them.

use grid_bfs::Search;
use itertools::Itertools;
use proconio::input;
use proconio::marker::Usize1;

fn main() {
    solver_cli::start!();
    input! { n: usize, m: usize, passages: [(Usize1, Usize1); m] }
    let mut neighbours = vec![Vec::new(); n];
    for (a, b) in passages {
        neighbours[a].push(b);
        neighbours[b].push(a);
    }

    let paths = Search::new(n, [0]).bfs(|&room| neighbours[room].iter().copied());
    println!("Yes\n{}", (1..n).map(|room| paths.parent(room).unwrap() + 1).join("\n"));
}
