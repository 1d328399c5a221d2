//! A regular expression that a whole word must match, as a Glushkov automaton: a state for each
//! letter of the expression. The same tables check a word, and mend one until it matches.

use crate::range::Range;

/// A bit for each state, or for each ASCII character.
pub type Set = u128;

#[derive(Clone, Debug, Default)]
pub struct Pattern {
    /// For each state, the characters that it takes and the states that may come next.
    pub letters: Vec<Set>,
    pub next: Vec<Set>,
    pub whole: Fragment,
    pub line: usize,
}

/// The states that a part of the expression may start and end with.
#[derive(Clone, Copy, Debug, Default)]
pub struct Fragment {
    pub first: Set,
    pub last: Set,
    pub may_be_empty: bool,
}

pub fn members(mut set: Set) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let member = (set != 0).then_some(set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        member
    })
}

fn union(sets: &[Set], among: Set) -> Set {
    members(among).fold(0, |all, at| all | sets[at])
}

/// The places in `sets` of those that share a member with `wanted`.
pub fn meeting(sets: &[Set], wanted: Set) -> Set {
    sets.iter().rev().fold(0, |found, set| found << 1 | Set::from(set & wanted != 0))
}

impl Pattern {
    /// Every character that some state takes.
    pub fn alphabet(&self) -> Vec<u8> {
        members(self.letters.iter().fold(0, |all, one| all | one)).map(|code| code as u8).collect()
    }

    pub fn lengths(&self) -> Range {
        let mut lengths = Range::new(if self.whole.may_be_empty { 0 } else { i128::MAX }, 0);
        let mut states = self.whole.first;
        for length in 1..=self.letters.len() as i128 {
            if states & self.whole.last != 0 {
                lengths = Range::new(lengths.low.min(length), length);
            }
            states = union(&self.next, states);
        }
        // A path with more steps than there are states goes round a cycle.
        if states == 0 { lengths } else { Range::at_least(lengths.low) }
    }

    pub fn matches(&self, word: &[u8]) -> bool {
        let (mut open, mut is_whole) = (self.whole.first, self.whole.may_be_empty);
        for &character in word {
            let states = open & meeting(&self.letters, 1 << (character & 127));
            (open, is_whole) = (union(&self.next, states), states & self.whole.last != 0);
        }
        is_whole
    }
}
