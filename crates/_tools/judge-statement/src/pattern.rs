//! Regular expressions that are compiled once, when they are first used.

/// The regular expression that the given parts spell together.
macro_rules! pattern {
    ($($part:expr),+ $(,)?) => {{
        static PATTERN: std::sync::LazyLock<regex_lite::Regex> = std::sync::LazyLock::new(|| {
            regex_lite::Regex::new(&[$($part),+].concat()).expect("the pattern is well formed")
        });
        &*PATTERN
    }};
}
pub(crate) use pattern;

/// Whether a character is kana, kanji or Japanese punctuation.
pub(crate) fn is_japanese(c: char) -> bool {
    ('\u{3001}'..='\u{9fff}').contains(&c)
}
