//! A solution with one usual mistake at a time. Each fails the sample that is named for it.

use std::collections::VecDeque;

use grid_bfs::Grid;
use proconio::input;
use proconio::marker::Chars;
use proconio::source::once::OnceSource;

#[test]
fn each_trap_springs() {
    test_kit::assert_traps_spring(
        &["start-is-turn-zero", "wall-makes-a-detour", "stack-instead-of-queue"],
        attempt,
    );
}

fn attempt(text: &str, mistake: &str) -> String {
    input! { from OnceSource::from(text), h: usize, _w: usize, n: usize, rows: [Chars; h], turns: [usize; n] }
    let mut board = Grid::from_rows(rows).unwrap();
    let start = board.find(&'*').unwrap();
    if turns.contains(&0) && mistake != "start-is-turn-zero" {
        board[start] = '?';
    }
    let mut queue = VecDeque::from([(start, 0)]);
    let is_stack = mistake == "stack-instead-of-queue";
    while let Some((pos, turn)) = if is_stack { queue.pop_back() } else { queue.pop_front() } {
        for next in board.neighbours(pos) {
            let straight = next.0.abs_diff(start.0) + next.1.abs_diff(start.1);
            let turn = if mistake == "wall-makes-a-detour" { straight } else { turn + 1 };
            if board[next] == '.' {
                board[next] = if turns.contains(&turn) { '?' } else { '*' };
                queue.push_back((next, turn));
            }
        }
    }
    board.to_string()
}
