use std::fmt::Display;
use std::io::{BufRead, Empty};
use std::marker::PhantomData;
use std::ops::RangeInclusive;
use std::str::{FromStr, SplitWhitespace};

use proconio::input;
use proconio::source::{Readable, Source};

use crate::error::quote;
use crate::{Error, Lines};

/// Reads one line a call, passing over blank ones. It never reads ahead.
pub struct Reader<'a> {
    lines: Box<dyn Lines + 'a>,
    text: String,
    line: usize,
}

impl<'a> Reader<'a> {
    /// A reader at the start of `lines`.
    pub fn new(lines: impl Lines + 'a) -> Self {
        Reader { lines: Box::new(lines), text: String::new(), line: 0 }
    }

    /// The number of the line read last, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// Reads a line of whole numbers, one for each of `names` and all within `range`.
    pub fn numbers<T: FromStr + PartialOrd + Display + Copy, const N: usize>(
        &mut self,
        names: [&str; N],
        range: RangeInclusive<T>,
    ) -> Result<[T; N], Error> {
        self.expect_line(names.join(" and "))?;
        let mut fields = Fields(self.text.split_whitespace());
        let mut values = [*range.start(); N];
        for (value, name) in values.iter_mut().zip(names) {
            input! { from &mut fields, field: Checked<T> }
            *value = match field {
                (Some(number), _) if range.contains(&number) => number,
                (_, found) => {
                    let (min, max) = (range.start(), range.end());
                    let expected = format!("{name}, a whole number from {min} to {max}");
                    return Err(Error::in_line(self.line, expected, found));
                }
            };
        }
        match fields.next_token() {
            Some(extra) => Err(Error::in_line(self.line, "the end of the line", quote(extra))),
            None => Ok(values),
        }
    }

    /// Reads a line of one capital letter, which errors call `name`.
    pub fn letter(&mut self, name: &str) -> Result<u8, Error> {
        self.expect_line(name)?;
        let found = quote(self.text.trim());
        self.lines.mend_cells(&mut self.text);
        match *self.text.trim().as_bytes() {
            [letter @ b'A'..=b'Z'] => Ok(letter),
            _ => Err(Error::in_line(self.line, format!("{name}, one letter"), found)),
        }
    }

    /// Reads a row of `width` ASCII cells that pass `is_cell`, which errors describe as `cells`.
    pub fn row(
        &mut self,
        width: usize,
        cells: &str,
        is_cell: impl Fn(u8) -> bool,
    ) -> Result<&[u8], Error> {
        self.expect_line(format_args!("a row of width {width}"))?;
        let allowed = |byte: u8| byte.is_ascii() & is_cell(byte);
        // With no early exit, the compiler checks many bytes at once.
        let clean = |row: &str| row.bytes().fold(row.len() == width, |ok, b| ok & allowed(b));
        if !clean(self.text.trim()) {
            self.lines.mend_cells(&mut self.text);
            let row = self.text.trim();
            if let Some(at) = row.bytes().position(|byte| !allowed(byte)) {
                let found = row[at..].chars().next().unwrap_or_default();
                return Err(Error::in_cell(self.line, at + 1, cells, found));
            }
            if row.len() != width {
                let found = format!("one of width {}", row.len());
                return Err(Error::in_line(self.line, format!("a row of width {width}"), found));
            }
        }
        Ok(self.text.trim().as_bytes())
    }

    /// Checks that only blank lines are left.
    pub fn end(&mut self) -> Result<(), Error> {
        let expected = "the end of the input";
        if self.advance(&expected)? {
            return Err(Error::in_line(self.line, expected, quote(self.text.trim())));
        }
        Ok(())
    }

    fn expect_line(&mut self, expected: impl Display) -> Result<(), Error> {
        if !self.advance(&expected)? {
            return Err(Error::in_line(self.line, expected, "the end of the input"));
        }
        Ok(())
    }

    fn advance(&mut self, expected: &dyn Display) -> Result<bool, Error> {
        loop {
            self.line += 1;
            let read = self.lines.next_line(&mut self.text);
            read.map_err(|found| Error::in_line(self.line, expected, found))?;
            if self.text.is_empty() || !self.text.trim().is_empty() {
                return Ok(!self.text.is_empty());
            }
        }
    }
}

/// A proconio source that ends with its line, so that no field is taken from the next one.
struct Fields<'a>(SplitWhitespace<'a>);

impl Source<Empty> for Fields<'_> {
    fn next_token(&mut self) -> Option<&str> {
        self.0.next()
    }

    fn is_empty(&mut self) -> bool {
        self.0.clone().next().is_none()
    }
}

/// A proconio marker that never panics: it gives the value, if any, and what was found.
struct Checked<T>(PhantomData<T>);

impl<T: FromStr> Readable for Checked<T> {
    type Output = (Option<T>, String);

    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> Self::Output {
        match source.next_token() {
            Some(token) => (token.parse().ok().filter(|_| !token.starts_with('+')), quote(token)),
            None => (None, "the end of the line".to_string()),
        }
    }
}
