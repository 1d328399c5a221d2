//! One cut. It changes a few values, and `repair` makes the rest follow: a row whose count went down
//! loses elements, and a value that no longer fits goes to the nearest that does.

use std::collections::HashSet;
use std::ops::Range;

use fastrand::Rng;
use itertools::Itertools;
use judge_notation::data::Data;
use judge_notation::expr::VarId;
use judge_notation::global::graph::{Graph, UnionFind};
use judge_notation::model::{ROOT, Var};

use crate::draw::counts::{MOST_VALUES, Scale};
use crate::draw::numbers::Style;
use crate::edit::{EditableInput, repair, resized};
use crate::global::distinct;
use crate::space::InputSpace;
use crate::write::legal_text;

/// Some elements of a variable.
pub type Elements = (VarId, Range<usize>);

pub enum Cut<'s> {
    /// This element is a word or a count. The word, or what is counted, loses this part.
    Remove(VarId, usize, Range<usize>),
    /// In this round of its scope, the ends of these edges become one.
    Contract(&'s Graph, usize, Range<usize>),
    /// Makes these numbers, or these of a column's characters, as plain as they can be.
    Blank(Elements),
    /// Moves the numbers this far towards zero, or else half of the way.
    Lower(Vec<Elements>, Option<i128>),
}

impl Cut<'_> {
    /// What is left of `data`, and its text, if that is legal.
    pub fn apply<'m>(&self, space: &'m InputSpace, data: &Data) -> Option<(Data<'m>, String)> {
        let mut input = EditableInput::of(data);
        match *self {
            Cut::Remove(size, at, ref part) => remove(space, data, &mut input, size, at, part),
            Cut::Contract(graph, round, ref part) => {
                contract(space, data, &mut input, graph, round, part)?
            }
            Cut::Blank(ref place) => blank(space, data, &mut input, place),
            Cut::Lower(ref places, by) => {
                for (var, part) in places {
                    for number in &mut input.numbers[*var][part.clone()] {
                        *number = by.map_or(*number / 2, |by| *number - (*number).clamp(-by, by));
                    }
                }
            }
        }
        let mut plainest = Scale::up_to(1, None, MOST_VALUES, 0);
        plainest.style = Some(Style::Lowest);
        let legal = |input: &EditableInput| {
            let data = repair(space, input, plainest, &mut Rng::with_seed(0))?;
            legal_text(space, &data).ok().map(|text| (data, text))
        };
        legal(&input).or_else(|| {
            // If the values cannot be kept, the lengths alone are.
            matches!(self, Cut::Remove(..)).then_some(())?;
            let values = (0..space.facts.len()).filter(|&var| !space.facts[var].is_count);
            values.for_each(|var| input.numbers[var].clear());
            legal(&input)
        })
    }
}

/// The indexes into element `at` of `size`. Those of another test case are not among them.
fn indexes_into(space: &InputSpace, data: &Data, size: VarId, at: usize) -> Vec<Elements> {
    let (model, home) = (data.model, data.model.vars[size].home);
    let elements = |(id, var): (VarId, &Var)| {
        let facts = &space.facts[id];
        let is_inside = home == ROOT || model.between(var.home, ROOT).contains(&home);
        let is_index = var.word().is_none() && !facts.is_count && facts.indexes.contains(&size);
        let loops = (is_inside && is_index).then(|| model.between(var.home, home).collect_vec())?;
        Some((id, loops.iter().rfold(at..at + 1, |outer, &row| data.runs[row].rounds_of(outer))))
    };
    model.vars.iter().enumerate().filter_map(elements).collect()
}

