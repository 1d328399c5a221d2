//! The values or characters that a statement lists: `` `a`, `b` ``, `0, 1`, `a-z`.

use crate::formula::quote;
use crate::names::{inside, split_commas};
use crate::pattern::pattern;

#[derive(Default)]
pub(super) struct Members {
    /// Such as `a-z`.
    ranges: Vec<String>,
    words: Vec<String>,
}

impl Members {
    pub fn is_empty(&self) -> bool {
        self.ranges.is_empty() && self.words.is_empty()
    }

    pub fn are_several(&self) -> bool {
        !self.ranges.is_empty() || self.words.len() > 1
    }

    pub fn add_ranges(&mut self, ranges: &str) {
        for range in ranges.split(' ') {
            // In "digits from 1 to 9", the narrower range says which digits.
            let class = |range: &str| range.bytes().next().map(|first| first / 32);
            match self.ranges.iter_mut().find(|known| class(known) == class(range)) {
                Some(known) if ["a-z", "A-Z", "0-9"].contains(&known.as_str()) => {
                    *known = range.to_owned()
                }
                Some(_) if ["a-z", "A-Z", "0-9"].contains(&range) => {}
                _ => self.ranges.push(range.to_owned()),
            }
        }
    }

    /// Adds a list as the statement prints it.
    pub fn add(&mut self, list: &str) -> Option<()> {
        let list = inside(list, '(').or(inside(list, '{')).unwrap_or(list);
        let range = pattern!(r"^`?(\w)`? ?(?:-|~|,(?: ?`?\w`?,)* ?\.\.\. ?,?) ?`?(\w)`?$");
        if let Some(ends) = range.captures(list) {
            self.add_ranges(&format!("{}-{}", &ends[1], &ends[2]));
            return Some(());
        }
        for part in split_commas(list) {
            if pattern!(r"^(`[^`]+` ?)+$").is_match(part) {
                self.words.extend(part.split('`').skip(1).step_by(2).map(str::to_owned));
            } else {
                let is_bare = pattern!(r"^(-?\d+|[A-Za-z]+|[!-~])$").is_match(part);
                self.words.push(is_bare.then(|| part.to_owned())?);
            }
        }
        Some(())
    }

    /// `a-z '.#'`, if every member is one character.
    pub fn alphabet(&self) -> Option<String> {
        // In "the digits 1 and 9", the class only says what kind of characters those are.
        let has =
            |range: &[u8], word: &String| word.bytes().all(|c| (range[0]..=range[2]).contains(&c));
        let mut parts = self.ranges.clone();
        parts.retain(|range| !self.words.iter().any(|word| has(range.as_bytes(), word)));
        parts.extend((!self.words.is_empty()).then(|| quote(&self.words.concat())));
        self.words.iter().all(|word| word.len() == 1).then(|| parts.join(" "))
    }

    /// `= 'L'` or `in {'L', 'R'}`, if the members are all spelt out.
    pub fn choice(&self, quoted: bool) -> Option<String> {
        let words: Vec<_> =
            self.words.iter().map(|word| if quoted { quote(word) } else { word.clone() }).collect();
        match &words[..] {
            _ if !self.ranges.is_empty() => None,
            [one] => Some(format!("= {one}")),
            _ => Some(format!("in {{{}}}", words.join(", "))),
        }
    }
}
