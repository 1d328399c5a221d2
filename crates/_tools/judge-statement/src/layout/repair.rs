//! Repairs that make a format block regular, since statements write one shape in many ways.

use super::line::{FormatItem, Line, is_dots, read_line};

/// The lines of a block, or `None` if one has something other than names, dots and literals.
pub(super) fn read_block(block: &str) -> Option<Vec<Line>> {
    let lines = block.lines().map(str::trim).filter(|line| !line.is_empty());
    let mut lines: Vec<_> = lines.map(read_line).collect::<Option<_>>()?;
    lines.dedup_by(|a, b| is_dots(a) && is_dots(b));
    split_pairs(&mut lines);
    drop_typical_line(&mut lines);
    Some(lines).filter(|lines| !lines.is_empty())
}

/// `A_1 ... A_i ... A_N` says no more than `A_1 ... A_N`.
fn drop_typical_line(lines: &mut Vec<Line>) {
    let is_typical = |item: &FormatItem| matches!(item.named(), Some((_, [first, ..])) if first == "i" || first == "j");
    let is_between_dots = |three: &[Line]| {
        is_dots(&three[0]) && is_dots(&three[2]) && three[1].iter().any(is_typical)
    };
    while let Some(at) = lines.windows(3).position(is_between_dots) {
        lines.drain(at..at + 2);
    }
}

/// If a name starts as `A_{11}`, its subscripts are pairs with no comma.
fn split_pairs(lines: &mut [Line]) {
    let mut starts: Vec<(String, bool)> = Vec::new();
    for item in lines.iter_mut().flatten() {
        let FormatItem::Name { name, subscripts, .. } = item else { continue };
        let [both] = &subscripts[..] else { continue };
        if starts.iter().all(|(known, _)| known != name) {
            starts.push((name.clone(), matches!(both.as_str(), "11" | "12" | "00")));
        }
        if let Some((row, column)) = both.split_at_checked(1) {
            if starts.contains(&(name.clone(), true)) && !column.is_empty() {
                *subscripts = vec![row.to_owned(), column.to_owned()];
            }
        }
    }
}

#[derive(PartialEq)]
enum Direction {
    Across,
    Down,
}

/// Writes `A_1 A_2 A_3` as `A_1 ... A_3`, across a line or down lines, for the names that `is_row`.
pub(super) fn add_dots(lines: &mut Vec<Line>, is_row: impl Fn(&str) -> bool) {
    let follows = |a: &FormatItem, b: &FormatItem, direction: Direction| {
        let last = direction == Direction::Across;
        let touches = matches!(b, FormatItem::Name { touches_previous: true, .. });
        let (Some((name, a)), Some((other, b))) = (a.named(), b.named()) else { return a == b };
        let at = if last { a.len().saturating_sub(1) } else { 0 };
        let is_next = |a: &String, b: &String| {
            a.parse::<u8>().is_ok_and(|a| b.parse() == Ok(u32::from(a) + 1))
        };
        let steps = |(nth, (a, b))| if nth == at { is_next(a, b) } else { a == b };
        name == other
            && a.len() == b.len()
            && (a.len() > 1 || a.len() == 1 && (is_row(name) || last && touches))
            && a.iter().zip(b).enumerate().all(steps)
    };
    for line in lines.iter_mut().filter(|line| !line.contains(&FormatItem::Dots)) {
        *line = shorten(line, &FormatItem::Dots, |a, b| {
            a.named().is_some() && follows(a, b, Direction::Across)
        });
    }
    let below = |a: &Line, b: &Line| {
        a.len() == b.len()
            && a[0].named().is_some()
            && a.iter().zip(b).all(|(a, b)| follows(a, b, Direction::Down))
    };
    *lines = shorten(lines, &vec![FormatItem::Dots], below);
}

/// Puts `dots` in place of the middle of each run that has no dots next to it.
fn shorten<T: Clone + PartialEq>(all: &[T], dots: &T, follows: impl Fn(&T, &T) -> bool) -> Vec<T> {
    let (mut short, mut end) = (Vec::new(), 0);
    for run in all.chunk_by(follows) {
        end += run.len();
        match run {
            [first, .., last] if short.last() != Some(dots) && all.get(end) != Some(dots) => {
                short.extend([first, dots, last].map(T::clone));
            }
            _ => short.extend_from_slice(run),
        }
    }
    short
}
