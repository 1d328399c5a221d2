//! AtCoder ARC072 D, Alice&Brown: <https://atcoder.jp/contests/arc072/tasks/arc072_b>
//!
//! There are two piles, of X and Y stones. A move takes 2i stones (i ≥ 1) from one pile and puts
//! i on the other. Alice starts. A player who cannot move loses.
//!
//! **Experiment.** The piles reach 10^18, so no search can finish. But a search can solve small
//! piles. A position is won if some move leads to a lost one. `--table 6` prints the result:
//!
//! ```text
//!   X\Y  0 1 2 3 4 5
//!   0    0 0 1 1 1 1
//!   1    0 0 0 1 1 1      1  the player to move wins
//!   2    1 0 0 0 1 1      0  the player to move loses
//!   3    1 1 0 0 0 1
//!   4    1 1 1 0 0 0
//!   5    1 1 1 1 0 0
//! ```
//!
//! **Guess.** The zeros follow the diagonal. So the player to move seems to lose exactly when
//! |X − Y| ≤ 1. Call such piles level.
//!
//! **Proof.** A guess about lost positions needs two facts.
//!
//! 1. No move keeps the piles level. A move changes X − Y by 3i, which is at least 3. So a gap of
//!    0 or 1 becomes a gap of 2 or more.
//! 2. From any other piles, some move makes them level. Let the gap be d ≥ 2, and let i be d / 3
//!    rounded to the nearest integer. The larger pile has 2i stones, because 2i ≤ 2(d + 1) / 3 ≤ d.
//!    Taking them leaves a gap of |d − 3i| ≤ 1.
//!
//! So a player who gets level piles once gets them on every turn, and the other always has a move.
//! Each move removes a stone from the game, so the game ends. The player with level piles loses.
//!
//! **Cost.** O(1).

use proconio::input;

pub fn main() {
    input! { x: u64, y: u64 }
    println!("{}", solve([x, y]));
}

/// The winner: `Alice` or `Brown`.
pub fn solve([x, y]: [u64; 2]) -> &'static str {
    if x.abs_diff(y) <= 1 { "Brown" } else { "Alice" }
}
