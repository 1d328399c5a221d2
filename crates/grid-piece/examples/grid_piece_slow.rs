//! Right, but too slow: the rule for won and lost cells, with no table.
//!
//! A cell is worked out again for every way to it, so the time grows exponentially with H + W. The
//! solver works out each cell once.

use proconio::input;
use proconio::marker::Bytes;

fn is_won(rows: &[Vec<u8>], (y, x): (usize, usize)) -> bool {
    let is_free = |(y, x): (usize, usize)| rows.get(y).and_then(|row| row.get(x)) == Some(&b'.');
    let moves = [(y + 1, x), (y, x + 1), (y + 1, x + 1)];
    moves.into_iter().any(|next| is_free(next) && !is_won(rows, next))
}

fn main() {
    input! { height: usize, _width: usize, rows: [Bytes; height] }
    println!("{}", if is_won(&rows, (0, 0)) { "First" } else { "Second" });
}
