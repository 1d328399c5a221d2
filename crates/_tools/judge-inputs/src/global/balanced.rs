//! `S is balanced`

use judge_notation::global::balanced::step;

/// Turns round as few brackets as it can. An odd number of them stays unbalanced.
pub fn balance(word: &mut [u8]) {
    let places: Vec<_> = (0..word.len()).filter(|&at| step(word[at]) != 0).collect();
    let mut depth = 0;
    for (left, at) in (1..=places.len() as i64).rev().zip(places) {
        if depth == 0 || depth >= left {
            word[at] = if depth == 0 { b'(' } else { b')' };
        }
        depth += step(word[at]);
    }
}
