//! A smaller input of the same shape, to see how a slow program's time grows.

use fastrand::Rng;
use judge_notation::Format;
use judge_notation::data::Data;
use judge_notation::expr::VarId;
use judge_notation::model::ROOT;

use super::replay::replay;
use crate::analysis::{analyse, assumed};
use crate::draw::counts::{MOST_VALUES, Scale};
use crate::edit::{EditableInput, repair};
use crate::global::graph::contraction;
use crate::space::InputSpace;
use crate::write::legal_text;

/// A count or a number up to this is not what makes a program slow.
const NEGLIGIBLE: i128 = 12;
const TRIES: u64 = 4;

/// A legal input, and the size that matters most in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scaled {
    /// The whole input.
    pub text: String,
    /// The name of that size, such as `N` or `|S|`.
    pub name: String,
    /// What it is in this input.
    pub value: i128,
    /// Its upper bound.
    pub limit: i128,
}

/// `input` with its dominant size at about `fraction` of what it is, from 0 to 1. Sizes that are
/// nearly as large, as Q is beside N, go down with it, so the time can be carried on to the limit.
pub fn scaled(format: &Format, input: &str, fraction: f64) -> Option<Scaled> {
    let (data, space) = (format.read(input).ok()?, &assumed::fitted(analyse(format), &[input]));
    let &dominant = sizes(space, &data, NEGLIGIBLE).first()?;
    let text = if fraction >= 1.0 {
        input.to_owned()
    } else {
        smaller(space, &data, fraction, NEGLIGIBLE)?
    };
    let (var, value) =
        (&format.model().vars[dominant], largest(&format.read(&text).ok()?, dominant));
    Some(Scaled {
        text,
        name: var.measure_label(),
        value,
        limit: space.facts[dominant].assumed.high.max(value),
    })
}

fn largest(data: &Data, var: VarId) -> i128 {
    (0..data.len(var)).map(|at| data.measure(var, at)).max().unwrap_or(0)
}

/// The counts and lengths, or else the lone numbers, that are large. The largest comes first.
fn sizes(space: &InputSpace, data: &Data, negligible: i128) -> Vec<VarId> {
    let model = data.model;
    let is_length = |&var: &VarId| match model.vars[var].word() {
        Some(word) => word.length.is_none() && word.choices.is_empty(),
        None => space.grows_with(var),
    };
    let is_lone = |&var: &VarId| model.dims(var).is_empty() && model.vars[var].places() == 0;
    let large = || (0..model.vars.len()).filter(|&var| largest(data, var) > negligible);
    let mut sizes: Vec<VarId> = large().filter(is_length).collect();
    if sizes.is_empty() {
        sizes.extend(large().filter(is_lone));
    }
    sizes.sort_by_key(|&var| -largest(data, var));
    let least = sizes.first().map_or(0, |&first| largest(data, first) / 20);
    sizes.retain(|&var| largest(data, var) >= least);
    sizes
}

pub fn smaller(space: &InputSpace, data: &Data, fraction: f64, negligible: i128) -> Option<String> {
    let sizes = &Some(sizes(space, data, negligible)).filter(|sizes| !sizes.is_empty())?;
    let (model, part) = (data.model, |whole: i128| (whole as f64 * fraction).round() as i128);
    let contracted = with_fewer_vertices(space, data, sizes, fraction);
    let start = contracted.as_ref().unwrap_or(data);
    let mut input = EditableInput::of(start);
    for &var in sizes {
        input.words[var]
            .iter_mut()
            .for_each(|word| word.truncate(part(word.len() as i128) as usize));
        for (number, &old) in input.numbers[var].iter_mut().zip(&data.columns[var].numbers) {
            *number = part(old).min(*number);
        }
    }
    for var in (0..model.vars.len()).filter(|var| !sizes.contains(var)) {
        let count = space.facts[var].indexes.iter().find(|count| sizes.contains(count));
        if let Some(&count) = count.filter(|&&count| data.len(count) == 1)
            && input.numbers[count] != start.columns[count].numbers
        {
            let bounds = [start.measure(count, 0), part(data.measure(count, 0))];
            renumber(space, &mut input.numbers[var], var, bounds);
        }
    }
    (0..TRIES).find_map(|attempt| {
        // If the values cannot be kept, the counts alone are.
        for var in (0..model.vars.len()).filter(|&var| attempt > 0 && !space.grows_with(var)) {
            if !sizes.contains(&var) {
                input.numbers[var].clear();
            }
        }
        let scale = Scale::up_to(NEGLIGIBLE, None, MOST_VALUES, attempt);
        legal_text(space, &repair(space, &input, scale, &mut Rng::with_seed(attempt))?.data).ok()
    })
}

/// Contracting edges keeps a path a path and a star a star.
fn with_fewer_vertices<'m>(
    space: &InputSpace,
    data: &Data<'m>,
    sizes: &[VarId],
    fraction: f64,
) -> Option<Data<'m>> {
    let graph =
        space.constraints().graphs.iter().find(|graph| graph.shape.tree && graph.over == ROOT)?;
    graph.vertices.var().filter(|count| sizes.contains(count))?;
    let edges = data.len(graph.ends[0]);
    let edit = contraction(space, data, graph, 0, &((edges as f64 * fraction) as usize..edges))?;
    Some(replay(space, data, &edit.into()).ok()?.0)
}

/// Spreads indexes over a count that goes from `old` to `new`, as they were spread before.
fn renumber(space: &InputSpace, indexes: &mut [i128], var: VarId, [old, new]: [i128; 2]) {
    let first = space.facts[var].range.low.clamp(0, 1);
    let len = (indexes.len() as i128 * new / old.max(1)) as usize;
    let mut kept = indexes[..len.max(1).min(indexes.len())].to_vec();
    kept.sort_unstable();
    let top = kept.last().map_or(0, |&top| top.min(old));
    let is_permutation =
        space.constraints().distincts.iter().any(|one| one.is_permutation && one.groups == [[var]]);
    for index in indexes.iter_mut().filter(|index| **index > 0) {
        if is_permutation {
            *index = first + kept.partition_point(|other| other < index) as i128;
        } else if top > new {
            *index = (*index as f64 * new as f64 / top as f64).ceil() as i128;
        }
    }
}
