//! From the format blocks of a statement to the format block of `input.txt`.
//!
//! A printed format does not always say whether a row has spaces, so this gives several readings,
//! the likeliest first. The samples choose among them.

mod line;
mod parts;
mod repair;
mod variables;

use crate::names::Names;
use crate::notation::{Name, Term};
use crate::page::Statement;
use line::{Item, Line, runs_across};
use std::fmt;

/// Each such row doubles the readings.
const MOST_DOUBTFUL_ROWS: usize = 4;

/// One reading of a statement's format. It prints as the format block of `input.txt`.
#[derive(Clone)]
pub(crate) struct Layout {
    /// The lines of the whole input, then those of each kind of its repeated part.
    blocks: Vec<Vec<Vec<Entry>>>,
    pub names: Names,
}

#[derive(Clone)]
enum Entry {
    Term(Term),
    Sign(char),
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
        let rows = names.iter().filter(|variable| {
            !variable.ranges.is_empty() && lines().any(|line| runs_across(line, &variable.spelling))
        });
        let rows: Vec<_> = rows.map(|row| row.name.id).take(MOST_DOUBTFUL_ROWS).collect();
        let entries = |line: &Line| line.iter().map(|item| entry(item, &names)).collect();
        let blocks = arrangement.blocks.iter().map(|block| block.iter().map(entries).collect());
        let as_printed = Layout { blocks: blocks.collect(), names };

        let mut flips: Vec<u32> = (0..1 << rows.len()).collect();
        flips.sort_by_key(|flips| flips.count_ones());
        for flips in flips {
            let mut layout = as_printed.clone();
            for (bit, &id) in rows.iter().enumerate() {
                layout.names.variables[id].glued ^= flips >> bit & 1 == 1;
            }
            layouts.push(layout);
        }
    }
    layouts
}

fn entry(item: &Item, names: &Names) -> Entry {
    Entry::Term(match item {
        Item::Sign(sign) => return Entry::Sign(*sign),
        Item::Dots => Term::Dots,
        Item::Literal(word) => variables::literal(word),
        Item::Name { name, subscripts, .. } => {
            match names.exactly(&format!("{name}_{}", subscripts.join(","))) {
                Some(single) => single.at([]),
                None => {
                    // The repeated part is no variable.
                    let id = names.exactly(name).map_or(usize::MAX, |variable| variable.name.id);
                    let subscripts =
                        subscripts.iter().map(|text| variables::subscript(text, names));
                    Term::Name(Name { id, text: name.as_str().into() }, subscripts.collect())
                }
            }
        }
    })
}

impl Layout {
    /// The variables that say how long something is.
    pub fn counts(&self) -> Vec<&Name> {
        let terms = self.blocks.iter().flatten().flatten().filter_map(|entry| match entry {
            Entry::Term(term) => Some(term),
            Entry::Sign(_) => None,
        });
        terms.flat_map(Term::children).flat_map(Term::parts).filter_map(Term::name).collect()
    }

    fn print_line(&self, line: &[Entry], out: &mut fmt::Formatter) -> fmt::Result {
        let (mut glued_row, mut space) = (None, "");
        for entry in line {
            match entry {
                Entry::Sign(sign) => write!(out, "{sign}")?,
                Entry::Term(term) => {
                    let row = self.names.of(term).filter(|row| row.glued).map(|row| &row.name);
                    let row = if *term == Term::Dots { glued_row } else { row };
                    let continues_row = row.is_some() && row == glued_row;
                    write!(out, "{}{term}", if continues_row { "" } else { space })?;
                    glued_row = row;
                }
            }
            space = if matches!(entry, Entry::Sign(_)) { "" } else { " " };
        }
        writeln!(out)
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for (number, block) in self.blocks.iter().enumerate() {
            if let (Some(part), 1..) = (&self.names.part, number) {
                if number == 1 || block.len() > 1 || self.blocks[number - 1].len() > 1 {
                    writeln!(out)?;
                }
                write!(out, "{part}:{}", if block.len() > 1 { "\n" } else { " " })?;
            }
            block.iter().try_for_each(|line| self.print_line(line, out))?;
        }
        Ok(())
    }
}
