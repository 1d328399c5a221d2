//! The Bellman-Ford algorithm: tries every pair of free cells until no cost improves.

use itertools::{Itertools, iproduct};
use proconio::input;
use proconio::marker::Chars;

const FAR: i64 = 1 << 40;

fn main() {
    input! { height: usize, width: usize, start: (usize, usize), goal: (usize, usize), board: [Chars; height] }
    let free =
        iproduct!(1..=height, 1..=width).filter(|&(y, x)| board[y - 1][x - 1] == '.').collect_vec();
    let mut warps = vec![vec![FAR; width + 1]; height + 1];
    warps[start.0][start.1] = 0;
    let mut before = Vec::new();
    while before != warps {
        before = warps.clone();
        for (a, b) in iproduct!(&free, &free) {
            let (down, right) = (a.0.abs_diff(b.0), a.1.abs_diff(b.1));
            if down <= 2 && right <= 2 {
                warps[b.0][b.1] =
                    warps[b.0][b.1].min(warps[a.0][a.1] + i64::from(down + right > 1));
            }
        }
    }
    let answer = warps[goal.0][goal.1];
    println!("{}", if answer == FAR { -1 } else { answer });
}
