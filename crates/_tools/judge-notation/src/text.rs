//! A format and an input, from files as people save them.

use std::io::Read;

use anyhow::Result;
use judge_text::{Lines, clean_undescribed, decode, forgiven};

use crate::format::Format;
use crate::read::Reading;

/// The format in a file, unless the file is empty.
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
    let lines = Lines::new(bytes, reading.typed);
    let Some(format) = format else { return clean_undescribed(lines, note) };
    let mut fault = None;
    let lines = forgiven(lines, format.starts_with_a_number(), note);
    let text = format
        .tidy(lines.map_while(|line| line.map_err(|error| fault = Some(error)).ok()), reading);
    fault.map_or_else(|| Ok(text?), Err)
}
