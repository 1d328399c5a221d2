//! What is forgiven in a line that was typed or pasted.
//!
//! Lines are never joined or removed, so errors keep the user's line numbers.

use std::io::Read;

use judge_io::{Lines, undecodable_bytes};
use judge_text::{Decoded, Opening, decoded, is_undecodable, to_half_width};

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
                return Err(undecodable_bytes().to_string());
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
        line.retain(|cell| !cell.is_whitespace());
        line.make_ascii_uppercase();
    }

    fn allows_split_numbers(&self) -> bool {
        true
    }
}
