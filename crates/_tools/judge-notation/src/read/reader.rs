//! Splits an input into tokens, a line at a time.

use std::ops::Range;

use judge_lang::tr;

use crate::error::{Error, Result, quoted};
use crate::write::Page;

/// Adds the next line to the buffer, and gives false if there is none.
pub type NextLine<'a> = &'a mut dyn FnMut(&mut Vec<u8>) -> bool;

pub struct Reader<'a> {
    next: NextLine<'a>,
    pub text: Vec<u8>,
    pub at: usize,
    pub line: usize,
    /// Whether a line of the format has begun and not ended.
    pub mid_line: bool,
    /// The error to give if the row that was just read, which had spaces in it, does not end its
    /// line. Nothing else would show where it ends.
    pub spaced_row: Option<Error>,
    /// The sign that ends the value that is being read.
    pub joint: Option<u8>,
    /// The tidy text, when reading forgivingly.
    pub clean: Option<Page>,
}

impl<'a> Reader<'a> {
    pub fn new(next: NextLine<'a>, clean: Option<Page>) -> Reader<'a> {
        Reader {
            next,
            text: Vec::new(),
            at: 0,
            line: 0,
            mid_line: false,
            spaced_row: None,
            joint: None,
            clean,
        }
    }

    fn pull(&mut self) -> bool {
        self.text.clear();
        self.at = 0;
        let is_there = (self.next)(&mut self.text);
        self.line += usize::from(is_there);
        is_there
    }

    /// The next token on this line, which stays unread.
    pub fn peek(&self) -> Option<Range<usize>> {
        let start = self.at + self.text[self.at..].iter().position(|c| !c.is_ascii_whitespace())?;
        let len = self.text[start..].iter().position(u8::is_ascii_whitespace);
        Some(start..len.map_or(self.text.len(), |len| start + len))
    }

    pub fn token(&mut self, what: &dyn Fn() -> String) -> Result<Range<usize>> {
        self.spaced_row.take().map_or(Ok(()), Err)?;
        loop {
            if let Some(token) = self.peek() {
                (self.at, self.mid_line) = (token.end, true);
                return self.before_joint(token, what);
            }
            if self.mid_line && self.clean.is_none() {
                return Err(Error::at(
                    self.line,
                    tr!(
                        "expected {}, found the end of the line",
                        "{} が必要ですが、行が終わっています",
                        what()
                    ),
                ));
            }
            if !self.pull() {
                return Err(Error::at(
                    self.line + 1,
                    tr!(
                        "expected {}, found the end of the input",
                        "{} が必要ですが、入力が終わっています",
                        what()
                    ),
                ));
            }
        }
    }

    /// Leaves the rest of a token such as `3/14` for the next value.
    fn before_joint(
        &mut self,
        token: Range<usize>,
        what: &dyn Fn() -> String,
    ) -> Result<Range<usize>> {
        let Some(joint) = self.joint.take() else { return Ok(token) };
        let Some(end) = (token.start + 1..token.end - 1).find(|&at| self.text[at] == joint) else {
            let (what, joint) = (what(), quoted(&[joint]));
            let wanted = tr!(
                "{what} joined to the next value by {joint}",
                "{joint} で次の値とつながった {what}"
            );
            return Err(self.unexpected(&wanted, token));
        };
        self.at = end + 1;
        Ok(token.start..end)
    }

    pub fn unexpected(&self, what: &str, token: Range<usize>) -> Error {
        Error::at(
            self.line,
            tr!(
                "expected {what}, found {}",
                "{what} が必要ですが、{} があります",
                quoted(&self.text[token])
            ),
        )
    }

    pub fn finish(&mut self, typed: bool) -> Result<()> {
        loop {
            match self.peek() {
                Some(token) => {
                    let found = quoted(&self.text[token]);
                    return Err(Error::at(
                        self.line,
                        tr!(
                            "expected the end of the input, found {found}",
                            "入力はここで終わるはずですが、{found} があります"
                        ),
                    ));
                }
                None if typed || !self.pull() => return Ok(()),
                None => {}
            }
        }
    }

    /// A word that may be empty is so if its line ends, or is blank.
    pub fn is_empty_word(&mut self) -> bool {
        if !self.mid_line && self.peek().is_none() {
            self.pull();
        }
        self.peek().is_none()
    }
}
