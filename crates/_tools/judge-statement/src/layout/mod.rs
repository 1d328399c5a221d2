//! From the format blocks of a statement to the format block of `input.txt`.
//!
//! A printed format does not always say whether a row has spaces, so this gives several readings,
//! the likeliest first. The samples choose among them.

mod line;
mod parts;
mod repair;
mod variables;

use crate::names::NameTable;
use crate::page::Statement;
use crate::trees::{Tag, Tree, TreeExt};
use itertools::Itertools;
use line::{FormatItem, Line, runs_across};

/// Each such row doubles the readings.
const MOST_DOUBTFUL_ROWS: usize = 4;

/// One reading of a statement's format.
#[derive(Clone)]
pub(crate) struct Layout {
    /// The lines of the whole input, then those of each kind of its repeated part.
    blocks: Vec<Vec<Vec<Tree>>>,
    pub names: NameTable,
}

pub(crate) fn readings(statement: &Statement) -> Vec<Layout> {
    let constraints = statement.constraints.join("\n");
    let has = |name: &str, end: &str| constraints.contains(&format!("{name}{end}"));
    let is_row = |name: &str| {
        has(name, "_i")
            || !has(name, "_2") && ["_{i", "_j", "_k", " ", "は"].iter().any(|end| has(name, end))
    };
    let mut layouts = Vec::new();
    for mut arrangement in parts::arrangements(statement) {
        arrangement.blocks.iter_mut().for_each(|block| repair::add_dots(block, is_row));
        let names = variables::find(&arrangement, statement);
        let lines = || arrangement.blocks.iter().flatten();
        let rows = names.iter().positions(|variable| {
            !variable.ranges.is_empty() && lines().any(|line| runs_across(line, &variable.spelling))
        });
        let rows: Vec<_> = rows.take(MOST_DOUBTFUL_ROWS).collect();
        let entries = |line: &Line| line.iter().map(|item| entry(item, &names)).collect();
        let blocks = arrangement.blocks.iter().map(|block| block.iter().map(entries).collect());
        let as_printed = Layout { blocks: blocks.collect(), names };

        for flipped in rows.into_iter().powerset() {
            let mut layout = as_printed.clone();
            flipped.into_iter().for_each(|id| layout.names.variables[id].glued ^= true);
            layouts.push(layout);
        }
    }
    layouts
}

fn entry(item: &FormatItem, names: &NameTable) -> Tree {
    match item {
        FormatItem::Dots => Tag::Dots.alone(),
        FormatItem::Literal(word) => variables::literal(word),
        FormatItem::Name { name, subscripts, .. } => match names
            .exactly(&format!("{name}_{}", subscripts.join(",")))
        {
            Some(single) => single.at([]),
            None => {
                let subscripts = subscripts.iter().map(|text| variables::subscript(text, names));
                Tag::Name(name.clone()).of(subscripts.collect::<Vec<_>>())
            }
        },
    }
}

impl Layout {
    /// Whether the variable says how long something is.
    pub fn is_count(&self, name: &str) -> bool {
        let mut subscripts = self.blocks.iter().flatten().flatten().flat_map(|entry| &entry.args);
        subscripts.any(|subscript| subscript.mentions(name))
    }

    /// The lines of the format block, and the empty line after them.
    pub fn lines(&self) -> Vec<Tree> {
        let mut lines = Vec::new();
        for (number, block) in self.blocks.iter().enumerate() {
            let mut rows: Vec<_> = block.iter().map(|line| self.row(line)).collect();
            if let (Some((part, _)), 1..) = (&self.names.part, number) {
                if number == 1 || block.len() > 1 || self.blocks[number - 1].len() > 1 {
                    lines.push(Tag::Blank.alone());
                }
                let beside = if block.len() == 1 { std::mem::take(&mut rows) } else { Vec::new() };
                lines.push(Tag::Heading(part.clone()).of(beside));
            }
            lines.extend(rows);
        }
        [lines, vec![Tag::Blank.alone()]].concat()
    }

    fn row(&self, line: &[Tree]) -> Tree {
        let is_glued = |entry: &Tree| self.names.of(entry).is_some_and(|row| row.glued);
        let touch = |a: &Tree, b: &Tree| {
            is_glued(a) && (b.is_dots() || a.tag == b.tag) || a.is_dots() && is_glued(b)
        };
        Tag::Row.of(line.chunk_by(touch).map(|run| Tag::Glued.joining(run.to_vec())).collect_vec())
    }
}
