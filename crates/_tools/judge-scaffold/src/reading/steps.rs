//! The steps that read an input. Their names and counts are already code in one language.

use judge_notation::view::Kind;
use std::ops::RangeInclusive;

pub(super) enum Step {
    Value(Variable),
    /// Fixed text, which is read and dropped.
    Fixed(String),
    Line(Vec<Step>),
    /// Rounds whose values are kept.
    List(List),
    /// Rounds that are handled as they come: test cases or queries.
    Loop(Count, Vec<Step>),
    /// The kinds of query. The first word of each says which it is.
    Choice(Vec<Arm>),
    /// The test case or query of this name has been read.
    Handle(String),
}

pub(super) struct Variable {
    pub name: String,
    pub holds: Type,
}

#[derive(Clone, PartialEq)]
pub(super) enum Type {
    /// A number that says how many of something follow.
    Count,
    /// The same, but only for the row straight after it. It is not kept.
    RowLength,
    Integer(RangeInclusive<i128>),
    Decimal,
    Character,
    Word,
    /// A word from a fixed list.
    Keyword,
    /// A whole line, which may have spaces.
    Text,
}

pub(super) struct List {
    pub name: String,
    pub count: Count,
    /// The variable that counts the rounds from 0.
    pub index: String,
    pub rounds: Rounds,
    pub body: Vec<Step>,
}

/// What the counts inside a list depend on.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rounds {
    /// On nothing that changes from round to round, but for a [`Type::RowLength`].
    Alike,
    /// On a value that the round reads.
    ByValue,
    /// On the index.
    ByIndex,
}

pub(super) struct Count {
    pub code: String,
    /// It lies in here, as far as simple bounds show.
    pub range: RangeInclusive<i128>,
}

pub(super) struct Arm {
    pub label: String,
    /// What follows the label on its line.
    pub rest_of_line: Vec<Step>,
    pub then: Vec<Step>,
}

impl Type {
    /// The type of a value that no count depends on.
    pub fn of(kind: &Kind) -> Self {
        match kind {
            // Where nothing bounds a number, 64 bits are the likely size.
            Kind::Integer(range) => {
                let low = if *range.start() == i128::MIN { -1 } else { *range.start() };
                let high = if *range.end() == i128::MAX { i64::MAX.into() } else { *range.end() };
                Type::Integer(low..=high)
            }
            Kind::Decimal => Type::Decimal,
            Kind::Word { alphabet, .. } if alphabet.contains(&b' ') => Type::Text,
            Kind::Word { length, .. } if *length == (1..=1) => Type::Character,
            Kind::Word { choices, .. } if choices.is_empty() => Type::Word,
            Kind::Word { choices, .. } if choices.iter().all(|word| word.len() == 1) => {
                Type::Character
            }
            Kind::Word { .. } => Type::Keyword,
        }
    }
}

/// Whether every number of the range is a `T`.
pub(super) fn fits<T: TryFrom<i128>>(range: &RangeInclusive<i128>) -> bool {
    T::try_from(*range.start()).is_ok() && T::try_from(*range.end()).is_ok()
}

impl List {
    /// The names of what one round keeps, in order.
    pub fn kept(&self) -> Vec<&str> {
        let names = without_lines(&self.body).into_iter().filter_map(|step| match step {
            Step::Value(variable) if variable.holds != Type::RowLength => Some(&*variable.name),
            Step::List(list) => Some(&*list.name),
            _ => None,
        });
        names.collect()
    }

    /// The index, or `_` if no count needs it.
    pub fn needed_index(&self) -> &str {
        if self.rounds == Rounds::ByIndex { &self.index } else { "_" }
    }
}

/// Whether the labels are small numbers, and not words.
pub(super) fn are_numbered(arms: &[Arm]) -> bool {
    arms.iter().all(|arm| arm.label.parse::<u8>().is_ok_and(|n| n.to_string() == arm.label))
}

/// Each label as a literal, which all three languages spell alike.
pub(super) fn labels(arms: &[Arm]) -> Vec<String> {
    let quoted = |arm: &Arm| format!("{:?}", arm.label);
    arms.iter()
        .map(|arm| if are_numbered(arms) { arm.label.clone() } else { quoted(arm) })
        .collect()
}

/// The steps as a reader sees them that ignores line breaks.
pub(super) fn without_lines(steps: &[Step]) -> Vec<&Step> {
    let opened = steps.iter().flat_map(|step| match step {
        Step::Line(items) => items.iter().collect(),
        _ => vec![step],
    });
    opened.collect()
}

/// Whether any step, at any depth, passes the test.
pub(super) fn any_step(steps: &[Step], test: &impl Fn(&Step) -> bool) -> bool {
    let within = |step: &Step| match step {
        Step::Line(body) | Step::Loop(_, body) | Step::List(List { body, .. }) => {
            any_step(body, test)
        }
        Step::Choice(arms) => {
            arms.iter().any(|arm| any_step(&arm.rest_of_line, test) || any_step(&arm.then, test))
        }
        Step::Value(_) | Step::Fixed(_) | Step::Handle(_) => false,
    };
    steps.iter().any(|step| test(step) || within(step))
}
