//! From the format blocks of a statement to the format block of `input.txt`.
//!
//! A printed format does not always say whether a row has spaces, so this gives several readings,
//! the likeliest first. The samples choose among them.

mod line;
mod parts;

use crate::formula::{quote, translate};
use crate::names::{Names, Variable, subscripted};
use crate::page::Statement;
use line::{Item, Line, is_dots};

/// One reading of a statement's format.
pub(crate) struct Layout {
    /// The format block of `input.txt`.
    pub text: String,
    pub names: Names,
}

pub(crate) fn readings(statement: &Statement) -> Vec<Layout> {
    let constraints = statement.constraints.join("\n");
    let is_row = |name: &str| {
        ["_i", "_{i", "_j", "_k", " ", "は"]
            .iter()
            .any(|end| constraints.contains(&format!("{name}{end}")))
            && !constraints.contains(&format!("{name}_2"))
            || constraints.contains(&format!("{name}_i"))
    };
    let mut layouts = Vec::new();
    for (part, mut blocks) in parts::arrangements(statement) {
        blocks.iter_mut().for_each(|block| line::add_dots(block, is_row));
        let names = variables(&blocks, part.as_deref());
        let is_across = |name: &str| blocks.iter().flatten().any(|line| runs_across(line, name));
        let rows: Vec<_> = (0..names.0.len())
            .filter(|&at| !names.0[at].ranges.is_empty() && is_across(&names.0[at].spelling))
            .take(4)
            .collect();
        let mut flips: Vec<u32> = (0..1 << rows.len()).collect();
        flips.sort_by_key(|flips| flips.count_ones());
        for flips in flips {
            let mut names = names.clone();
            for (bit, &at) in rows.iter().enumerate() {
                names.0[at].glued ^= flips >> bit & 1 == 1;
            }
            layouts.push(Layout { text: write(&blocks, part.as_deref(), &names), names });
        }
    }
    layouts
}

fn runs_across(line: &Line, name: &str) -> bool {
    let is_it = |item: &Item| item.named().is_some_and(|(it, _)| it == name);
    line.windows(2).any(|pair| is_it(&pair[0]) && pair[1] == Item::Dots)
}

/// A name is an array if it stands on both sides of some dots. Any other is a single value.
fn variables(blocks: &[Vec<Line>], part: Option<&str>) -> Names {
    let mut found: Vec<Variable> = Vec::new();
    let is_single = |name: &str| {
        let mut items = blocks.iter().flatten().flatten().filter_map(Item::named);
        items.any(|(it, subscripts)| it.eq_ignore_ascii_case(name) && subscripts.is_empty())
    };
    // The `s` of `x_s` is part of a name, where the `N` of `x_N` is a number.
    let is_label = |subscripts: &[String]| matches!(subscripts, [one] if one.len() == 1 && one.as_str() >= "a" && !is_single(one));
    for (number, block) in blocks.iter().enumerate() {
        let items: Vec<_> = block
            .iter()
            .enumerate()
            .flat_map(|(at, line)| line.iter().map(move |item| (at, item)))
            .collect();
        for (line, item) in &items {
            let Some((name, subscripts)) = item.named().filter(|(name, _)| Some(*name) != part)
            else {
                continue;
            };
            let is_element = |(_, item): &(usize, &Item)| {
                item.named().is_some_and(|(it, at)| it == name && !at.is_empty() && !is_label(at))
            };
            let span = items.iter().position(is_element).zip(items.iter().rposition(is_element));
            let span = span.map(|(first, last)| &items[first..=last]);
            let span = span.filter(|span| span.iter().any(|(_, item)| **item == Item::Dots));
            let mut variable = Variable {
                place: (number, *line),
                alone: block[*line].len() == 1,
                ..Variable::default()
            };
            if let Some(span @ [(_, first), .., (_, last)]) =
                span.filter(|_| is_element(&(0, item)))
            {
                let ends = [first, last].map(|end| end.named().map_or(&[][..], |it| it.1));
                variable.ranges = ends[0].iter().cloned().zip(ends[1].iter().cloned()).collect();
                let touches = |(_, item): &(usize, &Item)| {
                    matches!(item, Item::Name { touches_previous: true, .. })
                };
                variable.glued = block.iter().any(|line| runs_across(line, name))
                    && span.iter().filter(|it| is_element(it)).any(touches);
                (variable.spelling, variable.name) = (name.to_owned(), name.to_owned());
            } else if subscripts.is_empty() {
                (variable.spelling, variable.name) = (name.to_owned(), name.to_owned());
            } else {
                variable.spelling = format!("{name}_{}", subscripts.join(","));
                let label = subscripts.concat().replace(|c: char| !c.is_ascii_alphanumeric(), "");
                let is_plain = span.is_none() && label.len() == 1 && !is_single(name);
                variable.name = format!("{name}{}{label}", if is_plain { "_" } else { "" });
            }
            let known = found.iter().position(|it| {
                it.spelling == variable.spelling && it.ranges.len() == variable.ranges.len()
            });
            let at = known.unwrap_or(found.len());
            found.extend(known.is_none().then_some(variable));
            if let (Item::Literal(kind), true) = (&block[0][0], number > 0) {
                found[at].kinds.push(kind.clone());
            }
        }
    }
    Names(found)
}

fn write(blocks: &[Vec<Line>], part: Option<&str>, names: &Names) -> String {
    let mut text = String::new();
    for (number, block) in blocks.iter().enumerate() {
        if let Some(part) = part.filter(|_| number > 0) {
            let apart = number == 1 || block.len() > 1 || blocks[number - 1].len() > 1;
            text.extend([
                if apart { "\n" } else { "" },
                part,
                if block.len() > 1 { ":\n" } else { ": " },
            ]);
        }
        for line in block {
            text.extend([write_line(line, names), "\n".to_owned()]);
        }
    }
    text
}

fn write_line(line: &Line, names: &Names) -> String {
    if is_dots(line) {
        return "...".to_owned();
    }
    let (mut text, mut glued_row) = (String::new(), None);
    for item in line {
        let row = item.named().and_then(|(name, _)| names.exactly(name)).filter(|it| it.glued);
        let row = if *item == Item::Dots { glued_row } else { row.map(|it| &it.name) };
        if !text.is_empty() && (row.is_none() || row != glued_row) {
            text.push(' ');
        }
        glued_row = row;
        text.push_str(&match item {
            Item::Dots => "...".to_owned(),
            Item::Literal(word) if word.bytes().all(|c| c.is_ascii_digit()) => word.clone(),
            Item::Literal(word) => quote(word),
            Item::Name { name, subscripts, .. } => {
                match names.exactly(&format!("{name}_{}", subscripts.join(","))) {
                    Some(single) => single.name.clone(),
                    None => {
                        let formula =
                            |it: &String| translate(it, names).unwrap_or_else(|| it.clone());
                        subscripted(name, &subscripts.iter().map(formula).collect::<Vec<_>>())
                    }
                }
            }
        });
    }
    text
}
