//! Numbers, letters and rows from lines of text, or an error that names the line.

use std::fmt::Display;

use anyhow::{Error, Result, anyhow};
use judge_lang::{pick, tr};

/// Reads a line at a time, passing over blank ones. It never reads ahead.
pub struct BoardReader<'a> {
    lines: &'a mut dyn Iterator<Item = Result<String>>,
    /// Whether numbers may be split over lines, and cells be spaced or in lower case.
    is_forgiving: bool,
    text: String,
    /// The number of the line that was read last, counted from 1.
    pub line: usize,
}

impl<'a> BoardReader<'a> {
    pub fn new(lines: &'a mut dyn Iterator<Item = Result<String>>, is_forgiving: bool) -> Self {
        BoardReader { lines, is_forgiving, text: String::new(), line: 0 }
    }

    /// Reads a line of two whole numbers from 1 to `most`.
    pub fn two_numbers(&mut self, names: [&str; 2], most: usize) -> Result<[usize; 2]> {
        self.expect_line(&names.join(pick(" and ", "、")))?;
        let mut numbers = [0; 2];
        for (number, name) in numbers.iter_mut().zip(names) {
            let expected = tr!(
                "{name}, a whole number from 1 to {most}",
                "{name}（1 以上 {most} 以下の整数）"
            );
            if self.is_forgiving && self.text.trim().is_empty() {
                self.expect_line(&expected)?;
            }
            let word = self.take_word();
            let is_plain = |word: &&String| {
                !word.starts_with('+') && (self.is_forgiving || !word.starts_with('0'))
            };
            let parsed = word.as_ref().filter(is_plain).and_then(|word| word.parse().ok());
            let found = word.as_deref().map_or(end_of_line().to_string(), quote);
            *number = (parsed.filter(|number| (1..=most).contains(number)))
                .ok_or_else(|| in_line(self.line, expected, found))?;
        }
        match self.take_word() {
            Some(extra) => Err(in_line(self.line, end_of_line(), quote(&extra))),
            None => Ok(numbers),
        }
    }

    /// Reads a line of one capital letter.
    pub fn letter(&mut self, name: &str) -> Result<u8> {
        self.expect_line(name)?;
        let found = quote(self.text.trim());
        self.mend_cells();
        match *self.text.trim().as_bytes() {
            [letter @ b'A'..=b'Z'] => Ok(letter),
            _ => Err(in_line(self.line, tr!("{name}, one letter", "{name}（英字 1 文字）"), found)),
        }
    }

    /// Reads a row of `width` cells that pass `is_cell`, which errors describe as `cells`.
    /// `is_cell` takes only ASCII.
    pub fn row(
        &mut self,
        width: usize,
        cells: &str,
        is_cell: impl Fn(u8) -> bool,
    ) -> Result<&[u8]> {
        let expected = tr!("a row of width {width}", "幅 {width} の行");
        self.expect_line(&expected)?;
        let row = self.text.trim();
        // With no early exit, the compiler checks many bytes at once.
        if !row.bytes().fold(row.len() == width, |is_clean, byte| is_clean & is_cell(byte)) {
            self.mend_cells();
            let row = self.text.trim();
            if let Some(at) = row.bytes().position(|byte| !is_cell(byte)) {
                let found = row[at..].chars().next().unwrap_or_default();
                return Err(in_cell(self.line, at + 1, cells, found));
            }
            if row.len() != width {
                let found = tr!("one of width {}", "幅 {} の行", row.len());
                return Err(in_line(self.line, expected, found));
            }
        }
        Ok(self.text.trim().as_bytes())
    }

    /// Checks that only blank lines are left.
    pub fn end(&mut self) -> Result<()> {
        if self.advance()? {
            return Err(in_line(self.line, end_of_input(), quote(self.text.trim())));
        }
        Ok(())
    }

    fn take_word(&mut self) -> Option<String> {
        let word = self.text.split_whitespace().next()?.to_string();
        self.text = self.text.trim_start()[word.len()..].to_string();
        Some(word)
    }

    fn mend_cells(&mut self) {
        if self.is_forgiving {
            self.text.retain(|cell| !cell.is_whitespace());
            self.text.make_ascii_uppercase();
        }
    }

    fn expect_line(&mut self, expected: &str) -> Result<()> {
        if self.advance()? { Ok(()) } else { Err(in_line(self.line, expected, end_of_input())) }
    }

    fn advance(&mut self) -> Result<bool> {
        loop {
            self.line += 1;
            let Some(text) = self.lines.next() else { return Ok(false) };
            self.text = text?;
            if !self.text.trim().is_empty() {
                return Ok(true);
            }
        }
    }
}

/// A fault in a line, counted from 1.
pub fn in_line(line: usize, expected: impl Display, found: impl Display) -> Error {
    fault(tr!("line {line}", "{line} 行目"), expected.to_string(), found.to_string())
}

/// A fault in one cell of a line, both counted from 1.
pub fn in_cell(line: usize, column: usize, expected: impl Display, found: char) -> Error {
    let place = tr!("line {line}, column {column}", "{line} 行目 {column} 文字目");
    fault(place, expected.to_string(), format!("{found:?}"))
}

fn fault(place: String, expected: String, found: String) -> Error {
    // In Japanese, a space parts ASCII from the word that follows it.
    let gap = |text: &str| if text.ends_with(|last: char| last.is_ascii()) { " " } else { "" };
    anyhow!(pick(
        format!("{place}: expected {expected}, found {found}"),
        format!("{place}: {expected}{}のはずですが、{found}{}でした", gap(&expected), gap(&found)),
    ))
}

/// The start of some input, made safe to print.
fn quote(text: &str) -> String {
    let start: String = text.chars().take(30).collect();
    format!("{start:?}{}", if start.len() < text.len() { "..." } else { "" })
}

fn end_of_line() -> &'static str {
    pick("the end of the line", "行の終わり")
}

fn end_of_input() -> &'static str {
    pick("the end of the input", "入力の終わり")
}
