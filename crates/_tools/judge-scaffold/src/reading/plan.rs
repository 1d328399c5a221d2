//! Plans the reading of a format: what is kept, under which name, and how many times.

use std::collections::HashMap;

use itertools::Itertools;
use judge_notation::expr::{Expr, Head};

use super::counts::{CountScope, OpenList, ValuePlace};
use super::parts::{Part, Value};
use super::spelling::{Lists, Spelling, fill};
use super::steps::{Arm, List, Needs, ReadValue, Rounds, Step, Type, kept};

/// A tuple of more values than this is named `rows`.
const MOST_JOINED_NAMES: usize = 4;
const MANY_LINES: i128 = 50_000;

/// `None` if a count or a kind of query cannot be written.
pub(super) fn steps(parts: &[Part], spelling: &Spelling) -> Option<Vec<Step>> {
    let (places, firsts, lists) = Default::default();
    let scope = CountScope { divide: spelling.divide, places, firsts, lists };
    let counted = every(parts).into_iter().flat_map(|part| match part {
        Part::Repeat { count, .. } => count.vars(),
        _ => Vec::new(),
    });
    Planner { spelling, scope, names: Vec::new(), uses: counted.counts() }.parts(parts, &[])
}

pub(super) fn needs(parts: &[Part]) -> Needs {
    let (all, mut needs) = (every(parts), Needs::default());
    let range = |wanted: usize| {
        all.iter().find_map(|part| match part {
            Part::Value(Value { id, holds: Type::Integer(range), .. }) if *id == wanted => {
                Some(range)
            }
            _ => None,
        })
    };
    let may_be_zero = |count: &Expr| match count.head {
        Head::Const(number) => number == 0,
        Head::Value(id) => range(id).is_none_or(|range| *range.start() <= 0),
        _ => true,
    };
    let is_large = |id| range(id).is_some_and(|range| *range.end() >= MANY_LINES);
    for part in &all {
        match part {
            Part::Value(value) => needs.text |= value.holds == Type::Text,
            Part::Line(items) => {
                needs.empty_row |=
                    matches!(&items[..], [Part::Repeat { count, .. }] if may_be_zero(count));
            }
            Part::Repeat { count, body, .. } => {
                let has_lines = every(body).iter().any(|part| matches!(part, Part::Line(_)));
                needs.many_lines |= has_lines && count.vars().into_iter().any(is_large);
            }
            _ => {}
        }
    }
    needs
}

struct Planner<'a> {
    spelling: &'a Spelling,
    scope: CountScope,
    /// The variables that are in scope.
    names: Vec<String>,
    /// How often each value, by id, is part of a count.
    uses: HashMap<usize, usize>,
}

