//! `S is balanced`

use fastrand::Rng;
use judge_notation::global::balanced::step;

/// Turns round as few brackets as it can. Of an odd number, one gives way to another character of
/// the word, if it has any.
pub fn balance(word: &mut [u8], rng: &mut Rng) {
    let (mut places, others): (Vec<_>, Vec<_>) =
        (0..word.len()).partition(|&at| step(word[at]) != 0);
    if let (1, Some(other)) = (places.len() % 2, rng.choice(others)) {
        word[places.remove(rng.usize(..places.len()))] = word[other];
    }
    let mut depth = 0;
    for (left, at) in (1..=places.len() as i64).rev().zip(places) {
        if depth == 0 || depth >= left {
            word[at] = if depth == 0 { b'(' } else { b')' };
        }
        depth += step(word[at]);
    }
}
