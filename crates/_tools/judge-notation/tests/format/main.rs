//! One test program, so that the crate is linked once.

#[path = "../examples/mod.rs"]
mod examples;
mod messages;
mod notation;
mod printing;
mod reading;

use crate::examples::{lines, source};
use judge_lang::{Language, speak};
use judge_notation::Format;

fn format(text: &str) -> Format {
    speak(Language::English);
    Format::parse(&lines(text)).unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn named(name: &str) -> Format {
    format(&source(name))
}
