//! What is forgiven in a line that was typed or pasted.
//!
//! Lines are never joined or removed, so errors keep the user's line numbers.

use std::io::Read;

use judge_io::Lines;

use crate::decoding::{Decoded, UNDECODABLE, decoded, is_undecodable};
use crate::output::tell;

/// The lines of a streamed input.
pub(crate) struct Forgiving<'a> {
    text: Decoded<'a>,
    opening: Opening,
}

impl<'a> Forgiving<'a> {
    pub(crate) fn new(bytes: impl Read + 'a, is_typed: bool) -> Self {
        Forgiving { text: decoded(bytes, is_typed), opening: Opening::new(true) }
    }
}

impl Lines for Forgiving<'_> {
    // So that it is compiled with the solver, which is optimised.
    #[inline]
    fn next_line(&mut self, line: &mut String) -> Result<(), String> {
        self.text.next_line(line)?;
        // A plain row of a large board needs no second look.
        if !line.is_ascii() || !self.opening.is_over() {
            if is_undecodable(line) {
                return Err(UNDECODABLE.to_string());
            }
            *line = line.chars().map(to_half_width).collect();
            if let Some(note) = self.opening.skips(line) {
                tell(note);
                *line = "\n".to_string();
            }
        }
        Ok(())
    }

    fn mend_cells(&self, line: &mut String) {
        line.retain(|c| !c.is_whitespace());
        line.make_ascii_uppercase();
    }

    fn allows_split_numbers(&self) -> bool {
        true
    }
}

/// Unicode keeps the full-width forms in ASCII's order, 0xFEE0 further on.
pub(crate) fn to_half_width(c: char) -> char {
    match c {
        '！'..='～' => char::from((u32::from(c) - 0xFEE0) as u8),
        '\u{3000}' | '\u{a0}' => ' ',
        '−' => '-',
        _ => c,
    }
}

/// Finds what was copied along with a sample: its title, and the label of its Copy button.
pub(crate) struct Opening {
    starts_with_a_number: bool,
    lines: usize,
    has_title: bool,
    is_over: bool,
}

impl Opening {
    /// Where the input must start with a number, any line of words is a title.
    pub(crate) fn new(starts_with_a_number: bool) -> Self {
        Opening { starts_with_a_number, lines: 0, has_title: false, is_over: false }
    }

    pub(crate) fn is_over(&self) -> bool {
        self.is_over
    }

    /// A note for the user, if the next line is not part of the input.
    pub(crate) fn skips(&mut self, line: &str) -> Option<String> {
        self.lines += 1;
        let line = line.trim();
        if self.is_over || line.is_empty() {
            return None;
        }
        let what = if self.has_title {
            (line == "Copy").then_some("a button's label")
        } else {
            let is_title = is_sample_title(line) || (self.starts_with_a_number && is_words(line));
            is_title.then_some("a title")
        };
        (self.has_title, self.is_over) = (true, what.is_none());
        let start: String = line.chars().take(60).collect();
        Some(format!("note: skipped line {} as {}: {start:?}", self.lines, what?))
    }
}

fn is_sample_title(line: &str) -> bool {
    let rest = ["入力例", "Sample Input"].iter().find_map(|title| line.strip_prefix(title));
    rest.is_some_and(|rest| rest.trim_end_matches("Copy").trim().chars().all(char::is_numeric))
}

/// `-1 5`, `1e5 3`, `x 3` and `A..B` are faults to report, and no titles.
fn is_words(line: &str) -> bool {
    let is_number =
        line.trim_start_matches(['-', '+', '.']).starts_with(|c: char| c.is_ascii_digit());
    let has_word = line.split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 1);
    has_word && !is_number
}
