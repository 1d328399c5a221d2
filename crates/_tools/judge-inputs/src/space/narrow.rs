//! Which values of one element leave a rule able to hold.
//!
//! What is known is taken as it is, and what is not known yet as its whole range. Comparisons,
//! sums and differences are solved directly, and anything else by binary search.

use judge_notation::data::Data;
use judge_notation::expr::{Expr, Head, Letters, LoopId, VarId};
use judge_notation::model::{ROOT, Total};
use judge_notation::number::Op;
use judge_notation::range::Range;

use super::facts::{InputSpace, Watch};

const NOTHING: Range = Range::new(1, 0);

#[derive(Clone, Copy)]
pub struct Narrower<'a> {
    pub space: &'a InputSpace,
    /// `None` when the answer must fit every input.
    pub data: Option<&'a Data<'a>>,
    pub letters: Letters,
    pub target: Option<&'a Expr>,
    /// The variable that is read next, and the innermost loop that is under way.
    pub next: VarId,
    pub home: LoopId,
    /// The total in whose term the target is.
    pub total: Option<usize>,
    /// Which side of an `or` to prefer. With `None`, the answer covers all of them.
    pub branch: Option<usize>,
}

impl<'a> Narrower<'a> {
    /// For any input, or for one that is finished.
    pub fn new(
        space: &'a InputSpace,
        data: Option<&'a Data<'a>>,
        target: Option<&'a Expr>,
    ) -> Self {
        let (letters, next) = (Letters::default(), VarId::MAX);
        Narrower { space, data, letters, target, next, home: ROOT, total: None, branch: None }
    }

    /// For the next element, if the watch is about that one.
    pub fn watching(space: &'a InputSpace, data: &'a Data<'a>, watch: &'a Watch) -> Option<Self> {
        let (letters, next) = (data.bind(&watch.at)?, watch.at.var()?);
        let (home, total) = (data.model.vars[next].home, watch.total);
        let target = Some(&watch.at);
        Some(Narrower { space, data: Some(data), letters, target, next, home, total, branch: None })
    }

    /// For a query that is about to begin.
    pub fn entering(space: &'a InputSpace, data: &'a Data<'a>, kind: LoopId) -> Self {
        let next = data.model.loops[kind].first_var;
        Narrower { next, home: kind, ..Self::new(space, Some(data), None) }
    }

    fn holds_target(&self, expr: &Expr) -> bool {
        match (expr.head, self.total) {
            (Head::Total(total), Some(own)) => total == own,
            _ => Some(expr) == self.target || expr.args.iter().any(|arg| self.holds_target(arg)),
        }
    }

    /// What `expr` can be while the target is in `guess`. `None` if it needs an element that will
    /// never exist, as `A_{i-1}` does for the first i.
    pub fn range(&self, expr: &Expr, guess: Range) -> Option<Range> {
        let (model, arg) = (self.space.model(), |at: usize| self.range(&expr.args[at], guess));
        let join = |op, start| {
            (0..expr.args.len())
                .try_fold(Range::only(start), |all, at| Some(all.apply(op, arg(at)?)))
        };
        // Before a query begins, the data still has the values of the one before.
        let is_stale = || self.target.is_none() && expr.vars().iter().any(|&var| var >= self.next);
        let known =
            || self.data.filter(|_| !is_stale()).map(|it| it.eval_so_far(expr, &self.letters));
        Some(match expr.head {
            Head::Const(value) => Range::only(value),
            _ if Some(expr) == self.target => guess,
            Head::Op(op) => arg(0)?.apply(op, arg(1)?),
            Head::Abs => arg(0)?.abs(),
            Head::Prime => Range::MAYBE,
            Head::If => Range::only(1).apply(Op::Sub, arg(0)?).apply(Op::Max, arg(1)?),
            Head::All => join(Op::Min, 1)?,
            Head::Any => join(Op::Max, 0)?,
            Head::Letter(letter) if self.data.is_some() => Range::only(self.letters[letter]),
            Head::Letter(letter) => self.index_range(letter).unwrap_or(Range::ALL),
            Head::Total(id) | Head::SoFar(id) if self.data.is_none() => any_total(self.space, id),
            Head::Total(id) => self.final_total(self.data?, id, guess)?,
            Head::SoFar(id) => Range::only(self.data?.totals[id]),
            Head::Fold { op, .. } => known().flatten().map_or_else(
                || repeated(op, range_of(self.space, &expr.args[2]), Range::at_least(0)),
                Range::only,
            ),
            Head::Value(var) | Head::Length(var) | Head::Cell(var) | Head::Occurrences(var) => {
                match (known(), expr.head) {
                    (_, Head::Occurrences(_)) if var >= self.next => Range::at_least(0),
                    (Some(Some(value)), _) => Range::only(value),
                    (_, Head::Occurrences(_)) => Range::at_least(0),
                    _ if self.holds_target(expr) => Range::ALL,
                    (Some(None), _) if var <= self.next => return None,
                    _ if model.is_text(expr) => Range::ALL,
                    _ => self.space.facts[var].range,
                }
            }
        })
    }

