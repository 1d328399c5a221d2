//! Repairs that make a format block regular, since statements write one shape in many ways.

use super::line::{FormatItem, Line, is_dots, read_line, subscripts_mut};
use std::collections::HashMap;

/// The lines of a block, or `None` if one has something other than names, dots and literals.
pub(super) fn read_block(block: &str) -> Option<Vec<Line>> {
    let lines = block.lines().map(str::trim).filter(|line| !line.is_empty());
    let mut lines: Vec<_> = lines.map(read_line).collect::<Option<_>>()?;
    lines.dedup_by(|a, b| is_dots(a) && is_dots(b));
    add_subscripts(&mut lines);
    split_pairs(&mut lines);
    drop_typical_line(&mut lines);
    Some(complete_layers(&lines)).filter(|lines| !lines.is_empty())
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

/// Writes a 3-D table as the first and last rows of its first and last layers. Statements show
/// any few of its rows.
fn complete_layers(lines: &[Line]) -> Vec<Line> {
    let table = |line: &Line| Some(line[0].named().filter(|(_, at)| at.len() == 3)?.0.to_owned());
    let Some(start) = lines.iter().position(|line| table(line).is_some()) else {
        return lines.to_vec();
    };
    let belongs = |line: &&Line| is_dots(line) || table(line) == table(&lines[start]);
    let (run, rest) = lines[start..].split_at(lines[start..].iter().take_while(belongs).count());
    let (first, last) = (&run[0], &run[run.len() - 1]);
    let corner = |line: &Line, nth: usize| Some(line[0].named()?.1.get(nth)?.clone());
    let varies = |nth| corner(last, nth).is_some_and(|end| Some(end) != corner(first, nth));
    let in_layer = |line: &Line, layer: &Line| {
        let mut moved = line.clone();
        for subscripts in subscripts_mut(&mut moved) {
            subscripts.iter_mut().zip(corner(layer, 0)).for_each(|(old, new)| *old = new);
        }
        moved
    };
    let dots = || vec![FormatItem::Dots];
    let layer = |of: &Line| vec![in_layer(first, of), dots(), in_layer(last, of)];
    let completed = match varies(0) && varies(1) {
        true => [layer(first), vec![dots()], layer(last)].concat(),
        false => run.to_vec(),
    };
    [&lines[..start], &completed, &complete_layers(rest)].concat()
}

/// Reads `d1 ... dN` as `d_1 ... d_N`.
fn add_subscripts(lines: &mut [Line]) {
    let items = || lines.iter().flatten();
    let bare: Vec<_> = items()
        .filter_map(FormatItem::named)
        .filter(|(_, subscripts)| subscripts.is_empty())
        .map(|(name, _)| name.to_owned())
        .collect();
    let has_end = |stem: &str| bare.iter().any(|count| bare.contains(&format!("{stem}{count}")));
    let has_dots = items().any(|item| *item == FormatItem::Dots);
    let stems: Vec<_> = bare
        .iter()
        .filter_map(|name| name.strip_suffix('1'))
        .filter(|stem| has_dots && has_end(stem))
        .collect();
    for item in lines.iter_mut().flatten() {
        if let FormatItem::Name { name, subscripts, .. } = item
            && subscripts.is_empty()
            && stems.contains(&&name[..name.len() - 1])
        {
            subscripts.extend(name.pop().map(String::from));
        }
    }
}

/// If a name starts as `A_{11}`, its subscripts are pairs with no comma.
fn split_pairs(lines: &mut [Line]) {
    let mut are_pairs = HashMap::new();
    for item in lines.iter_mut().flatten() {
        let FormatItem::Name { name, subscripts, .. } = item else { continue };
        let [both] = &subscripts[..] else { continue };
        let is_pair =
            *are_pairs.entry(name.clone()).or_insert(matches!(&**both, "11" | "12" | "00"));
        if let Some((row, column)) = both.split_at_checked(1).filter(|_| is_pair && both.len() > 1)
        {
            *subscripts = vec![row.to_owned(), column.to_owned()];
        }
    }
}

/// Gives all the values of a line beside dots the first subscript of its first value.
pub(super) fn mend_typos(mut lines: Vec<Line>) -> Vec<Line> {
    for at in 0..lines.len() {
        let is_beside_dots =
            [at.wrapping_sub(1), at + 1].iter().any(|&at| lines.get(at).is_some_and(is_dots));
        let row = lines[at][0].named().and_then(|(_, subscripts)| subscripts.first().cloned());
        let Some(row) = row.filter(|_| is_beside_dots && !lines[at].contains(&FormatItem::Dots))
        else {
            continue;
        };
        for subscripts in subscripts_mut(&mut lines[at]) {
            subscripts.iter_mut().take(1).for_each(|first| first.clone_from(&row));
        }
    }
    lines
}

/// Writes `A_1 A_2 A_3` as `A_1 ... A_3`, across a line or down lines, for the names that `is_row`.
pub(super) fn add_dots(lines: &mut Vec<Line>, is_row: impl Fn(&str) -> bool) {
    let follows = |a: &FormatItem, b: &FormatItem, across: bool| {
        let touches = matches!(b, FormatItem::Name { touches_previous: true, .. });
        let (Some((name, a)), Some((other, b))) = (a.named(), b.named()) else { return a == b };
        let at = if across { a.len().saturating_sub(1) } else { 0 };
        let is_next = |a: &String, b: &String| {
            a.parse::<u8>().is_ok_and(|a| b.parse() == Ok(u32::from(a) + 1))
        };
        let steps = |(nth, (a, b))| if nth == at { is_next(a, b) } else { a == b };
        name == other
            && a.len() == b.len()
            && (a.len() > 1 || a.len() == 1 && (is_row(name) || across && touches))
            && a.iter().zip(b).enumerate().all(steps)
    };
    for line in lines.iter_mut().filter(|line| !line.contains(&FormatItem::Dots)) {
        *line = shorten(line, &FormatItem::Dots, |a, b| a.named().is_some() && follows(a, b, true));
    }
    let below = |a: &Line, b: &Line| {
        a.len() == b.len()
            && a[0].named().is_some()
            && a.iter().zip(b).all(|(a, b)| follows(a, b, false))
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
