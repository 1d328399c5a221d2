//! Modest bounds, for generating what `input.txt` leaves without one.

use crate::expr::{Expr, Head, VarId};
use crate::model::{Model, Watch};
use crate::number::{self, LIMIT, Op};
use crate::range::Range;
use crate::read;

const MODEST: i128 = 100;

/// Gives every variable the range in which it is generated where the rules set no limit.
pub fn derive(model: &mut Model) {
    for var in &mut model.vars {
        let (range, unit) = (var.facts.range, 10_i128.pow(var.places()));
        let high = match (range.has_high(), range.has_low()) {
            (true, _) => range.high,
            (false, true) => round_up(Op::Mul.apply(range.low, 2).max(MODEST * unit)),
            (false, false) => MODEST * unit,
        };
        let low = match range.has_low() {
            true => range.low,
            false if high > unit => unit,
            false => high - MODEST * unit,
        };
        var.facts.assumed = Range::new(low, high);
    }
}

pub fn fit(model: &mut Model, samples: &[String]) {
    let mut ranges: Vec<Range> = model.vars.iter().map(|var| var.facts.assumed).collect();
    for data in samples.iter().flat_map(|sample| read::strictly(model, sample)) {
        for (var, range) in ranges.iter_mut().enumerate() {
            for measure in (0..data.len(var)).map(|at| data.measure(var, at)) {
                if !range.contains(measure) {
                    let is_above = measure > range.high;
                    let end = if is_above { round_up(measure) } else { -round_up(-measure) };
                    *range = range.hull(Range::only(end));
                }
            }
        }
    }
    for (var, range) in model.vars.iter_mut().zip(ranges) {
        var.facts.assumed = range.and(var.facts.range);
    }
}

/// The next power of ten, for a number above 1.
fn round_up(value: i128) -> i128 {
    if value > 1 { 10_i128.pow((value - 1).min(LIMIT).ilog10() + 1).min(LIMIT - 1) } else { value }
}

/// Each assumed bound, as a line of `input.txt`.
pub fn described(model: &Model) -> Vec<String> {
    let mut lines = Vec::new();
    for (id, var) in model.vars.iter().enumerate() {
        let (range, assumed) = (var.facts.range, var.facts.assumed);
        let has_rule = |side| var.facts.watches.iter().any(|watch| limits(model, id, watch, side));
        let shown = |bound| number::shown(bound, var.places());
        let mut line = var.measure_label();
        if !range.has_low() && !has_rule(1) {
            line = format!("{} <= {line}", shown(assumed.low));
        }
        if !range.has_high() && !has_rule(0) {
            line = format!("{line} <= {}", shown(assumed.high));
        }
        if line != var.measure_label() && !lines.contains(&line) {
            lines.push(line);
        }
    }
    lines
}

/// Whether the rule has `var` on this side of a `<=` or a `=`, and only earlier values opposite.
fn limits(model: &Model, var: VarId, watch: &Watch, side: usize) -> bool {
    let holds = &model.rules[watch.rule].holds;
    let is_earlier = |other: &Expr| {
        other.nodes().iter().all(|node| match node.head {
            Head::Sum(sum) => model.sums[sum].is_running && model.sums[sum].var < var,
            Head::Rounds(_) => false,
            _ => node.var() < Some(var),
        })
    };
    match holds.head {
        Head::Op(Op::Less | Op::AtMost) => is_earlier(&holds.args[1 - side]),
        Head::Op(Op::Equal) => holds.args.contains(&watch.at) && holds.args.iter().any(is_earlier),
        _ => false,
    }
}
