//! A solution with one usual mistake at a time. Each fails the sample that is named for it.

use std::collections::VecDeque;

use grid_bfs::{FOUR_WAYS, Grid};
use proconio::input;
use proconio::source::once::OnceSource;

#[test]
fn each_trap_springs() {
    test_kit::assert_traps_spring(
        &["way-goes-back-up", "start-has-a-cost", "first-visit-is-not-cheapest"],
        attempt,
    );
}

fn attempt(text: &str, mistake: &str) -> String {
    input! { from OnceSource::from(text), height: usize, width: usize, rows: [[u32; width]; height] }
    let costs = Grid::from_rows(rows).unwrap();
    let steps: &[_] = if mistake == "way-goes-back-up" { &[(0, 1), (1, 0)] } else { &FOUR_WAYS };
    let mut totals = costs.map(|_| u32::MAX);
    totals[(0, 0)] = if mistake == "start-has-a-cost" { 0 } else { costs[(0, 0)] };
    let mut queue = VecDeque::from([(0, 0)]);
    while let Some(pos) = queue.pop_front() {
        for next in costs.steps(pos, steps) {
            let is_closed = mistake == "first-visit-is-not-cheapest" && totals[next] < u32::MAX;
            if !is_closed && totals[pos] + costs[next] < totals[next] {
                totals[next] = totals[pos] + costs[next];
                queue.push_back(next);
            }
        }
    }
    totals[(height - 1, width - 1)].to_string()
}
