//! What the next element of an input may be, given the ones before it.

use judge_notation::data::Data;
use judge_notation::expr::{Expr, Head, VarId};
use judge_notation::model::Watch;
use judge_notation::narrow::{Narrower, elements_left};
use judge_notation::number::{LIMIT, Op};
use judge_notation::range::Range;

/// What the next element of `var` may be, or the length of its next word.
pub fn room(data: &Data, var: VarId, branch: Option<usize>) -> Range {
    let facts = &data.model.vars[var].facts;
    let all = facts.range.and(Range::new(-LIMIT, LIMIT));
    facts.watches.iter().fold(all, |room, watch| room_under(data, watch, room, branch, 1))
}

/// `room` with an assumed bound at each end that has none.
pub fn bounded(data: &Data, var: VarId, mut room: Range) -> Range {
    let assumed = data.model.vars[var].facts.assumed;
    if !room.has_high() {
        room.high = assumed.high.max(room.low);
    }
    if !room.has_low() {
        room.low = assumed.low.min(room.high);
    }
    room
}

/// Narrows `within` by one rule. In a sum, the element may take one of `shares` equal parts of what
/// is left over when every later term is as small as it can be.
pub fn room_under(
    data: &Data,
    watch: &Watch,
    mut within: Range,
    branch: Option<usize>,
    shares: i128,
) -> Range {
    let (model, holds) = (data.model, &data.model.rules[watch.rule].holds);
    let mut narrower = Narrower { branch, ..Narrower::new(model, Some(data), &watch.at) };
    let is_text = matches!(watch.at.head, Head::Value(var) if model.vars[var].word().is_some());
    if is_text || holds.head == Head::Op(Op::Differs) {
        return within;
    }
    if watch.sweeps {
        data.each_binding(holds, &mut |&letters| {
            within = Narrower { letters, ..narrower }.narrow(holds, within).unwrap_or(within);
            true
        });
        return within;
    }
    let Some(letters) = data.bind(&watch.at) else { return within };
    narrower.letters = letters;
    if let Some(id) = watch.sum {
        let sum = &model.sums[id];
        let later = sum.each.apply(Op::Mul, Range::only(elements_left(data, sum.var, sum.over)));
        narrower.sum = Some((id, later.apply(Op::Add, Range::only(data.sums[id]))));
        if shares > 1 {
            let term = Narrower { target: &Expr::leaf(Head::Sum(id)), sum: None, ..narrower }
                .narrow(holds, Range::ALL);
            let spare = term.map_or(Range::ALL, |all| {
                all.apply(Op::Sub, later).apply(Op::Sub, Range::only(data.sums[id]))
            });
            let share =
                Op::Add.apply(sum.each.low, Op::Sub.apply(spare.high, sum.each.low) / shares);
            return narrower.solve(&sum.term, Range::at_most(share), within).unwrap_or(within);
        }
    }
    narrower.narrow(holds, within).unwrap_or(within)
}
