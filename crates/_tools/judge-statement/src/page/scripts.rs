//! Puts together the formulas that copying from AtCoder breaks over lines.
//!
//! A subscript or an exponent falls on a line of its own, and the formula goes on in a line that
//! starts with a space. A line with a zero-width space follows a subscript. Whatever has another
//! shape, such as a fraction, is marked with [`DOUBT`].

use super::block::DOUBT;
use super::paste::ZERO_WIDTH_SPACE;
use crate::pattern::{is_japanese, pattern};

/// The stroke of `≠`, in KaTeX's font.
const STROKE: &str = "\u{e020}";

/// Whether the browser set no exponent apart. Then `105` may be ten to the fifth, so whatever may
/// hide an exponent is in doubt.
pub(super) fn is_flat(text: &str) -> bool {
    !text.contains(ZERO_WIDTH_SPACE) && !pattern!(r"10 \n\d+\n ").is_match(text)
}

/// The lines as the page showed them.
pub(super) fn rejoin(lines: &[&str], is_flat: bool) -> Vec<String> {
    let mut joined: Vec<String> = Vec::new();
    let mut rest = lines;
    while let [line, after @ ..] = rest {
        rest = after;
        let Some(last) = joined.last_mut().filter(|last| !last.is_empty()) else {
            joined.push((*line).to_owned());
            continue;
        };
        let is_mark = |line: &str| line.starts_with(ZERO_WIDTH_SPACE);
        let is_open = last.ends_with(' ');
        match after {
            [mark, more, after @ ..] if is_open && is_mark(mark) && !line.trim().is_empty() => {
                // Two lines before the mark are a fraction, or a subscript with an exponent.
                let base = last.strip_suffix(' ').unwrap_or(last);
                let nested = pattern!(r"[^ ]$").is_match(base) && !base.ends_with(['≤', '<', '=']);
                *last = format!("{base}_{{{line}}}{}", unindented(more));
                last.extend((!nested).then_some(DOUBT));
                rest = after;
            }
            [inner, first, _, second, more, after @ ..]
                if is_open && line.ends_with(' ') && is_mark(first) && is_mark(second) =>
            {
                *last =
                    format!("{}_{{{}_{inner}}}{}", last.trim_end(), line.trim(), unindented(more));
                rest = after;
            }
            [second, mark, more, after @ ..]
                if is_open && !line.ends_with(' ') && !second.starts_with(' ') && is_mark(mark) =>
            {
                last.push_str(&format!("{DOUBT}[{line}, {second}]{more}"));
                rest = after;
            }
            [more, after @ ..] if is_open && more.starts_with(' ') && is_script(line) => {
                *last = format!("{}^{{{line}}}{}", last.trim_end(), unindented(more));
                rest = after;
            }
            [equals, after @ ..] if matches!(*line, STROKE | "") && equals.starts_with('=') => {
                let sign = if *line == STROKE { '!' } else { DOUBT };
                last.push_str(&format!("{sign}{equals}"));
                rest = after;
            }
            _ if is_mark(line) || line.starts_with('=') => last.push_str(&format!("{DOUBT}{line}")),
            // An editor has trimmed the spaces that tell an exponent from a new line.
            _ if last.ends_with(|c: char| c.is_ascii_digit()) && line.parse::<i32>().is_ok() => {
                last.push_str(&format!("{DOUBT}^{line}"));
            }
            _ if is_open && !line.is_empty() => last.push_str(line),
            _ => joined.push((*line).to_owned()),
        }
    }
    let hides_a_power =
        pattern!(r"(^|[^\d.,])(10[1-9]\d?|1010|2[1-6]\d|2[A-Za-z])([^\d]|$)|[A-Za-z]\d");
    for line in &mut joined {
        let is_bound = line.contains(['≤', '≦', '<', '≥', '>']) || line.contains("以下");
        if is_flat && (is_bound || line.contains("at most")) && hides_a_power.is_match(line) {
            line.push(DOUBT);
        }
    }
    joined
}

fn is_script(line: &str) -> bool {
    !line.is_empty() && !line.ends_with(' ') && !line.contains(is_japanese)
}

fn unindented(line: &str) -> &str {
    line.strip_prefix(' ').unwrap_or(line)
}
