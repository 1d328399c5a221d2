//! Modest bounds, for generating what the format leaves without one.

use judge_notation::expr::{Expr, Head, VarId};
use judge_notation::number::{self, LIMIT, Op};
use judge_notation::range::Range;

use crate::generate;
use crate::space::{InputSpace, Narrower, Watch, range_of, term_ranges};

const MODEST: i128 = 100;

pub(super) fn added(mut space: InputSpace) -> InputSpace {
    // In this copy, the variables so far have their assumed bounds.
    let (mut modest, mut unpromised) = (space.clone(), space.clone());
    for var in 0..space.facts.len() {
        let (range, assumed) = (space.facts[var].range, assumed(&modest, var));
        let has_rule =
            |side| space.facts[var].watches.iter().any(|it| limits(&space, var, it, side));
        let low = if range.has_low() || has_rule(1) { Range::ALL.low } else { assumed.low };
        let high = if range.has_high() || has_rule(0) { Range::ALL.high } else { assumed.high };
        (space.facts[var].assumed, space.facts[var].promised) = (assumed, Range::new(low, high));
        (modest.facts[var].range, unpromised.facts[var].assumed) = (assumed, assumed);
    }
    for (modest, facts) in modest.facts.iter_mut().zip(&space.facts) {
        // No count is negative, so a later one cannot make up for this one.
        let low = if facts.is_count { facts.assumed.low } else { facts.range.low };
        modest.range = Range { low, ..facts.range }.and(facts.promised);
    }
    space.terms = term_ranges(&modest);
    // The rules may ask for more than is modest, as `sum(A_i) = 10^6` does.
    let least = |space: &InputSpace| generate::input(space, 0, 1, None, None).ok();
    let is_too_modest = !described(&space).is_empty() && least(&space).is_none();
    if !is_too_modest {
        return space;
    }
    let example = least(&unpromised);
    fitted(InputSpace { terms: unpromised.terms, ..space }, example.as_slice())
}

/// Wide enough for whatever the rules may ask of `var`.
fn assumed(space: &InputSpace, var: VarId) -> Range {
    let (model, facts) = (space.model(), &space.facts[var]);
    let (range, unit) = (facts.range, 10_i128.pow(model.vars[var].places));
    let (mut low, mut high) = (unit, round_up(Op::Mul.apply(range.low, 2).max(MODEST * unit)));
    if range.high <= unit {
        low = range.high - MODEST * unit;
    }
    for watch in facts.watches.iter().filter(|watch| watch.total.is_none()) {
        let (holds, narrower) =
            (&space.rules[watch.rule].holds, Narrower::new(space, None, Some(&watch.at)));
        let claim = if holds.head == Head::If { &holds.args[1] } else { holds };
        for case in claim.split(Head::Any).iter().filter(|&case| case != holds) {
            let stated = narrower.narrow(case, Range::ALL).unwrap_or(Range::ALL);
            low = if stated.has_low() { low.min(stated.low) } else { low };
            high = if stated.has_high() { high.max(stated.high) } else { high };
        }
    }
    let [lows, _] = space.bounds(var);
    let mut needed = lows.iter().map(|low| range_of(space, low).high).fold(0, i128::max);
    let apart = space.constraints().distincts.iter().find(|one| one.groups.contains(&vec![var]));
    if apart.is_some() || matches!(facts.sorted, Some((1.., _))) {
        let rounds =
            space.rounds(model.vars[var].home, apart.map_or(model.scope(var), |one| one.over));
        let rounds = rounds.unwrap_or(Expr::number(MODEST));
        let width = rounds.with(Op::Mul, apart.map_or(Expr::number(1), |one| one.gap.clone()));
        needed = Op::Add.apply(needed, range_of(space, &width).high);
    }
    if model.vars[var].word().is_none() || !lows.is_empty() {
        high = high.max(round_up(needed));
    }
    Range::new(
        if range.has_low() { range.low } else { low },
        if range.has_high() { range.high } else { high },
    )
}

/// Widens the assumed bounds until they hold these inputs. An illegal one is passed over.
pub fn fitted(mut space: InputSpace, inputs: &[impl AsRef<str>]) -> InputSpace {
    if space.facts.iter().all(|facts| facts.assumed == facts.range) {
        return space;
    }
    for data in inputs.iter().flat_map(|input| space.format.read(input.as_ref())) {
        for (var, facts) in space.facts.iter_mut().enumerate() {
            for measure in (0..data.len(var)).map(|at| data.measure(var, at)) {
                if !facts.assumed.contains(measure) {
                    let is_above = measure > facts.assumed.high;
                    let end =
                        Range::only(if is_above { round_up(measure) } else { -round_up(-measure) });
                    facts.assumed = facts.assumed.hull(end).and(facts.range);
                    facts.promised = facts.promised.hull(end);
                }
            }
        }
    }
    space
}

/// The next power of ten, for a number above 1.
fn round_up(value: i128) -> i128 {
    if value > 1 { 10_i128.pow((value - 1).min(LIMIT).ilog10() + 1).min(LIMIT - 1) } else { value }
}

/// Each assumed bound, as a line of a format.
pub fn described(space: &InputSpace) -> Vec<String> {
    let mut lines = Vec::new();
    for (var, facts) in space.model().vars.iter().zip(&space.facts) {
        let (bounds, shown) = (facts.promised, |bound| number::shown(bound, var.places));
        let low = bounds.has_low().then(|| shown(bounds.low));
        let high = bounds.has_high().then(|| shown(bounds.high));
        let sides: Vec<_> = [low, Some(var.measure_label()), high].into_iter().flatten().collect();
        if sides.len() > 1 && !lines.contains(&sides.join(" <= ")) {
            lines.push(sides.join(" <= "));
        }
    }
    lines
}

/// Whether the rule has `var` on this side of a `<=` or a `=`, and only earlier values opposite.
fn limits(space: &InputSpace, var: VarId, watch: &Watch, side: usize) -> bool {
    let (model, holds) = (space.model(), &space.rules[watch.rule].holds);
    let is_earlier = |other: &Expr| {
        other.nodes().iter().all(|node| match node.head {
            Head::Total(id) => {
                watch.total != Some(id) && model.loops[model.totals[id].home].first_var < var
            }
            _ => node.var() < Some(var),
        })
    };
    match holds.head {
        Head::Op(Op::Less | Op::AtMost) => is_earlier(&holds.args[1 - side]),
        Head::Op(Op::Equal) => holds.args.contains(&watch.at) && holds.args.iter().any(is_earlier),
        _ => false,
    }
}
