//! Descriptions of inputs and independent validators, for the tests of `judge-notation` and
//! `judge-inputs`. The validators share no code with either.
#![allow(dead_code, reason = "each of the two test programs uses a part")]

pub mod brute;
pub mod folds;
pub mod forms;
pub mod validators;

/// Tests write `;` for a line break.
pub fn lines(text: &str) -> String {
    text.replace(';', "\n")
}

/// One of the descriptions in `inputs/`.
pub fn source(name: &str) -> String {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../judge-notation/tests/examples/inputs");
    std::fs::read_to_string(format!("{folder}/{name}.txt")).unwrap()
}

pub fn numbers(line: &str) -> Vec<i128> {
    line.split_whitespace().map(|token| token.parse().unwrap()).collect()
}
