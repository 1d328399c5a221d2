//! What is decided for a whole row or table before its first element.

use judge_notation::data::MOST_STEPS;
use judge_notation::expr::{Expr, Head, VarId};
use judge_notation::model::{Total, Var};
use judge_notation::number::Op;
use judge_notation::rule::Rule;

use crate::draw::counts::{MOST_CHARACTERS, MOST_VALUES, USUAL_LIMIT};
use crate::draw::numbers::Style;
use crate::draw::words::Texture;
use crate::space::InputSpace;

pub struct ColumnChoices {
    pub style: Style,
    pub salt: u64,
    pub texture: Texture,
    /// Elements that are chosen already, the next one last.
    pub planned: Vec<i128>,
    /// For a count that takes from a budget that later counts need too, how they are joined.
    pub shares: Option<Op>,
    /// Whether it counts test cases or rows whose lengths have a bounded sum.
    pub counts_cases: bool,
    /// The largest count for which its rows fit in an input, and can be checked.
    pub most: i128,
}

impl ColumnChoices {
    pub fn new(space: &InputSpace, var: VarId) -> ColumnChoices {
        let (model, facts) = (space.model(), &space.facts);
        let is_later_count = |other: VarId| {
            other > var && (facts[other].is_count || model.vars[other].word().is_some())
        };
        let joined_by = facts[var].watches.iter().find_map(|watch| {
            let lower_side = space.rules[watch.rule].holds.as_order().map(|order| order.0);
            let term = watch.total.map(|id| &model.totals[id].term).or(lower_side)?;
            let Head::Op(op @ (Op::Mul | Op::Add)) = term.head else { return None };
            let is_implied = watch.rule >= space.constraints().rules.len();
            let is_shared =
                term.vars().contains(&var) && term.vars().into_iter().any(is_later_count);
            (is_shared && !(is_implied && op == Op::Add)).then_some(op)
        });
        let sums_lengths = |total: &Total| {
            let is_length =
                |other: VarId| is_later_count(other) && !facts[other].indexes.contains(&var);
            let mut rows = model.between(total.home, total.over);
            total.term.vars().into_iter().any(is_length)
                && !total.term.is_condition()
                && rows.any(|row| model.loops[row].count.vars().contains(&var))
        };
        let counts_cases = model.totals.iter().any(sums_lengths);
        let is_counted = |other: &&Var| model.loops[other.home].count.vars().contains(&var);
        let rows = model.vars.iter().filter(is_counted).count();
        let is_out_of_reach = rows > 0 && facts[var].assumed.high > MOST_CHARACTERS as i128;
        let fitting = MOST_VALUES.checked_div(rows).map(|most| most as i128);
        let checkable =
            space.constraints().rules.iter().filter_map(|rule| most_checkable(rule, var));
        let usual = is_out_of_reach.then_some(USUAL_LIMIT);
        let most = checkable.chain(fitting).chain(usual).min().unwrap_or(i128::MAX);
        let (style, shares) = (Style::Any, counts_cases.then_some(Op::Mul).or(joined_by));
        let (salt, texture, planned) = Default::default();
        ColumnChoices { style, salt, texture, planned, shares, counts_cases, most }
    }
}

/// How large the count `var` may be, if the rule goes through pairs or triples of what it counts.
fn most_checkable(rule: &Rule, var: VarId) -> Option<i128> {
    fn nested_loops(expr: &Expr, outer: u32) -> u32 {
        let is_loop = matches!(expr.head, Head::Fold { .. });
        // A prefix sum goes on from where it was, so the loops round it add no work.
        let restarts = || (expr.args[0].letters() | expr.args[2].letters()) & expr.letters() != 0;
        let depth = if is_loop && restarts() { outer + 1 } else { outer.max(is_loop.into()) };
        expr.args.iter().map(|arg| nested_loops(arg, depth)).fold(depth, u32::max)
    }
    let depth = nested_loops(&rule.holds, rule.binders.len() as u32);
    let ends = rule.binders.iter().flat_map(|binder| &binder.ends);
    let is_counted = ends.chain([&rule.holds]).any(|part| part.vars().contains(&var));
    // A table has as many elements as pairs of subscripts, and each element earns some steps.
    let is_table = |node: &&Expr| node.var().is_some() && node.letters().count_ones() >= depth;
    // Choosing the values takes several times the steps of checking them.
    let most = ((MOST_STEPS / 10) as f64).powf(1.0 / f64::from(depth)).round() as i128;
    (depth > 1 && is_counted && !rule.holds.nodes().iter().any(is_table)).then_some(most)
}
