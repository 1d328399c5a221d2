//! A format as nested parts, with a type for each value.

use judge_notation::Format;
use judge_notation::expr::{Expr, LoopId};
use judge_notation::model::{Model, Node, ROOT, Subscript, Var};
use judge_notation::range::Range;

use super::steps::Type;

pub(super) enum Part {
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
pub(super) struct Value {
    /// Different for each name, and for each kind of query that has the name.
    pub id: usize,
    /// With its fixed subscripts, and without those that run: `A`, `x_1`, `C_h`, `L'`.
    pub name: String,
    pub holds: Type,
}

pub(super) fn of(format: &Format) -> Vec<Part> {
    parts_in(format.model(), &judge_inputs::ranges(format), &format.model().loops[ROOT].body)
}

fn parts_in(model: &Model, ranges: &[Range], nodes: &[Node]) -> Vec<Part> {
    let parts_of = |&id: &LoopId| parts_in(model, ranges, &model.loops[id].body);
    let part = |nodes: &[Node]| match *nodes {
        // Values such as `m/d` are read as one word, `m_d`.
        [Node::Value(id), .., Node::Value(last)] => {
            let names: Vec<_> = model.vars[id..=last].iter().map(name_of).collect();
            Part::Value(Value { id, name: names.join("_"), holds: Type::Letters })
        }
        [Node::Value(id), ..] => {
            let var = &model.vars[id];
            Part::Value(Value { id, name: name_of(var), holds: type_of(var, ranges[id]) })
        }
        [Node::Literal(ref text), ..] => Part::Literal(text.clone()),
        [Node::Line(ref items), ..] => Part::Line(parts_in(model, ranges, items)),
        [Node::Repeat(id), ..] => {
            let [first, count] = [&model.loops[id].first, &model.loops[id].count].map(Expr::clone);
            Part::Repeat { first, count, body: parts_of(&id) }
        }
        [Node::Block(ref kinds), ..] => Part::Block {
            name: model.loops[kinds[0]].name.clone(),
            kinds: kinds.iter().map(parts_of).collect(),
        },
        [] => unreachable!("no chunk is empty"),
    };
    let is_joined =
        |node: &Node, _: &Node| matches!(*node, Node::Value(id) if model.vars[id].joint.is_some());
    nodes.chunk_by(is_joined).map(part).collect()
}

fn name_of(var: &Var) -> String {
    var.subscripts.iter().fold(var.name.clone(), |name, subscript| match subscript {
        Subscript::Fixed(text) => format!("{name}_{text}"),
        Subscript::Index(_) => name,
    })
}

/// `range` has its values, or a word's lengths.
fn type_of(var: &Var, range: Range) -> Type {
    // Where nothing bounds a number, 64 bits are the likely size.
    let low = if range.has_low() { range.low } else { i64::MIN.into() };
    let high = if range.has_high() { range.high } else { i64::MAX.into() };
    match var.word() {
        None if var.places > 0 => Type::Decimal,
        None => Type::Integer(low..=high),
        Some(word) if word.spaced => Type::Text,
        Some(_) if (low, high) == (1, 1) => Type::Character,
        Some(word) if word.choices.is_empty() => Type::Letters,
        Some(word) if word.choices.iter().all(|choice| choice.len() == 1) => Type::Character,
        Some(_) => Type::Word,
    }
}
