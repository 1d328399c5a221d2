//! The ways to cut an input.

use itertools::chain;
use judge_notation::data::Data;
use judge_notation::expr::VarId;
use judge_notation::global::graph::Graph;
use judge_notation::model::{ROOT, Word};

use super::cut::{Cut, edges};
use crate::space::InputSpace;

/// Values wait for this level, so that a large input loses most of its elements first.
const VALUE_LEVEL: usize = 8;

/// One kind of cut.
#[derive(Clone, Copy)]
pub enum Knife<'s> {
    /// Removes a part of what a count counts, or of a word.
    Remove(VarId),
    /// Contracts edges of a graph, which keeps it connected.
    Contract(&'s Graph),
    /// Makes a part of a column plain.
    Blank(VarId),
    /// Lowers the counts together, and the other numbers: all together, a column together
    /// and one by one.
    Lower,
}

impl<'s> Knife<'s> {
    pub fn all(space: &'s InputSpace) -> Vec<Knife<'s>> {
        let (vars, facts) = (&space.model().vars, &space.facts);
        let has_any_length = |word: &Word| word.length.is_none() && word.choices.is_empty();
        let is_size = |&id: &VarId| vars[id].word().map_or(facts[id].is_count, has_any_length);
        let is_value =
            |&id: &VarId| vars[id].word().is_some() || !facts[id].is_count || vars[id].home != ROOT;
        let sizes = (0..vars.len()).filter(is_size).map(Knife::Remove);
        let graphs = space.constraints().graphs.iter().map(Knife::Contract);
        let values = (0..vars.len()).filter(is_value).map(Knife::Blank);
        chain!(sizes, graphs, values, [Knife::Lower]).collect()
    }

    /// The lengths of the things that it cuts into parts.
    fn lengths(self, data: &Data) -> Vec<usize> {
        match self {
            Knife::Remove(var) => (0..data.len(var))
                .map(|at| data.measure(var, at).clamp(0, 1 << 24) as usize)
                .collect(),
            Knife::Contract(graph) => {
                let rounds = 0..data.runs[graph.over].rounds;
                rounds.map(|round| edges(data, graph.ends[0], round).len()).collect()
            }
            Knife::Blank(var) if data.model.vars[var].word().is_some() => {
                vec![data.columns[var].bytes.len()]
            }
            Knife::Blank(var) => vec![data.len(var)],
            Knife::Lower => vec![data.columns.iter().map(|column| column.numbers.len()).sum()],
        }
    }

    /// Into how many parts it cuts each of `things` at this level. 0 means that it waits.
    fn parts(self, level: usize, things: usize) -> usize {
        match self {
            Knife::Remove(_) | Knife::Contract(_) => level / things.next_power_of_two(),
            Knife::Blank(_) | Knife::Lower => level / VALUE_LEVEL,
        }
    }

    /// Whether its parts are single elements at this level.
    pub fn is_finest(self, data: &Data, level: usize) -> bool {
        let lengths = self.lengths(data);
        lengths.iter().all(|&len| len <= self.parts(level, lengths.len()))
    }

    pub fn cuts(self, space: &InputSpace, data: &Data, level: usize) -> Vec<Cut<'s>> {
        let (lengths, mut cuts) = (self.lengths(data), Vec::new());
        let parts = self.parts(level, lengths.len());
        for (at, &all) in lengths.iter().enumerate().filter(|_| parts > 0) {
            // Parts of even length keep an even count even.
            let step = (all.next_power_of_two() / parts).max(1);
            for from in (0..all).step_by(step) {
                let part = from..all.min(from + step);
                cuts.push(match self {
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

/// Values often fail only together, as two that differ by 1 do, so groups move by the same step.
fn lowerings(space: &InputSpace, data: &Data, one_by_one: bool) -> Vec<Cut<'static>> {
    let numbers = (0..space.facts.len()).filter(|&var| data.model.vars[var].word().is_none());
    let (counts, columns): (Vec<_>, Vec<_>) =
        numbers.map(|var| (var, 0..data.len(var))).partition(|it| space.facts[it.0].is_count);
    let mut groups = vec![counts, columns.clone()];
    groups.extend(columns.iter().filter(|it| it.1.len() > 1).map(|column| vec![column.clone()]));
    for (var, all) in columns.into_iter().filter(|_| one_by_one) {
        groups.extend(all.map(|at| vec![(var, at..at + 1)]));
    }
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
