//! Works out formulas on the values of an input.

use std::ops::Range;

use crate::data::Data;
use crate::expr::{Expr, Head, Letters, VarId};
use crate::number::is_prime;

impl Data<'_> {
    /// The round that these subscripts lead to. `None` if there is none, or none yet.
    pub fn locate(&self, var: VarId, subscripts: &[Expr], letters: &Letters) -> Option<usize> {
        let home = &self.model.loops[self.model.vars[var].home];
        let mut round = self.runs[home.scope].rounds.checked_sub(1)?;
        for (&dim, subscript) in home.dims.iter().zip(subscripts) {
            let (runs, index) = (&self.runs[dim], self.quickly(subscript, letters)?);
            let first = i128::from(runs.starts.get(round)?.1);
            let offset = usize::try_from(if runs.step < 0 {
                first.checked_sub(index)
            } else {
                index.checked_sub(first)
            }?);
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
            Head::Rounds(kind) => self.rounds_within(kind, self.model.outer(kind)).len() as i128,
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

    /// The numbers from the first formula to the second, which have no letters.
    pub fn eval_span(&self, [low, high]: &[Expr; 2]) -> Option<crate::range::Range> {
        let letters = Letters::default();
        Some(crate::range::Range::new(self.eval(low, &letters)?, self.eval(high, &letters)?))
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
            let (first, len) = (runs.starts.get(round)?.1, runs.rounds_of(round..round + 1).len());
            Some((i128::from(first) + runs.step.min(0) * (len as i128 - 1), len))
        });
        let (first, len) = extent.unwrap_or_default();
        (first..first + len as i128).all(|index| {
            letters[letter] = index - shift;
            self.bind_from(anchor, depth + 1, letters, visit)
        })
    }
}

/// Counts in bytes, a chunk at a time, which the compiler turns into vector instructions.
fn occurrences(bytes: &[u8], wanted: u8) -> usize {
    let in_chunk =
        |chunk: &[u8]| chunk.iter().fold(0, |n: u8, &byte| n.wrapping_add((byte == wanted).into()));
    bytes.chunks(224).map(|chunk| usize::from(in_chunk(chunk))).sum()
}
