//! English or Japanese, as the locale says.
//!
//! Both texts of a message stand in one call, so a missing one does not compile.
#![warn(missing_docs)]

use std::cell::Cell;
use std::env;
use std::sync::OnceLock;

/// A language that messages are written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    /// For every locale that is not Japanese.
    English,
    /// For a locale such as `ja_JP.UTF-8`.
    Japanese,
}

thread_local!(static CHOSEN: Cell<Option<Language>> = const { Cell::new(None) });

/// Makes this thread ignore the locale, as a test of a message must.
pub fn speak(language: Language) {
    CHOSEN.with(|chosen| chosen.set(Some(language)));
}

/// The language of messages.
pub fn language() -> Language {
    static OF_LOCALE: OnceLock<Language> = OnceLock::new();
    let of_locale = || *OF_LOCALE.get_or_init(|| of_variables(|name| env::var(name).ok()));
    CHOSEN.with(Cell::get).unwrap_or_else(of_locale)
}

/// As in POSIX, the first variable that is set and not empty decides.
fn of_variables(value_of: impl Fn(&str) -> Option<String>) -> Language {
    let mut values = ["LC_ALL", "LC_MESSAGES", "LANG"].iter().filter_map(|name| value_of(name));
    let locale = values.find(|value| !value.is_empty()).unwrap_or_default().to_lowercase();
    match locale.split(['_', '-', '.', '@']).next() {
        Some("ja" | "japanese") => Language::Japanese,
        _ => Language::English,
    }
}

/// The one of two things that is in the user's language.
pub fn pick<T>(english: T, japanese: T) -> T {
    match language() {
        Language::English => english,
        Language::Japanese => japanese,
    }
}

/// Like `format!`, with an English and a Japanese text. Both get the arguments that follow.
#[macro_export]
macro_rules! tr {
    ($english:literal, $japanese:literal $(, $($argument:tt)*)?) => {
        match $crate::language() {
            $crate::Language::English => format!($english $(, $($argument)*)?),
            $crate::Language::Japanese => format!($japanese $(, $($argument)*)?),
        }
    };
}

#[test]
fn the_first_variable_that_is_set_decides() {
    let of = |all: &str, messages: &str, lang: &str| {
        of_variables(|name| match name {
            "LC_ALL" => Some(all.to_string()),
            "LC_MESSAGES" => Some(messages.to_string()),
            _ => Some(lang.to_string()),
        })
    };
    assert_eq!(of("", "", "ja_JP.UTF-8"), Language::Japanese);
    assert_eq!(of("", "ja", "en_US.UTF-8"), Language::Japanese);
    assert_eq!(of("C", "ja_JP", "ja_JP"), Language::English);
    assert_eq!(of("", "", "jam_JM"), Language::English);
    assert_eq!(of_variables(|_| None), Language::English);
}
