//! Takes the values from text, strictly or forgivingly.

mod reader;
mod values;

use judge_lang::tr;

use self::reader::{NextLine, Reader};
use crate::data::Data;
use crate::error::{Error, Result, quoted};
use crate::expr::VarId;
use crate::model::{LoopId, Model, Word};

use crate::walk::{Source, walk};
use crate::write::Page;

/// How [`Format::tidy`](crate::Format::tidy) reads.
#[derive(Clone, Copy, Debug, Default)]
pub struct Reading {
    /// Someone is typing, so no line is asked for after the last one that is needed.
    pub typed: bool,
    /// Only the shape is read: the counts, and the lengths that the format or `|S| = N` gives.
    pub unchecked: bool,
}

pub fn strictly<'m>(model: &'m Model, input: &str) -> Result<Data<'m>> {
    let mut lines = input.lines();
    let mut next =
        |buffer: &mut Vec<u8>| lines.next().map(|line| buffer.extend(line.as_bytes())).is_some();
    let mut reader = Reader::new(&mut next, None);
    let data = walk(model, &mut reader, true)?;
    reader.finish(false)?;
    Ok(data)
}

pub fn forgivingly(model: &Model, next: NextLine, reading: Reading) -> Result<String> {
    let mut reader = Reader::new(next, Some(Page::default()));
    walk(model, &mut reader, !reading.unchecked)?;
    reader.finish(reading.typed)?;
    Ok(reader.clean.unwrap_or_default().into_string())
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

impl Source for Reader<'_> {
    fn value(&mut self, data: &mut Data, id: VarId) -> Result<()> {
        let var = &data.model.vars[id];
        let indexes = data.indexes(var.home);
        let name = || var.label(&indexes);
        self.joint = var.joint;
        let Some(word) = var.word() else {
            data.columns[id].numbers.push(self.number(&name, var)?);
            self.clean.iter_mut().for_each(|page| page.join(var.joint));
            return Ok(());
        };
        let length = word.length.as_ref().and_then(|length| data.eval(length, &indexes));
        let column = &mut data.columns[id];
        let start = column.bytes.len();
        if !length
            .map_or_else(|| var.facts.range.low == 0 && self.is_empty_word(), |length| length == 0)
        {
            self.word(&name, length, word.spaced, &mut column.bytes)?;
        }
        if let Some(page) = &mut self.clean {
            mend_case(&mut column.bytes[start..], word);
            page.next().extend(&column.bytes[start..]);
            page.join(var.joint);
        }
        column.end_word();
        Ok(())
    }

    fn kind(&mut self, data: &Data, kinds: &[LoopId]) -> Result<LoopId> {
        let label = |kind| data.model.label_of(kind).unwrap_or_default();
        let what = || {
            tr!(
                "one of {}",
                "{} のどれか",
                kinds.iter().map(|&kind| label(kind)).collect::<Vec<_>>().join(", ")
            )
        };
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
        self.clean.iter_mut().for_each(|page| page.next().extend(text.as_bytes()));
        Ok(())
    }

    fn end_line(&mut self) -> Result<()> {
        self.spaced_row.take().filter(|_| self.peek().is_some()).map_or(Ok(()), Err)?;
        self.mid_line = false;
        if let Some(page) = &mut self.clean {
            page.end_line();
        } else if let Some(token) = self.peek() {
            let found = quoted(&self.text[token]);
            return Err(Error::at(
                self.line,
                tr!(
                    "expected the end of the line, found {found}",
                    "行はここで終わるはずですが、{found} があります"
                ),
            ));
        }
        Ok(())
    }
}
