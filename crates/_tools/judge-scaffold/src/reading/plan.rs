//! Plans the reading of a format: what is kept, under which name, and how many times.
//!
//! Rust and Python keep a round of a list as one tuple, so `u_i v_i` becomes `uv`. C++ keeps an
//! array for each name.

use super::counts::{OpenList, Place, Scope};
use super::names::{Names, identifier};
use super::steps::{Arm, List, Rounds, Step, Type, Variable};
use judge_notation::view::{Formula, Kind, Part, Value};
use judge_runner::Language;
use std::collections::HashMap;

/// A tuple of more values than this is named `rows`.
const MOST_JOINED_NAMES: usize = 4;

/// `None` if a count cannot be written.
pub(super) fn steps(all: &[Part], language: Language) -> Option<Vec<Step>> {
    let (places, ranges, firsts, lists) = Default::default();
    let scope = Scope { language, places, ranges, firsts, lists };
    let mut planner = Planner { scope, names: Names::new(language), uses: HashMap::new() };
    planner.count_uses(all);
    planner.parts(all, &[])
}

struct Planner {
    scope: Scope,
    names: Names,
    /// How often each value, by id, is part of a count.
    uses: HashMap<usize, usize>,
}

impl Planner {
    fn count_uses(&mut self, parts: &[Part]) {
        for part in parts {
            match part {
                Part::Repeat { count, body, .. } => {
                    ids_in(count).into_iter().for_each(|id| *self.uses.entry(id).or_default() += 1);
                    self.count_uses(body);
                }
                Part::Line(items) => self.count_uses(items),
                Part::Block { kinds, .. } => kinds.iter().for_each(|kind| self.count_uses(kind)),
                Part::Value(_) | Part::Literal(_) => {}
            }
        }
    }

    fn keeps_arrays(&self) -> bool {
        self.scope.language == Language::Cpp
    }

    /// `round` is the body of the innermost list that the parts are in.
    fn parts(&mut self, parts: &[Part], round: &[Part]) -> Option<Vec<Step>> {
        let mut steps = Vec::new();
        for part in parts {
            match part {
                Part::Value(value) => steps.push(Step::Value(self.variable(value, round))),
                Part::Literal(text) => steps.push(Step::Fixed(text.clone())),
                Part::Line(items) => steps.push(Step::Line(self.parts(items, round)?)),
                Part::Repeat { first, count, body } => {
                    steps.push(self.repeat(first, count, body, round)?);
                }
                Part::Block { name, kinds } => steps.extend(self.block(name, kinds)?),
            }
        }
        Some(steps)
    }

    fn variable(&mut self, value: &Value, round: &[Part]) -> Variable {
        let holds = match &value.kind {
            _ if self.is_row_length(value, round) => Type::RowLength,
            Kind::Integer(_) if self.uses.contains_key(&value.id) => Type::Count,
            kind => Type::of(kind),
        };
        if let Kind::Integer(range) = &value.kind {
            self.scope.ranges.insert(value.id, range.clone());
        }
        self.scope
            .firsts
            .insert(value.id, self.scope.lists.iter().map(|list| list.first).collect());
        if let Some(Place::Array(name)) = self.scope.places.get(&value.id) {
            return Variable { name: name.clone(), holds };
        }
        let name = self.local(&value.name);
        let place = match self.scope.lists.len().checked_sub(1) {
            Some(depth) if holds != Type::RowLength => Place::InRound(name.clone(), depth),
            _ => Place::Variable(name.clone()),
        };
        self.scope.places.insert(value.id, place);
        Variable { name, holds }
    }

    /// Inside a list, `A` becomes `A_i`.
    fn local(&mut self, name: &str) -> String {
        match self.scope.lists.last() {
            Some(list) => self.names.add(&format!("{name}_{}", list.index)),
            None => self.names.add(name),
        }
    }

    /// Whether the value is only the length of the row after it, which the row itself will show.
    fn is_row_length(&self, value: &Value, round: &[Part]) -> bool {
        let leads = |pair: &[&Part]| match pair {
            [Part::Value(first), Part::Repeat { count: Formula::Value(id, _), .. }] => {
                first.id == value.id && *id == value.id
            }
            _ => false,
        };
        let is_used_once = self.uses.get(&value.id) == Some(&1);
        !self.keeps_arrays() && is_used_once && without_lines(round).windows(2).any(leads)
    }

