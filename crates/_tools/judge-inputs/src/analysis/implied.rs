//! Rules that follow from the stated ones. Values are chosen in the order of reading, so each must
//! leave the later ones a choice: `L <= R <= N` gives `L <= N`, and N distinct values up to K give
//! `N <= K`.

use judge_notation::expr::{Expr, Head, LoopId, VarId};
use judge_notation::number::Op;
use judge_notation::rule::Rule;

use crate::global::{appears, distinct, graph};
use crate::space::InputSpace;

pub fn add(space: &mut InputSpace) {
    let format = space.format.clone();
    let (model, constraints) = (format.model(), format.constraints());
    for (id, var) in model.vars.iter().enumerate().rev() {
        let length = var.word().and_then(|word| word.length.clone());
        let length = length.map(|length| model.measure(id).with(Op::Equal, length));
        imply(space, length.into_iter().collect(), model.scope(id), var.line);
        let implied = bridges(space, id);
        imply(space, implied, model.scope(id), var.line);
    }
    for rule in &constraints.rules {
        share_a_total(space, rule);
        if let Some(([var, other], gap, rises)) = sortedness(space, &rule.holds) {
            space.facts[var].sorted = Some((gap, rises));
            space.facts[other].sorted = Some((gap, rises));
            let row = model.loops[model.vars[var].home].parent;
            let fit = distinct::enough_values(space, &[vec![var]], &Expr::number(1), row);
            imply(space, if gap > 0 { fit } else { Vec::new() }, rule.scope, rule.line);
        }
    }
    for one in &constraints.distincts {
        let fit = distinct::enough_values(space, &one.groups, &one.gap, one.over);
        imply(space, fit, model.loops[one.over].scope, one.line);
    }
    for one in &constraints.appearances {
        let implied = appears::implied(space, one).into_iter().collect();
        imply(space, implied, one.over, one.line);
    }
    for one in &constraints.graphs {
        let implied = graph::implied(space, one);
        imply(space, implied, one.over, one.line);
    }
}

fn imply(space: &mut InputSpace, formulas: Vec<Expr>, scope: LoopId, line: usize) {
    for holds in formulas.into_iter().filter(|it| it.nodes().len() < 64 && !it.anchors().is_empty())
    {
        // One about an outer scope alone would bind even where this scope never runs.
        let scopes = holds.vars().into_iter().map(|var| space.model().scope(var));
        let own = scopes.max().filter(|&own| own >= scope);
        space.rules.extend(own.and_then(|own| Rule::new(space.format.model(), holds, own, line)));
    }
}

/// Reads `A_i < A_{i+1}`, or `R_i < L_{i+1}` beside `L_i < R_i`, as the variables, the least step
/// from one round to the next, and whether they rise.
fn sortedness(space: &InputSpace, holds: &Expr) -> Option<([VarId; 2], i128, bool)> {
    let (a, gap, b) = holds.as_order()?;
    let ((x, a_row), (y, b_row)) = (a.args.split_last()?, b.args.split_last()?);
    let (x, y) = (x.shifted_letter()?, y.shifted_letter()?);
    let (Head::Value(low), Head::Value(high)) = (a.head, b.head) else { return None };
    ((a_row, x.0) == (b_row, y.0) && x.1.abs_diff(y.1) == 1).then_some(())?;
    let linked =
        || [Op::AtMost, Op::Less].into_iter().position(|op| space.relates([high, low], op));
    let within_a_round = if low == high { 0 } else { linked()? as i128 };
    Some(([low, high], gap + within_a_round, x.1 < y.1))
}

/// `a <= var <= b` gives `a <= b`.
fn bridges(space: &InputSpace, var: VarId) -> Vec<Expr> {
    let ([lows, highs], mut bridges) = (space.bounds(var), Vec::new());
    for low in &lows {
        // Written as `L <= N - 1`, it can be bridged in its turn.
        bridges.extend(highs.iter().cloned().map(|high| match (low.head, &low.args[..]) {
            (Head::Op(Op::Add), [low, gap]) => {
                low.clone().with(Op::AtMost, high.with(Op::Sub, gap.clone()))
            }
            _ => low.clone().with(Op::AtMost, high),
        }));
    }
    bridges.retain(|holds| holds.has_letters() || space.model().dims(var).is_empty());
    bridges
}

/// A bound on a sum or a product bounds each term, and how many terms there are.
fn share_a_total(space: &mut InputSpace, rule: &Rule) {
    let (Head::Op(op @ (Op::AtMost | Op::Less | Op::Equal)), [a, b]) =
        (rule.holds.head, &rule.holds.args[..])
    else {
        return;
    };
    for (total, bound, is_below) in [(a, b, true), (b, a, false)] {
        let Head::Total(id) = total.head else { continue };
        let (total, each) = (space.model().totals[id].clone(), space.terms[id]);
        if total.op == Op::Xor || bound.has_letters() || bound.has(Head::is_fold) {
            continue;
        }
        let count = space.rounds(total.home, total.over);
        let times = if total.op == Op::Add { Op::Mul } else { Op::Pow };
        let all = |term| count.clone().map(|count| Expr::number(term).with(times, count));
        let mut implied = Vec::new();
        if (is_below || op == Op::Equal) && each.low >= total.op.identity() {
            let scope = space.model().loops[total.home].scope;
            imply(space, vec![total.term.with(Op::AtMost, bound.clone())], scope, rule.line);
            implied.extend(all(each.low).map(|least| least.with(Op::AtMost, bound.clone())));
        }
        if (!is_below || op == Op::Equal) && each.high >= 0 && total.op == Op::Add {
            implied.extend(all(each.high).map(|most| bound.clone().with(Op::AtMost, most)));
        }
        imply(space, implied, rule.scope, rule.line);
    }
}
