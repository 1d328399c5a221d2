//! The steps that read an input. Their names and counts are already code in one language.

use std::ops::RangeInclusive;

pub(super) enum Step {
    Value(ReadValue),
    /// Fixed text, which is read and dropped.
    Fixed(String),
    /// Only for a language that reads a line at a time.
    Line(Vec<Step>),
    /// Rounds whose values are kept.
    List(List),
    /// Rounds that are handled as they come: test cases or queries. It has no name.
    Loop(List),
    /// The kinds of query, and the variable for the word that says which it is.
    Choice(String, Vec<Arm>),
    /// The test case or query of this name has been read.
    Handle(String),
}

pub(super) struct ReadValue {
    pub name: String,
    /// `[i][j]` for an element of an array inside two lists.
    pub subscripts: String,
    pub holds: Type,
    /// It is only the length of the row after it, which the row itself will show.
    pub is_row_length: bool,
}

#[derive(Clone, PartialEq)]
pub(super) enum Type {
    /// A number that says how many of something follow.
    Count,
    Integer(RangeInclusive<i128>),
    Decimal,
    Character,
    /// A word that is likely to be indexed, such as a row of a board.
    Letters,
    Word,
    /// A whole line, which may have spaces.
    Text,
}

pub(super) struct List {
    pub name: String,
    /// As for a [`ReadValue`].
    pub subscripts: String,
    pub count: String,
    /// The variable that counts the rounds from 0.
    pub index: String,
    pub rounds: Rounds,
    pub body: Vec<Step>,
}

/// What the counts inside a list depend on.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rounds {
    /// On nothing that changes from round to round.
    Alike,
    /// On a value that the round reads.
    ByValue,
    /// On the index.
    ByIndex,
}

pub(super) struct Arm {
    pub label: String,
    /// What follows the label on its line, for a language that reads a line at a time.
    pub rest_of_line: Vec<Step>,
    pub then: Vec<Step>,
}

/// What a format has that changes how a language had best read it.
#[derive(Clone, Copy, Default)]
pub(super) struct Needs {
    /// A line that may have spaces.
    pub text: bool,
    /// A row that may have no value.
    pub empty_row: bool,
    /// So many lines that a slow reader takes a real share of the time limit.
    pub many_lines: bool,
}

impl Type {
    /// Whether it is an integer that is no further from 0 than this. Any count is.
    pub fn is_within(&self, most: i128) -> bool {
        match self {
            Type::Integer(range) => -most <= *range.start() && *range.end() <= most,
            other => *other == Type::Count,
        }
    }
}

/// Whether every number of the range is a `T`.
pub(super) fn fits<T: TryFrom<i128>>(range: &RangeInclusive<i128>) -> bool {
    T::try_from(*range.start()).is_ok() && T::try_from(*range.end()).is_ok()
}

/// The names of what one round of a list keeps, in order.
pub(super) fn kept(round: &[Step]) -> Vec<&str> {
    let names = round.iter().flat_map(|step| match step {
        Step::Value(variable) if !variable.is_row_length => vec![&*variable.name],
        Step::List(list) => vec![&*list.name],
        Step::Line(items) => kept(items),
        _ => Vec::new(),
    });
    names.collect()
}
