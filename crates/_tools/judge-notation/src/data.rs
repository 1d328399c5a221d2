//! The values of one input, a column for each variable.
//!
//! Each loop numbers its rounds through the whole input. Element k of a variable belongs to round k
//! of its home, and run r of a loop belongs to round r of its parent.

use std::cell::Cell;
use std::ops::Range;

use crate::expr::{Letters, LoopId, VarId};
use crate::model::{Model, ROOT};
use crate::number::word_key;

/// How many terms the folds may go through in one input, apart from a few for each value.
pub const MOST_STEPS: i64 = 10_000_000;

#[derive(Clone, Default)]
pub struct Column {
    /// The numbers, or where each word ends in `bytes`.
    pub numbers: Vec<i128>,
    pub bytes: Vec<u8>,
    /// The line of the input that each element is on.
    pub lines: Vec<u32>,
}

impl Column {
    pub fn word_span(&self, at: usize) -> Range<usize> {
        self.bytes_of(at..at + 1)
    }

    /// Where these words are in `bytes`.
    pub fn bytes_of(&self, words: Range<usize>) -> Range<usize> {
        let start = |at: usize| at.checked_sub(1).map_or(0, |before| self.numbers[before] as usize);
        start(words.start)..start(words.end)
    }

    pub fn word(&self, at: usize) -> &[u8] {
        &self.bytes[self.word_span(at)]
    }

    /// Makes a word of the bytes that were added since the last one.
    pub fn end_word(&mut self) {
        self.numbers.push(self.bytes.len() as i128);
    }
}

#[derive(Clone, Default)]
pub struct Runs {
    /// For each run, its first round and that round's index.
    pub starts: Vec<(usize, i64)>,
    /// How many rounds have begun.
    pub rounds: usize,
    /// How many rounds the latest run will have, and how many of those have not begun.
    pub planned: usize,
    pub left: usize,
    /// As in its loop.
    pub step: i128,
}

impl Runs {
    /// The rounds of these runs.
    pub fn rounds_of(&self, runs: Range<usize>) -> Range<usize> {
        let start = |run: usize| self.starts.get(run).map_or(self.rounds, |start| start.0);
        start(runs.start)..start(runs.end)
    }

    /// How many rounds of the latest run come before the one that is under way.
    pub fn done(&self) -> usize {
        self.planned - self.left - 1
    }

    /// The index of the latest round.
    pub fn index(&self) -> i128 {
        self.starts.last().map_or(0, |&(start, first)| {
            i128::from(first) + ((self.rounds - start) as i128 - 1) * self.step
        })
    }
}

#[derive(Clone)]
pub struct Data<'m> {
    pub model: &'m Model,
    pub columns: Vec<Column>,
    pub runs: Vec<Runs>,
    pub totals: Vec<i128>,
    pub(crate) prefixes: Vec<Cell<Prefix>>,
    /// Below zero, nothing more is worked out.
    pub steps_left: Cell<i64>,
    /// Whether an element that a fold misses may be yet to come.
    pub(crate) is_unfinished: Cell<bool>,
}

/// How far a fold got last time. So a prefix sum costs one step for each element.
#[derive(Clone, Copy, Default)]
pub(crate) struct Prefix {
    /// Stands for all that the terms depend on.
    pub key: i128,
    pub next: i128,
    pub value: i128,
}

impl<'m> Data<'m> {
    pub fn new(model: &'m Model) -> Data<'m> {
        let columns = vec![Column::default(); model.vars.len()];
        let runs =
            model.loops.iter().map(|row| Runs { step: row.step, ..Runs::default() }).collect();
        Data {
            model,
            columns,
            runs,
            totals: vec![0; model.totals.len()],
            prefixes: vec![Cell::default(); model.folds],
            steps_left: Cell::new(MOST_STEPS),
            is_unfinished: Cell::new(false),
        }
    }

    pub fn len(&self, var: VarId) -> usize {
        self.columns[var].numbers.len()
    }

    /// The number, or the key of the word.
    pub fn value(&self, var: VarId, at: usize) -> i128 {
        let column = &self.columns[var];
        if self.model.vars[var].word().is_some() {
            word_key(column.word(at))
        } else {
            column.numbers[at]
        }
    }

    /// The number, or the length of the word.
    pub fn measure(&self, var: VarId, at: usize) -> i128 {
        let column = &self.columns[var];
        match self.model.vars[var].word() {
            Some(_) => column.word_span(at).len() as i128,
            None => column.numbers[at],
        }
    }

    /// Takes back the latest element.
    #[inline]
    pub fn retract(&mut self, var: VarId) {
        let column = &mut self.columns[var];
        column.numbers.pop();
        if !column.bytes.is_empty() {
            column.bytes.truncate(column.numbers.last().map_or(0, |&end| end as usize));
        }
    }

    /// Must be called after a value that a fold has gone through is changed.
    #[inline]
    pub fn forget_folds(&mut self) {
        self.prefixes.fill(Cell::default());
    }

    /// The indexes of the rounds that are under way, from the scope down to `id`.
    pub fn indexes(&self, id: LoopId) -> Letters {
        let mut letters = Letters::default();
        for (letter, &dim) in letters.iter_mut().zip(&self.model.loops[id].dims) {
            *letter = self.runs[dim].index();
        }
        letters
    }

    /// The rounds of `inner` so far in the latest round of `over`.
    pub fn rounds_within(&self, inner: LoopId, over: LoopId) -> Range<usize> {
        let runs = &self.runs[inner];
        if inner == over || inner == ROOT {
            return runs.rounds.saturating_sub(1)..runs.rounds;
        }
        runs.rounds_of(self.rounds_within(self.model.loops[inner].parent, over))
    }

    /// The elements of `var` so far in the latest round of `over`.
    pub fn elements_within(&self, var: VarId, over: LoopId) -> Range<usize> {
        let rounds = self.rounds_within(self.model.vars[var].home, over);
        rounds.start..rounds.end.min(self.len(var))
    }

    /// The name of an element, such as `A_3`.
    pub fn label(&self, var: VarId, mut round: usize) -> String {
        let mut indexes = Letters::default();
        for (depth, &dim) in self.model.dims(var).iter().enumerate().rev() {
            let starts = &self.runs[dim].starts;
            let run = starts.partition_point(|start| start.0 <= round) - 1;
            indexes[depth] =
                i128::from(starts[run].1) + (round - starts[run].0) as i128 * self.runs[dim].step;
            round = run;
        }
        self.model.vars[var].label(&indexes)
    }

    /// Appends an element as the judge writes it.
    pub fn print(&self, var: VarId, at: usize, out: &mut Vec<u8>) {
        let (column, var) = (&self.columns[var], &self.model.vars[var]);
        match var.word() {
            Some(_) => out.extend(column.word(at)),
            None => var.print(column.numbers[at], out),
        }
    }
}
