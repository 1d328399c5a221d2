//! AtCoder ABC297 G, Constrained Nim 2: <https://atcoder.jp/contests/abc297/tasks/abc297_g>
//!
//! There are N piles of stones. Two players take turns. A move takes from L to R stones from one
//! pile. A player who cannot move loses. Print who wins: `First` or `Second`.
//!
//! **Idea.** Each pile is a game of its own, and won or lost is not enough to combine games. We
//! need a pile's **Grundy value**: the least number that is not the value of a pile one move away.
//! By the Sprague-Grundy theorem, the whole game is lost exactly when the XOR of the values is 0.
//!
//! **Experiment.** Piles reach 10^9, so we need a formula. Print a small table with
//! `game_table::grundy_in_order`. For L = 2 and R = 5:
//!
//! ```text
//!   stones  0 1 2 3 4 5 6   7 8 9 10 11 12 13
//!   value   0 0 1 1 2 2 3   0 0 1  1  2  2  3
//! ```
//!
//! **Guess.** It repeats every L + R stones, and rises every L. So let m = x mod (L + R). Then a
//! pile of x stones has the value m / L, rounded down.
//!
//! **Proof.** The value must be out of reach, and every smaller value must be in reach.
//!
//! 1. A move of t stones lowers m by t, or raises it by L + R − t. Both are at least L. So the
//!    value always changes.
//! 2. If m ≥ L, moves reach every remainder from max(0, m − R) to m − L. The first is below L, so
//!    its value is 0. The last has the value m / L − 1. The values between them all appear.
//!
//! **Cost.** O(N).

use proconio::input;

fn main() {
    solver_cli::start!();
    input! { n: usize, least: u64, most: u64, piles: [u64; n] }
    let grundy = |pile: u64| pile % (least + most) / least;
    let total = piles.iter().fold(0, |total, &pile| total ^ grundy(pile));
    println!("{}", if total != 0 { "First" } else { "Second" });
}
