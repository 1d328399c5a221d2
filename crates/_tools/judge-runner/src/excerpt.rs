//! Long text, cut to fit a screen.

use std::fmt::Write;

use crate::compare::{self, Spot};

const SHOWN_LINES: usize = 30;
const SHOWN_COLUMNS: usize = 100;
const LINES_ROUND_A_SPOT: usize = 4;
const COLUMNS_BEFORE_A_SPOT: usize = 40;
const CUT: &str = "[...]";

/// Text under a title. It keeps the start and the end, where a crash is explained.
pub fn excerpt(title: &str, text: &str) -> String {
    let count = text.lines().count();
    let mut shown = heading(title, count);
    let hidden = SHOWN_LINES / 2..count.saturating_sub(SHOWN_LINES / 2);
    // An error's message is worth its length, and a row of data is not.
    let columns = if title == "stderr" { 3 * SHOWN_COLUMNS } else { SHOWN_COLUMNS };
    for (index, line) in text.lines().enumerate() {
        if !hidden.contains(&index) {
            let _ = writeln!(shown, "{}", cut(line, 0, columns));
        } else if index == hidden.start {
            let _ = writeln!(shown, "[... {} more lines]", hidden.len());
        }
    }
    shown
}

/// An answer round `spot`, with a mark under that token from its character number `from` on.
pub fn marked(title: &str, answer: &str, spot: Spot<'_>, from: usize) -> String {
    let count = compare::lines(answer).count();
    let mut shown = heading(title, count);
    let first = spot.line.saturating_sub(LINES_ROUND_A_SPOT);
    let end = count.min(spot.line + LINES_ROUND_A_SPOT + 1);
    if first > 0 {
        let _ = writeln!(shown, "[... up to line {first}]");
    }
    let token = spot.token.unwrap_or_default();
    for (index, line) in compare::lines(answer).enumerate().take(end).skip(first) {
        if index != spot.line {
            let _ = writeln!(shown, "{}", cut(line, 0, SHOWN_COLUMNS));
            continue;
        }
        let column = line[..spot.start].chars().count() + from;
        let fits = column + COLUMNS_BEFORE_A_SPOT < SHOWN_COLUMNS;
        let skipped = if fits { 0 } else { column - COLUMNS_BEFORE_A_SPOT };
        let _ = writeln!(shown, "{}", cut(line, skipped, SHOWN_COLUMNS));
        // An answer of one short word needs no mark.
        if count > 1 || token != line || from > 0 {
            let before: String = line.chars().take(column).collect();
            let rest: String = token.chars().skip(from).take(COLUMNS_BEFORE_A_SPOT).collect();
            let indent = " ".repeat(width(&cut(&before, skipped, SHOWN_COLUMNS)));
            let _ = writeln!(shown, "{indent}{}", "^".repeat(width(&rest).max(1)));
        }
    }
    if end < count {
        let _ = writeln!(shown, "[... {} more lines]", count - end);
    } else if spot.token.is_none() && count > 0 {
        shown.push_str("^ it ends here\n");
    }
    shown
}

fn heading(title: &str, lines: usize) -> String {
    format!("\n{title}:{}\n", if lines == 0 { " (empty)" } else { "" })
}

/// Part of a line, made safe for a terminal.
pub fn cut(line: &str, skipped: usize, columns: usize) -> String {
    let mut shown = String::from(if skipped > 0 { CUT } else { "" });
    let mut chars = line.chars().skip(skipped);
    for c in chars.by_ref().take(columns) {
        if c.is_control() { shown.extend(c.escape_debug()) } else { shown.push(c) }
    }
    shown + chars.next().map_or("", |_| CUT)
}

/// Japanese characters take two columns.
fn width(text: &str) -> usize {
    text.chars().map(|c| if c >= '\u{3000}' { 2 } else { 1 }).sum()
}
