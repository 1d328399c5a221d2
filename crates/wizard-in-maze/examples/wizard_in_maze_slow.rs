//! Right, but too slow: for each number of warps, it goes through the whole maze again.
//!
//! With K warps, that takes O(KHW). The solver's deque holds only the cells
//! that are new.

use grid_bfs::{FOUR_WAYS, Grid, maze_paths};
use itertools::{Itertools, iproduct};
use proconio::input;
use proconio::marker::{Bytes, Usize1};

fn main() {
    input! {
        height: usize,
        _width: usize,
        start: (Usize1, Usize1),
        goal: (Usize1, Usize1),
        rows: [Bytes; height],
    }
    let maze = Grid::from_rows(rows).unwrap();
    let square = iproduct!(-2..=2, -2..=2).collect_vec();

    let mut landings = vec![start];
    for warps in 0.. {
        let walked = maze_paths(&maze, landings.iter().copied(), &FOUR_WAYS, |&cell| cell == b'.');
        if walked.distance(goal).is_some() {
            return println!("{warps}");
        }
        let is_landing = |&pos: &_| {
            maze[pos] == b'.'
                && maze.steps(pos, &square).any(|from| walked.distance(from).is_some())
        };
        let more = maze.positions().filter(is_landing).collect_vec();
        if more == landings {
            return println!("-1");
        }
        landings = more;
    }
}
