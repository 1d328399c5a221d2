//! A solution with one usual mistake at a time. Each fails the sample that is named for it.

use proconio::input;
use proconio::marker::Chars;
use proconio::source::once::OnceSource;

#[test]
fn each_trap_springs() {
    test_kit::assert_traps_spring(&["one-scan-is-not-enough", "leaks-through-a-corner"], attempt);
}

fn attempt(text: &str, mistake: &str) -> String {
    input! { from OnceSource::from(text), height: usize, width: usize, mut board: [Chars; height] }
    let scans = if mistake == "one-scan-is-not-enough" { 1 } else { height * width };
    let most = if mistake == "leaks-through-a-corner" { 2 } else { 1 };
    let cells = || (0..height).flat_map(|y| (0..width).map(move |x| (y, x)));
    for (row, col) in (0..scans).flat_map(|_| cells()) {
        for (y, x) in cells() {
            let (down, right) = (y.abs_diff(row), x.abs_diff(col));
            let is_beside = down.max(right) == 1 && down + right <= most;
            if is_beside && board[row][col] == '*' && board[y][x] == '.' {
                board[y][x] = '*';
            }
        }
    }
    board.join(&'\n').into_iter().collect()
}
