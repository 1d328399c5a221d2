//! AtCoder ARC072 D, Alice&Brown: <https://atcoder.jp/contests/arc072/tasks/arc072_b>
//!
//! There are two piles, of X and Y stones. A move takes 2i stones (i ≥ 1) from one pile and puts
//! i on the other. Alice starts, and whoever cannot move loses.
//!
//! **The player to move loses exactly when |X − Y| ≤ 1.** Call such piles level.
//!
//! ```text
//!   X\Y 0 1 2 3 4 5
//!   0   L L . . . .
//!   1   L L L . . .      L  the player to move loses
//!   2   . L L L . .
//!   3   . . L L L .
//! ```
//!
//! 1. No move keeps the piles level. A move changes X − Y by 3i, which is at least 3, so a gap of
//!    at most 1 becomes one of at least 2.
//! 2. Other piles can be levelled. Say the gap is d ≥ 2, and let i be d / 3 rounded to the nearest
//!    whole number, so i ≥ 1. The larger pile has the 2i stones, as 2i ≤ 2(d + 1) / 3 ≤ d. Taking
//!    them leaves a gap of |d − 3i| ≤ 1.
//!
//! So a player who is handed level piles is handed level piles on every turn, while the other
//! always has a move. Each move discards a stone, so the game ends, and the first of them loses.
//!
//! The judge has piles up to 10^18. We take any `u64`.

use judge_io::{Error, Reader};

/// Reads the piles, `X Y`.
pub fn read(input: &mut Reader<'_>) -> Result<[u64; 2], Error> {
    input.numbers(["the pile X", "the pile Y"], 0..=u64::MAX)
}

/// The winner: `Alice` or `Brown`.
pub fn solve([x, y]: [u64; 2]) -> &'static str {
    if x.abs_diff(y) <= 1 { "Brown" } else { "Alice" }
}
