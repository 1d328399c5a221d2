use std::fmt::{self, Display};

use judge_lang::{Language, language, tr};

/// Bad input: where, what was expected and what was found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(String);

impl Error {
    /// A fault in a line, counted from 1.
    pub fn in_line(line: usize, expected: impl Display, found: impl Display) -> Self {
        Error::at(tr!("line {line}", "{line} 行目"), &expected, &found)
    }

    /// A fault in one cell of a line, both counted from 1.
    pub fn in_cell(line: usize, column: usize, expected: impl Display, found: char) -> Self {
        let place = tr!("line {line}, column {column}", "{line} 行目 {column} 文字目");
        Error::at(place, &expected, &format!("{found:?}"))
    }

    fn at(place: String, expected: &dyn Display, found: &dyn Display) -> Self {
        Error(match language() {
            Language::English => format!("{place}: expected {expected}, found {found}"),
            Language::Japanese => {
                format!("{place}: {}のはずですが、{}でした", spaced(expected), spaced(found))
            }
        })
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

/// In Japanese, a space parts ASCII from the word that follows it.
fn spaced(phrase: &dyn Display) -> String {
    let text = phrase.to_string();
    if text.ends_with(|last: char| last.is_ascii()) { text + " " } else { text }
}

/// The start of some input, made safe to print.
pub(crate) fn quote(text: &str) -> String {
    let start: String = text.chars().take(30).collect();
    format!("{:?}{}", start, if start.len() < text.len() { "..." } else { "" })
}
