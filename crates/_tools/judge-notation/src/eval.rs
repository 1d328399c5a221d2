//! Works out formulas on the values of an input.

use crate::data::{Data, Prefix};
use crate::expr::{Binder, Expr, Head, Letters, VarId};
use crate::number::{fingerprint, is_prime};
use crate::range::Range;

impl Data<'_> {
    /// The round that these subscripts lead to. `None` if there is none, or none yet.
    pub fn locate(&self, var: VarId, subscripts: &[Expr], letters: &Letters) -> Option<usize> {
        let home = &self.model.loops[self.model.vars[var].home];
        let mut round = self.runs[home.scope].rounds.checked_sub(1)?;
        for (&dim, subscript) in home.dims.iter().zip(subscripts) {
            let (runs, index) = (&self.runs[dim], self.eval(subscript, letters)?);
            let first = i128::from(runs.starts.get(round)?.1);
            let (low, high) = if runs.step < 0 { (index, first) } else { (first, index) };
            let offset = usize::try_from(high.checked_sub(low)?).ok()?;
            round = runs.rounds_of(round..round + 1).nth(offset)?;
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

    /// The words that an `Occurrences` looks through.
    pub fn counted_words(&self, count: &Expr, letters: &Letters) -> Option<std::ops::Range<usize>> {
        let (var, subscripts) = (count.var()?, count.subscripts());
        let round = self.locate(var, subscripts, letters)?;
        let inner = self.model.dims(var)[subscripts.len()..].iter();
        let words = inner.fold(round..round + 1, |runs, &dim| self.runs[dim].rounds_of(runs));
        (words.end <= self.len(var)).then_some(words)
    }

    /// `None` if it needs an element that does not exist, or is not read yet.
    pub fn eval(&self, expr: &Expr, letters: &Letters) -> Option<i128> {
        let arg = |at: usize| self.eval(&expr.args[at], letters);
        let element = |var| self.locate(var, &expr.args, letters).filter(|&at| at < self.len(var));
        Some(match expr.head {
            Head::Const(value) => value,
            Head::Letter(letter) => letters[letter],
            Head::Value(var) => self.value(var, element(var)?),
            Head::Length(var) => self.columns[var].word_span(element(var)?).len() as i128,
            Head::Cell(var) => self.columns[var].bytes[self.locate_cell(expr, letters)?].into(),
            Head::Occurrences(var) => {
                let (column, wanted) = (&self.columns[var], arg(expr.args.len() - 1)?);
                let bytes = &column.bytes[column.bytes_of(self.counted_words(expr, letters)?)];
                u8::try_from(wanted).map_or(0, |wanted| occurrences(bytes, wanted)) as i128
            }
            Head::Total(total) | Head::SoFar(total) => self.totals[total],
            Head::Fold { .. } => self.fold(expr, *letters)?,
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

    /// [`Data::eval`] while the input is still being made: a fold needs all its terms.
    #[inline]
    pub fn eval_so_far(&self, expr: &Expr, letters: &Letters) -> Option<i128> {
        self.is_unfinished.set(true);
        let value = self.eval(expr, letters);
        self.is_unfinished.set(false);
        value
    }

    /// The numbers from the first formula to the second.
    pub fn span(&self, ends: &[Expr], letters: &Letters) -> Option<Range> {
        Some(Range::new(self.eval(&ends[0], letters)?, self.eval(&ends[1], letters)?))
    }

    /// Passes over a term that needs an element which does not exist, as `A_{N+1}` does.
    fn fold(&self, fold: &Expr, mut letters: Letters) -> Option<i128> {
        let Head::Fold { op, letter, id } = fold.head else { return None };
        let Range { low: first, high: last } = self.span(&fold.args, &letters)?;
        let key = fingerprint([first, self.dependence(&fold.args[2], fold.letters(), &letters)]);
        let mut prefix = self.prefixes[id].get();
        if prefix.key != key || prefix.next - 1 > last {
            prefix = Prefix { key, next: first, value: op.identity() };
        }
        let mut value = prefix.value;
        for index in prefix.next..=last {
            letters[letter] = self.step(index, last).then_some(index)?;
            match self.eval(&fold.args[2], &letters) {
                Some(term) => value = op.apply(value, term),
                None if self.is_unfinished.get() => return None,
                None => continue,
            }
            if prefix.next == index {
                prefix = Prefix { key, next: index.saturating_add(1), value };
                self.prefixes[id].set(prefix);
            }
        }
        Some(value)
    }

    /// A number that changes when `term` may change: with the parts of it that have only `outer`
    /// letters, and with the test case that its elements belong to.
    fn dependence(&self, term: &Expr, outer: u8, letters: &Letters) -> i128 {
        if term.letters() & !outer == 0 {
            return self.eval(term, letters).unwrap_or(i128::MIN);
        }
        let mut key = term.var().map_or(0, |var| self.runs[self.model.scope(var)].rounds as i128);
        for arg in &term.args {
            key = fingerprint([key, self.dependence(arg, outer, letters)]);
        }
        key
    }

    /// A loop that could not reach its end uses up all the steps at once.
    fn step(&self, index: i128, last: i128) -> bool {
        let left = self.steps_left.get();
        self.steps_left.set(if last.saturating_sub(index) > left.into() { -1 } else { left - 1 });
        self.steps_left.get() >= 0
    }

    /// The letters that make `anchor` name the element of the rounds that are under way.
    pub fn bind(&self, anchor: &Expr) -> Option<Letters> {
        let (mut letters, dims) = (Letters::default(), self.model.dims(anchor.var()?));
        let mut told = 0_u8;
        for (subscript, &dim) in anchor.args.iter().zip(dims) {
            let index = self.runs[dim].index();
            match subscript.shifted_letter() {
                Some((letter, shift)) if told >> letter & 1 == 0 => {
                    (letters[letter], told) = (index - shift, told | 1 << letter)
                }
                _ if self.eval(subscript, &letters)? == index => {}
                _ => return None,
            }
        }
        Some(letters)
    }

    /// Calls `visit` with each value of the binders' letters, until it gives false.
    pub fn each_binding(
        &self,
        binders: &[Binder],
        letters: &mut Letters,
        visit: &mut dyn FnMut(&Letters) -> bool,
    ) -> bool {
        let Some((binder, inner)) = binders.split_first() else { return visit(letters) };
        let Some(span) = self.span(&binder.ends, letters) else { return true };
        (span.low..=span.high).all(|index| {
            letters[binder.letter] = index;
            self.step(index, span.high) && self.each_binding(inner, letters, visit)
        })
    }
}

/// Counts in bytes, a chunk at a time, which the compiler turns into vector instructions.
fn occurrences(bytes: &[u8], wanted: u8) -> usize {
    let in_chunk =
        |chunk: &[u8]| chunk.iter().fold(0, |n: u8, &byte| n.wrapping_add((byte == wanted).into()));
    bytes.chunks(224).map(|chunk| usize::from(in_chunk(chunk))).sum()
}
