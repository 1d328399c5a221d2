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
//! in order of their totals. Keep the best total so far for each cell. Again and again, take the
//! cheapest unfinished cell from a heap, and offer its neighbours a way through it. This is
//! Dijkstra's algorithm.
//!
//! ```text
//!   costs    cells      take   it offers      heap afterwards
//!   1 2 9    a b c      a:1    b:3  d:6       b:3 d:6
//!   5 1 1    d e f      b:3    c:12 e:4       e:4 d:6 c:12
//!                       e:4    f:5  d:9       f:5 d:6 c:12      d keeps its 6.
//!                       f:5                                     The answer is 5.
//! ```
//!
//! **Why it is right.** Take the cheapest unfinished cell. Any way to it leaves the finished cells
//! somewhere, and steps onto an unfinished one. That step has been offered already, so the way costs
//! at least as much as our cell by then. No cost is negative, so it cannot get cheaper later. So
//! our cell's total is final.
//!
//! **Cost.** O(HW log HW): each cell makes at most four offers, and the heap takes O(log HW) for each.
//!
//! **With costs on the edges.** Here every offer to a cell adds the same cost, so its first offer
//! is the best, and it enters the heap once. Where each edge has its own cost, a later offer can be
//! better, and the old entry stays in the heap. Then skip an entry whose `total > best[pos]`.
//!
//! In a contest, `grid_bfs::Search::dijkstra` does this for you.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use grid_bfs::Grid;
use proconio::input;

fn main() {
    solver_cli::start!();
    input! { height: usize, width: usize, rows: [[u64; width]; height] }
    let costs = Grid::from_rows(rows).unwrap();
    let (start, goal) = ((0, 0), (height - 1, width - 1));

    let mut best = Grid::filled(height, width, u64::MAX);
    best[start] = costs[start];
    // A `BinaryHeap` gives its largest entry first. `Reverse` makes that the smallest total.
    let mut heap = BinaryHeap::from([Reverse((best[start], start))]);
    while let Some(Reverse((total, pos))) = heap.pop() {
        for next in costs.neighbours(pos) {
            let offer = total + costs[next];
            if offer < best[next] {
                best[next] = offer;
                heap.push(Reverse((offer, next)));
            }
        }
    }
    println!("{}", best[goal]);
}
