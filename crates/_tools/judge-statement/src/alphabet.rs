//! The characters that a word may have, for `consists of` and for `matches`.

use crate::trees::{Property, Tag, Tree, TreeExt};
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

    /// These characters, each once.
    pub fn with(characters: &[char]) -> Self {
        let is_new = |&(at, c): &(usize, &char)| !characters[..at].contains(c);
        let singles = characters.iter().enumerate().filter(is_new).map(|(_, c)| c).collect();
        Self { ranges: Vec::new(), singles }
    }

    /// The alphabet of a `consists of` line.
    pub fn stated_by(claim: &Tree) -> Option<Self> {
        let mut alphabet = Self::default();
        for part in &claim.args_of(&Tag::Is(Property::ConsistsOf))?[1..] {
            let end = |nth: usize| part.args[nth].as_text()?.parse().ok();
            match part.as_text() {
                Some(singles) => alphabet.singles.push_str(singles),
                None => alphabet.ranges.push(end(0)?..=end(1)?),
            }
        }
        Some(alphabet)
    }

    pub fn characters(&self) -> impl Iterator<Item = char> {
        self.ranges.iter().cloned().flatten().chain(self.singles.chars())
    }

    pub fn spells(&self, word: &str) -> bool {
        word.chars().all(|letter| self.characters().any(|allowed| allowed == letter))
    }

    /// `word consists of a-z`
    pub fn making(&self, word: Tree) -> Tree {
        let span = |range: &RangeInclusive<char>| {
            Tag::Span.of([*range.start(), *range.end()].map(Tree::text))
        };
        let singles = (!self.singles.is_empty()).then(|| Tree::text(&self.singles));
        let parts = [word].into_iter().chain(self.ranges.iter().map(span)).chain(singles);
        Tag::Is(Property::ConsistsOf).of(parts.collect::<Vec<_>>())
    }

    /// `[a-z]`, in a regular expression.
    pub fn class(&self) -> String {
        let ranges = self.ranges.iter().map(|range| format!("{}-{}", range.start(), range.end()));
        format!("[{}{}]", ranges.collect::<String>(), escaped(&self.singles))
    }
}

/// The regular expression for exactly this text.
pub(crate) fn escaped(text: &str) -> String {
    let escape = |c| r"\.^$-?*+|()[]{}".contains(c).then_some('\\');
    text.chars().flat_map(|c| escape(c).into_iter().chain([c])).collect()
}
