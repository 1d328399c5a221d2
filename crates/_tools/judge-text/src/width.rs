//! Full-width characters, as a Japanese keyboard types them.

/// Unicode keeps the full-width forms in ASCII's order, 0xFEE0 further on.
pub fn to_half_width(c: char) -> char {
    match c {
        '！'..='～' => char::from((u32::from(c) - 0xFEE0) as u8),
        '\u{3000}' | '\u{a0}' => ' ',
        '−' => '-',
        _ => c,
    }
}
