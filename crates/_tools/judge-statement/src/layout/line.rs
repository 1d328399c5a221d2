//! One line of a format block, as the statement spells it.

use crate::names::split_name;
use crate::pattern::pattern;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum FormatItem {
    Dots,
    Literal(String),
    Name { name: String, subscripts: Vec<String>, touches_previous: bool },
}

/// A line of nothing but dots is `[Dots]`.
pub(super) type Line = Vec<FormatItem>;

impl FormatItem {
    pub fn named(&self) -> Option<(&str, &[String])> {
        match self {
            Self::Name { name, subscripts, .. } => Some((name, subscripts)),
            _ => None,
        }
    }
}

pub(super) fn is_dots(line: &Line) -> bool {
    line[..] == [FormatItem::Dots]
}

pub(super) fn subscripts_mut(line: &mut Line) -> impl Iterator<Item = &mut Vec<String>> {
    line.iter_mut().filter_map(|item| match item {
        FormatItem::Name { subscripts, .. } => Some(subscripts),
        _ => None,
    })
}

pub(super) fn runs_across(line: &Line, row: &str) -> bool {
    let is_element = |item: &FormatItem| item.named().is_some_and(|(name, _)| name == row);
    line.windows(2).any(|pair| is_element(&pair[0]) && pair[1] == FormatItem::Dots)
}

pub(super) fn read_line(line: &str) -> Option<Line> {
    if line.chars().all(|c| ".: ".contains(c)) {
        return Some(vec![FormatItem::Dots]);
    }
    let line = pattern!(r"(?i)^(query|case) ?(\d|[A-Z])$").replace(line, "${1}_$2");
    let (mut items, mut rest) = (Vec::new(), &*line);
    while !rest.trim_start().is_empty() {
        let touches_previous = !items.is_empty() && !rest.starts_with(' ');
        rest = rest.trim_start();
        let literal = pattern!(r"^(?:`([!-_a-~]+)`|(\d+|[-+?!]))( |$)").captures(rest);
        if rest.starts_with("..") {
            rest = rest.trim_start_matches('.');
            items.extend((items.last() != Some(&FormatItem::Dots)).then_some(FormatItem::Dots));
        } else if let Some(literal) = literal {
            items.push(FormatItem::Literal(literal.get(1).or(literal.get(2))?.as_str().to_owned()));
            rest = &rest[literal[0].trim_end().len()..];
        } else {
            let (name, subscripts, after) = split_name(rest)?;
            items.push(FormatItem::Name { name: name.to_owned(), subscripts, touches_previous });
            rest = after;
        }
    }
    Some(items)
}
