//! Plays out every game, and remembers nothing.

use proconio::input;

/// The player who wins when `player` is to move: 0 for the first, and 1 for the second.
fn winner(pile: i64, player: usize, amounts: &[i64]) -> usize {
    let mut legal = amounts.iter().rev().filter(|&&take| take <= pile);
    if legal.any(|take| winner(pile - take, 1 - player, amounts) == player) {
        player
    } else {
        1 - player
    }
}

fn main() {
    input! { n: usize, k: i64, amounts: [i64; n] }
    println!("{}", ["First", "Second"][winner(k, 0, &amounts)]);
}
