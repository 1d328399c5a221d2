//! Helpers, which the tests of `judge-search` use too.

use judge_format::Format;
use judge_lang::{Language, speak};

/// Tests write `;` for a line break.
pub fn lines(text: &str) -> String {
    text.replace(';', "\n")
}

pub fn format(text: &str) -> Format {
    speak(Language::English);
    Format::parse(&lines(text)).unwrap_or_else(|error| panic!("{text}: {error}"))
}

pub fn source(name: &str) -> String {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../judge-format/tests/format/inputs");
    std::fs::read_to_string(format!("{folder}/{name}.txt")).unwrap()
}

pub fn named(name: &str) -> Format {
    format(&source(name))
}

pub fn numbers(line: &str) -> Vec<i128> {
    line.split_whitespace().map(|token| token.parse().unwrap()).collect()
}
