//! Right, but too slow: a table of every position that play can reach.
//!
//! There are O((X + Y)²) of them, and the piles go up to 10^18. This is the experiment from which
//! the solver's formula is guessed.

use proconio::input;

fn main() {
    input! { x: u64, y: u64 }
    let moves = |&(x, y): &(u64, u64)| {
        let from_x = (1..=x / 2).map(move |i| (x - 2 * i, y + i));
        from_x.chain((1..=y / 2).map(move |i| (x + i, y - 2 * i)))
    };
    let is_won = game_table::wins([(x, y)], moves).unwrap();
    println!("{}", if is_won[&(x, y)] { "Alice" } else { "Brown" });
}
