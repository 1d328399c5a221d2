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

use proconio::input;

fn main() {
    solver_cli::start!();
    input! { n: usize, k: usize, amounts: [usize; n] }
    let moves = |&pile: &usize| amounts.iter().filter_map(move |&take| pile.checked_sub(take));

    let mut is_won = vec![None; k + 1];
    game_table::fill_wins(&mut is_won, 0..=k, moves).unwrap();
    println!("{}", if is_won[k] == Some(true) { "First" } else { "Second" });
}
