//! Works out each variable's [`Facts`] from the rules.

use crate::assume;
use crate::expr::{Expr, Head, VarId};
use crate::hints;
use crate::model::{Facts, Model, Node, Watch, When};
use crate::narrow::{Narrower, range_of};
use crate::number::Op;
use crate::range::Range;

/// A bound above this is a large value, and not the size of something.
const MOST_INDEX: i128 = 10_000_000;

pub fn derive(model: &mut Model) {
    model.rules.retain(|rule| rule.when != When::Never);
    for id in 0..model.vars.len() {
        let least = i128::from(!may_be_empty(model, id));
        let var = &mut model.vars[id];
        var.facts = Facts::default();
        if let Some(word) = var.word() {
            let lengths = word.choices.iter().map(|choice| Range::only(choice.len() as i128));
            let most = if word.unique.is_some() { word.alphabet.len() as i128 } else { i128::MAX };
            let range = lengths.reduce(Range::hull).unwrap_or(Range::new(least, most));
            var.facts.range =
                word.patterns.iter().fold(range, |range, one| range.and(one.lengths()));
        }
    }
    find_ranges(model);
    hints::add(model);
    find_ranges(model);
    for at in 0..model.sums.len() {
        model.sums[at].each = range_of(model, &model.sums[at].term);
    }
    for rule in 0..model.rules.len() {
        watch(model, rule);
        find_rare(model, rule);
    }
    find_counts(model);
    assume::derive(model);
}

/// An empty word can be read only if its length is known, or if it ends its line. In the second case
/// a rule must allow it, as `0 <= |S|` does.
fn may_be_empty(model: &Model, var: VarId) -> bool {
    let Some(word) = model.vars[var].word() else { return false };
    let ends_a_line = |node: &Node| matches!(node, Node::Line(items) if matches!(items.last(), Some(&Node::Value(last)) if last == var));
    word.length.is_some()
        || model.loops[model.vars[var].home].body.iter().any(ends_a_line)
            && model
                .rules
                .iter()
                .any(|rule| stated_bound(&rule.holds) == Some((var, Range::at_least(0))))
}

/// Reads `1 <= A_i` and its like as the variable and what the rule allows.
pub fn stated_bound(holds: &Expr) -> Option<(VarId, Range)> {
    let (a, gap, b) = holds.as_order()?;
    match (a.constant(), b.constant()) {
        (Some(low), _) if b.is_every_element() => {
            Some((b.var()?, Range::at_least(Op::Add.apply(low, gap))))
        }
        (_, Some(high)) if a.is_every_element() => {
            Some((a.var()?, Range::at_most(Op::Sub.apply(high, gap))))
        }
        _ => None,
    }
}

/// Passes bounds along chains, forwards and backwards in turn, until they settle.
fn find_ranges(model: &mut Model) {
    let count = model.rules.len();
    for round in 0..12 {
        let mut changed = false;
        for at in 0..count {
            let rule = &model.rules[if round % 2 == 0 { at } else { count - 1 - at }];
            let (vars, anchors) = (rule.holds.vars(), rule.holds.anchors());
            for target in rule.holds.nodes().into_iter().filter(|node| node.is_every_element()) {
                let Some(var) = target.var() else { continue };
                let is_text =
                    matches!(target.head, Head::Value(_)) && model.vars[var].word().is_some();
                let is_alone = rule
                    .holds
                    .nodes()
                    .iter()
                    .all(|node| node.var() != Some(var) || *node == target);
                // `1 <= A_i <= K` says nothing about K if A is empty. Yet it may be K's only bound.
                let is_sure = model.scope(var) == rule.scope && anchors.contains(&target);
                if is_text || !is_alone || vars.len() > 50 || !is_sure && round < 4 {
                    continue;
                }
                let old = model.vars[var].facts.range;
                let mut new =
                    Narrower::new(model, None, target).narrow(&rule.holds, old).unwrap_or(old);
                if !is_sure && old.has_low() || !new.has_low() {
                    new.low = old.low;
                }
                if !is_sure && old.has_high() || !new.has_high() {
                    new.high = old.high;
                }
                if !new.is_empty() {
                    changed |= new != old;
                    model.vars[var].facts.range = new;
                }
            }
        }
        if !changed && round >= 4 {
            break;
        }
    }
}