impl Planner<'_> {
    /// `round` is the body of the innermost list that the parts are in.
    fn parts(&mut self, parts: &[Part], round: &[Part]) -> Option<Vec<Step>> {
        let mut steps = Vec::new();
        for part in parts {
            match part {
                Part::Value(value) => steps.push(Step::Value(self.variable(value, round))),
                Part::Literal(text) => steps.push(Step::Fixed(text.clone())),
                Part::Line(items) if self.spelling.lines.is_none() => {
                    steps.extend(self.parts(items, round)?);
                }
                // Split at its spaces, the line would lose the end of the text.
                Part::Line(items) if items.len() > 1 && needs(items).text => return None,
                Part::Line(items) => steps.push(Step::Line(self.parts(items, round)?)),
                Part::Repeat { first, count, body } => steps.push(self.repeat(first, count, body)?),
                Part::Block { name, kinds } => steps.extend(self.block(name, kinds)?),
            }
        }
        Some(steps)
    }

    fn variable(&mut self, value: &Value, round: &[Part]) -> ReadValue {
        let holds = match &value.holds {
            Type::Integer(_) if self.uses.contains_key(&value.id) => Type::Count,
            holds => holds.clone(),
        };
        let firsts = self.scope.lists.iter().map(|list| list.first).collect();
        self.scope.firsts.insert(value.id, firsts);
        if let Some(ValuePlace::Array(name)) = self.scope.places.get(&value.id) {
            let (name, subscripts) = (name.clone(), self.subscripts());
            return ReadValue { name, subscripts, holds, is_row_length: false };
        }
        let name = self.local(&value.name);
        let depth = self.scope.lists.len().checked_sub(1);
        self.scope.places.insert(value.id, ValuePlace::Variable(name.clone(), depth));
        let is_row_length = self.is_row_length(value, round);
        ReadValue { name, subscripts: String::new(), holds, is_row_length }
    }

    fn subscripts(&self) -> String {
        self.scope.lists.iter().map(|list| format!("[{}]", list.index)).collect()
    }

    /// Inside a list, `A` becomes `A_i`.
    fn local(&mut self, name: &str) -> String {
        match self.scope.lists.last() {
            Some(list) => self.declare(&format!("{name}_{}", list.index)),
            None => self.declare(name),
        }
    }

    /// Brings a variable into scope, under a name that is legal and hides nothing.
    fn declare(&mut self, name: &str) -> String {
        let mut name = identifier(name);
        if (self.spelling.is_lowered)(&name) {
            name.make_ascii_lowercase();
        }
        name.extend(self.spelling.reserved.split(' ').contains(&&*name).then_some('_'));
        let numbered = (2..).map(|nth| format!("{name}{nth}"));
        let mut candidates = std::iter::once(name.clone()).chain(numbered);
        let free = candidates.find(|candidate| !self.names.contains(candidate)).unwrap_or_default();
        self.names.push(free.clone());
        free
    }

    fn is_row_length(&self, value: &Value, round: &[Part]) -> bool {
        let leads = |pair: (&Part, &Part)| match pair {
            (Part::Value(first), Part::Repeat { count, .. }) => {
                first.id == value.id && count.head == Head::Value(value.id)
            }
            _ => false,
        };
        let items = round.iter().flat_map(|part| match part {
            Part::Line(items) => &items[..],
            _ => std::slice::from_ref(part),
        });
        self.uses.get(&value.id) == Some(&1) && items.tuple_windows().any(leads)
    }

    fn repeat(&mut self, first: &Expr, count: &Expr, body: &[Part]) -> Option<Step> {
        let (count, subscripts, inside) =
            (self.scope.count(count)?, self.subscripts(), every(body));
        let is_kept = !inside.iter().any(|part| matches!(part, Part::Block { .. }));
        let values = inside.into_iter().filter_map(|part| match part {
            Part::Value(value) if is_kept => Some(value),
            _ => None,
        });
        let values = values.collect_vec();
        let name = self.name_list(&values, body);
        let first = first.constant();

        let outer = self.names.len();
        // A loop over test cases leaves the usual letters to the solution.
        let letters: &[&str] = if values.is_empty() { &["nth"] } else { &["i", "j", "k", "l"] };
        let letter = letters.iter().find(|&letter| !self.names.iter().any(|name| name == letter));
        let index = self.declare(letter.unwrap_or(&letters[0]));
        self.scope.lists.push(OpenList { index, first, rounds: Rounds::Alike });
        let body = self.parts(body, body)?;
        let OpenList { index, rounds, .. } = self.scope.lists.pop()?;
        self.names.truncate(outer);

        let list = List { name, subscripts, count, index, rounds, body };
        self.move_into(&list, &values);
        Some(if values.is_empty() { Step::Loop(list) } else { Step::List(list) })
    }

    /// The name of the list's tuples. With arrays, each value is named, and the list is not.
    fn name_list(&mut self, values: &[&Value], body: &[Part]) -> String {
        if matches!(self.spelling.lists, Lists::Arrays(_)) || values.is_empty() {
            for value in values {
                if !self.scope.places.contains_key(&value.id) {
                    let array = ValuePlace::Array(self.declare(&value.name));
                    self.scope.places.insert(value.id, array);
                }
            }
            return String::new();
        }
        let kept = values.iter().filter(|value| !self.is_row_length(value, body));
        let names = kept.map(|value| value.name.as_str()).collect_vec();
        let joint = if names.iter().all(|name| name.len() == 1) { "" } else { "_" };
        self.local(&if names.len() > MOST_JOINED_NAMES { "rows".into() } else { names.join(joint) })
    }

    /// Once a list of tuples is read, a later count finds its values only in it.
    fn move_into(&mut self, list: &List, values: &[&Value]) {
        let Lists::Tuples(tuples) = self.spelling.lists else { return };
        let kept = kept(&list.body);
        for value in values {
            if let Some(ValuePlace::Variable(name, Some(_))) = self.scope.places.remove(&value.id)
                && let Some(nth) = kept.iter().position(|kept| *kept == name)
            {
                let nth = nth.to_string();
                let column = if kept.len() > 1 { fill!(tuples.column, nth) } else { String::new() };
                self.scope.places.insert(value.id, ValuePlace::Element(list.name.clone(), column));
            }
        }
    }

    fn block(&mut self, name: &str, kinds: &[Vec<Part>]) -> Option<Vec<Step>> {
        let lists = std::mem::take(&mut self.scope.lists);
        let variable = (kinds.len() > 1).then(|| self.declare("kind"));
        let outer = self.names.len();
        let read = |kind: &Vec<Part>| {
            let mut steps = self.parts(kind, &[])?;
            self.names.truncate(outer);
            steps.push(Step::Handle(identifier(name).to_ascii_lowercase()));
            Some(steps)
        };
        let mut kinds: Vec<_> = kinds.iter().map(read).collect::<Option<_>>()?;
        self.scope.lists = lists;
        let Some(variable) = variable else { return kinds.pop() };
        Some(vec![Step::Choice(variable, kinds.into_iter().map(arm).collect::<Option<_>>()?)])
    }
}

/// Parts a kind of query from the fixed text that it starts with.
fn arm(mut then: Vec<Step>) -> Option<Arm> {
    let mut rest_of_line = match then.remove(0) {
        Step::Line(items) if !items.is_empty() => items,
        first => vec![first],
    };
    let Step::Fixed(label) = rest_of_line.remove(0) else { return None };
    // Inside quotes, each language gives a meaning to some pair of signs, such as Ruby's `#{`.
    let is_plain = |c: char| c.is_alphanumeric() || "+-*/=<>?!_".contains(c);
    let is_one_sign = label.len() == 1 && label.as_bytes()[0].is_ascii_punctuation();
    (is_one_sign || label.chars().all(is_plain)).then_some(Arm { label, rest_of_line, then })
}

/// Only letters, digits and single underscores, with a letter first.
fn identifier(name: &str) -> String {
    let name = name.replace('\'', "_prime");
    let words = name.split(|c: char| !c.is_ascii_alphanumeric());
    let name = words.filter(|word| !word.is_empty()).join("_");
    if name.starts_with(|c: char| c.is_ascii_alphabetic()) { name } else { format!("x{name}") }
}

/// The parts, each followed by all that is inside it.
fn every(parts: &[Part]) -> Vec<&Part> {
    let mut all = Vec::new();
    for part in parts {
        all.push(part);
        match part {
            Part::Line(body) | Part::Repeat { body, .. } => all.extend(every(body)),
            Part::Block { kinds, .. } => all.extend(kinds.iter().flat_map(|kind| every(kind))),
            Part::Value(_) | Part::Literal(_) => {}
        }
    }
    all
}
