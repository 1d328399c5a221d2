//! Whole files, as people save them.

use std::io::{BufRead, Read};
use std::iter;

use anyhow::{Context, Result, bail, ensure};
use judge_format::view::{Kind, Part};
use judge_format::{Format, Reading};

use crate::decoding::{Decoded, UNDECODABLE, decoded, is_undecodable};
use crate::forgiving::{Opening, to_half_width};

/// So that an endless file cannot fill the memory.
const MAX_LINE_MIB: u64 = 64;
const MAX_TEXT_MIB: usize = 1024;

/// UTF-8 with no BOM, and LF after every line.
pub fn decode(bytes: impl Read) -> Result<String> {
    lines(decoded(bytes, false)).map(|line| Ok(line? + "\n")).collect()
}

/// The format in an `input.txt`, unless the file is empty.
pub fn description(bytes: &[u8]) -> Result<Option<Format>> {
    let text = decode(bytes)?;
    Ok((!text.trim().is_empty()).then(|| Format::parse(&text)).transpose()?)
}

/// An input as the judge would send it. `note` is told of what is left out or changed.
pub fn clean(
    bytes: &mut dyn Read,
    format: Option<&Format>,
    reading: Reading,
    note: &mut dyn FnMut(String),
) -> Result<String> {
    let mut lines = lines(decoded(bytes, reading.typed));
    let Some(format) = format else { return clean_undescribed(lines, note) };
    let (mut opening, mut fault) = (Opening::new(starts_with_a_number(&format.parts())), None);
    let forgiven = iter::from_fn(|| {
        let mut line = lines.next()?.map_err(|error| fault = Some(error)).ok()?;
        if !line.is_ascii() {
            line = line.chars().map(to_half_width).collect();
        }
        Some(opening.skips(&line).map(&mut *note).map_or(line, |()| String::new()))
    });
    let text = format.tidy(forgiven.fuse(), reading);
    fault.map_or_else(|| Ok(text?), Err)
}

fn starts_with_a_number(parts: &[Part]) -> bool {
    match parts.first() {
        Some(Part::Value(value)) => !matches!(value.kind, Kind::Word { .. }),
        Some(Part::Line(body) | Part::Repeat { body, .. }) => starts_with_a_number(body),
        _ => false,
    }
}

/// With no format to go by, words and spaces may be data, so only what is certain is mended.
fn clean_undescribed(
    lines: impl Iterator<Item = Result<String>>,
    note: &mut dyn FnMut(String),
) -> Result<String> {
    let (mut opening, mut text) = (Opening::new(false), String::new());
    let mut is_under_title = false;
    for line in lines {
        let line = line?;
        if let Some(skipped) = opening.skips(&line) {
            note(skipped);
            text.clear();
            is_under_title = true;
        } else if opening.is_over() || !is_under_title {
            text.extend([&line, "\n"]);
        }
    }
    let is_typing = |c: char| c.is_ascii() || "0123456789 -.#".contains(to_half_width(c));
    if !text.is_ascii() && text.chars().all(is_typing) {
        note("note: read full-width characters as ASCII".to_string());
        text = text.chars().map(to_half_width).collect();
    }
    Ok(text)
}

fn lines(mut text: Decoded<'_>) -> impl Iterator<Item = Result<String>> {
    let mut total = 0;
    (1..).map_while(move |number: usize| {
        let line = next_line(&mut text, &mut total);
        line.with_context(|| format!("line {number}")).transpose()
    })
}

fn next_line(text: &mut Decoded<'_>, total: &mut usize) -> Result<Option<String>> {
    let mut bytes = Vec::new();
    let length = text.take(MAX_LINE_MIB << 20).read_until(b'\n', &mut bytes)?;
    *total += length;
    ensure!((length as u64) < MAX_LINE_MIB << 20, "found a line of {MAX_LINE_MIB} MiB or more");
    ensure!(*total <= MAX_TEXT_MIB << 20, "found more than {MAX_TEXT_MIB} MiB of text");
    bytes.pop_if(|last| *last == b'\n');
    match String::from_utf8(bytes) {
        Ok(line) if !is_undecodable(&line) => Ok((length > 0).then_some(line)),
        _ => bail!("found {UNDECODABLE}"),
    }
}
