//! Right, but too slow: the rule for won and lost piles, with no table.
//!
//! Many orders of moves lead to the same pile, and each works it out again. So the time grows
//! exponentially with K. The solver works out each pile once.

use proconio::input;

fn is_won(pile: usize, amounts: &[usize]) -> bool {
    amounts.iter().any(|&take| take <= pile && !is_won(pile - take, amounts))
}

fn main() {
    input! { n: usize, k: usize, amounts: [usize; n] }
    println!("{}", if is_won(k, &amounts) { "First" } else { "Second" });
}