    fn repeat(
        &mut self,
        first: &Formula,
        count: &Formula,
        body: &[Part],
        round: &[Part],
    ) -> Option<Step> {
        let (count, values) = (self.scope.count(count)?, values(body));
        if values.is_empty() {
            let body = self.in_own_scope(|planner| planner.parts(body, round))?;
            return Some(Step::Loop(count, body));
        }
        let name = self.name_list(&values, body);
        let first = if let Formula::Number(first) = first { Some(*first) } else { None };
        let list = self.in_own_scope(|planner| {
            let is_free = |letter: &&str| !planner.names.taken.iter().any(|name| name == letter);
            let letter = ["i", "j", "k", "l"].into_iter().find(is_free).unwrap_or("i");
            let index = planner.names.add(letter);
            planner.scope.lists.push(OpenList { index, first, rounds: Rounds::Alike });
            let body = planner.parts(body, body)?;
            let OpenList { index, rounds, .. } = planner.scope.lists.pop()?;
            Some(List { name, count, index, rounds, body })
        })?;
        if !self.keeps_arrays() {
            self.move_into(&list, &values);
        }
        Some(Step::List(list))
    }

    /// The name of the list's tuples. With arrays, each value is named, and the list is not.
    fn name_list(&mut self, values: &[&Value], body: &[Part]) -> String {
        if self.keeps_arrays() {
            for value in values {
                let array = || Place::Array(self.names.add(&value.name));
                self.scope.places.entry(value.id).or_insert_with(array);
            }
            return String::new();
        }
        let kept = values.iter().filter(|value| !self.is_row_length(value, body));
        let names: Vec<&str> = kept.map(|value| value.name.as_str()).collect();
        let joint = if names.iter().all(|name| name.len() == 1) { "" } else { "_" };
        self.local(&if names.len() > MOST_JOINED_NAMES { "rows".into() } else { names.join(joint) })
    }

    /// Once a list is read, a later count finds its values only in it.
    fn move_into(&mut self, list: &List, values: &[&Value]) {
        let kept = list.kept();
        for value in values {
            let Some(Place::InRound(name, _)) = self.scope.places.remove(&value.id) else {
                continue;
            };
            if let Some(nth) = kept.iter().position(|kept| *kept == name) {
                let place = Place::Element(list.name.clone(), (kept.len() > 1).then_some(nth));
                self.scope.places.insert(value.id, place);
            }
        }
    }

    fn block(&mut self, name: &str, kinds: &[Vec<Part>]) -> Option<Vec<Step>> {
        let outer = std::mem::take(&mut self.scope.lists);
        let mut read = |kind: &[Part]| {
            let mut steps = self.in_own_scope(|planner| planner.parts(kind, &[]))?;
            steps.push(Step::Handle(identifier(name).to_ascii_lowercase()));
            Some(steps)
        };
        let steps = match kinds {
            [only] => read(only)?,
            _ => {
                let arms = kinds.iter().map(|kind| arm(read(kind)?));
                vec![Step::Choice(arms.collect::<Option<_>>()?)]
            }
        };
        self.scope.lists = outer;
        Some(steps)
    }

    fn in_own_scope<T>(&mut self, plan: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.names.taken.len();
        let planned = plan(self);
        self.names.taken.truncate(outer);
        planned
    }
}

/// Parts a kind of query from the fixed text that it starts with.
fn arm(steps: Vec<Step>) -> Option<Arm> {
    let mut steps = steps.into_iter();
    let Step::Line(items) = steps.next()? else { return None };
    let mut items = items.into_iter();
    let Step::Fixed(label) = items.next()? else { return None };
    Some(Arm { label, rest_of_line: items.collect(), then: steps.collect() })
}

fn ids_in(formula: &Formula) -> Vec<usize> {
    match formula {
        Formula::Value(id, _) => vec![*id],
        Formula::Call(_, arguments) => arguments.iter().flat_map(ids_in).collect(),
        Formula::Number(_) | Formula::Index(_) => Vec::new(),
    }
}

fn without_lines(parts: &[Part]) -> Vec<&Part> {
    let opened = parts.iter().flat_map(|part| match part {
        Part::Line(items) => items.iter().collect(),
        _ => vec![part],
    });
    opened.collect()
}

/// Those of test cases and queries are left out.
fn values(parts: &[Part]) -> Vec<&Value> {
    let found = parts.iter().flat_map(|part| match part {
        Part::Value(value) => vec![value],
        Part::Line(body) | Part::Repeat { body, .. } => values(body),
        Part::Literal(_) | Part::Block { .. } => Vec::new(),
    });
    found.collect()
}
