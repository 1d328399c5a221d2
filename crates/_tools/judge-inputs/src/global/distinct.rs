//! `A_i are distinct`, with its tuples, its permutations and its least gaps.

use std::collections::HashMap;

use fastrand::Rng;
use judge_notation::data::Data;
use judge_notation::expr::{Expr, LoopId, VarId};
use judge_notation::global::distinct::Distinct;
use judge_notation::number::{Op, fingerprint};
use judge_notation::range::Range;

use super::plan::{PlannedValues, length, starts};
use crate::draw::numbers::{Style, sample};
use crate::draw::pairs::Pairs;
use crate::space::InputSpace;

/// There must be enough different tuples to go round. Groups that draw on the same ones share them.
pub fn enough_values(
    space: &InputSpace,
    groups: &[Vec<VarId>],
    gap: &Expr,
    over: LoopId,
) -> Vec<Expr> {
    let mut needs: Vec<(Expr, Expr)> = Vec::new();
    for group in groups {
        let home = space.model().vars[group[0]].home;
        let count = space.rounds(home, over).filter(|_| !space.is_optional(home, over));
        let Some((count, tuples)) = count.zip(tuples(space, group, over)) else { continue };
        let earlier =
            needs.iter().rfind(|need| need.1 == tuples).map_or(Expr::number(0), |it| it.0.clone());
        needs.push((count.with(Op::Add, earlier), tuples));
    }
    let spread = |count: Expr| match gap.constant() {
        Some(1) => count,
        _ => count.plus(-1).with(Op::Mul, gap.clone()).plus(1),
    };
    needs.into_iter().map(|(count, tuples)| spread(count).with(Op::AtMost, tuples)).collect()
}

fn tuples(space: &InputSpace, group: &[VarId], over: LoopId) -> Option<Expr> {
    let model = space.model();
    let is_steady = |bound: &Expr| {
        let is_single = |&one: &VarId| model.dims(one).is_empty() && model.scope(one) <= over;
        !bound.has_letters() && bound.vars().iter().all(is_single)
    };
    group.iter().try_fold(Expr::number(1), |tuples, &var| {
        let range = space.facts[var].range;
        (model.vars[var].word().is_none() && range.has_low() && range.has_high()).then_some(())?;
        let [low, high] = space.bounds(var).map(|all| all.into_iter().find(is_steady));
        let (low, high) =
            (low.unwrap_or(Expr::number(range.low)), high.unwrap_or(Expr::number(range.high)));
        Some(low.count_to(&high).with(Op::Mul, tuples))
    })
}

/// The constraint that keeps the elements of `var` apart, if one does.
pub fn of(space: &InputSpace, var: VarId) -> Option<&Distinct> {
    let mut distincts = space.constraints().distincts.iter();
    distincts.find(|one| one.groups.iter().any(|group| group.contains(&var)))
}

/// Plans permutations and other crowded values, if they start with this element. `allowed` gives
/// what a variable may be.
pub fn plan(
    space: &InputSpace,
    data: &Data,
    var: VarId,
    allowed: &dyn Fn(VarId) -> Option<Range>,
    style: Style,
    rng: &mut Rng,
    shape: u64,
) -> Option<PlannedValues> {
    let mut distincts = space.constraints().distincts.iter();
    let distinct = distincts.find(|one| starts(data, var, &one.groups.concat(), one.over))?;
    let groups = &distinct.groups;
    let lengths: Vec<usize> =
        groups.iter().map(|it| length(data, it[0], var, distinct.over)).collect();
    let len: usize = lengths.iter().sum();
    let member = |at: usize| {
        let ranges: Option<Vec<Range>> = groups.iter().map(|group| allowed(group[at])).collect();
        ranges?.into_iter().reduce(Range::hull)
    };
    let mut columns = match groups[0][..] {
        [_] => vec![sample(rng, member(0)?, len, distinct.gap(data).max(1), style)?],
        [u, v] => {
            let pairs = pairs(space, [u, v], [member(0)?, member(1)?], len).apart(rng, shape);
            (0..2).map(|side| pairs.iter().map(|pair| pair[side]).collect()).collect()
        }
        _ => return None,
    };
    let mut plan = PlannedValues::new();
    for (group, len) in groups.iter().zip(lengths) {
        for (&var, column) in group.iter().zip(&mut columns) {
            plan.push((var, column.drain(..len.min(column.len())).collect()));
        }
    }
    Some(plan)
}

/// What the constraints ask of the pairs `(u_i, v_i)`.
pub fn pairs(space: &InputSpace, [u, v]: [VarId; 2], ranges: [Range; 2], len: usize) -> Pairs {
    let distinct =
        space.constraints().distincts.iter().find(|one| one.groups.contains(&vec![u, v]));
    let either_way = |op| space.relates([u, v], op) || space.relates([v, u], op);
    let rises = |pair| space.relates(pair, Op::Less) || space.relates(pair, Op::AtMost);
    Pairs {
        ranges,
        len,
        distinct: distinct.is_some(),
        unordered: distinct.is_some_and(|distinct| distinct.unordered),
        no_loops: either_way(Op::Less) || either_way(Op::Differs),
        smaller_end: [[u, v], [v, u]].into_iter().position(rises),
    }
}

/// The tuples so far. Each is filed under its value divided by the gap, so a near one is soon found.
#[derive(Default)]
pub struct SeenTuples(HashMap<i128, i128>);

impl SeenTuples {
    /// Takes in the tuples that the latest element of `var` ends. An error is the line that it breaks.
    pub fn add(&mut self, space: &InputSpace, data: &Data, var: VarId) -> Result<(), usize> {
        for (at, distinct) in space.constraints().distincts.iter().enumerate() {
            let ends_with_it = |group: &&Vec<VarId>| group.iter().max() == Some(&var);
            let Some(group) = distinct.groups.iter().find(ends_with_it) else { continue };
            let gap @ 1.. = distinct.gap(data) else { continue };
            let key = distinct.key(data, group, data.elements_within(var, distinct.over).len() - 1);
            let (round, own) = (data.runs[distinct.over].rounds as i128, key.div_euclid(gap));
            let file = |shift: i128| fingerprint([at as i128, round, own + shift]);
            let is_near =
                |&shift: &i128| self.0.get(&file(shift)).is_some_and(|old| (old - key).abs() < gap);
            if gap > 1 && [-1, 1].iter().any(is_near) || is_near(&0) {
                return Err(distinct.line);
            }
            self.0.insert(file(0), key);
        }
        Ok(())
    }
}
