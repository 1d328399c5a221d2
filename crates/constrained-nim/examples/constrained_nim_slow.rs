//! Right, but too slow: a table of Grundy values, up to the largest pile.
//!
//! A pile can have 10^9 stones, and as many moves. The solver has a formula for the table.

use proconio::input;

fn main() {
    input! { n: usize, least: usize, most: usize, piles: [usize; n] }
    let mut grundy: Vec<usize> = Vec::new();
    for pile in 0..=*piles.iter().max().unwrap() {
        let reachable = &grundy[pile.saturating_sub(most)..(pile + 1).saturating_sub(least)];
        grundy.push((0..=pile).find(|value| !reachable.contains(value)).unwrap());
    }
    let total = piles.iter().fold(0, |total, &pile| total ^ grundy[pile]);
    println!("{}", if total != 0 { "First" } else { "Second" });
}
