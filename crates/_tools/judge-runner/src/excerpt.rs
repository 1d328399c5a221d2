//! Long text, cut to fit a screen.

use std::fmt::Write;

use judge_lang::{pick, tr};
use judge_problem::terminal::printable;

use crate::compare::{self, Spot};

const SHOWN_LINES: usize = 30;
const SHOWN_COLUMNS: usize = 100;
const LINES_ROUND_A_SPOT: usize = 4;
const COLUMNS_BEFORE_A_SPOT: usize = 40;
const CUT: &str = "[...]";

/// What a piece of a report is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is the word that is printed")]
pub enum Title {
    Input,
    Expected,
    Reference,
    Actual,
    Stderr,
    Dialogue,
    Checker,
    Interactor,
    Message,
}

/// Text under a title. It keeps the start and the end, where a crash is explained.
pub fn excerpt(title: Title, text: &str) -> String {
    let count = text.lines().count();
    let mut shown = heading(title, count);
    let hidden = SHOWN_LINES / 2..count.saturating_sub(SHOWN_LINES / 2);
    // An error's message is worth its length, and a row of data is not.
    let columns = if title == Title::Stderr { 3 * SHOWN_COLUMNS } else { SHOWN_COLUMNS };
    for (index, line) in text.lines().enumerate() {
        if !hidden.contains(&index) || hidden.len() == 1 {
            let _ = writeln!(shown, "{}", cut(line, 0, columns));
        } else if index == hidden.start {
            shown += &more_lines(hidden.len());
        }
    }
    shown
}

/// An answer round `spot`, with a mark under that token from its character number `from` on.
pub fn marked(title: Title, answer: &str, spot: Spot<'_>, from: usize) -> String {
    let count = compare::lines(answer).count();
    let mut shown = heading(title, count);
    // A line that says "one more line" would hide nothing.
    let first =
        Some(spot.line.saturating_sub(LINES_ROUND_A_SPOT)).filter(|&first| first > 1).unwrap_or(0);
    let end =
        Some(spot.line + LINES_ROUND_A_SPOT + 1).filter(|&end| end + 1 < count).unwrap_or(count);
    if first > 0 {
        shown += &tr!("[... up to line {first}]\n", "[... {first} 行目まで省略]\n");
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
        shown += &more_lines(count - end);
    } else if spot.token.is_none() && count > 0 {
        shown += pick("^ it ends here\n", "^ ここで終わっています\n");
    }
    shown
}

fn heading(title: Title, lines: usize) -> String {
    let title = match title {
        Title::Input => pick("input", "入力"),
        Title::Expected => pick("expected", "正しい出力"),
        Title::Reference => pick("the reference's answer", "比較用の解の答え"),
        Title::Actual => pick("actual", "実際の出力"),
        Title::Stderr => pick("stderr", "標準エラー出力"),
        Title::Dialogue => pick("dialogue", "やり取り"),
        Title::Checker => pick("checker", "チェッカー"),
        Title::Interactor => pick("interactor", "インタラクター"),
        Title::Message => pick("its message", "メッセージ"),
    };
    format!("\n{title}:{}\n", if lines == 0 { pick(" (empty)", "（なし）") } else { "" })
}

fn more_lines(count: usize) -> String {
    tr!("[... {count} more lines]\n", "[... {count} 行省略]\n")
}

/// Part of a line, made safe for a terminal.
pub fn cut(line: &str, skipped: usize, columns: usize) -> String {
    let mut shown = String::from(if skipped > 0 { CUT } else { "" });
    let mut chars = line.chars().skip(skipped);
    shown += &printable(&String::from_iter(chars.by_ref().take(columns))).replace('\t', "\\t");
    shown + chars.next().map_or("", |_| CUT)
}

/// Japanese characters take two columns.
fn width(text: &str) -> usize {
    text.chars().map(|c| if c >= '\u{3000}' { 2 } else { 1 }).sum()
}
