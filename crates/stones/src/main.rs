//! AtCoder Educational DP Contest K, Stones: <https://atcoder.jp/contests/dp/tasks/dp_k>
//!
//! There is a pile of K stones, and a list of N amounts. Two players take turns. A move takes one
//! of those amounts from the pile. A player who cannot move loses. Print who wins: `First` or
//! `Second`.
//!
//! **Idea.** Do not follow the two players. Ask only this: does the player to move win from this
//! pile? The pile is **won** if some move leaves a lost pile for the other player. Otherwise it is
//! **lost**. Work upwards from the empty pile. With the amounts 1 and 4:
//!
//! ```text
//!   stones  0 1 2 3 4 5 6 7
//!           L W L W W L W L      5 is lost: its moves lead to 4 and 1, and both are won.
//! ```
//!
//! **Why it is right.** From a won pile, you can always hand over a lost one. From a lost pile,
//! every move hands a won one back. The pile gets smaller, so the game ends. It ends at a pile with
//! no move, which is lost.
//!
//! **Cost.** O(NK): each pile is worked out once.
//!
//! In a contest, `game_table::fill_wins` fills such a table for you, from a list of the moves.

use proconio::input;

fn main() {
    solver_cli::start!();
    input! { n: usize, k: usize, amounts: [usize; n] }

    let mut is_won = vec![false; k + 1];
    for pile in 0..=k {
        for &take in &amounts {
            if take <= pile && !is_won[pile - take] {
                is_won[pile] = true; // This move leaves a lost pile for the other player.
            }
        }
    }
    println!("{}", if is_won[k] { "First" } else { "Second" });
}