fn remove(
    space: &InputSpace,
    data: &Data,
    input: &mut EditableInput,
    size: VarId,
    at: usize,
    part: &Range<usize>,
) {
    let (from, len) = (part.start as i128, part.len() as i128);
    input.resized_at = from as f64 / (data.measure(size, at) - len).max(1) as f64;
    match input.words[size].get_mut(at) {
        Some(word) => drop(word.drain(part.clone())),
        None => input.numbers[size][at] -= len,
    }
    for (var, all) in indexes_into(space, data, size, at) {
        let (first, indexes) =
            (space.facts[var].range.low.clamp(0, 1), &mut input.numbers[var][all]);
        if distinct::of(space, var).is_some_and(|one| one.is_permutation) {
            // What is left keeps its order.
            let left = resized(indexes, input.resized_at, indexes.len().saturating_sub(part.len()));
            let left = left.into_iter().flatten().sorted().collect_vec();
            for index in indexes {
                *index = first + left.partition_point(|other| other < index) as i128;
            }
        } else {
            indexes.iter_mut().for_each(|index| *index -= (*index - first - from).clamp(0, len));
        }
    }
}

fn blank(space: &InputSpace, data: &Data, input: &mut EditableInput, (var, part): &Elements) {
    let (Some(kind), facts) = (data.model.vars[*var].word(), &space.facts[*var]) else {
        return input.numbers[*var][part.clone()].fill(0);
    };
    for (at, word) in input.words[*var].iter_mut().enumerate() {
        let mut span = data.columns[*var].word_span(at);
        if kind.choices.is_empty() {
            let cells = word.iter_mut().zip(span);
            cells
                .filter(|(cell, at)| part.contains(at) && !facts.rare.contains(cell))
                .for_each(|(cell, _)| *cell = facts.plainest());
        } else if span.any(|at| part.contains(&at)) {
            *word = kind.choices[0].clone().into_bytes();
        }
    }
}

/// The elements of `end` in this round of its scope.
pub fn edges(data: &Data, end: VarId, round: usize) -> Range<usize> {
    data.runs[data.model.vars[end].home].rounds_of(round..round + 1)
}

/// Drops the loops and the double edges that merging makes.
fn contract(
    space: &InputSpace,
    data: &Data,
    input: &mut EditableInput,
    graph: &Graph,
    round: usize,
    part: &Range<usize>,
) -> Option<()> {
    let (model, is_own) = (data.model, |var: &VarId| data.model.vars[*var].home == graph.over);
    let (first, count) = (graph.span[0].constant()?, graph.vertices.var().filter(is_own)?);
    let vertices = usize::try_from(data.value(count, round)).ok().filter(|&all| all < 1 << 24)?;
    let [us, vs] = graph.ends.map(|end| edges(data, end, round));
    let (rows, [u, v]) = (us.zip(vs).collect_vec(), graph.ends);
    let mut forest = UnionFind::new(vertices);
    for &(a, b) in rows.get(part.clone())? {
        forest.join((data.value(u, a) - first) as usize, (data.value(v, b) - first) as usize);
    }
    let kept_vertices = (0..vertices).filter(|&one| forest.root(one) == one).collect_vec();
    for (var, all) in indexes_into(space, data, count, round) {
        for index in &mut input.numbers[var][all] {
            if let Some(old) = usize::try_from(*index - first).ok().filter(|&old| old < vertices) {
                *index = first + kept_vertices.binary_search(&forest.root(old)).ok()? as i128;
            }
        }
    }
    let pairs = distinct::pairs(space, graph.ends, [space.facts[u].range; 2], 0);
    let (mut seen, mut kept_edges) = (HashSet::new(), Vec::new());
    for (row, (a, b)) in rows.into_iter().enumerate() {
        let edge = pairs.oriented([input.numbers[u][a], input.numbers[v][b]]);
        [input.numbers[u][a], input.numbers[v][b]] = edge;
        if pairs.admits(edge, &mut seen) && edge[0] != edge[1] {
            kept_edges.push(row);
        }
    }
    let edge_count = &model.loops[model.vars[u].home].count;
    for (size, kept) in [(&graph.vertices, kept_vertices), (edge_count, kept_edges)] {
        if let Some(var) = size.var().filter(is_own) {
            input.numbers[var][round] = kept.len() as i128;
        }
        let lists = input.runs.iter_mut().zip(&model.loops).filter(|(_, row)| row.count == *size);
        for (runs, _) in lists.filter(|(_, row)| row.parent == graph.over) {
            let all = runs.get_mut(round)?;
            *all = kept.iter().flat_map(|&at| all.get(at)).copied().collect();
        }
    }
    Some(())
}
