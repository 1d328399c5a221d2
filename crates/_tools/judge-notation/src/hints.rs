//! Rules that follow from the stated ones. Values are chosen in the order of reading, so each must
//! leave room for the later ones: `L <= R <= N` gives `L <= N`, and N distinct values up to K give
//! `N <= K`.

use crate::expr::{Expr, Head, VarId};
use crate::model::{LoopId, Model, Rule, Wanted, When};
use crate::narrow::range_of;
use crate::number::Op;

/// Keeps the work small on a long list of bounds.
const MOST_BOUNDS: usize = 4;

pub fn add(model: &mut Model) {
    for var in (0..model.vars.len()).rev() {
        if let Some(length) = model.vars[var].word().and_then(|word| word.length.clone()) {
            hint(
                model,
                model.measure(var).with(Op::Equal, length),
                model.scope(var),
                model.vars[var].line,
            );
        }
        bridge(model, var);
    }
    for at in 0..model.rules.len() {
        share_a_sum(model, at);
        if let Some((var, 1, _)) = sortedness(&model.rules[at].holds) {
            fit_apart(
                model,
                &[var],
                model.loops[model.vars[var].home].parent,
                model.rules[at].line,
            );
        }
    }
    for distinct in model.distincts.clone() {
        for vars in distinct.groups() {
            fit_apart(model, vars, distinct.over, distinct.line);
        }
    }
    for tally in model.tallies.clone() {
        if let (Wanted::Span([first, last]), &[var]) = (&tally.wanted, &tally.vars[..])
            && let Some(places) = elements(model, var, tally.over)
        {
            let needed = first.count_to(last).with(Op::Mul, tally.times[0].clone());
            hint(model, needed.with(Op::AtMost, places), tally.over, tally.line);
        }
    }
    for graph in model.graphs.clone() {
        let edges = model.loops[model.vars[graph.ends[0]].home].count.clone();
        let others = graph.vertices.clone().with(Op::Sub, Expr::number(1));
        if graph.connected {
            let op = if graph.tree { Op::Equal } else { Op::AtMost };
            hint(model, others.clone().with(op, edges.clone()), graph.over, graph.line);
        }
        if let Some(distinct) = model.distincts.iter().find(|distinct| distinct.vars == graph.ends)
        {
            let ways = Expr::number(if distinct.unordered { 2 } else { 1 });
            let pairs = graph.vertices.with(Op::Mul, others).with(Op::Div, ways);
            let has_loops = !differ(model, graph.ends);
            if !has_loops {
                hint(model, edges.with(Op::AtMost, pairs), graph.over, graph.line);
            }
        }
    }
}

fn hint(model: &mut Model, holds: Expr, scope: LoopId, line: usize) {
    // One about an outer scope alone would bind even where this scope never runs.
    let scope =
        holds.vars().into_iter().map(|var| model.scope(var)).max().filter(|&own| own >= scope);
    if let Some(scope) = scope.filter(|_| holds.nodes().len() < 64 && !holds.anchors().is_empty()) {
        model.rules.push(Rule { holds, scope, line, when: When::Never });
    }
}

/// Whether a rule keeps the two apart in every row.
pub fn differ(model: &Model, pair: [VarId; 2]) -> bool {
    relates(model, pair, Op::Differs) || relates(model, [pair[1], pair[0]], Op::Differs)
}

/// Whether there is a rule `u_i op v_i`.
pub fn relates(model: &Model, [u, v]: [VarId; 2], op: Op) -> bool {
    let holds = model.measure(u).with(op, model.measure(v));
    model.rules.iter().any(|rule| rule.holds == holds)
}

/// Reads `A_i < A_{i+1}` and its like as the variable, the least step, and whether it rises.
pub fn sortedness(holds: &Expr) -> Option<(VarId, i128, bool)> {
    let (a, gap, b) = holds.as_order()?;
    let ((x, a_row), (y, b_row)) = (a.args.split_last()?, b.args.split_last()?);
    let (x, y) = (x.shifted_letter()?, y.shifted_letter()?);
    let is_sorted =
        matches!(a.head, Head::Value(_)) && (a.head, a_row, x.0) == (b.head, b_row, y.0);
    (is_sorted && x.1.abs_diff(y.1) == 1).then_some((a.var()?, gap, x.1 < y.1))
}

