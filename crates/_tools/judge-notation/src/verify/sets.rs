//! Checks the constraints that are about many elements at once.

use std::collections::HashMap;

use judge_lang::tr;

use super::blame::{breaks, shown};
use crate::data::Data;
use crate::error::Result;
use crate::expr::{Letters, VarId};
use crate::forest::Forest;
use crate::model::{Distinct, Graph, Tally, Wanted};
use crate::number::fingerprint;

/// The same number for the same tuple.
pub fn tuple_key(distinct: &Distinct, len: usize, member: impl Fn(usize) -> i128) -> i128 {
    match len {
        1 => member(0),
        2 if distinct.unordered => {
            fingerprint([member(0).min(member(1)), member(0).max(member(1))])
        }
        _ => fingerprint((0..len).map(member)),
    }
}

pub fn apart(data: &Data, distinct: &Distinct) -> Result<()> {
    let column = |&var: &VarId| (var, data.rounds_within(data.model.vars[var].home, distinct.over));
    let groups: Vec<Vec<_>> =
        distinct.groups().map(|vars| vars.iter().map(column).collect()).collect();
    let mut seen = HashMap::with_capacity(groups[0][0].1.len());
    for group in &groups {
        for row in 0..group.iter().map(|(_, span)| span.len()).min().unwrap_or(0) {
            let member = |at: usize| data.value(group[at].0, group[at].1.start + row);
            let key = tuple_key(distinct, group.len(), member);
            let Some(earlier) = seen.insert(key, (group, row)) else { continue };
            let both = || {
                [earlier, (group, row)].into_iter().flat_map(|(group, row)| {
                    group.iter().map(move |(var, span)| (*var, span.start + row))
                })
            };
            let line = both().map(|(var, at)| data.columns[var].lines[at]).max().unwrap_or(0);
            let values: Vec<_> = both().map(|(var, at)| shown(data, var, at)).collect();
            return Err(breaks(line as usize, &values, &data.model.quote(distinct.line)));
        }
    }
    Ok(())
}

pub fn tallied(data: &Data, tally: &Tally, line: usize) -> Result<()> {
    let Some(times) = data.eval_span(&tally.times) else { return Ok(()) };
    let mut values = Vec::new();
    for &var in &tally.vars {
        values.extend(data.elements_within(var, tally.over).map(|at| data.value(var, at)));
    }
    values.sort_unstable();
    let count = |value| {
        values.partition_point(|&one| one <= value) - values.partition_point(|&one| one < value)
    };
    let is_wrong = |value: &i128| !times.contains(count(*value) as i128);
    let (line, name, value) = match tally.wanted {
        Wanted::Span(ref ends) => {
            let Some(span) = data.eval_span(ends) else { return Ok(()) };
            // A missing value ends the search, however wide the span is.
            let wrong = match times.contains(0) {
                true => values.iter().copied().filter(|&one| span.contains(one)).find(is_wrong),
                false => (span.low..=span.high).find(is_wrong),
            };
            let Some(value) = wrong else { return Ok(()) };
            (line, value.to_string(), value)
        }
        Wanted::Elements(var) => {
            let mut elements = data.elements_within(var, tally.over);
            let Some(at) = elements.find(|&at| is_wrong(&data.value(var, at))) else {
                return Ok(());
            };
            (data.columns[var].lines[at] as usize, shown(data, var, at), data.value(var, at))
        }
    };
    let what = match count(value) {
        1 => tr!("{name}, which appears once,", "1 回現れる {name}"),
        count => tr!("{name}, which appears {count} times,", "{count} 回現れる {name}"),
    };
    Err(breaks(line, &[what], &data.model.quote(tally.line)))
}

pub fn joined(data: &Data, graph: &Graph, line: usize) -> Result<()> {
    let [first, vertices] =
        [&graph.first, &graph.vertices].map(|expr| data.eval(expr, &Letters::default()));
    let (true, Some(first), Some(vertices)) = (graph.connected, first, vertices) else {
        return Ok(());
    };
    let [us, vs] = graph.ends.map(|end| data.rounds_within(data.model.vars[end].home, graph.over));
    let fail = |line, what: String| Err(breaks(line, &[what], &data.model.quote(graph.line)));
    let edges = us.len() as i128;
    if edges < vertices - 1 || graph.tree && edges != vertices - 1 {
        return fail(
            line,
            tr!(
                "a graph of {vertices} vertices and {edges} edges",
                "{vertices} 頂点 {edges} 辺のグラフ"
            ),
        );
    }
    let mut forest = Forest::new(vertices.max(0) as usize);
    for (u, v) in us.zip(vs) {
        let [a, b] = [(graph.ends[0], u), (graph.ends[1], v)].map(|(end, at)| data.value(end, at));
        let is_vertex = |end: i128| (0..vertices).contains(&(end - first));
        if is_vertex(a)
            && is_vertex(b)
            && !forest.join((a - first) as usize, (b - first) as usize)
            && graph.tree
        {
            let line = data.columns[graph.ends[1]].lines[v] as usize;
            return fail(
                line,
                tr!("the edge {a} {b}, which closes a cycle,", "閉路を作る辺 {a} {b}"),
            );
        }
    }
    match (0..vertices).find(|&vertex| forest.root(vertex as usize) != 0) {
        Some(lost) => fail(
            line,
            tr!(
                "vertex {}, with no path to vertex {first},",
                "頂点 {first} とつながっていない頂点 {}",
                lost + first
            ),
        ),
        None => Ok(()),
    }
}
