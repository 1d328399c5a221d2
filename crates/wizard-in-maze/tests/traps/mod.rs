//! A solution with one usual mistake at a time. Each fails the sample that is named for it.

use std::collections::VecDeque;

use grid_bfs::Grid;
use itertools::{Itertools, iproduct};
use proconio::input;
use proconio::marker::{Chars, Usize1};
use proconio::source::once::OnceSource;

#[test]
fn each_trap_springs() {
    test_kit::assert_traps_spring(
        &["walk-beats-an-earlier-warp", "warp-to-the-corner", "goal-out-of-reach"],
        attempt,
    );
}

fn attempt(text: &str, mistake: &str) -> String {
    input! { from OnceSource::from(text), h: usize, _w: usize, ends: [(Usize1, Usize1); 2], rows: [Chars; h] }
    let maze = Grid::from_rows(rows).unwrap();
    let mut square = iproduct!(-2..=2_isize, -2..=2_isize).collect_vec();
    if mistake == "warp-to-the-corner" {
        square.retain(|(down, right)| down.abs() + right.abs() <= 2);
    }
    let mut warps = maze.map(|_| None);
    warps[ends[0]] = Some(0);
    let mut deque = VecDeque::from([ends[0]]);
    while let Some(pos) = deque.pop_front() {
        for next in maze.steps(pos, &square).filter(|&next| maze[next] == '.') {
            let is_warp = pos.0.abs_diff(next.0) + pos.1.abs_diff(next.1) > 1;
            let cost = warps[pos].map(|cost| cost + i32::from(is_warp));
            if warps[next].is_none()
                || (cost < warps[next] && mistake != "walk-beats-an-earlier-warp")
            {
                warps[next] = cost;
                if is_warp { deque.push_back(next) } else { deque.push_front(next) }
            }
        }
    }
    warps[ends[1]].unwrap_or(if mistake == "goal-out-of-reach" { 0 } else { -1 }).to_string()
}