/// The formulas that every element of `var` is at least, and those that it is at most.
pub fn bounds(model: &Model, var: VarId) -> [Vec<(Expr, usize)>; 2] {
    let (mut bounds, own) = ([Vec::new(), Vec::new()], model.measure(var));
    for rule in model.rules.iter().filter(|rule| rule.scope == model.scope(var)) {
        let Some((a, gap, b)) = rule.holds.as_order() else { continue };
        for (side, this, other, op) in [(0, b, a, Op::Add), (1, a, b, Op::Sub)] {
            if *this == own
                && !other.vars().is_empty()
                && other.vars().iter().all(|&one| one < var)
                && bounds[side].len() < MOST_BOUNDS
            {
                bounds[side].push((other.clone().with(op, Expr::number(gap)), rule.line));
            }
        }
    }
    bounds
}

/// `a <= var <= b` gives `a <= b`.
fn bridge(model: &mut Model, var: VarId) {
    let [lows, highs] = bounds(model, var);
    for (low, line) in &lows {
        for (high, _) in &highs {
            // Written as `L <= N - 1`, it can be bridged in its turn.
            let holds = match (low.head, &low.args[..]) {
                (Head::Op(Op::Add), [low, gap]) => {
                    low.clone().with(Op::AtMost, high.clone().with(Op::Sub, gap.clone()))
                }
                _ => low.clone().with(Op::AtMost, high.clone()),
            };
            if holds.has_letters() || model.dims(var).is_empty() {
                hint(model, holds, model.scope(var), *line);
            }
        }
    }
}

/// How many elements `var` has in a round of `over`, if one formula tells.
fn elements(model: &Model, var: VarId, over: LoopId) -> Option<Expr> {
    let is_inside = |id| model.between(model.vars[var].home, over).any(|one| one == id);
    let mut product = Expr::number(1);
    for id in model.between(model.vars[var].home, over) {
        let row = &model.loops[id];
        let varies = row.count.vars().iter().any(|&one| is_inside(model.vars[one].home));
        if varies
            || row.count.has_letters() && is_inside(row.parent)
            || model.label_of(id).is_some()
        {
            return None;
        }
        product = row.count.clone().with(Op::Mul, product);
    }
    Some(product)
}

/// There must be enough different tuples to go round.
fn fit_apart(model: &mut Model, vars: &[VarId], over: LoopId, line: usize) {
    let mut tuples = Expr::number(1);
    for &var in vars {
        let range = model.vars[var].facts.range;
        if model.vars[var].word().is_some() || !range.has_low() || !range.has_high() {
            return;
        }
        let is_steady = |bound: &Expr| {
            bound.vars().iter().all(|&one| model.dims(one).is_empty() && model.scope(one) <= over)
        };
        let steady = |all: Vec<(Expr, usize)>| {
            all.into_iter()
                .map(|(bound, _)| bound)
                .find(|bound| is_steady(bound) && !bound.has_letters())
        };
        let [low, high] = bounds(model, var).map(steady);
        let low = low.unwrap_or(Expr::number(range.low));
        tuples = low.count_to(&high.unwrap_or(Expr::number(range.high))).with(Op::Mul, tuples);
    }
    if let Some(count) = elements(model, vars[0], over) {
        hint(model, count.with(Op::AtMost, tuples), model.loops[over].scope, line);
    }
}

/// A bound on a sum bounds each term, and how many terms there are.
fn share_a_sum(model: &mut Model, rule: usize) {
    let Rule { holds, scope, line, .. } = model.rules[rule].clone();
    let (Head::Op(op @ (Op::AtMost | Op::Less | Op::Equal)), [a, b]) =
        (holds.head, &holds.args[..])
    else {
        return;
    };
    for (total, bound, is_below) in [(a, b, true), (b, a, false)] {
        let (Head::Sum(id), false) = (total.head, bound.has_letters()) else { continue };
        let sum = model.sums[id].clone();
        if !sum.is_running {
            continue;
        }
        let (each, count) = (range_of(model, &sum.term), elements(model, sum.var, sum.over));
        let times = |term| Some(count.clone()?.with(Op::Mul, Expr::number(term)));
        if (is_below || op == Op::Equal) && each.low >= 0 {
            hint(
                model,
                sum.term.clone().with(Op::AtMost, bound.clone()),
                model.scope(sum.var),
                line,
            );
            if let Some(least) = times(each.low) {
                hint(model, least.with(Op::AtMost, bound.clone()), scope, line);
            }
        }
        if let Some(most) = times(each.high).filter(|_| !is_below || op == Op::Equal) {
            hint(model, bound.clone().with(Op::AtMost, most), scope, line);
        }
    }
}
