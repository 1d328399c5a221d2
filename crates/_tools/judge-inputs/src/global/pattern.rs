//! `S matches [A-Z][a-z]*`

use fastrand::Rng;
use judge_notation::global::pattern::{Pattern, Set, meeting, members, union};
use judge_notation::range::Range;

/// The shortest and the longest word that matches.
pub fn lengths(pattern: &Pattern) -> Range {
    let mut lengths = Range::new(if pattern.whole.may_be_empty { 0 } else { i128::MAX }, 0);
    let mut states = pattern.whole.first;
    for length in 1..=pattern.letters.len() as i128 {
        if states & pattern.whole.last != 0 {
            lengths = Range::new(lengths.low.min(length), length);
        }
        states = union(&pattern.next, states);
    }
    // A path with more steps than there are states goes round a cycle.
    if states == 0 { lengths } else { Range::at_least(lengths.low) }
}

/// Keeps each character that can stay, and takes the others from `alphabet`. `None` if no word
/// of this length matches.
pub fn mend(pattern: &Pattern, word: &mut [u8], alphabet: &[u8], rng: &mut Rng) -> Option<()> {
    if pattern.matches(word) {
        return Some(());
    }
    let alphabet = alphabet.iter().fold(0, |all: Set, &letter| all | 1 << letter);
    // The states from which the word can end in time, for its last character first.
    let mut in_time = vec![pattern.whole.last];
    while in_time.len() < word.len() {
        in_time.push(meeting(&pattern.next, *in_time.last()?));
    }
    let mut open = pattern.whole.first;
    let any = |set, rng: &mut Rng| rng.choice(members(set).collect::<Vec<_>>());
    for character in word {
        let states = open & in_time.pop()?;
        let keeping = states & meeting(&pattern.letters, 1 << *character);
        let state = any(if keeping == 0 { states } else { keeping }, rng)?;
        if keeping == 0 {
            let letters = pattern.letters[state];
            *character = any(letters & alphabet, rng).or(members(letters).next())? as u8;
        }
        open = pattern.next[state];
    }
    in_time.is_empty().then_some(())
}
