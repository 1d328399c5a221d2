//! A solution with one usual mistake at a time. Each fails the sample that is named for it.

use grid_bfs::{EIGHT_WAYS, FOUR_WAYS, Grid};
use proconio::input;
use proconio::marker::Chars;
use proconio::source::once::OnceSource;

#[test]
fn each_trap_springs() {
    test_kit::assert_traps_spring(&["corners-touch-too", "group-goes-back-up"], attempt);
}

fn attempt(text: &str, mistake: &str) -> String {
    input! { from OnceSource::from(text), height: usize, _width: usize, rows: [Chars; height] }
    let mut board = Grid::from_rows(rows).unwrap();
    let steps: &[_] = match mistake {
        "corners-touch-too" => &FOUR_WAYS,
        "group-goes-back-up" => &[(0, -1), (0, 1), (1, -1), (1, 0), (1, 1)],
        _ => &EIGHT_WAYS,
    };
    let mut groups = 0;
    while let Some(start) = board.find(&'#') {
        groups += 1;
        let mut stack = vec![start];
        while let Some(pos) = stack.pop() {
            board[pos] = '.';
            stack.extend(board.steps(pos, steps).filter(|&next| board[next] == '#'));
        }
    }
    groups.to_string()
}
