//! Which values of one element leave a rule able to hold.
//!
//! What is known is taken as it is, and what is not known yet as its whole range. Sums and
//! differences are solved directly, and anything else by binary search.

use crate::data::Data;
use crate::expr::{Expr, Head, Letters, VarId};
use crate::model::Model;
use crate::number::Op;
use crate::range::Range;

const NOTHING: Range = Range::new(1, 0);

#[derive(Clone, Copy)]
pub struct Narrower<'a> {
    pub model: &'a Model,
    /// `None` when the answer must fit every input.
    pub data: Option<&'a Data<'a>>,
    pub letters: Letters,
    pub target: &'a Expr,
    /// The variable that is being chosen.
    pub var: Option<VarId>,
    /// The sum that the target is in, and what its other terms add up to.
    pub sum: Option<(usize, Range)>,
    /// Which side of an `or` to prefer. With `None`, the answer covers all of them.
    pub branch: Option<usize>,
}

impl<'a> Narrower<'a> {
    pub fn new(model: &'a Model, data: Option<&'a Data<'a>>, target: &'a Expr) -> Narrower<'a> {
        let (letters, var) = (Letters::default(), target.var());
        Narrower { model, data, letters, target, var, sum: None, branch: None }
    }

    fn holds_target(&self, expr: &Expr) -> bool {
        match (expr.head, self.sum) {
            (Head::Sum(sum), Some((own, _))) => sum == own,
            _ => expr == self.target || expr.args.iter().any(|arg| self.holds_target(arg)),
        }
    }

    /// What `expr` can be while the target is in `guess`. `None` if it needs an element that will
    /// never exist, as `A_{i-1}` does for the first i.
    pub fn range(&self, expr: &Expr, guess: Range) -> Option<Range> {
        let arg = |at: usize| self.range(&expr.args[at], guess);
        let fold = |op, start| {
            (0..expr.args.len())
                .try_fold(Range::only(start), |all, at| Some(all.apply(op, arg(at)?)))
        };
        Some(match expr.head {
            Head::Const(value) => Range::only(value),
            _ if expr == self.target => guess,
            Head::Op(op) => arg(0)?.apply(op, arg(1)?),
            Head::Abs => arg(0)?.abs(),
            Head::Prime | Head::If => Range::MAYBE,
            Head::All => fold(Op::Min, 1)?,
            Head::Any => fold(Op::Max, 0)?,
            Head::Letter(letter) if self.data.is_some() => Range::only(self.letters[letter]),
            Head::Letter(letter) => self.index_range(letter).unwrap_or(Range::ALL),
            Head::Sum(sum) => match (self.sum, self.data) {
                (Some((own, rest)), _) if own == sum => {
                    self.range(&self.model.sums[sum].term, guess)?.apply(Op::Add, rest)
                }
                (_, Some(data)) => self.other_sum(data, sum).unwrap_or(Range::ALL),
                _ => Range::ALL,
            },
            Head::Rounds(_) => Range::at_least(0),
            Head::Value(var) | Head::Length(var) | Head::Cell(var) | Head::Count(var) => {
                match (self.data.map(|data| data.eval(expr, &self.letters)), expr.head) {
                    (Some(Some(value)), _) => Range::only(value),
                    (_, Head::Count(_)) => Range::at_least(0),
                    _ if self.holds_target(expr) => Range::ALL,
                    (Some(None), _) if Some(var) <= self.target.var() => return None,
                    (_, Head::Length(_)) => self.model.vars[var].facts.range,
                    _ if self.model.vars[var].word().is_some() => Range::ALL,
                    _ => self.model.vars[var].facts.range,
                }
            }
        })
    }

    /// What a sum that does not hold the target will come to.
    fn other_sum(&self, data: &Data, id: usize) -> Option<Range> {
        let (sum, target) = (&self.model.sums[id], self.var?);
        let (home, so_far) = (self.model.vars[sum.var].home, Range::only(data.sums[id]));
        let with = |terms| sum.each.apply(Op::Mul, Range::only(terms));
        if !sum.is_running {
            None
        } else if self.model.vars[target].home == home {
            Some(so_far.apply(Op::Add, with(elements_left(data, sum.var, sum.over) + 1)))
        } else if sum.var < target {
            Some(so_far)
        } else {
            let row = Some(&self.model.loops[home])
                .filter(|row| row.parent == sum.over && row.dims.len() == 1)?;
            Some(with(data.eval(&row.count, &self.letters)?))
        }
    }

    /// What a letter among the target's subscripts can be, in any input.
    fn index_range(&self, letter: usize) -> Option<Range> {
        let depth = self.target.args.iter().position(|arg| arg.head == Head::Letter(letter))?;
        let row = &self.model.loops[*self.model.dims(self.target.var()?).get(depth)?];
        let first = row.first.constant().filter(|_| row.step > 0)?;
        Some(Range::new(first, Op::Add.apply(range_of(self.model, &row.count).high, first - 1)))
    }

    /// The part of `within` in which `condition` may hold.
    pub fn narrow(&self, condition: &Expr, within: Range) -> Option<Range> {
        let args = &condition.args[..];
        match condition.head {
            Head::All => {
                Some(args.iter().fold(within, |left, part| self.narrow(part, left).unwrap_or(left)))
            }
            Head::If if self.range(&args[0], within)?.low == 1 => self.narrow(&args[1], within),
            Head::Prime if args[0] == *self.target => Some(within.and(Range::at_least(2))),
            Head::If | Head::Prime => Some(within),
            Head::Any => {
                let mut all: Option<Range> = None;
                for at in 0..args.len() {
                    let part = &args[(at + self.branch.unwrap_or(0)) % args.len()];
                    let one = self.narrow(part, within)?;
                    if one == within || !one.is_empty() && self.branch.is_some() {
                        return Some(one);
                    }
                    if !one.is_empty() {
                        all = Some(all.map_or(one, |all| all.hull(one)));
                    }
                }
                Some(all.unwrap_or(NOTHING))
            }
            Head::Op(op @ (Op::Less | Op::AtMost | Op::Equal)) => {
                let gap = i128::from(op == Op::Less);
                let (side, other) = match (self.holds_target(&args[0]), self.holds_target(&args[1]))
                {
                    (true, false) => (0, self.range(&args[1], within)?),
                    (false, true) => (1, self.range(&args[0], within)?),
                    _ => return self.search(condition, Range::only(1), within),
                };
                let wanted = match (op, side) {
                    (Op::Equal, _) => other,
                    (_, 0) => Range::at_most(Op::Sub.apply(other.high, gap)),
                    _ => Range::at_least(Op::Add.apply(other.low, gap)),
                };
                self.solve(&args[side], wanted, within)
            }
            _ => self.search(condition, Range::only(1), within),
        }
    }

    /// The part of `within` that may put `expr` in `wanted`.
    pub fn solve(&self, expr: &Expr, wanted: Range, within: Range) -> Option<Range> {
        match (expr.head, &expr.args[..], self.sum) {
            _ if expr == self.target => Some(wanted.and(within)),
            (Head::Op(op @ (Op::Add | Op::Sub)), [a, b], _) if !self.holds_target(b) => {
                let undo = if op == Op::Add { Op::Sub } else { Op::Add };
                self.solve(a, wanted.apply(undo, self.range(b, within)?), within)
            }
            (Head::Op(op @ (Op::Add | Op::Sub)), [a, b], _) if !self.holds_target(a) => {
                let a = self.range(a, within)?;
                self.solve(
                    b,
                    if op == Op::Add { wanted.apply(Op::Sub, a) } else { a.apply(Op::Sub, wanted) },
                    within,
                )
            }
            (Head::Sum(sum), _, Some((_, rest))) => {
                self.solve(&self.model.sums[sum].term, wanted.apply(Op::Sub, rest), within)
            }
            _ => self.search(expr, wanted, within),
        }
    }

    /// Shaves from each end of `within` what cannot put `expr` in `wanted`.
    fn search(&self, expr: &Expr, wanted: Range, within: Range) -> Option<Range> {
        if within.is_empty() || self.range(expr, within)?.and(wanted).is_empty() {
            return Some(NOTHING);
        }
        let may_fit = |a: i128, b: i128| {
            let range = self.range(expr, Range::new(a.min(b), a.max(b)));
            range.is_none_or(|range| !range.and(wanted).is_empty())
        };
        let shave = |end: i128, far: i128| {
            if may_fit(end, end) {
                return end;
            }
            let (mut bad, mut good) = (end, far);
            while bad.abs_diff(good) > 1 {
                let middle = bad.midpoint(good);
                *(if may_fit(bad, middle) { &mut good } else { &mut bad }) = middle;
            }
            good
        };
        let low = shave(within.low, within.high);
        Some(Range::new(low, shave(within.high, low)))
    }
}

/// What `expr` can be in any input.
pub fn range_of(model: &Model, expr: &Expr) -> Range {
    Narrower::new(model, None, &Expr::number(0)).range(expr, Range::ALL).unwrap_or(Range::ALL)
}

/// About how many elements of `var` come after the next one, in this round of `over`.
pub fn elements_left(data: &Data, var: VarId, over: usize) -> i128 {
    let (mut left, mut each) = (0_i128, 1_i128);
    for id in data.model.between(data.model.vars[var].home, over) {
        let (row, runs) = (&data.model.loops[id], &data.runs[id]);
        left = left.saturating_add(each.saturating_mul(runs.left as i128));
        // Only the rows of a table are sure to be as long as this one.
        if row.dims.len() > 1 && !row.count.has_letters() {
            each = each.saturating_mul(runs.planned as i128);
        }
    }
    left
}
