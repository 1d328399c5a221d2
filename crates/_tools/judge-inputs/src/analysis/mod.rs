//! Works out the [`InputSpace`] of a format: ranges, counts, and the rules that bear on each variable.

pub mod assumed;
mod implied;

use judge_notation::Format;
use judge_notation::expr::{Expr, Head, VarId};
use judge_notation::model::Model;
use judge_notation::number::Op;
use judge_notation::range::Range;

use crate::global::pattern;
use crate::space::{Facts, InputSpace, Narrower, Watch, term_ranges};

/// A bound above this is a large value, and not the size of something.
const MOST_INDEX: i128 = 10_000_000;

pub fn analyse(format: &Format) -> InputSpace {
    let (model, rules) = (format.model(), format.constraints().rules.clone());
    let facts = (0..model.vars.len()).map(|var| Facts::new(own_range(model, var))).collect();
    let terms = vec![Range::ALL; model.totals.len()];
    let mut space = InputSpace { format: format.clone(), facts, rules, terms };
    find_ranges(&mut space);
    implied::add(&mut space);
    find_ranges(&mut space);
    for rule in 0..space.rules.len() {
        watch(&mut space, rule);
    }
    find_rare(&mut space);
    find_counts(&mut space);
    assumed::added(space)
}

/// What is left by the constraints that are about this variable alone.
fn own_range(model: &Model, id: VarId) -> Range {
    let var = &model.vars[id];
    let Some(word) = var.word() else { return var.bounds };
    let least = i128::from(word.length.is_none() && !var.may_be_left_out());
    let most = if word.unique.is_some() { word.alphabet.len() as i128 } else { i128::MAX };
    let lengths = word.choices.iter().map(|choice| Range::only(choice.len() as i128));
    let range = lengths.reduce(Range::hull).unwrap_or(Range::new(least, most));
    word.patterns.iter().fold(range.and(var.bounds), |range, one| range.and(pattern::lengths(one)))
}

/// Passes bounds along chains, forwards and backwards in turn, until they settle.
fn find_ranges(space: &mut InputSpace) {
    let count = space.rules.len();
    for round in 0..12 {
        let before: Vec<Range> = space.facts.iter().map(|facts| facts.range).collect();
        space.terms = term_ranges(space);
        for at in 0..count {
            narrow_by(space, if round % 2 == 0 { at } else { count - 1 - at }, round >= 4);
        }
        if round >= 4 && space.facts.iter().map(|facts| facts.range).eq(before) {
            break;
        }
    }
}

/// `1 <= A_i <= K` says nothing about K if A is empty. Yet it may be K's only bound, and so it is
/// taken as a `last_resort`.
fn narrow_by(space: &mut InputSpace, rule: usize, last_resort: bool) {
    let rule = space.rules[rule].clone();
    let (nodes, anchors) = (rule.holds.outer_nodes(), rule.anchors(space.model()));
    let vars = rule.holds.vars();
    for &target in nodes.iter().filter(|node| node.is_every_element() && vars.len() <= 50) {
        let Some(var) = target.var() else { continue };
        let is_alone =
            rule.holds.nodes().iter().all(|&node| node.var() != Some(var) || node == target);
        let is_sure = anchors.contains(&target);
        if space.model().is_text(target) || !is_alone || !is_sure && !last_resort {
            continue;
        }
        let old = space.facts[var].range;
        let mut new =
            Narrower::new(space, None, Some(target)).narrow(&rule.holds, old).unwrap_or(old);
        if !is_sure && old.has_low() || !new.has_low() {
            new.low = old.low;
        }
        if !is_sure && old.has_high() || !new.has_high() {
            new.high = old.high;
        }
        if !new.is_empty() {
            space.facts[var].range = new;
        }
    }
}

/// Tells the variables of a rule to look at it.
fn watch(space: &mut InputSpace, id: usize) {
    let (model, rule) = (space.format.model(), &space.rules[id]);
    let (holds, last) = (&rule.holds, rule.holds.vars().into_iter().max());
    let mut places: Vec<_> = rule.anchors(model).into_iter().map(|at| (at, None)).collect();
    for node in holds.outer_nodes() {
        match node.head {
            // The K of `A_i <= K`, or the B_j of `all(A_i != B_j)`, meets every earlier element.
            Head::Value(var) | Head::Length(var)
                if Some(var) == last && model.scope(var) == rule.scope =>
            {
                let is_first_to_tell = node.args.is_empty() || holds.anchors().is_empty();
                if is_first_to_tell && node.told_letters().is_some() {
                    places.push((node, None));
                }
            }
            Head::Total(total) if !holds.has_letters() => {
                let (term, home) = (&model.totals[total].term, model.totals[total].home);
                let is_inside = |at: &&Expr| matches!(at.head, Head::Value(var) | Head::Length(var) if model.vars[var].home == home);
                let inside = term.anchors().into_iter().filter(is_inside);
                places.extend(inside.map(|at| (at, Some(total))));
            }
            _ => {}
        }
    }
    let waits = |head| matches!(head, Head::Total(_) | Head::Cell(_) | Head::Occurrences(_));
    let is_checkable = id < space.format.constraints().rules.len() && !holds.has(waits);
    for (at, total) in places {
        let watches = &mut space.facts[at.var().unwrap_or_default()].watches;
        let is_twin =
            |old: &Watch| (&old.at, old.total, &space.rules[old.rule].holds) == (at, total, holds);
        let mut free = rule.binders.clone();
        free.retain(|binder| at.letters() >> binder.letter & 1 == 0);
        let is_plain_bound = holds
            .as_order()
            .is_some_and(|(a, _, b)| a.args.is_empty() && b == at || b.args.is_empty() && a == at);
        let needs_a_check = is_checkable && !is_plain_bound && !rule.waits_at(at);
        if !watches.iter().any(is_twin) {
            watches.push(Watch { rule: id, at: at.clone(), total, free, needs_a_check });
        }
    }
}

fn find_rare(space: &mut InputSpace) {
    for rule in &space.rules {
        let limited = match rule.holds.head {
            Head::Op(Op::Equal) => rule.holds.nodes(),
            Head::Op(Op::Less | Op::AtMost) => rule.holds.args[0].nodes(),
            _ => Vec::new(),
        };
        for node in limited {
            if let (Head::Occurrences(var), Some(character)) = (node.head, node.args.last()) {
                space.facts[var].rare.extend(character.constant().map(|code| code as u8));
            }
        }
    }
    for (facts, var) in space.facts.iter_mut().zip(&space.format.model().vars) {
        let Some(word) = var.word() else { continue };
        facts.common.extend(word.alphabet.iter().filter(|one| !facts.rare.contains(one)));
        if facts.common.is_empty() {
            facts.common.clone_from(&word.alphabet);
        }
    }
}

fn find_counts(space: &mut InputSpace) {
    for var in 0..space.facts.len() {
        space.facts[var].is_count = space.grows_with(var);
    }
    for var in 0..space.facts.len() {
        let ([_, highs], model) = (space.bounds(var), space.format.model());
        for bound in highs.iter().flat_map(Expr::vars) {
            let is_size = model.vars[var].home != model.vars[bound].home
                && model.dims(bound).is_empty()
                && space.facts[bound].range.high <= MOST_INDEX;
            if is_size || space.facts[bound].is_count {
                space.facts[bound].is_count = true;
                space.facts[var].indexes.push(bound);
            }
        }
    }
}
