//! The characters that a word may have, for `consists of` and for `matches`.

use crate::trees::{Property, Tag, Tree};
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

    pub fn of(ranges: &[RangeInclusive<char>]) -> Self {
        Self { ranges: ranges.to_vec(), singles: String::new() }
    }

    pub fn characters(&self) -> impl Iterator<Item = char> {
        self.ranges.iter().cloned().flatten().chain(self.singles.chars())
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
