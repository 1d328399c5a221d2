//! The characters that a word may have.

use std::ops::RangeInclusive;

/// `a-z '.#'`
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Alphabet {
    pub ranges: Vec<RangeInclusive<char>>,
    pub singles: String,
}

impl Alphabet {
    pub const LOWER: RangeInclusive<char> = 'a'..='z';
    pub const UPPER: RangeInclusive<char> = 'A'..='Z';
    pub const DIGITS: RangeInclusive<char> = '0'..='9';
    pub const LETTERS: &[RangeInclusive<char>] = &[Self::LOWER, Self::UPPER];
    pub const ALPHANUMERIC: &[RangeInclusive<char>] = &[Self::LOWER, Self::UPPER, Self::DIGITS];

    pub fn of(ranges: &[RangeInclusive<char>]) -> Self {
        Self { ranges: ranges.to_vec(), singles: String::new() }
    }

    pub fn characters(&self) -> impl Iterator<Item = char> {
        self.ranges.iter().cloned().flatten().chain(self.singles.chars())
    }

    pub fn spells(&self, word: &str) -> bool {
        word.chars().all(|letter| self.characters().any(|allowed| allowed == letter))
    }
}
