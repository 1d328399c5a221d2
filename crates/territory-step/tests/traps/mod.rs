//! A solution with one usual mistake at a time. Each fails the sample that is named for it.

use proconio::input;
use proconio::marker::Chars;
use proconio::source::once::OnceSource;

#[test]
fn each_trap_springs() {
    test_kit::assert_traps_spring(
        &["spreads-while-scanning", "wraps-round-the-edge", "takes-a-wall"],
        attempt,
    );
}

fn attempt(text: &str, mistake: &str) -> String {
    input! { from OnceSource::from(text), height: i32, width: i32, mut board: [Chars; height] }
    let before = board.clone();
    for (row, col) in (0..height).flat_map(|row| (0..width).map(move |col| (row, col))) {
        let seen = if mistake == "spreads-while-scanning" { &board } else { &before };
        if seen[row as usize][col as usize] != '*' {
            continue;
        }
        for (mut y, mut x) in [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)] {
            // In Python and Ruby, index -1 is the last element.
            if mistake == "wraps-round-the-edge" {
                (y, x) = (if y < 0 { height - 1 } else { y }, if x < 0 { width - 1 } else { x });
            }
            let cell = board.get_mut(y as usize).and_then(|cells| cells.get_mut(x as usize));
            if let Some(cell) = cell.filter(|cell| **cell == '.' || mistake == "takes-a-wall") {
                *cell = '*';
            }
        }
    }
    board.join(&'\n').into_iter().collect()
}
