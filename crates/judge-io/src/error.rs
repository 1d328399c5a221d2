use std::fmt::{self, Display};

/// Bad input: where, what was expected and what was found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(String);

impl Error {
    /// A fault in a line, counted from 1.
    pub fn in_line(line: usize, expected: impl Display, found: impl Display) -> Self {
        Error(format!("line {line}: expected {expected}, found {found}"))
    }

    /// A fault in one cell of a line, both counted from 1.
    pub fn in_cell(line: usize, column: usize, expected: impl Display, found: char) -> Self {
        Error(format!("line {line}, column {column}: expected {expected}, found {found:?}"))
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

/// The start of some input, made safe to print.
pub(crate) fn quote(text: &str) -> String {
    let start: String = text.chars().take(30).collect();
    format!("{:?}{}", start, if start.len() < text.len() { "..." } else { "" })
}
