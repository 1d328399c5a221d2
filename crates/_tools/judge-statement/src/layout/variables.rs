//! Finds the variables of a format: which are rows or tables, and how far their subscripts go.

use super::line::{FormatItem, Line, runs_across};
use super::parts::FormatBlocks;
use crate::names::{NameTable, Variable};
use crate::page::Statement;
use crate::trees::{Interval, Tag, Tree};
use crate::{definitions, formula};

/// The first and the last value of each subscript, as the statement spells them.
type Ends = Vec<(String, String)>;

pub(super) fn find(arrangement: &FormatBlocks, statement: &Statement) -> NameTable {
    let FormatBlocks { part, blocks } = arrangement;
    let mut found: Vec<(Variable, Ends)> = Vec::new();
    for (number, block) in blocks.iter().enumerate() {
        for (row, line) in block.iter().enumerate() {
            for item in line {
                let is_variable = |(name, _): &(&str, _)| Some(*name) != part.as_deref();
                let Some((name, subscripts)) = item.named().filter(is_variable) else { continue };
                let (new, ends) = classify(name, subscripts, block, blocks);
                let new = Variable { place: (number, row), has_neighbours: line.len() > 1, ..new };
                let known = found.iter().position(|(old, old_ends)| {
                    old.spelling == new.spelling && old_ends.len() == ends.len()
                });
                let id = known.unwrap_or(found.len());
                found.extend(known.is_none().then_some((new, ends)));
                found[id].0.kinds.extend(kind(block).filter(|_| number > 0));
            }
        }
    }
    // A subscript can be read only once every name is known.
    let (variables, ends): (_, Vec<_>) = found.into_iter().unzip();
    let kinds = blocks[1..].iter().filter_map(|block| kind(block)).collect();
    let mut names = NameTable { variables, part: None, kinds, definitions: Vec::new() };
    names.definitions = definitions::find(statement, &names);
    let intervals = |ends: &[(String, String)], names: &NameTable| -> Vec<_> {
        ends.iter()
            .map(|(first, last)| Interval::new(subscript(first, names), subscript(last, names)))
            .collect()
    };
    for (id, ends) in ends.iter().enumerate() {
        names.variables[id].ranges = intervals(ends, &names);
    }
    let repeats = part.as_ref().map(|part| classify(part, &["1".to_owned()], &blocks[0], blocks).1);
    let repeats = intervals(&repeats.unwrap_or_default(), &names).pop();
    names.part = part.clone().map(|part| (part, repeats.unwrap_or(unknown_interval())));
    names
}

fn unknown_interval() -> Interval {
    Interval::new(Tag::Dots.alone(), Tag::Dots.alone())
}

fn kind(block: &[Line]) -> Option<Tree> {
    if let FormatItem::Literal(word) = &block[0][0] { Some(literal(word)) } else { None }
}

pub(super) fn literal(word: &str) -> Tree {
    let number = word.parse().ok().filter(|number: &i128| number.to_string() == word);
    number.map_or_else(|| Tree::text(word), Tree::number)
}

/// What is not understood stays as a name, and the notation then says that it does not know it.
pub(super) fn subscript(text: &str, names: &NameTable) -> Tree {
    formula::term(text, names).unwrap_or_else(|| Tree::named(text))
}

/// A name is an array if it stands on both sides of some dots. Any other is a single value.
fn classify(
    name: &str,
    subscripts: &[String],
    block: &[Line],
    blocks: &[Vec<Line>],
) -> (Variable, Ends) {
    let is_single = |name: &str| {
        let mut all = blocks.iter().flatten().flatten().filter_map(FormatItem::named);
        all.any(|(other, subscripts)| other.eq_ignore_ascii_case(name) && subscripts.is_empty())
    };
    // The `s` of `x_s` is part of a name, where the `N` of `x_N` is a number.
    let are_numbers = |subscripts: &[String]| match subscripts {
        [] => false,
        [one] => one.len() > 1 || one.as_str() < "a" || is_single(one),
        _ => true,
    };
    let is_element = |item: &&FormatItem| {
        item.named().is_some_and(|(other, at)| other == name && are_numbers(at))
    };
    let items: Vec<_> = block.iter().flatten().collect();
    let run = items.iter().position(is_element).zip(items.iter().rposition(is_element));
    let run = run
        .map(|(first, last)| &items[first..=last])
        .filter(|run| run.contains(&&FormatItem::Dots));

    let (mut spelling, mut text) = (name.to_owned(), name.to_owned());
    let (mut ends, mut glued) = (Vec::new(), false);
    if let Some(run @ [first, .., last]) = run.filter(|_| are_numbers(subscripts)) {
        let [first, last] = [first, last].map(|end| end.named().unwrap_or_default().1.to_vec());
        ends = first.into_iter().zip(last).collect();
        let touches =
            |item: &FormatItem| matches!(item, FormatItem::Name { touches_previous: true, .. });
        glued = block.iter().any(|line| runs_across(line, name))
            && run.iter().copied().filter(is_element).any(touches);
    } else if !subscripts.is_empty() {
        spelling = format!("{name}_{}", subscripts.join(","));
        let label = subscripts.concat().replace(|c: char| !c.is_ascii_alphanumeric(), "");
        let is_plain = run.is_none() && label.len() == 1 && !is_single(name);
        text = format!("{name}{}{label}", if is_plain { "_" } else { "" });
    }
    let ranges = vec![unknown_interval(); ends.len()];
    (Variable { name: text, spelling, ranges, glued, ..Variable::default() }, ends)
}
