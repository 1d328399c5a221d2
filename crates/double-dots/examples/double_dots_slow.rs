//! Right, but too slow: a search from every room to room 1.
//!
//! That takes O(N(N + M)). The solver searches once, backwards from room 1.

use grid_bfs::Search;
use proconio::input;
use proconio::marker::Usize1;

fn main() {
    input! { n: usize, m: usize, passages: [(Usize1, Usize1); m] }
    let mut neighbours = vec![Vec::new(); n];
    for (a, b) in passages {
        neighbours[a].push(b);
        neighbours[b].push(a);
    }

    println!("Yes");
    for start in 1..n {
        let search = Search::new(n, [start]).until(|&room| room == 0);
        let route = search.bfs(|&room| neighbours[room].iter().copied()).path(0).unwrap();
        println!("{}", route[1] + 1);
    }
}
