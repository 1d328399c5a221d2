//! Sentences as words and formulas, and tables of phrases to read them with.
//!
//! [`mark`] puts each formula between `‹` and `›`. In a phrase, `$` stands for such a formula.

use crate::formula;
use crate::names::Names;
use crate::pattern::{is_japanese, pattern};
use regex_lite::{Captures, Regex};

/// The regular expression for a phrase at the start of a text.
pub(super) fn compile(phrase: &str) -> Regex {
    let spaced = phrase.replace(" )?$", ")?$").replace(" $", "$").replace("$ ", "$");
    Regex::new(&format!("^(?:{})", spaced.replace('$', "(?:‹([^›]*)› ?)")))
        .expect("the phrase is well formed")
}

/// A phrase that is compiled once.
macro_rules! phrase {
    ($($part:expr),+ $(,)?) => {{
        static PHRASE: std::sync::LazyLock<regex_lite::Regex> =
            std::sync::LazyLock::new(|| $crate::constraint::phrase::compile(&[$($part),+].concat()));
        &*PHRASE
    }};
}
pub(super) use phrase;

/// Phrases, and what each one means.
pub(super) struct Table<T>(Vec<(T, Regex)>);

impl<T: Copy> Table<T> {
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
pub(super) struct Phrases<'t, T>(pub Vec<(T, Vec<&'t str>)>);

impl<T: PartialEq> Phrases<'_, T> {
    pub fn has(&self, meaning: T) -> bool {
        self.0.iter().any(|(says, _)| *says == meaning)
    }
}

/// The groups that took part in a match.
pub(super) fn groups<'t>(found: &Captures<'t>) -> Vec<&'t str> {
    found.iter().skip(1).flatten().map(|group| group.as_str()).collect()
}

/// The formulas of a marked text, as the statement spells them.
pub(super) fn formulas(marked: &str) -> Vec<&str> {
    marked.split(['‹', '›']).skip(1).step_by(2).collect()
}

/// Marks the formulas, puts English words in lower case, and drops the commas between the two.
pub(super) fn mark(sentence: &str, names: &Names) -> String {
    let piece = pattern!(
        r"^(?:`[^`]+`|[A-Za-z]+[0-9']*_(?:[A-Za-z]+|\{[^{}]*\})?|[A-Za-z]{2,}(?:-[a-z]{2,}|'[st])*|.)"
    );
    let english = !sentence.contains(is_japanese);
    let (mut marked, mut formula, mut rest) = (String::new(), String::new(), sentence);
    while let Some(found) = piece.find(rest) {
        let (text, after) = rest.split_at(found.end());
        let next_word =
            pattern!(r"^ (?:[a-z]{3,}|\()").find(after).map(|word| word.as_str().trim());
        let is_article = english
            && matches!(text, "a" | "A")
            && next_word.is_some_and(|word| {
                !["and", "are", "has", "consists", "contains", "does", "satisfies", "min", "max"]
                    .contains(&word)
            });
        let is_long = text.len() > 1
            && text.starts_with(|c: char| c.is_ascii_alphabetic())
            && !text.contains('_');
        let is_name = || {
            let is_product = text.bytes().all(|c| c.is_ascii_uppercase()) || !english;
            matches!(text, "min" | "max" | "mod" | "gcd")
                || names.exactly(text).is_some()
                || after.starts_with(|c: char| c.is_ascii_digit())
                || is_product && formula::term(text, names).is_some()
        };
        if text.starts_with(is_japanese) || is_article || is_long && !is_name() {
            close(&mut marked, &mut formula);
            let is_letter = |c: char| c.is_ascii_alphabetic();
            marked.extend(
                (marked.ends_with(|c| is_letter(c) || c == '›') && text.starts_with(is_letter))
                    .then_some(' '),
            );
            marked.push_str(&text.to_lowercase());
        } else {
            formula.push_str(text);
        }
        rest = after;
    }
    close(&mut marked, &mut formula);
    marked
}

fn close(marked: &mut String, formula: &mut String) {
    let text = formula.trim_matches([' ', ',', ':']);
    if !text.is_empty() {
        marked.extend(["‹", text, "›"]);
    }
    formula.clear();
}
