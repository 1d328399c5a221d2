//! Takes the values of an input from its text, strictly or forgivingly.

use std::ops::Range;

use judge_lang::{pick, tr};

use crate::constraints::Constraints;
use crate::data::Data;
use crate::error::{Error, Result, quoted};
use crate::expr::{LoopId, VarId};
use crate::input_text::{end_line, end_value};
use crate::model::{Model, Var, Word};
use crate::number::{self, LIMIT};
use crate::walk::{ValueSource, walk};

/// How [`Format::tidy`](crate::Format::tidy) reads.
#[derive(Clone, Copy, Debug, Default)]
pub struct Reading {
    /// Someone is typing, so no line is asked for after the last one that is needed.
    pub typed: bool,
    /// Only the shape is read: the counts, and the lengths that the format or `|S| = N` gives.
    pub unchecked: bool,
}

/// Adds the next line to the buffer, if there is one.
type NextLine<'a> = &'a mut dyn FnMut(&mut Vec<u8>) -> Option<()>;

/// Says what should come next. It is worked out only for an error.
type Wanted<'a> = &'a dyn Fn() -> String;

pub struct InputReader<'a> {
    next: NextLine<'a>,
    text: Vec<u8>,
    at: usize,
    line: usize,
    /// Whether a line of the format has begun and not ended.
    mid_line: bool,
    /// The error to give if the row that was just read, which had spaces in it, does not end its
    /// line. Nothing else would show where it ends.
    spaced_row: Option<Error>,
    /// The sign that ends the value that is being read.
    joint: Option<u8>,
    /// The tidy text, when reading forgivingly.
    clean: Option<&'a mut Vec<u8>>,
}

