use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use judge_lang::{pick, tr};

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
        self.expect_line(names.join(pick(" and ", "、")))?;
        let mut values = [*range.start(); N];
        let mut used = 0;
        for (value, name) in values.iter_mut().zip(names) {
            let (least, most) = (range.start(), range.end());
            let expected = tr!(
                "{name}, a whole number from {least} to {most}",
                "{name}（{least} 以上 {most} 以下の整数）"
            );
            if self.field(used).is_none() && self.lines.allows_split_numbers() {
                self.expect_line(&expected)?;
                used = 0;
            }
            let field = self.field(used);
            let number =
                field.filter(|text| !text.starts_with('+')).and_then(|text| text.parse().ok());
            let found = field.map_or(end_of_line().to_string(), quote);
            *value = (number.filter(|number| range.contains(number)))
                .ok_or_else(|| Error::in_line(self.line, expected, found))?;
            used += 1;
        }
        match self.field(used) {
            Some(extra) => Err(Error::in_line(self.line, end_of_line(), quote(extra))),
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
            _ => {
                let expected = tr!("{name}, one letter", "{name}（英字 1 文字）");
                Err(Error::in_line(self.line, expected, found))
            }
        }
    }

    /// Reads a row of `width` ASCII cells that pass `is_cell`, which errors describe as `cells`.
    pub fn row(
        &mut self,
        width: usize,
        cells: &str,
        is_cell: impl Fn(u8) -> bool,
    ) -> Result<&[u8], Error> {
        let expected = tr!("a row of width {width}", "幅 {width} の行");
        self.expect_line(&expected)?;
        let allowed = |byte: u8| byte.is_ascii() & is_cell(byte);
        // With no early exit, the compiler checks many bytes at once.
        let clean = |row: &str| row.bytes().fold(row.len() == width, |ok, byte| ok & allowed(byte));
        if !clean(self.text.trim()) {
            self.lines.mend_cells(&mut self.text);
            let row = self.text.trim();
            if let Some(at) = row.bytes().position(|byte| !allowed(byte)) {
                let found = row[at..].chars().next().unwrap_or_default();
                return Err(Error::in_cell(self.line, at + 1, cells, found));
            }
            if row.len() != width {
                let found = tr!("one of width {}", "幅 {} の行", row.len());
                return Err(Error::in_line(self.line, expected, found));
            }
        }
        Ok(self.text.trim().as_bytes())
    }

    /// Checks that only blank lines are left.
    pub fn end(&mut self) -> Result<(), Error> {
        let expected = end_of_input();
        if self.advance(&expected)? {
            return Err(Error::in_line(self.line, expected, quote(self.text.trim())));
        }
        Ok(())
    }

    fn field(&self, index: usize) -> Option<&str> {
        self.text.split_whitespace().nth(index)
    }

    fn expect_line(&mut self, expected: impl Display) -> Result<(), Error> {
        if !self.advance(&expected)? {
            return Err(Error::in_line(self.line, expected, end_of_input()));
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

fn end_of_line() -> &'static str {
    pick("the end of the line", "行の終わり")
}

fn end_of_input() -> &'static str {
    pick("the end of the input", "入力の終わり")
}
