//! A solution with one usual mistake at a time. Each fails the sample that is named for it.

use grid_bfs::{Grid, Pos};
use proconio::input;
use proconio::marker::Chars;
use proconio::source::once::OnceSource;

#[test]
fn each_trap_springs() {
    test_kit::assert_traps_spring(
        &["start-gives-no-point", "best-cell-is-a-trap", "aoki-does-not-help"],
        attempt,
    );
}

fn attempt(text: &str, mistake: &str) -> String {
    input! { from OnceSource::from(text), height: usize, _width: usize, rows: [Chars; height] }
    let points = Grid::from_rows(rows).unwrap().map(|&cell| if cell == '+' { 1 } else { -1 });
    let start = if mistake == "start-gives-no-point" { points[(0, 0)] } else { 0 };
    let lead = start + lead(&points, (0, 0), mistake);
    ["Aoki", "Draw", "Takahashi"][(lead.signum() + 1) as usize].to_string()
}

fn lead(points: &Grid<i32>, pos: Pos, mistake: &str) -> i32 {
    let moves = points.steps(pos, &[(0, 1), (1, 0)]);
    let worth = |next: Pos| points[next] - lead(points, next, mistake);
    match mistake {
        "best-cell-is-a-trap" => moves.max_by_key(|&next| points[next]).map(worth),
        "aoki-does-not-help" if (pos.0 + pos.1) % 2 == 1 => moves.map(worth).min(),
        _ => moves.map(worth).max(),
    }
    .unwrap_or(0)
}
