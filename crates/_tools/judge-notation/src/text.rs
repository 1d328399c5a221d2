//! An `input.txt` and an input, from files as people save them.

use std::io::Read;
use std::iter;

use anyhow::Result;
use judge_text::{Opening, clean_undescribed, decode, decoded, lines, to_half_width};

use crate::view::{Kind, Part};
use crate::{Format, Reading};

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
