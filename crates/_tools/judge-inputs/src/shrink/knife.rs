//! The ways to cut an input.

use judge_notation::data::Data;
use judge_notation::expr::VarId;
use judge_notation::model::ROOT;

use super::cut::{Cut, Elements, edges};
use crate::space::InputSpace;

/// Values wait for this level, so that a large input loses most of its elements first.
const VALUE_LEVEL: usize = 8;

/// One kind of cut.
pub enum Knife {
    /// Removes a part of what a count counts, or of a word.
    Remove(VarId),
    /// Contracts edges of a graph, which keeps it connected.
    Contract(usize),
    /// Makes a part of a column plain.
    Blank(VarId),
    /// Lowers the counts together, and the other numbers: all together, a column together
    /// and one by one.
    Lower,
}

impl Knife {
    pub fn all(space: &InputSpace) -> Vec<Knife> {
        let model = space.model();
        let vars = || model.vars.iter().enumerate();
        let sizes = vars().filter(|&(id, var)| {
            var.word().map_or(space.facts[id].is_count, |word| {
                word.length.is_none() && word.choices.is_empty()
            })
        });
        let values = vars().filter(|&(id, var)| {
            var.word().is_some() || !space.facts[id].is_count || var.home != ROOT
        });
        let knives = sizes
            .map(|(id, _)| Knife::Remove(id))
            .chain((0..space.constraints().graphs.len()).map(Knife::Contract));
        knives.chain(values.map(|(id, _)| Knife::Blank(id))).chain([Knife::Lower]).collect()
    }

    /// The lengths of the things that it cuts into parts.
    fn lengths(&self, space: &InputSpace, data: &Data) -> Vec<usize> {
        let is_word = |var: VarId| data.model.vars[var].word().is_some();
        match *self {
            Knife::Remove(var) if is_word(var) => {
                (0..data.len(var)).map(|at| data.columns[var].word_span(at).len()).collect()
            }
            Knife::Remove(var) => data.columns[var]
                .numbers
                .iter()
                .map(|&count| count.clamp(0, 1 << 24) as usize)
                .collect(),
            Knife::Contract(graph) => {
                let graph = &space.constraints().graphs[graph];
                (0..data.runs[graph.over].rounds)
                    .map(|round| edges(data, graph.ends[0], round).len())
                    .collect()
            }
            Knife::Blank(var) if is_word(var) => vec![data.columns[var].bytes.len()],
            Knife::Blank(var) => vec![data.len(var)],
            Knife::Lower => vec![data.columns.iter().map(|column| column.numbers.len()).sum()],
        }
    }

    /// Into how many parts it cuts each of `things` at this level. 0 means that it waits.
    fn parts(&self, level: usize, things: usize) -> usize {
        match self {
            Knife::Remove(_) | Knife::Contract(_) => level / things.next_power_of_two(),
            Knife::Blank(_) | Knife::Lower => level / VALUE_LEVEL,
        }
    }

    /// Whether its parts are single elements at this level.
    pub fn is_finest(&self, space: &InputSpace, data: &Data, level: usize) -> bool {
        let lengths = self.lengths(space, data);
        lengths.iter().all(|&len| len <= self.parts(level, lengths.len()))
    }

    pub fn cuts(&self, space: &InputSpace, data: &Data, level: usize) -> Vec<Cut> {
        let (lengths, mut cuts) = (self.lengths(space, data), Vec::new());
        let parts = self.parts(level, lengths.len());
        for (at, &all) in lengths.iter().enumerate().filter(|_| parts > 0) {
            // Parts of even length keep an even count even.
            let step = (all.next_power_of_two() / parts).max(1);
            for from in (0..all).step_by(step) {
                let part = from..all.min(from + step);
                cuts.push(match *self {
                    Knife::Remove(var) => Cut::Remove(var, at, part),
                    Knife::Contract(graph) => Cut::Contract(graph, at, part),
                    Knife::Blank(var) => Cut::Blank((var, part)),
                    Knife::Lower => return lowerings(space, data, all <= parts),
                });
            }
        }
        cuts
    }
}

/// The columns of counts, or of the other numbers.
fn numbers(space: &InputSpace, data: &Data, are_counts: bool) -> Vec<Elements> {
    let vars = data.model.vars.iter().enumerate();
    vars.filter(|&(id, var)| var.word().is_none() && space.facts[id].is_count == are_counts)
        .map(|(id, _)| (id, 0..data.len(id)))
        .collect()
}

/// Values often fail only together, as two that differ by 1 do, so groups move by the same step.
fn lowerings(space: &InputSpace, data: &Data, one_by_one: bool) -> Vec<Cut> {
    let columns = numbers(space, data, false);
    let singles = columns
        .iter()
        .filter(|_| one_by_one)
        .flat_map(|(var, all)| all.clone().map(|at| (*var, at..at + 1)));
    let mut groups = vec![numbers(space, data, true), columns.clone()];
    groups
        .extend(columns.iter().filter(|place| place.1.len() > 1).map(|place| vec![place.clone()]));
    groups.extend(singles.map(|place| vec![place]));
    let mut cuts = Vec::new();
    for places in groups {
        let values = places.iter().flat_map(|(var, all)| &data.columns[*var].numbers[all.clone()]);
        let Some(most @ 1..) = values.map(|value| value.abs()).max() else {
            continue;
        };
        // Until the input is small, only the largest steps are tried. Tens keep a number round.
        let steps = if one_by_one { usize::MAX } else { 2 };
        let twos = (0..=most.ilog2()).rev().map(|bit| 1 << bit).take(steps);
        let tens = (1..=most.ilog10()).rev().map(|digit| 10_i128.pow(digit)).filter(|_| one_by_one);
        let steps = [None].into_iter().chain(twos.chain(tens).map(Some));
        cuts.extend(steps.map(|by| Cut::Lower(places.clone(), by)));
    }
    cuts
}
