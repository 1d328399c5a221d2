//! Undoes what a browser, an editor or a Japanese keyboard does to spaces and digits.

use judge_text::to_half_width;

/// A line with nothing else follows each subscript in text that was copied from AtCoder.
pub(super) const ZERO_WIDTH_SPACE: char = '\u{200b}';

pub(super) fn clean(text: &str) -> String {
    let text = text.replace("\r\n", "\n");
    text.split(['\n', '\r']).map(clean_line).collect::<Vec<_>>().join("\n")
}

pub(super) fn is_blank(line: &str) -> bool {
    line.chars().all(|c| c.is_whitespace() || is_invisible(c))
}

pub(super) fn is_invisible(c: char) -> bool {
    matches!(c, ZERO_WIDTH_SPACE..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{ad}')
}

fn clean_line(line: &str) -> String {
    let is_mark = |c: char| c == ZERO_WIDTH_SPACE && is_blank(line);
    let visible = line.chars().filter(|&c| !is_invisible(c) || is_mark(c));
    let is_odd_space = |c: char| c.is_whitespace() && !c.is_ascii() && c != '\u{3000}';
    let line: String = visible.map(|c| if is_odd_space(c) { ' ' } else { c }).collect();
    // In Japanese text, a full-width space or digit may be meant.
    let narrow = |c| if matches!(c, '\u{3000}' | '０'..='９') { to_half_width(c) } else { c };
    Some(line.chars().map(narrow).collect())
        .filter(|narrow: &String| narrow.is_ascii())
        .unwrap_or(line)
}
