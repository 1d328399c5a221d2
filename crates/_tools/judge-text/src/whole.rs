//! Whole files, as people save them.

use std::io::{BufRead, Read};

use anyhow::{Context, Result, bail, ensure};
use judge_lang::tr;

use crate::decoding::{Decoded, decoded, is_undecodable, undecodable};
use crate::opening::Opening;
use crate::width::to_half_width;

/// So that an endless file cannot fill the memory.
const MAX_LINE_MIB: u64 = 64;
const MAX_TEXT_MIB: usize = 1024;

/// UTF-8 with no BOM, and LF after every line.
pub fn decode(bytes: impl Read) -> Result<String> {
    lines(decoded(bytes, false)).map(|line| Ok(line? + "\n")).collect()
}

/// With no format to go by, words and spaces may be data, so only what is certain is mended.
pub fn clean_undescribed(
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
        note(tr!(
            "note: read full-width characters as ASCII",
            "注: 全角文字を半角として読みました"
        ));
        text = text.chars().map(to_half_width).collect();
    }
    Ok(text)
}

/// The lines of a decoded text. An error names its line.
pub fn lines(mut text: Decoded<'_>) -> impl Iterator<Item = Result<String>> {
    let mut total = 0;
    (1..).map_while(move |number: usize| {
        let line = next_line(&mut text, &mut total);
        line.with_context(|| tr!("line {number}", "{number} 行目")).transpose()
    })
}

fn next_line(text: &mut Decoded<'_>, total: &mut usize) -> Result<Option<String>> {
    let mut bytes = Vec::new();
    let length = text.take(MAX_LINE_MIB << 20).read_until(b'\n', &mut bytes)?;
    *total += length;
    ensure!(
        (length as u64) < MAX_LINE_MIB << 20,
        tr!("found a line of {MAX_LINE_MIB} MiB or more", "1 行が {MAX_LINE_MIB} MiB 以上あります")
    );
    ensure!(
        *total <= MAX_TEXT_MIB << 20,
        tr!(
            "found more than {MAX_TEXT_MIB} MiB of text",
            "テキストが {MAX_TEXT_MIB} MiB を超えています"
        )
    );
    bytes.pop_if(|last| *last == b'\n');
    match String::from_utf8(bytes) {
        Ok(line) if !is_undecodable(&line) => Ok((length > 0).then_some(line)),
        _ => bail!(undecodable()),
    }
}
