//! The values or characters that a statement lists: `` `a`, `b` ``, `0, 1`, `a-z`.

use crate::alphabet::Alphabet;
use crate::brackets::{inside, split_commas};
use crate::pattern::pattern;
use crate::trees::Tree;
use std::ops::RangeInclusive;

const CLASSES: [RangeInclusive<char>; 3] = [Alphabet::LOWER, Alphabet::UPPER, Alphabet::DIGITS];

#[derive(Default)]
pub(super) struct Members {
    ranges: Vec<RangeInclusive<char>>,
    pub words: Vec<String>,
}

impl Members {
    pub fn is_empty(&self) -> bool {
        self.ranges.is_empty() && self.words.is_empty()
    }

    pub fn are_several(&self) -> bool {
        !self.ranges.is_empty() || self.words.len() > 1
    }

    /// In "digits from 1 to 9", the narrower range says which digits.
    pub fn add_range(&mut self, range: RangeInclusive<char>) {
        let class = |range: &RangeInclusive<char>| {
            CLASSES.iter().position(|class| class.contains(range.start()))
        };
        match self.ranges.iter_mut().find(|known| class(known) == class(&range)) {
            Some(known) if CLASSES.contains(known) => *known = range,
            Some(_) if CLASSES.contains(&range) => {}
            _ => self.ranges.push(range),
        }
    }

    /// Adds the characters from one to another, as the statement prints those two.
    pub fn add_between(&mut self, first: &str, last: &str) -> Option<()> {
        let [first, last] = [first, last].map(|end| end.trim_matches('`').parse::<char>().ok());
        self.add_range(first?..=last?);
        Some(())
    }

    /// Adds a list as the statement prints it.
    pub fn add(&mut self, list: &str) -> Option<()> {
        let list = inside(list, '(').or(inside(list, '{')).unwrap_or(list);
        let range = pattern!(r"^`?(\w)`? ?(?:-|~|,(?: ?`?\w`?,)* ?\.\.\. ?,?) ?`?(\w)`?$");
        if let Some(ends) = range.captures(list) {
            return self.add_between(&ends[1], &ends[2]);
        }
        let mut parts = split_commas(list).into_iter();
        while let Some(part) = parts.next() {
            if part == "..." {
                let first = self.words.last()?.parse::<char>().ok()?;
                let last = parts.next()?.trim_matches('`').parse::<char>().ok()?;
                self.words.extend((first..=last).filter(char::is_ascii).skip(1).map(String::from));
            } else if pattern!(r"^(`[^`]+` ?)+$").is_match(part) {
                self.words.extend(part.split('`').skip(1).step_by(2).map(str::to_owned));
            } else {
                let is_bare = pattern!(r"^(-?\d+|[A-Za-z]+|[!-'*-~])$").is_match(part);
                self.words.push(is_bare.then(|| part.to_owned())?);
            }
        }
        Some(())
    }

    /// Where each member must be one character, `` `+-*` `` lists three.
    pub fn split_into_characters(&mut self) {
        self.words = self.words.concat().chars().map(String::from).collect();
    }

    /// `None` unless every member is one character.
    pub fn alphabet(&self) -> Option<Alphabet> {
        let mut alphabet = Alphabet { ranges: self.ranges.clone(), singles: self.words.concat() };
        // In "the digits 1 and 9", the class only says what kind of characters those are.
        alphabet.ranges.retain(|range| !alphabet.singles.chars().any(|c| range.contains(&c)));
        (!self.is_empty() && self.words.iter().all(|word| word.len() == 1)).then_some(alphabet)
    }

    /// The members as text, if they are all spelt out.
    pub fn texts(&self) -> Option<Vec<Tree>> {
        self.ranges.is_empty().then(|| self.words.iter().map(Tree::text).collect())
    }

    /// The members as `read` understands them, if they are all spelt out.
    pub fn terms(&self, read: impl Fn(&str) -> Option<Tree>) -> Option<Vec<Tree>> {
        self.ranges.is_empty().then(|| self.words.iter().map(|word| read(word)).collect())?
    }
}
