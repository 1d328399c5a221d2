//! From a page's format and constraints to `input.txt`.

mod counts;
mod formats;
mod logic;
mod prose;
mod queries;
mod sentences;
mod wording;

use crate::html;
use judge_lang::{Language, speak};

fn input_txt(page: &str) -> String {
    speak(Language::English);
    crate::input_txt(page)
}

/// A page with a story in front.
fn told(story: &str, format: &str, constraints: &[&str], sample: &str) -> String {
    format!("<h3>問題文</h3><p>{story}</p>{}", html(format, constraints, sample))
}

const GUESSED: &str = "# Not found in the statement, but true of every sample:";

/// Each case is a sentence and its lines. With no lines, it must become a `?` line.
#[track_caller]
fn assert_read(format: &str, sample: &str, known: &[&str], cases: &[(&str, &[&str])]) {
    let before = input_txt(&html(format, known, sample));
    for (sentence, expected) in cases {
        let after = input_txt(&html(format, &[known, &[sentence]].concat(), sample));
        let (stated, guessed) = after.split_once(GUESSED).unwrap_or((&after, ""));
        let lines = stated.lines().chain(guessed.lines().filter(|line| line.starts_with('?')));
        let added: Vec<_> = lines
            .filter(|line| !line.is_empty() && !before.lines().any(|old| old == *line))
            .collect();
        match expected {
            [] => assert!(
                matches!(added[..], [line] if line.starts_with("? ")),
                "{sentence}: {added:?}"
            ),
            _ => assert_eq!(added, *expected, "{sentence}"),
        }
    }
}
