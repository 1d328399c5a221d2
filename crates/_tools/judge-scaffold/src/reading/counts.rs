//! The counts of a format as expressions.

use std::collections::HashMap;

use judge_notation::expr::{Expr, Head};
use judge_notation::number::Op;

use super::spelling::fill;
use super::steps::Rounds;

/// How code reaches a value that has been read.
pub(super) enum ValuePlace {
    /// With a depth, each round of the list at that depth reads it anew.
    Variable(String, Option<usize>),
    /// In a list. The second part picks it from a tuple.
    Element(String, String),
    /// In an array of its own, with an index for each list round it.
    Array(String),
}

/// A list round the code that is being planned.
pub(super) struct OpenList {
    pub index: String,
    /// The statement's subscript for index 0, if it is a number.
    pub first: Option<i128>,
    pub rounds: Rounds,
}

/// What a count may refer to.
pub(super) struct CountScope {
    /// See [`Spelling::divide`](super::spelling::Spelling::divide).
    pub divide: &'static str,
    /// By the value's id.
    pub places: HashMap<usize, ValuePlace>,
    /// By the value's id: the [`OpenList::first`] of each list that it was read in.
    pub firsts: HashMap<usize, Vec<Option<i128>>>,
    /// The outermost comes first.
    pub lists: Vec<OpenList>,
}

#[derive(Default)]
struct Sum {
    plus: Vec<String>,
    minus: Vec<String>,
    constant: i128,
}

impl CountScope {
    /// `None` for a formula that no statement is likely to have.
    pub fn count(&mut self, formula: &Expr) -> Option<String> {
        match formula.head {
            // Inside a larger count, a shift has brackets.
            Head::Op(Op::Pow) if formula.args[0] == Expr::number(2) => {
                Some(format!("1 << {}", self.factor(&formula.args[1])?))
            }
            _ => self.expression(formula),
        }
    }

    fn expression(&mut self, formula: &Expr) -> Option<String> {
        let mut sum = Sum::default();
        self.add(formula, 1, &mut sum)?;
        let Sum { mut plus, mut minus, constant } = sum;
        if constant != 0 || plus.is_empty() {
            let size = u32::try_from(constant.unsigned_abs()).ok()?;
            if constant < 0 { &mut minus } else { &mut plus }.push(size.to_string());
        }
        // What is added comes first, so that no step goes below zero.
        (!plus.is_empty()).then(|| [vec![plus.join(" + ")], minus].concat().join(" - "))
    }

    fn factor(&mut self, formula: &Expr) -> Option<String> {
        self.expression(formula).map(|code| bracketed(&code))
    }

    fn add(&mut self, formula: &Expr, sign: i128, sum: &mut Sum) -> Option<()> {
        let term = match (formula.head, &formula.args[..]) {
            (Head::Const(number), _) => {
                sum.constant = sum.constant.checked_add(number.checked_mul(sign)?)?;
                return Some(());
            }
            (Head::Letter(depth), _) => {
                self.add(&Expr::number(self.lists.get(depth)?.first?), sign, sum)?;
                let list = self.lists.get_mut(depth)?;
                list.rounds = Rounds::ByIndex;
                list.index.clone()
            }
            (Head::Value(id), subscripts) => self.value(id, subscripts)?,
            (Head::Op(op @ (Op::Add | Op::Sub)), [a, b]) => {
                self.add(a, sign, sum)?;
                return self.add(b, if op == Op::Add { sign } else { -sign }, sum);
            }
            (Head::Op(op), [a, b]) => self.operation(op, a, b)?,
            _ => return None,
        };
        if sign > 0 { &mut sum.plus } else { &mut sum.minus }.push(term);
        Some(())
    }

    fn operation(&mut self, op: Op, left: &Expr, right: &Expr) -> Option<String> {
        let is_product = left.head == Head::Op(Op::Mul) && op != Op::Pow;
        let a = if is_product { self.expression(left)? } else { self.factor(left)? };
        let b = self.factor(right)?;
        Some(match op {
            Op::Mul => format!("{a} * {b}"),
            Op::Rem => format!("{a} % {b}"),
            Op::Div => fill!(self.divide, a, b),
            Op::Pow if *left == Expr::number(2) => format!("(1 << {b})"),
            Op::Pow if *right == Expr::number(2) => format!("{a} * {a}"),
            _ => return None,
        })
    }

    fn value(&mut self, id: usize, subscripts: &[Expr]) -> Option<String> {
        match self.places.get(&id)? {
            ValuePlace::Variable(name, None) => Some(name.clone()),
            ValuePlace::Variable(name, Some(depth)) => {
                let list = self.lists.get_mut(*depth)?;
                list.rounds = list.rounds.max(Rounds::ByValue);
                Some(name.clone())
            }
            ValuePlace::Element(list, column) => {
                let (list, column) = (list.clone(), column.clone());
                Some(format!("{list}[{}]{column}", self.positions(id, subscripts)?.pop()?))
            }
            ValuePlace::Array(name) => {
                let name = name.clone();
                Some(format!("{name}[{}]", self.positions(id, subscripts)?.join("][")))
            }
        }
    }

    /// The subscripts of a value, counted from 0.
    fn positions(&mut self, id: usize, subscripts: &[Expr]) -> Option<Vec<String>> {
        let firsts = self.firsts.get(&id)?.clone();
        let position = |(subscript, first): (&Expr, Option<i128>)| {
            self.expression(&subscript.clone().plus(-first?))
        };
        subscripts.iter().zip(firsts).map(position).collect()
    }
}

/// The code as one operand.
pub(super) fn bracketed(code: &str) -> String {
    if code.contains(' ') { format!("({code})") } else { code.to_owned() }
}
