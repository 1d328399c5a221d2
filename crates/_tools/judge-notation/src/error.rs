//! What went wrong, and on which line.

use std::fmt;

use judge_lang::tr;

pub type Result<T> = std::result::Result<T, Error>;
/// An error is a cause, to which the caller adds the line.
pub type Parsed<T> = std::result::Result<T, String>;

/// A mistake in a format or in an input. It prints as `line 4: the cause`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    message: String,
    breaks_a_bound: bool,
}

impl Error {
    pub fn new(message: impl Into<String>) -> Error {
        Error { message: closed_up(&message.into()), breaks_a_bound: false }
    }

    pub(crate) fn at(line: usize, cause: impl Into<String>) -> Error {
        let cause = cause.into();
        Error::new(tr!("line {line}: {cause}", "{line} 行目: {cause}"))
    }

    pub(crate) fn at_column(line: usize, column: usize, cause: String) -> Error {
        Error::new(tr!(
            "line {line}, column {column}: {cause}",
            "{line} 行目の {column} 文字目: {cause}"
        ))
    }

    pub(crate) fn out_of_bounds(self) -> Error {
        Error { breaks_a_bound: true, ..self }
    }

    /// True if the input broke a constraint, and false if it did not have the format's shape.
    /// Reading stops at the first error, so this says nothing about the lines after it.
    pub fn breaks_a_bound(&self) -> bool {
        self.breaks_a_bound
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

/// The cause for a line that comes near to a form of the notation, but misses it.
pub(crate) fn as_in(example: &str) -> String {
    tr!("write it as in `{example}`", "`{example}` のように書いてください")
}

/// Refuses a format that has more than `most` of something.
pub(crate) fn limited(count: usize, most: usize, what: &str) -> Parsed<()> {
    let cause =
        || tr!("too many {what}: the limit is {most}", "{what}が多すぎます (上限は {most})");
    if count > most { Err(cause()) } else { Ok(()) }
}

/// Japanese has a space beside a name or a number, but none between two of its own words.
fn closed_up(message: &str) -> String {
    let mut text = String::new();
    for piece in message.split_inclusive(' ') {
        let is_wide = |c: char| !c.is_ascii();
        if piece.starts_with(is_wide) && text.trim_end().ends_with(is_wide) {
            text.pop();
        }
        text += piece;
    }
    text
}

/// Someone's text in quotes, cut short and with control characters made visible.
pub(crate) fn quoted(text: &[u8]) -> String {
    const MOST: usize = 40;
    let text = String::from_utf8_lossy(&text[..text.len().min(4 * MOST + 1)]);
    let shown: String = text.chars().take(MOST).collect();
    let rest = if shown.len() < text.len() { "..." } else { "" };
    format!("'{}{rest}'", shown.escape_debug())
}
