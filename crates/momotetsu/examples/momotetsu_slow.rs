//! Right, but too slow: negamax with no table.
//!
//! A cell is worked out again for every way to it, so the time grows exponentially with H + W. The
//! solver works out each cell once.

use proconio::input;
use proconio::marker::Bytes;

fn lead(rows: &[Vec<u8>], (y, x): (usize, usize)) -> i32 {
    let worth = |(y, x): (usize, usize)| {
        let points = if *rows.get(y)?.get(x)? == b'+' { 1 } else { -1 };
        Some(points - lead(rows, (y, x)))
    };
    worth((y + 1, x)).max(worth((y, x + 1))).unwrap_or(0)
}

fn main() {
    input! { height: usize, _width: usize, rows: [Bytes; height] }
    match lead(&rows, (0, 0)) {
        1.. => println!("Takahashi"),
        0 => println!("Draw"),
        _ => println!("Aoki"),
    }
}
