//! What is decided for a whole row or table before its first element.

use fastrand::Rng;

use super::allowed::room;
use super::counts::MOST_VALUES;
use super::numbers::{Style, sample};
use super::pairs::Pairs;
use super::words::Texture;
use judge_notation::data::Data;
use judge_notation::expr::{Head, Letters, VarId};
use judge_notation::hints::{differ, relates, sortedness};
use judge_notation::model::{LoopId, Model, Var};
use judge_notation::narrow::elements_left;
use judge_notation::number::Op;
use judge_notation::range::Range;

pub struct Column {
    pub style: Style,
    pub salt: u64,
    pub texture: Texture,
    /// Elements that are chosen already, the next one last.
    pub planned: Vec<i128>,
    /// For a sorted row, the least step and whether it rises.
    pub sorted: Option<(i128, bool)>,
    /// The loop in a round of which its elements must differ.
    pub apart_over: Option<LoopId>,
    /// Whether it is a count that takes from a budget that later counts need too.
    pub shares: bool,
    /// Whether it counts test cases or rows whose lengths have a bounded sum.
    pub counts_cases: bool,
    /// The largest count for which its rows fit in an input.
    pub most: i128,
}

impl Column {
    pub fn new(model: &Model, var: VarId) -> Column {
        let rules = || {
            model.vars[var]
                .facts
                .watches
                .iter()
                .map(|watch| (watch, &model.rules[watch.rule].holds))
        };
        let sorted = rules()
            .find_map(|(_, holds)| sortedness(holds))
            .map(|(_, gap, rises)| (gap, rises == (model.loops[model.vars[var].home].step > 0)));
        let is_later_count = |other: VarId| {
            other > var && (model.vars[other].facts.is_count || model.vars[other].word().is_some())
        };
        let in_a_product = rules().any(|(watch, holds)| {
            let term = watch
                .sum
                .map(|sum| &model.sums[sum].term)
                .or(holds.as_order().map(|order| order.0));
            term.is_some_and(|term| {
                matches!(term.head, Head::Op(Op::Mul | Op::Add))
                    && term.vars().contains(&var)
                    && term.vars().into_iter().any(is_later_count)
            })
        });
        let has_summed_counts = model.sums.iter().any(|sum| {
            let mut rows = model.between(model.vars[sum.var].home, sum.over);
            is_later_count(sum.var)
                && !sum.term.is_condition()
                && !model.vars[sum.var].facts.indexes.contains(&var)
                && rows.any(|row| model.loops[row].count.vars().contains(&var))
        });
        let apart_over =
            model.distincts.iter().find(|one| one.vars.contains(&var)).map(|one| one.over);
        let is_counted = |other: &&Var| model.loops[other.home].count.vars().contains(&var);
        let rows = model.vars.iter().filter(is_counted).count();
        let most = (MOST_VALUES - model.vars.len()).checked_div(rows);
        let (texture, planned) = Default::default();
        Column {
            style: Style::Any,
            salt: 0,
            texture,
            planned,
            sorted,
            apart_over,
            shares: in_a_product || has_summed_counts,
            counts_cases: has_summed_counts,
            most: most.map_or(i128::MAX, |most| most as i128),
        }
    }
}

/// Plans graphs, permutations and other crowded distinct values that start with this element.
/// `fit` cuts a room down to the size of the input.
pub fn plan(
    data: &Data,
    var: VarId,
    columns: &mut [Column],
    rng: &mut Rng,
    turn: u64,
    fit: &dyn Fn(VarId, Range) -> Range,
) {
    let model = data.model;
    let starts = |over| data.rounds_within(model.vars[var].home, over).len() == 1;
    let graph = model
        .graphs
        .iter()
        .find(|graph| graph.ends[0].min(graph.ends[1]) == var && starts(graph.over));
    let distinct = model.distincts.iter().find(|one| {
        one.vars.iter().min() == Some(&var)
            && graph.is_none_or(|graph| one.vars == graph.ends && !one.is_pool)
            && starts(one.over)
    });
    let (vars, over) = match (graph, distinct) {
        (Some(graph), _) => (&graph.ends[..], graph.over),
        (None, Some(distinct)) => (&distinct.vars[..], distinct.over),
        (None, None) => return,
    };
    let Ok(len @ ..MOST_VALUES) = usize::try_from(elements_left(data, var, over).saturating_add(1))
    else {
        return;
    };
    let rooms: Vec<Range> = vars.iter().map(|&var| fit(var, room(data, var, None))).collect();
    if vars.iter().any(|&var| model.vars[var].word().is_some() || columns[var].sorted.is_some())
        || rooms.iter().any(|room| room.is_empty() || !room.has_low() || !room.has_high())
    {
        return;
    }
    if vars.len() == 1 || distinct.is_some_and(|distinct| distinct.is_pool) {
        let room = rooms.iter().copied().fold(rooms[0], Range::hull);
        if room.len() <= 4 * (len * vars.len()) as i128 {
            let all = sample(rng, room, len * vars.len(), columns[var].style);
            for (nth, &var) in vars.iter().enumerate() {
                columns[var].planned =
                    all.iter().skip(nth).step_by(vars.len()).rev().copied().collect();
            }
        }
        return;
    }
    let &[u, v] = vars else { return };
    let [u, v] = if relates(model, [v, u], Op::Less) { [v, u] } else { [u, v] };
    let strictly = relates(model, [u, v], Op::Less);
    let mut pairs = Pairs {
        rooms: if u == vars[0] { [rooms[0], rooms[1]] } else { [rooms[1], rooms[0]] },
        len,
        connected: graph.is_some_and(|graph| graph.connected),
        distinct: distinct.is_some(),
        unordered: distinct.is_some_and(|distinct| distinct.unordered),
        no_loops: strictly || differ(model, [u, v]),
        ordered: strictly || relates(model, [u, v], Op::AtMost),
    };
    let eval = |expr| data.eval(expr, &Letters::default());
    let vertices = graph.and_then(|graph| {
        Some(Range::new(
            eval(&graph.first)?,
            Op::Add.apply(eval(&graph.first)?, eval(&graph.vertices)? - 1),
        ))
    });
    let mut planned = Vec::new();
    // Distinct pairs that never match are the edges of a graph, whether it is called one or not.
    if let Some(vertices) = vertices
        .or((pairs.no_loops && rooms[0].low.abs_diff(rooms[1].low) <= 1)
            .then(|| rooms[0].hull(rooms[1])))
    {
        pairs.rooms = [vertices; 2];
        planned = if vertices.is_empty() { planned } else { pairs.graph(rng, turn) };
    } else if pairs.is_dense() {
        pairs.fill(rng, &mut planned, false);
    }
    columns[u].planned = planned.iter().rev().map(|pair| pair[0]).collect();
    columns[v].planned = planned.iter().rev().map(|pair| pair[1]).collect();
}
