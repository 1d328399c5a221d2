//! Reads one number or one word.

use judge_lang::tr;

use super::reader::Reader;
use crate::error::{Error, Result, quoted};
use crate::model::{Kind, Var};
use crate::number::{self, LIMIT};

impl Reader<'_> {
    pub fn number(&mut self, name: &dyn Fn() -> String, var: &Var) -> Result<i128> {
        let (places, width) = (var.places(), var.width);
        let padded = width > 0 || matches!(var.kind, Kind::Number { padded: true, .. });
        let what = || match (places, padded) {
            (0, true) => tr!(
                "{}, an integer padded to {width} digits",
                "{width} 桁にゼロ埋めした整数 {}",
                name()
            ),
            (0, _) => tr!("the integer {}", "整数 {}", name()),
            (_, true) => tr!(
                "{}, a decimal with exactly {places} places",
                "小数点以下ちょうど {places} 桁の小数 {}",
                name()
            ),
            (_, false) => tr!(
                "{}, a decimal with at most {places} places",
                "小数点以下 {places} 桁以内の小数 {}",
                name()
            ),
        };
        let token = self.token(&what)?;
        let text = &self.text[token.clone()];
        let Some((value, found)) = number::parse(text).filter(|&(_, found)| found <= places) else {
            return Err(self.unexpected(&what(), token));
        };
        let scaled =
            if found == places { value } else { value.saturating_mul(10_i128.pow(places - found)) };
        if scaled.saturating_abs() >= LIMIT {
            return Err(
                self.unexpected(&tr!("{} with at most 36 digits", "36 桁以内の {}", name()), token)
            );
        }
        let has_spare_zero =
            matches!(text, [b'0', b'0'..=b'9', ..] | [b'-', b'0', b'0'..=b'9', ..] | [b'-', b'0']);
        let is_as_written = match width {
            0 => !has_spare_zero && (!padded || found == places),
            _ => {
                let digits = text.len() - usize::from(scaled < 0);
                digits == width && (scaled < 0 || text[0] != b'-')
                    || digits > width && !has_spare_zero
            }
        };
        match &mut self.clean {
            Some(page) if padded => var.print(scaled, page.next()),
            Some(page) if has_spare_zero => number::print(value, found, page.next()),
            Some(page) => page.next().extend(text),
            None if !is_as_written => {
                return Err(self.unexpected(&what(), token));
            }
            None => {}
        }
        Ok(scaled)
    }

    /// Appends a word to `bytes`. A row of known length may have spaces in it, but not a line break.
    pub fn word(
        &mut self,
        name: &dyn Fn() -> String,
        length: Option<i128>,
        spaced: bool,
        bytes: &mut Vec<u8>,
    ) -> Result<()> {
        let first = self.token(name)?;
        let end = if spaced { self.text.trim_ascii_end().len() } else { first.end };
        let (start, mut token) = (bytes.len(), Some(first.start..end));
        let mut pieces = 0;
        while let Some(piece) = token {
            let text = &self.text[piece.clone()];
            if !text.is_ascii() {
                let column = text.iter().take_while(|c| c.is_ascii()).count();
                let found =
                    String::from_utf8_lossy(&text[column..]).chars().take(1).collect::<String>();
                let (line, column) = (self.line, bytes.len() - start + column + 1);
                let cause = tr!(
                    "{} in {} is not an ASCII character",
                    "{1} の {0} は ASCII 文字ではありません",
                    quoted(found.as_bytes()),
                    name()
                );
                return Err(Error::new(tr!(
                    "line {line}, column {column}: {cause}",
                    "{line} 行目の {column} 文字目: {cause}"
                )));
            }
            bytes.extend(text);
            (self.at, pieces) = (piece.end.max(self.at), pieces + 1);
            let is_short = self.clean.is_some() && length > Some((bytes.len() - start) as i128);
            token = if is_short { self.peek() } else { None };
        }
        let found = bytes.len() - start;
        let Some(length) = length.filter(|&length| length != found as i128 || pieces > 1) else {
            return Ok(());
        };
        let name = name();
        if length != found as i128 {
            let cause = tr!(
                "expected {length} characters in {name}, found {found}",
                "{name} は {length} 文字のはずですが、{found} 文字あります"
            );
            return Err(Error::at(self.line, cause));
        }
        let cause = match self.peek() {
            Some(_) => tr!(
                "expected {length} characters in {name}, found more",
                "{name} は {length} 文字のはずですが、それより多くあります"
            ),
            None => tr!(
                "expected {length} characters in {name}, found {pieces} shorter words",
                "{name} は {length} 文字のはずですが、短い文字列 {pieces} 個に分かれています"
            ),
        };
        self.spaced_row = Some(Error::at(self.line, cause));
        Ok(())
    }
}
