//! Descriptions of inputs and independent validators, for the tests of `judge-notation` and
//! `judge-inputs`. It depends on neither, so the validators share no code with them.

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
    std::fs::read_to_string(format!("{}/inputs/{name}.txt", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub fn numbers(line: &str) -> Vec<i128> {
    line.split_whitespace().map(|token| token.parse().unwrap()).collect()
}
