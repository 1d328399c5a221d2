//! Everything that is forgiven in input that was typed, pasted or saved on Windows.
//!
//! Lines are never joined or removed, so errors keep the user's line numbers.

use std::io::{BufReader, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use judge_io::Lines;

use crate::output::tell;

pub(crate) struct Forgiving<R> {
    decoded: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    /// How many lines were read, until one that is not blank. Only that one may be a title.
    opening_lines: Option<usize>,
}

impl<R: Read> Forgiving<R> {
    pub(crate) fn new(bytes: R) -> Self {
        let decoder =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes);
        Forgiving { decoded: BufReader::with_capacity(1 << 16, decoder), opening_lines: Some(0) }
    }
}

impl<R: Read> Lines for Forgiving<R> {
    fn next_line(&mut self, line: &mut String) -> Result<(), String> {
        self.decoded.next_line(line)?;
        if !line.is_ascii() {
            // The UTF-16 decoder marks what it cannot read in this way.
            if line.contains(char::REPLACEMENT_CHARACTER) {
                return Err("undecodable bytes".to_string());
            }
            *line = line.chars().map(to_half_width).collect();
        }
        if let Some(before) = self.opening_lines {
            self.opening_lines = line.trim().is_empty().then_some(before + 1);
            if is_title(line.trim()) {
                let title: String = line.trim().chars().take(60).collect();
                tell(format_args!("note: skipped line {} as a title: {title:?}", before + 1));
                *line = "\n".to_string();
            }
        }
        Ok(())
    }

    fn mend_cells(&self, line: &mut String) {
        line.retain(|c| !c.is_whitespace());
        line.make_ascii_uppercase();
    }
}

/// Unicode keeps the full-width forms in ASCII's order, 0xFEE0 further on.
fn to_half_width(c: char) -> char {
    match c {
        '！'..='～' => char::from((u32::from(c) - 0xFEE0) as u8),
        _ => c,
    }
}

/// A title has a word in it. `-1 5`, `1e5 3`, `x 3` and `A..B` are faults to report instead.
fn is_title(line: &str) -> bool {
    let is_number =
        line.trim_start_matches(['-', '+', '.']).starts_with(|c: char| c.is_ascii_digit());
    let has_word = line.split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 1);
    has_word && !is_number
}
