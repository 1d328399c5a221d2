//! A solution with one usual mistake at a time. Each fails the sample that is named for it.

use std::collections::{HashSet, VecDeque};

use grid_bfs::Grid;
use proconio::input;
use proconio::marker::Chars;
use proconio::source::once::OnceSource;

#[test]
fn each_trap_springs() {
    test_kit::assert_traps_spring(
        &["first-step-is-horizontal", "no-straight-line", "seen-needs-the-direction"],
        attempt,
    );
}

fn attempt(text: &str, mistake: &str) -> String {
    input! { from OnceSource::from(text), height: usize, _width: usize, rows: [Chars; height] }
    let maze = Grid::from_rows(rows).unwrap();
    let start = maze.find(&'S').unwrap();
    let mut queue = VecDeque::from([(start, true, 0), (start, false, 0)]);
    if mistake == "first-step-is-horizontal" {
        queue.pop_back();
    }
    let mut seen = HashSet::new();
    while let Some((pos, is_vertical, steps)) = queue.pop_front() {
        if maze[pos] == 'G' {
            return steps.to_string();
        }
        for next in maze.neighbours(pos).filter(|&next| maze[next] != '#') {
            let is_allowed = (next.1 == pos.1) == is_vertical || mistake == "no-straight-line";
            if is_allowed
                && seen.insert((next, is_vertical && mistake != "seen-needs-the-direction"))
            {
                queue.push_back((next, !is_vertical, steps + 1));
            }
        }
    }
    "-1".to_string()
}
