//! One test program, so that the crate is linked once.

mod generating;
mod notation;
mod reading;
mod shrinking;
mod validators;

use judge_format::Format;

/// Tests write `;` for a line break.
fn lines(text: &str) -> String {
    text.replace(';', "\n")
}

fn format(text: &str) -> Format {
    Format::parse(&lines(text)).unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn source(name: &str) -> String {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/format/inputs");
    std::fs::read_to_string(format!("{folder}/{name}.txt")).unwrap()
}

fn named(name: &str) -> Format {
    Format::parse(&source(name)).unwrap()
}

fn numbers(line: &str) -> Vec<i128> {
    line.split_whitespace().map(|token| token.parse().unwrap()).collect()
}