    fn is_under_way(&self, id: LoopId) -> bool {
        self.space.model().between(self.home, ROOT).any(|one| one == id)
    }

    /// What the terms of a total come to, but for the present one.
    fn other_terms(&self, data: &Data, id: usize) -> Range {
        let total = &data.model.totals[id];
        let left = Range::only(elements_left(data, total.home, total.over));
        repeated(total.op, self.space.terms[id], left).apply(total.op, Range::only(data.totals[id]))
    }

    /// What a total can come to in the end.
    fn final_total(&self, data: &Data, id: usize, guess: Range) -> Option<Range> {
        let (total, each) = (&data.model.totals[id], self.space.terms[id]);
        if self.is_under_way(total.home) {
            let is_told = self.total == Some(id) || total.anchor.is_none();
            let present = if is_told { self.range(&total.term, guess)? } else { each };
            return Some(self.other_terms(data, id).apply(total.op, present));
        }
        let (row, mut outer) =
            (&data.model.loops[total.home], data.model.between(total.home, total.over));
        let has_begun = outer.any(|id| self.is_under_way(id));
        let is_to_come = row.first_var >= self.next;
        if !has_begun && is_to_come {
            let rounds = self.space.rounds(total.home, total.over).filter(|it| !it.has_letters());
            let rounds = rounds.and_then(|rounds| self.range(&rounds, guess));
            return Some(repeated(total.op, each, rounds.unwrap_or(Range::at_least(0))));
        }
        // A row of this test case may have any number of terms.
        let more = if is_to_come && self.is_under_way(row.scope) { i128::MAX } else { 0 };
        let later = repeated(total.op, each, Range::new(0, more));
        Some(self.other_terms(data, id).apply(total.op, later))
    }

    /// What a letter among the target's subscripts can be, in any input.
    fn index_range(&self, letter: usize) -> Option<Range> {
        let (model, target) = (self.space.model(), self.target?);
        let depth = target.args.iter().position(|arg| arg.head == Head::Letter(letter))?;
        let row = &model.loops[*model.dims(target.var()?).get(depth)?];
        let first = row.first.constant().filter(|_| row.step > 0)?;
        Some(Range::new(first, Op::Add.apply(range_of(self.space, &row.count).high, first - 1)))
    }

    /// The part of `within` in which `condition` may hold.
    pub fn narrow(&self, condition: &Expr, within: Range) -> Option<Range> {
        let args = &condition.args[..];
        match condition.head {
            Head::All => {
                Some(args.iter().fold(within, |left, part| self.narrow(part, left).unwrap_or(left)))
            }
            Head::If => match self.range(&args[0], within)? {
                Range { low: 1, .. } => self.narrow(&args[1], within),
                Range::MAYBE
                    if self.holds_target(&args[0]) && self.range(&args[1], within)?.high == 0 =>
                {
                    self.search(&args[0], Range::only(0), within)
                }
                _ => Some(within),
            },
            Head::Prime if Some(&args[0]) == self.target => Some(within.and(Range::at_least(2))),
            Head::Prime => Some(within),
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
            _ => self.solve(condition, Range::only(1), within),
        }
    }

