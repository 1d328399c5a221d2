//! Bounds on numbers that `input.txt` must treat as words of digits.

use crate::constraint::Finding;
use crate::names::{Names, Value};
use crate::pattern::pattern;

pub(super) fn as_words(finding: &mut Finding, names: &mut Names) {
    let Some([line]) = finding.lines.as_deref() else { return };
    if let Some(lines) = cells(line, names) {
        finding.lines = Some(lines);
    } else if let Some((lines, partly)) = long_numbers(line, names) {
        (finding.lines, finding.partly) = (Some(lines), partly);
    }
}

/// `0 <= A_{i,j} <= 1`, where the digits of a row have no spaces between them.
fn cells(line: &str, names: &Names) -> Option<Vec<String>> {
    let found = pattern!(r"^(\d) <= (\w+)_(?:[a-z]|\{[a-z],[a-z]\}) <= (\d)$").captures(line)?;
    let row = names.exactly(&found[2]).filter(|it| it.glued)?;
    Some(vec![format!("{} consists of {}-{}", names.every(row), &found[1], &found[3])])
}

/// `1 <= N < 10^100`. With `<=` at the top, the lines allow all numbers of 101 digits.
fn long_numbers(line: &str, names: &mut Names) -> Option<(Vec<String>, bool)> {
    let bound =
        pattern!(r"^([01]) (<=?) ([\w', ]+) (<=?) 10\^(3[6-9]|[4-9]\d|\d{3,7}|\([\d^*]+\))$");
    let (_, [low, above, subjects, below, digits]) = bound.captures(line)?.extract();
    let mut lines = Vec::new();
    for subject in subjects.split(", ") {
        let at = names.0.iter().position(|it| names.every(it) == subject && it.rank() < 2)?;
        names.0[at].value = Value::Word;
        let first = subject.split_once('_').filter(|_| names.0[at].rank() == 1);
        let first =
            first.map_or(format!("{subject}_1"), |(row, letter)| format!("{row}_{{{letter},1}}"));
        let zero = if (low, above) == ("0", "<=") {
            format!(" or |{subject}| = 1")
        } else {
            String::new()
        };
        lines.push(format!("{subject} consists of 0-9"));
        lines.push(format!("1 <= |{subject}| <= {digits}{}", if below == "<" { "" } else { "+1" }));
        lines.push(format!("{first} != '0'{zero}"));
    }
    Some((lines, below != "<"))
}
