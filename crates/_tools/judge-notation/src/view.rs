//! The format as plain data, for a tool that writes code to read the input.

use std::ops::RangeInclusive;

use crate::expr::{Expr, Head};
use crate::model::{self, LoopId, Model, Node};
use crate::number::Op;

/// A piece of the format.
#[derive(Clone, Debug, PartialEq)]
pub enum Part {
    Value(Value),
    /// Fixed text, such as the number that starts a kind of query.
    Literal(String),
    /// What one line holds: values, literals and repeats of those.
    Line(Vec<Part>),
    /// `body` comes `count` times. Its subscript starts at `first`.
    Repeat {
        first: Formula,
        count: Formula,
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
    /// A word, or a row of characters with no spaces. With `choices`, it is one of them. The
    /// alphabet of a whole line has a space in it.
    Word {
        length: RangeInclusive<i128>,
        alphabet: Vec<u8>,
        choices: Vec<String>,
    },
}

/// A count or a subscript.
#[derive(Clone, Debug, PartialEq)]
pub enum Formula {
    Number(i128),
    /// The subscript of a `Repeat` round it. 0 is the outermost one in the same block.
    Index(usize),
    /// The value with this id, and a subscript for each `Repeat` round it, the outermost first.
    Value(usize, Vec<Formula>),
    /// One of `+ - * / % ^ min max` with two arguments, or `abs` or `len` with one. `other` is
    /// anything else.
    Call(&'static str, Vec<Formula>),
}

pub(crate) fn parts_of(model: &Model, id: LoopId) -> Vec<Part> {
    parts(model, &model.loops[id].body)
}

fn parts(model: &Model, nodes: &[Node]) -> Vec<Part> {
    let part = |node: &Node| match *node {
        Node::Value(id) => Part::Value(value(id, &model.vars[id])),
        Node::Literal(ref text) => Part::Literal(text.clone()),
        Node::Line(ref items) => Part::Line(parts(model, items)),
        Node::Repeat(id) => {
            let [first, count] = [&model.loops[id].first, &model.loops[id].count].map(formula);
            Part::Repeat { first, count, body: parts_of(model, id) }
        }
        Node::Block(ref name, ref kinds) => Part::Block {
            name: name.clone(),
            kinds: kinds.iter().map(|&kind| parts_of(model, kind)).collect(),
        },
    };
    let is_joined =
        |node: &Node, _: &Node| matches!(*node, Node::Value(id) if model.vars[id].joint.is_some());
    let group = |nodes: &[Node]| match *nodes {
        [Node::Value(first), .., Node::Value(last)] => Part::Value(joined(model, first, last)),
        _ => part(&nodes[0]),
    };
    nodes.chunk_by(is_joined).map(group).collect()
}

/// Values such as `m/d` are read as one word, `m_d`.
fn joined(model: &Model, first: usize, last: usize) -> Value {
    let names: Vec<_> = (first..=last).map(|id| value(id, &model.vars[id]).name).collect();
    let alphabet = model::Word::any(1).alphabet;
    let kind = Kind::Word { length: 3..=i128::MAX, alphabet, choices: Vec::new() };
    Value { id: first, name: names.join("_"), kind }
}

fn value(id: usize, var: &model::Var) -> Value {
    let range = var.facts.range;
    let low = if range.has_low() { range.low } else { i128::MIN };
    let range = low..=if range.has_high() { range.high } else { i128::MAX };
    let kind = match var.word() {
        Some(word) => Kind::Word {
            length: range,
            alphabet: word.alphabet.iter().copied().chain(word.spaced.then_some(b' ')).collect(),
            choices: word.choices.clone(),
        },
        None if var.places() > 0 => Kind::Decimal,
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

fn formula(expr: &Expr) -> Formula {
    let args = expr.args.iter().map(formula).collect();
    let sign = match expr.head {
        Head::Const(value) => return Formula::Number(value),
        Head::Letter(depth) => return Formula::Index(depth),
        Head::Value(id) => return Formula::Value(id, args),
        Head::Length(id) => return Formula::Call("len", vec![Formula::Value(id, args)]),
        Head::Op(Op::Add) => "+",
        Head::Op(Op::Sub) => "-",
        Head::Op(Op::Mul) => "*",
        Head::Op(Op::Div) => "/",
        Head::Op(Op::Rem) => "%",
        Head::Op(Op::Pow) => "^",
        Head::Op(Op::Min) => "min",
        Head::Op(Op::Max) => "max",
        Head::Abs => "abs",
        _ => "other",
    };
    Formula::Call(sign, args)
}
