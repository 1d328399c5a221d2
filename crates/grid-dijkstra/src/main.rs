//! paiza, ダイクストラ法 - 最短経路のコスト:
//! <https://paiza.jp/works/mondai/grid_dijkstra/grid_dijkstra__d2>
//!
//! Each cell of a board has a cost. Walk up, down, left and right, from the top-left cell to the
//! bottom-right one. Print the smallest total cost of the cells on your way, both ends included.
//!
//! ```text
//!   1 9 1 1 1
//!   1 9 1 9 1      The cheapest way follows the ones, and goes up in the middle. It costs 11.
//!   1 1 1 9 1
//! ```
//!
//! **Idea.** The way may go up or left, so we cannot fill a table row by row. And the costs differ,
//! so the fewest steps may not be the cheapest. But we can keep the idea of BFS: finish the cells
//! in order of distance. A priority queue gives the cheapest unfinished cell. This is Dijkstra's
//! algorithm.
//!
//! **Why it is right.** Any other way to the cheapest unfinished cell must pass through another
//! unfinished cell, which costs at least as much. No cost is negative, so that way cannot be better.
//!
//! **Cost.** O(HW log HW).

use grid_bfs::{Grid, Search};
use proconio::input;

fn main() {
    solver_cli::start!();
    input! { height: usize, width: usize, rows: [[u64; width]; height] }
    let costs = Grid::from_rows(rows).unwrap();
    let (start, goal) = ((0, 0), (height - 1, width - 1));

    // A step pays for the cell that it enters, so the start is paid for separately.
    let paths = Search::new(costs.size(), [start])
        .dijkstra(|&pos| costs.neighbours(pos).map(|next| (next, costs[next])));
    println!("{}", costs[start] + paths.distance(goal).unwrap());
}