impl<'a> InputReader<'a> {
    pub fn new(next: NextLine<'a>, clean: Option<&'a mut Vec<u8>>) -> InputReader<'a> {
        let (text, at, line, mid_line, spaced_row, joint) = Default::default();
        InputReader { next, text, at, line, mid_line, spaced_row, joint, clean }
    }

    pub fn read<'m>(
        mut self,
        model: &'m Model,
        rules: &Constraints,
        how: Reading,
    ) -> Result<Data<'m>> {
        let data = walk(model, &mut self, (!how.unchecked).then_some(rules))?;
        while self.peek().is_none() && !how.typed && self.pull() {}
        self.expect_end(pick("input", "入力")).map(|()| data)
    }

    fn pull(&mut self) -> bool {
        self.text.clear();
        self.at = 0;
        let is_there = (self.next)(&mut self.text).is_some();
        self.line += usize::from(is_there);
        is_there
    }

    /// The next token on this line, which stays unread.
    fn peek(&self) -> Option<Range<usize>> {
        // Plain loops, since this crate is built with too little optimisation for iterators.
        let (text, mut start) = (&self.text[..], self.at);
        while start < text.len() && text[start].is_ascii_whitespace() {
            start += 1;
        }
        let mut end = start;
        while end < text.len() && !text[end].is_ascii_whitespace() {
            end += 1;
        }
        (start < end).then_some(start..end)
    }

    fn token(&mut self, what: Wanted) -> Result<Range<usize>> {
        self.spaced_row.take().map_or(Ok(()), Err)?;
        loop {
            if let Some(token) = self.peek() {
                (self.at, self.mid_line) = (token.end, true);
                return self.before_joint(token, what);
            }
            let (line, end) = match self.mid_line && self.clean.is_none() {
                true => (self.line, pick("line", "行")),
                false if self.pull() => continue,
                false => (self.line + 1, pick("input", "入力")),
            };
            let what = what();
            let cause = tr!(
                "expected {what}, found the end of the {end}",
                "{what} が必要ですが、{end}が終わっています"
            );
            return Err(Error::at(line, cause));
        }
    }

    /// Leaves the rest of a token such as `3/14` for the next value.
    fn before_joint(&mut self, token: Range<usize>, what: Wanted) -> Result<Range<usize>> {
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

    fn unexpected(&self, what: &str, token: Range<usize>) -> Error {
        let found = quoted(&self.text[token]);
        let cause =
            tr!("expected {what}, found {found}", "{what} が必要ですが、{found} があります");
        Error::at(self.line, cause)
    }

    /// `whole` is the line or the input.
    fn expect_end(&self, whole: &str) -> Result<()> {
        let Some(token) = self.peek() else { return Ok(()) };
        let found = quoted(&self.text[token]);
        let cause = tr!(
            "expected the end of the {whole}, found {found}",
            "{whole}はここで終わるはずですが、{found} があります"
        );
        Err(Error::at(self.line, cause))
    }

    /// A word that may be empty is so if its line ends, or is blank.
    fn is_empty_word(&mut self) -> bool {
        if !self.mid_line && self.peek().is_none() {
            self.pull();
        }
        self.peek().is_none()
    }

    fn number(&mut self, name: Wanted, var: &Var) -> Result<i128> {
        let (places, width) = (var.places, var.width);
        let padded = width > 0 || var.has_all_places;
        let what = || match (name(), places, padded) {
            (name, 0, false) => tr!("the integer {name}", "整数 {name}"),
            (name, 0, true) => tr!(
                "{name}, an integer padded to {width} digits",
                "{width} 桁にゼロ埋めした整数 {name}"
            ),
            (name, ..) => tr!(
                "{name}, a decimal with {} {places} places",
                "小数点以下{} {places} 桁の小数 {name}",
                if padded { pick("exactly", "ちょうど") } else { pick("at most", "最大") }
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
            let what = tr!("{} with at most 36 digits", "36 桁以内の {}", name());
            return Err(self.unexpected(&what, token));
        }
        let has_spare_zero =
            matches!(text, [b'0', b'0'..=b'9', ..] | [b'-', b'0', b'0'..=b'9', ..] | [b'-', b'0']);
        let mut proper = Vec::new();
        if width > 0 || padded && (has_spare_zero || found < places) {
            var.print(scaled, &mut proper);
        } else if has_spare_zero {
            number::print(value, found, &mut proper);
        }
        let proper = if proper.is_empty() { text } else { &proper };
        match &mut self.clean {
            Some(out) => out.extend(proper),
            None if proper != text => return Err(self.unexpected(&what(), token)),
            None => {}
        }
        Ok(scaled)
    }

    /// Appends a word to `bytes`. A row of known length may have spaces in it, but not a line break.
    fn word(
        &mut self,
        name: Wanted,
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
                let (name, rest) = (name(), String::from_utf8_lossy(&text[column..]));
                let found = quoted(rest.chars().take(1).collect::<String>().as_bytes());
                let cause = tr!(
                    "{found} in {name} is not an ASCII character",
                    "{name} の {found} は ASCII 文字ではありません"
                );
                return Err(Error::at_column(self.line, bytes.len() - start + column + 1, cause));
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
        let (name, fits) = (name(), length == found as i128);
        let found = match self.peek() {
            _ if !fits => tr!("{found}", "{found} 文字あります"),
            Some(_) => tr!("more", "それより多くあります"),
            None => tr!("{pieces} shorter words", "短い文字列 {pieces} 個に分かれています"),
        };
        let cause = tr!(
            "expected {length} characters in {name}, found {found}",
            "{name} は {length} 文字のはずですが、{found}"
        );
        let error = Error::at(self.line, cause);
        self.spaced_row = Some(if fits { error } else { return Err(error) });
        Ok(())
    }
}

/// Turns the case of a letter that fits only in the other case.
fn mend_case(text: &mut [u8], word: &Word) {
    let mut alike =
        word.choices.iter().map(String::as_bytes).filter(|one| one.eq_ignore_ascii_case(text));
    if let (Some(only), None) = (alike.next(), alike.next()) {
        return text.copy_from_slice(only);
    }
    let mut table: [u8; 256] = std::array::from_fn(|code| code as u8);
    for &letter in word.alphabet.iter().filter(|letter| letter.is_ascii_alphabetic()) {
        table[usize::from(letter ^ 0x20)] = letter;
    }
    word.alphabet.iter().for_each(|&character| table[usize::from(character)] = character);
    text.iter_mut().for_each(|character| *character = table[usize::from(*character)]);
}

impl ValueSource for InputReader<'_> {
    fn value(&mut self, data: &mut Data, id: VarId) -> Result<()> {
        let var = &data.model.vars[id];
        self.joint = var.joint;
        let Some(word) = var.word() else {
            let number = self.number(&|| var.label(&data.indexes(var.home)), var)?;
            data.columns[id].numbers.push(number);
            self.clean.iter_mut().for_each(|out| end_value(out, var.joint));
            return Ok(());
        };
        let indexes = data.indexes(var.home);
        let length = word.length.as_ref().and_then(|length| data.eval(length, &indexes));
        let column = &mut data.columns[id];
        let start = column.bytes.len();
        let is_left_out = length.is_none() && var.may_be_left_out() && self.is_empty_word();
        if length != Some(0) && !is_left_out {
            self.word(&|| var.label(&indexes), length, word.spaced, &mut column.bytes)?;
        }
        if let Some(out) = &mut self.clean {
            mend_case(&mut column.bytes[start..], word);
            out.extend(&column.bytes[start..]);
            end_value(out, var.joint);
        }
        column.end_word();
        Ok(())
    }

    fn kind(&mut self, data: &Data, kinds: &[LoopId]) -> Result<LoopId> {
        let label = |kind| data.model.label_of(kind).unwrap_or_default();
        let labels = || kinds.iter().map(|&kind| label(kind)).collect::<Vec<_>>().join(", ");
        let what = || tr!("one of {}", "{} のどれか", labels());
        let token = self.token(&what)?;
        self.at = token.start;
        let kind = kinds.iter().find(|&&kind| label(kind).as_bytes() == &self.text[token.clone()]);
        kind.copied().ok_or_else(|| self.unexpected(&what(), token))
    }

    fn line(&self) -> usize {
        self.line
    }

    fn literal(&mut self, text: &str) -> Result<()> {
        let what = || quoted(text.as_bytes());
        let token = self.token(&what)?;
        if self.text[token.clone()] != *text.as_bytes() {
            return Err(self.unexpected(&what(), token));
        }
        self.clean.iter_mut().for_each(|out| out.extend(text.bytes().chain([b' '])));
        Ok(())
    }

    fn end_line(&mut self) -> Result<()> {
        self.spaced_row.take().filter(|_| self.peek().is_some()).map_or(Ok(()), Err)?;
        self.mid_line = false;
        let Some(out) = &mut self.clean else { return self.expect_end(pick("line", "行")) };
        end_line(out);
        Ok(())
    }
}
