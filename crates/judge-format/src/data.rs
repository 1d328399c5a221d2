//! The values of one input, a column for each variable, and formulas worked out on them.
//!
//! Each loop numbers its rounds through the whole input. Element k of a variable belongs to round k
//! of its home, and run r of a loop belongs to round r of its parent.

use std::ops::Range;

use crate::expr::{Expr, Head, Letters, VarId};
use crate::model::{LoopId, Model, ROOT};
use crate::number::{self, is_prime, word_key};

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
}

impl Runs {
    /// The rounds of these runs.
    pub fn rounds_of(&self, runs: Range<usize>) -> Range<usize> {
        let start = |run: usize| self.starts.get(run).map_or(self.rounds, |start| start.0);
        start(runs.start)..start(runs.end)
    }

    /// The index of the latest round.
    pub fn index(&self) -> i128 {
        self.starts
            .last()
            .map_or(0, |&(start, first)| i128::from(first) + (self.rounds - start) as i128 - 1)
    }
}

pub struct Data<'m> {
    pub model: &'m Model,
    pub columns: Vec<Column>,
    pub runs: Vec<Runs>,
    pub sums: Vec<i128>,
}

impl<'m> Data<'m> {
    pub fn new(model: &'m Model) -> Data<'m> {
        let columns = vec![Column::default(); model.vars.len()];
        let runs = vec![Runs::default(); model.loops.len()];
        Data { model, columns, runs, sums: vec![0; model.sums.len()] }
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

    /// The round that these subscripts lead to. `None` if there is none, or none yet.
    pub fn locate(&self, var: VarId, subscripts: &[Expr], letters: &Letters) -> Option<usize> {
        let home = &self.model.loops[self.model.vars[var].home];
        let mut round = self.runs[home.scope].rounds.checked_sub(1)?;
        for (&dim, subscript) in home.dims.iter().zip(subscripts) {
            let (runs, index) = (&self.runs[dim], self.quickly(subscript, letters)?);
            let offset = usize::try_from(index.checked_sub(runs.starts.get(round)?.1.into())?);
            round = runs.rounds_of(round..round + 1).nth(offset.ok()?)?;
        }
        Some(round)
    }

    /// Where the character that `cell` names is in its column's bytes.
    pub fn locate_cell(&self, cell: &Expr, letters: &Letters) -> Option<usize> {
        let (var, (position, row)) = (cell.var()?, cell.args.split_last()?);
        let at = self.locate(var, row, letters).filter(|&at| at < self.len(var))?;
        let offset =
            self.eval(position, letters)?.checked_sub(self.model.vars[var].word()?.first)?;
        self.columns[var].word_span(at).nth(usize::try_from(offset).ok()?)
    }

    /// The words that a `Count` looks through.
    pub fn counted_words(&self, count: &Expr, letters: &Letters) -> Option<Range<usize>> {
        let (var, subscripts) = (count.var()?, count.subscripts());
        let round = self.locate(var, subscripts, letters)?;
        let inner = self.model.dims(var)[subscripts.len()..].iter();
        let words = inner.fold(round..round + 1, |runs, &dim| self.runs[dim].rounds_of(runs));
        (words.end <= self.len(var)).then_some(words)
    }

    /// [`Data::eval`], without a call for the commonest cases.
    #[inline(always)]
    fn quickly(&self, expr: &Expr, letters: &Letters) -> Option<i128> {
        match expr.head {
            Head::Const(value) => Some(value),
            Head::Letter(letter) => Some(letters[letter]),
            _ => self.eval(expr, letters),
        }
    }

    /// `None` if it needs an element that does not exist, or is not read yet.
    pub fn eval(&self, expr: &Expr, letters: &Letters) -> Option<i128> {
        let arg = |at: usize| self.quickly(&expr.args[at], letters);
        let element = |var| self.locate(var, &expr.args, letters).filter(|&at| at < self.len(var));
        Some(match expr.head {
            Head::Const(value) => value,
            Head::Letter(letter) => letters[letter],
            Head::Value(var) => self.value(var, element(var)?),
            Head::Length(var) => self.columns[var].word_span(element(var)?).len() as i128,
            Head::Cell(var) => self.columns[var].bytes[self.locate_cell(expr, letters)?].into(),
            Head::Count(var) => {
                let (column, wanted) = (&self.columns[var], arg(expr.args.len() - 1)?);
                let bytes = &column.bytes[column.bytes_of(self.counted_words(expr, letters)?)];
                u8::try_from(wanted).map_or(0, |wanted| occurrences(bytes, wanted)) as i128
            }
            Head::Sum(sum) => self.sums[sum],
            Head::Op(op) => op.apply(arg(0)?, arg(1)?),
            Head::Abs => arg(0)?.saturating_abs(),
            Head::Prime => is_prime(arg(0)?).into(),
            Head::All | Head::Any => {
                // One part can settle it, even while another is unknown.
                let (settles, mut is_known) = (expr.head == Head::Any, true);
                for part in &expr.args {
                    match self.eval(part, letters) {
                        Some(value) if (value != 0) == settles => return Some(settles.into()),
                        value => is_known &= value.is_some(),
                    }
                }
                is_known.then_some(!settles)?.into()
            }
            Head::If => (arg(0)? == 0 || arg(1)? != 0).into(),
        })
    }

    /// The letters that make `anchor` name the element of the rounds that are under way.
    pub fn bind(&self, anchor: &Expr) -> Option<Letters> {
        let (mut letters, dims) = (Letters::default(), self.model.dims(anchor.var()?));
        for (subscript, &dim) in anchor.args.iter().zip(dims) {
            if let Some((letter, shift)) = subscript.shifted_letter() {
                letters[letter] = self.runs[dim].index() - shift;
            }
        }
        let mut pairs = anchor.args.iter().zip(dims);
        pairs
            .all(|(subscript, &dim)| {
                self.quickly(subscript, &letters) == Some(self.runs[dim].index())
            })
            .then_some(letters)
    }

    /// Calls `visit` with each value of the letters in `expr`, until it gives false.
    pub fn each_binding(&self, expr: &Expr, visit: &mut dyn FnMut(&Letters) -> bool) -> bool {
        match expr.has_letters().then(|| expr.anchors()).as_deref() {
            Some([anchor, ..]) => self.bind_from(anchor, 0, Letters::default(), visit),
            _ => visit(&Letters::default()),
        }
    }

    fn bind_from(
        &self,
        anchor: &Expr,
        depth: usize,
        mut letters: Letters,
        visit: &mut dyn FnMut(&Letters) -> bool,
    ) -> bool {
        let subscripts = anchor.subscripts();
        let (Some(var), Some(subscript)) = (anchor.var(), subscripts.get(depth)) else {
            return visit(&letters);
        };
        let is_bound = |letter| {
            subscripts[..depth]
                .iter()
                .any(|one| one.shifted_letter().is_some_and(|one| one.0 == letter))
        };
        let Some((letter, shift)) =
            subscript.shifted_letter().filter(|&(letter, _)| !is_bound(letter))
        else {
            return self.bind_from(anchor, depth + 1, letters, visit);
        };
        let extent = self.locate(var, &subscripts[..depth], &letters).and_then(|round| {
            let Some(&dim) = self.model.dims(var).get(depth) else {
                let first = self.model.vars[var].word().filter(|_| round < self.len(var))?.first;
                return Some((first, self.columns[var].word_span(round).len()));
            };
            let runs = &self.runs[dim];
            Some((runs.starts.get(round)?.1.into(), runs.rounds_of(round..round + 1).len()))
        });
        let (first, len) = extent.unwrap_or_default();
        (first..first + len as i128).all(|index| {
            letters[letter] = index - shift;
            self.bind_from(anchor, depth + 1, letters, visit)
        })
    }

    /// The name of an element, such as `A_3`.
    pub fn label(&self, var: VarId, mut round: usize) -> String {
        let mut indexes = Letters::default();
        for (depth, &dim) in self.model.dims(var).iter().enumerate().rev() {
            let starts = &self.runs[dim].starts;
            let run = starts.partition_point(|start| start.0 <= round) - 1;
            indexes[depth] = i128::from(starts[run].1) + (round - starts[run].0) as i128;
            round = run;
        }
        self.model.vars[var].label(&indexes)
    }

    /// Appends an element as the judge writes it.
    pub fn print(&self, var: VarId, at: usize, out: &mut Vec<u8>) {
        let (column, var) = (&self.columns[var], &self.model.vars[var]);
        match var.word() {
            Some(_) => out.extend(column.word(at)),
            None => number::print(column.numbers[at], var.places(), out),
        }
    }
}

/// Counts in bytes, a chunk at a time, which the compiler turns into vector instructions.
fn occurrences(bytes: &[u8], wanted: u8) -> usize {
    let in_chunk =
        |chunk: &[u8]| chunk.iter().fold(0, |n: u8, &byte| n.wrapping_add((byte == wanted).into()));
    bytes.chunks(224).map(|chunk| usize::from(in_chunk(chunk))).sum()
}
