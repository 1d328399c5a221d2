//! Searches the whole game of all the piles together, with no Grundy values.

use std::collections::HashMap;

use proconio::input;

fn is_won(
    mut piles: Vec<u64>,
    [least, most]: [u64; 2],
    known: &mut HashMap<Vec<u64>, bool>,
) -> bool {
    piles.retain(|&pile| pile >= least);
    piles.sort();
    if let Some(&answer) = known.get(&piles) {
        return answer;
    }
    let mut moves = (0..piles.len())
        .flat_map(|i| (least..=most.min(piles[i])).rev().map(move |take| (i, take)));
    let answer = moves.any(|(i, take)| {
        let mut next = piles.clone();
        next[i] -= take;
        !is_won(next, [least, most], known)
    });
    known.insert(piles, answer);
    answer
}

fn main() {
    input! { n: usize, least: u64, most: u64, piles: [u64; n] }
    println!(
        "{}",
        if is_won(piles, [least, most], &mut HashMap::new()) { "First" } else { "Second" }
    );
}