/// Tells the variables of a rule to look at it, and decides when it is checked.
fn watch(model: &mut Model, id: usize) {
    let rule = model.rules[id].clone();
    let holds = &rule.holds;
    if let Some((var, range)) = stated_bound(holds).filter(|_| rule.when != When::Never) {
        let facts = &mut model.vars[var].facts;
        (facts.stated, facts.range) = (facts.stated.and(range), facts.range.and(range));
        model.rules[id].when = When::ValueIsRead;
        return;
    }
    let is_own = |node: &&Expr| matches!(node.head, Head::Value(var) | Head::Length(var) if model.scope(var) == rule.scope);
    let anchors: Vec<&Expr> = holds.anchors().into_iter().filter(is_own).collect();
    let mut watches: Vec<_> = anchors.iter().map(|&at| (at.clone(), None, false)).collect();
    for node in holds.nodes() {
        let is_last = node.args.is_empty() && node.var() == holds.vars().into_iter().max();
        if holds.has_letters() && is_own(&node) && is_last {
            watches.push((node.clone(), None, true));
        } else if let Head::Sum(sum) = node.head
            && model.sums[sum].is_running
            && !holds.has_letters()
        {
            let (term, home) = (&model.sums[sum].term, model.vars[model.sums[sum].var].home);
            let inside = term
                .anchors()
                .into_iter()
                .filter(|at| at.var().is_some_and(|var| model.vars[var].home == home));
            watches.extend(inside.map(|at| (at.clone(), Some(sum), false)));
        }
    }
    let is_timely = |last: &&Expr| {
        holds.nodes().iter().all(|node| anchors.contains(node) || is_known_by(model, node, last))
    };
    if rule.when != When::Never && anchors.last().is_some_and(is_timely) {
        model.rules[id].when = When::ValueIsRead;
    }
    for (at, sum, sweeps) in watches {
        let Some(var) = at.var() else { continue };
        let is_twin = |old: &Watch| old.at == at && model.rules[old.rule].holds == *holds;
        if !model.vars[var].facts.watches.iter().any(is_twin) {
            let is_early =
                anchors.iter().any(|other| other.var() > Some(var) && other.args == at.args);
            model.vars[var].facts.watches.push(Watch { rule: id, at, sum, sweeps, is_early });
        }
    }
}

/// Whether `node` has its value by the time that `anchor` is read.
fn is_known_by(model: &Model, node: &Expr, anchor: &Expr) -> bool {
    match (node.head, node.var().zip(anchor.var())) {
        (head, _) if head.is_total() => false,
        (_, Some((var, last))) => {
            let in_one_loop =
                model.dims(var).first().is_some_and(|row| model.dims(last).contains(row));
            var < last
                && (!in_one_loop || node.is_every_element() && anchor.args.starts_with(&node.args))
        }
        _ => true,
    }
}

fn find_rare(model: &mut Model, rule: usize) {
    let holds = &model.rules[rule].holds;
    let limited = match holds.head {
        Head::Op(Op::Equal) => holds.nodes(),
        Head::Op(Op::Less | Op::AtMost) => holds.args[0].nodes(),
        _ => Vec::new(),
    };
    for node in limited {
        if let (Head::Count(var), Some(character)) =
            (node.head, node.args.last().and_then(Expr::constant))
        {
            model.vars[var].facts.rare.push(character as u8);
        }
    }
}

fn find_counts(model: &mut Model) {
    let mut counts: Vec<VarId> = model.sizes().flat_map(Expr::vars).collect();
    for var in 0..model.vars.len() {
        let [_, highs] = hints::bounds(model, var);
        for bound in highs.iter().flat_map(|(bound, _)| bound.vars()) {
            let is_repeated = model.vars[var].home != model.vars[bound].home;
            let is_size = is_repeated
                && model.dims(bound).is_empty()
                && model.vars[bound].facts.range.high <= MOST_INDEX;
            if is_size || counts.contains(&bound) {
                counts.push(bound);
                model.vars[var].facts.indexes.push(bound);
            }
        }
    }
    for var in counts {
        model.vars[var].facts.is_count = true;
    }
}
