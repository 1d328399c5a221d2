//! One line of a format block, and the repairs that make a block regular.

use crate::names::split_name;
use crate::pattern::pattern;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Item {
    Dots,
    Literal(String),
    Name { name: String, subscripts: Vec<String>, touches_previous: bool },
}

/// A line of nothing but dots is `[Dots]`.
pub(super) type Line = Vec<Item>;

impl Item {
    pub fn named(&self) -> Option<(&str, &[String])> {
        match self {
            Self::Name { name, subscripts, .. } => Some((name, subscripts)),
            _ => None,
        }
    }
}

pub(super) fn is_dots(line: &Line) -> bool {
    line[..] == [Item::Dots]
}

/// The lines of a block, or `None` if one has something other than names, dots and literals.
pub(super) fn read_block(block: &str) -> Option<Vec<Line>> {
    let lines = block.lines().map(str::trim).filter(|line| !line.is_empty());
    let mut lines: Vec<_> = lines.map(read_line).collect::<Option<_>>()?;
    lines.dedup_by(|a, b| is_dots(a) && is_dots(b));
    add_subscripts(&mut lines);
    split_pairs(&mut lines);
    // `A_1 ... A_i ... A_N` says no more than `A_1 ... A_N`.
    let is_typical = |item: &Item| {
        item.named()
            .is_some_and(|(_, at)| matches!(at.first().map(String::as_str), Some("i" | "j")))
    };
    if let Some(at) = lines
        .windows(3)
        .position(|w| is_dots(&w[0]) && is_dots(&w[2]) && w[1].iter().any(is_typical))
    {
        lines.drain(at..at + 2);
    }
    Some(lines).filter(|lines| !lines.is_empty())
}

fn read_line(line: &str) -> Option<Line> {
    if line.chars().all(|c| ".: ".contains(c)) {
        return Some(vec![Item::Dots]);
    }
    let line = pattern!(r"(?i)^(query|case) ?(\d|[A-Z])$").replace(line, "${1}_$2");
    let (mut items, mut rest) = (Vec::new(), &*line);
    while !rest.trim_start().is_empty() {
        let touches_previous = !items.is_empty() && !rest.starts_with(' ');
        rest = rest.trim_start();
        let literal = pattern!(r"^(?:`([!-_a-~]+)`|(\d+|[-+?!]))( |$)").captures(rest);
        if rest.starts_with("..") {
            rest = rest.trim_start_matches('.');
            items.extend((items.last() != Some(&Item::Dots)).then_some(Item::Dots));
        } else if let Some(literal) = literal {
            items.push(Item::Literal(literal.get(1).or(literal.get(2))?.as_str().to_owned()));
            rest = &rest[literal[0].trim_end().len()..];
        } else {
            let (name, subscripts, after) = split_name(rest)?;
            items.push(Item::Name { name: name.to_owned(), subscripts, touches_previous });
            rest = after;
        }
    }
    Some(items)
}

/// Reads `d1 ... dN` as `d_1 ... d_N`.
fn add_subscripts(lines: &mut [Line]) {
    let items = || lines.iter().flatten();
    let bare: Vec<_> = items()
        .filter_map(Item::named)
        .filter(|it| it.1.is_empty())
        .map(|it| it.0.to_owned())
        .collect();
    let has_end = |stem: &&str| {
        bare.iter()
            .any(|name| name.strip_prefix(*stem).is_some_and(|end| bare.iter().any(|it| it == end)))
    };
    let has_dots = items().any(|item| *item == Item::Dots);
    let stems: Vec<_> = bare
        .iter()
        .filter_map(|name| name.strip_suffix('1'))
        .filter(|stem| has_dots && has_end(stem))
        .collect();
    for item in lines.iter_mut().flatten() {
        if let Item::Name { name, subscripts, .. } = item
            && subscripts.is_empty()
            && stems.contains(&&name[..name.len() - 1])
        {
            subscripts.extend(name.pop().map(String::from));
        }
    }
}

/// If a name starts as `A_{11}`, its subscripts are pairs with no comma.
fn split_pairs(lines: &mut [Line]) {
    let mut starts: Vec<(String, bool)> = Vec::new();
    for item in lines.iter_mut().flatten() {
        let Item::Name { name, subscripts, .. } = item else { continue };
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

/// Writes `A_1 A_2 A_3` as `A_1 ... A_3`, across a line or down lines, for the names that `is_row`.
pub(super) fn add_dots(lines: &mut Vec<Line>, is_row: impl Fn(&str) -> bool) {
    let follows = |a: &Item, b: &Item, last: bool| {
        let touches = matches!(b, Item::Name { touches_previous: true, .. });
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
    for line in lines.iter_mut().filter(|line| !line.contains(&Item::Dots)) {
        *line = shorten(line, &Item::Dots, |a, b| a.named().is_some() && follows(a, b, true));
    }
    let below = |a: &Line, b: &Line| {
        a.len() == b.len()
            && a[0].named().is_some()
            && a.iter().zip(b).all(|(a, b)| follows(a, b, false))
    };
    *lines = shorten(lines, &vec![Item::Dots], below);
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