    /// The part of `within` that may put `expr` in `wanted`.
    pub fn solve(&self, expr: &Expr, wanted: Range, within: Range) -> Option<Range> {
        let (op, side, part, other) = match (expr.head, &expr.args[..], self.data) {
            _ if Some(expr) == self.target => return Some(wanted.and(within)),
            (Head::Op(op), [a, b], _) if !self.holds_target(b) => {
                (op, 0, a, self.range(b, within)?)
            }
            (Head::Op(op), [a, b], _) if !self.holds_target(a) => {
                (op, 1, b, self.range(a, within)?)
            }
            (Head::Total(id), _, Some(data)) if self.total == Some(id) => {
                let total = &data.model.totals[id];
                (total.op, 0, &total.term, self.other_terms(data, id))
            }
            _ => return self.search(expr, wanted, within),
        };
        let (must_hold, gap) = (wanted == Range::only(1), i128::from(op == Op::Less));
        let needed = match (op, side) {
            (Op::Add, _) => wanted.apply(Op::Sub, other),
            (Op::Sub, 0) => wanted.apply(Op::Add, other),
            (Op::Sub, _) => other.apply(Op::Sub, wanted),
            (Op::Xor, _) if wanted.len() == 1 => wanted.apply(Op::Xor, other),
            (Op::Mul, _) if other == Range::only(1) => wanted,
            (Op::Equal, _) if must_hold => other,
            (Op::Less | Op::AtMost, 0) if must_hold => {
                Range::at_most(Op::Sub.apply(other.high, gap))
            }
            (Op::Less | Op::AtMost, _) if must_hold => {
                Range::at_least(Op::Add.apply(other.low, gap))
            }
            _ => return self.search(expr, wanted, within),
        };
        self.solve(part, needed, within)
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
pub fn range_of(space: &InputSpace, expr: &Expr) -> Range {
    Narrower::new(space, None, None).range(expr, Range::ALL).unwrap_or(Range::ALL)
}

/// For each total, what a round can add to it.
pub fn term_ranges(space: &InputSpace) -> Vec<Range> {
    let range = |total: &Total| {
        let (each, nothing) = (range_of(space, &total.term), Range::only(total.op.identity()));
        if space.is_optional(total.home, total.over) { each.hull(nothing) } else { each }
    };
    space.model().totals.iter().map(range).collect()
}

/// What a total can be, at any time in any input.
fn any_total(space: &InputSpace, id: usize) -> Range {
    let (model, total) = (space.model(), &space.model().totals[id]);
    let counts =
        model.between(total.home, total.over).map(|id| range_of(space, &model.loops[id].count));
    let most = counts.fold(1, |most, count| Op::Mul.apply(most, count.high));
    repeated(total.op, space.terms[id], Range::new(0, most))
}

/// What a sum, a product or an xor of `count` terms can be.
fn repeated(op: Op, each: Range, count: Range) -> Range {
    match op {
        _ if count.high <= 0 => Range::only(op.identity()),
        Op::Add => each.apply(Op::Mul, count),
        Op::Mul => each.apply(Op::Pow, count),
        _ => Range::ALL,
    }
}

/// About how many rounds of `home` come after the present one, in this round of `over`.
pub fn elements_left(data: &Data, home: LoopId, over: LoopId) -> i128 {
    let (mut left, mut each) = (0_i128, 1_i128);
    for id in data.model.between(home, over) {
        let (row, runs) = (&data.model.loops[id], &data.runs[id]);
        left = left.saturating_add(each.saturating_mul(runs.left as i128));
        // Only the rows of a table are sure to be as long as this one.
        if row.dims.len() > 1 && !row.count.has_letters() {
            each = each.saturating_mul(runs.planned as i128);
        }
    }
    left
}
