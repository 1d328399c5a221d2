//! The format as plain data, for a tool that writes code to read the input.

use std::ops::RangeInclusive;

use judge_notation::Format;
use judge_notation::expr::{Expr, LoopId};
use judge_notation::model::{self, Node, ROOT};

use crate::analysis::analyse;
use crate::space::InputSpace;

/// A piece of the format.
#[derive(Clone, Debug, PartialEq)]
pub enum Part {
    Value(Value),
    /// Fixed text, such as the number that starts a kind of query.
    Literal(String),
    /// What one line holds: values, literals and repeats of those.
    Line(Vec<Part>),
    /// `body` comes `count` times. Its subscript starts at `first`. In both, a letter is the
    /// subscript of a `Repeat` round it, and 0 is the outermost one in the same block.
    Repeat {
        first: Expr,
        count: Expr,
        body: Vec<Part>,
    },
    /// A test case or a query. If there are several kinds, each starts with its own literal.
    Block {
        name: String,
        kinds: Vec<Vec<Part>>,
    },
}

/// A name of the format.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Value {
    /// Different for each name, and for each kind of query that has the name.
    pub id: usize,
    /// With its fixed subscripts, and without those that run: `A`, `x_1`, `C_h`, `L'`.
    pub name: String,
    pub kind: Kind,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    /// An end that nothing bounds is `i128::MIN` or `i128::MAX`.
    Integer(RangeInclusive<i128>),
    Decimal,
    /// A word, or a row of characters with no spaces. With `choices`, it is one of them.
    Word {
        length: RangeInclusive<i128>,
        choices: Vec<String>,
    },
    /// A whole line, which may have spaces in it.
    Text,
}

/// The format block as data.
pub fn parts(format: &Format) -> Vec<Part> {
    parts_in(&analyse(format), &format.model().loops[ROOT].body)
}

fn parts_in(space: &InputSpace, nodes: &[Node]) -> Vec<Part> {
    let model = space.model();
    let parts_of = |&id: &LoopId| parts_in(space, &model.loops[id].body);
    let part = |node: &Node| match *node {
        Node::Value(id) => Part::Value(value(space, id)),
        Node::Literal(ref text) => Part::Literal(text.clone()),
        Node::Line(ref items) => Part::Line(parts_in(space, items)),
        Node::Repeat(id) => {
            let [first, count] = [&model.loops[id].first, &model.loops[id].count].map(Expr::clone);
            Part::Repeat { first, count, body: parts_of(&id) }
        }
        Node::Block(ref kinds) => Part::Block {
            name: model.loops[kinds[0]].name.clone(),
            kinds: kinds.iter().map(parts_of).collect(),
        },
    };
    let is_joined =
        |node: &Node, _: &Node| matches!(*node, Node::Value(id) if model.vars[id].joint.is_some());
    let group = |nodes: &[Node]| match *nodes {
        [Node::Value(first), .., Node::Value(last)] => Part::Value(joined(space, first, last)),
        _ => part(&nodes[0]),
    };
    nodes.chunk_by(is_joined).map(group).collect()
}

/// Values such as `m/d` are read as one word, `m_d`.
fn joined(space: &InputSpace, first: usize, last: usize) -> Value {
    let names: Vec<_> = (first..=last).map(|id| value(space, id).name).collect();
    let kind = Kind::Word { length: 3..=i128::MAX, choices: Vec::new() };
    Value { id: first, name: names.join("_"), kind }
}

fn value(space: &InputSpace, id: usize) -> Value {
    let (var, range) = (&space.model().vars[id], space.facts[id].range);
    let low = if range.has_low() { range.low } else { i128::MIN };
    let range = low..=if range.has_high() { range.high } else { i128::MAX };
    let kind = match var.word() {
        Some(word) if word.spaced => Kind::Text,
        Some(word) => Kind::Word { length: range, choices: word.choices.clone() },
        None if var.places > 0 => Kind::Decimal,
        None => Kind::Integer(range),
    };
    let mut name = var.name.clone();
    for subscript in &var.subscripts {
        if let model::Subscript::Fixed(text) = subscript {
            name = format!("{name}_{text}");
        }
    }
    Value { id, name, kind }
}
