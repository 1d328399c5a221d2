//! Patterns over a sentence's tokens, and tables of them.
//!
//! In a phrase, `$` stands for one formula.

use regex_lite::{Captures, Regex};

/// The regular expression for a phrase at the start of a text.
pub(crate) fn compile(phrase: &str) -> Regex {
    let spaced = phrase.replace(" )?$", ")?$").replace(" $", "$").replace("$ ", "$");
    Regex::new(&format!("^(?:{})", spaced.replace('$', "(?:‹([^›]*)› ?)")))
        .expect("the phrase is well formed")
}

/// A phrase that is compiled once.
macro_rules! phrase {
    ($($part:expr),+ $(,)?) => {{
        static PHRASE: std::sync::LazyLock<regex_lite::Regex> =
            std::sync::LazyLock::new(|| $crate::sentence::phrase::compile(&[$($part),+].concat()));
        &*PHRASE
    }};
}
pub(crate) use phrase;

/// Phrases, and what each one means.
pub(crate) struct Phrasebook<T>(Vec<(T, Regex)>);

impl<T: Copy> Phrasebook<T> {
    /// Within a row, the first alternative that fits wins. None may end inside an English word.
    pub fn new(rows: &[(T, &str)]) -> Self {
        Self(
            rows.iter()
                .map(|&(meaning, phrase)| (meaning, compile(&format!(r"({phrase})(?:[^a-z]|\z)"))))
                .collect(),
        )
    }

    /// Cuts the whole text into phrases, the longest first, each with the formulas in it.
    /// One word that is not in the table gives `None`, so nothing is skipped unread.
    pub fn scan<'t>(&self, mut text: &'t str) -> Option<Phrases<'t, T>> {
        let mut found = Vec::new();
        while !text.is_empty() {
            let matches = self.0.iter().filter(|(_, phrase)| phrase.is_match(text));
            let matches = matches
                .filter_map(|(meaning, phrase)| Some((*meaning, groups(&phrase.captures(text)?))));
            let (meaning, mut groups) = matches.rev().max_by_key(|(_, groups)| groups[0].len())?;
            let end = Some(groups.remove(0).len()).filter(|&end| end > 0)?;
            found.push((meaning, groups));
            text = text[end..].trim_start();
        }
        Some(Phrases(found))
    }
}

/// The meaning of each phrase of a text, and the formulas in that phrase.
pub(crate) struct Phrases<'t, T>(pub Vec<(T, Vec<&'t str>)>);

impl<T: PartialEq> Phrases<'_, T> {
    pub fn has(&self, meaning: T) -> bool {
        self.0.iter().any(|(says, _)| *says == meaning)
    }
}

/// A noun in Japanese, as a regular expression.
pub(crate) const NOUN: &str = "[一-龠ァ-ヶー]+";

/// The groups that took part in a match.
pub(crate) fn groups<'t>(found: &Captures<'t>) -> Vec<&'t str> {
    found.iter().skip(1).flatten().map(|group| group.as_str()).collect()
}

/// The formulas of some tokens, as the statement spells them.
pub(crate) fn formulas(tokens: &str) -> Vec<&str> {
    tokens.split(['‹', '›']).skip(1).step_by(2).collect()
}
