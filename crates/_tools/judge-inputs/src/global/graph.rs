//! `(u_i, v_i) is a tree on 1..N`, and the other graphs.

use std::collections::HashSet;
use std::ops;

use fastrand::Rng;
use judge_notation::data::Data;
use judge_notation::expr::{Expr, VarId};
use judge_notation::global::graph::{Graph, UnionFind};
use judge_notation::number::Op;
use judge_notation::range::Range;

use super::distinct::pairs;
use super::plan::{PlannedValues, length, starts};
use crate::draw::counts::MOST_VALUES;
use crate::draw::pairs::Pairs;
use crate::space::InputSpace;

/// The number of edges must suit the number of vertices.
pub fn implied(space: &InputSpace, graph: &Graph) -> Vec<Expr> {
    let (model, shape) = (space.model(), graph.shape);
    let edges = || model.loops[model.vars[graph.ends[0]].home].count.clone();
    let (others, pairs) =
        (|| graph.vertices.clone().plus(-1), pairs(space, graph.ends, [Range::ALL; 2], 0));
    let mut implied = Vec::new();
    if shape.connected {
        implied.push(others().with(Op::AtMost, edges()));
    }
    if shape.acyclic && !shape.directed {
        implied.push(edges().with(Op::AtMost, others()));
    } else if pairs.distinct && pairs.no_loops {
        let is_one_way = pairs.unordered || shape.acyclic || pairs.smaller_end.is_some();
        let all = graph.vertices.clone().with(Op::Mul, others());
        implied.push(
            edges().with(Op::AtMost, all.with(Op::Div, Expr::number(1 + i128::from(is_one_way)))),
        );
    }
    implied
}

/// The edges of a graph, if they start with this element. `tree` picks the tree that it grows from.
pub fn plan(
    space: &InputSpace,
    data: &Data,
    var: VarId,
    rng: &mut Rng,
    tree: u64,
) -> Option<PlannedValues> {
    let graph =
        space.constraints().graphs.iter().find(|it| starts(data, var, &it.ends, it.over))?;
    let (vertices, shape) = (graph.span(data).filter(|span| !span.is_empty())?, graph.shape);
    let len = length(data, var, var, graph.over);
    let pairs = pairs(space, graph.ends, [vertices; 2], len);
    let edges = if shape.acyclic && !shape.directed {
        // A forest is a tree that has lost some edges.
        let mut edges = Pairs { len: (vertices.len() - 1).min(2 * len as i128) as usize, ..pairs }
            .graph(rng, tree, true);
        edges.truncate(len);
        edges
    } else if shape.acyclic && pairs.smaller_end.is_none() {
        // Each edge goes forwards in an order of the vertices that the input does not show.
        let edges = Pairs { smaller_end: Some(0), ..pairs }.graph(rng, tree, shape.connected);
        let mut order: Vec<i128> = (vertices.low..=vertices.high).take(MOST_VALUES).collect();
        match rng.u8(..4) {
            0 => {}
            1 => order.reverse(),
            _ => rng.shuffle(&mut order),
        }
        let renamed = |end: i128| *order.get((end - vertices.low) as usize).unwrap_or(&end);
        edges.into_iter().map(|edge| edge.map(renamed)).collect()
    } else {
        pairs.graph(rng, tree, shape.connected)
    };
    Some(
        (0..2)
            .map(|side| (graph.ends[side], edges.iter().map(|edge| edge[side]).collect()))
            .collect(),
    )
}

/// A graph with some of its vertices merged.
pub struct Merge {
    /// The count of the vertices, and that of the edges if it has one.
    pub counts: Vec<(VarId, ops::Range<usize>)>,
    /// The ends of the edges, and the edges that stay.
    pub ends: [(VarId, ops::Range<usize>); 2],
    pub kept_edges: Vec<usize>,
    /// The first vertex's number, the new number of each old vertex, and the old ones that stay.
    pub first: i128,
    pub numbers: Vec<i128>,
    pub kept_vertices: Vec<usize>,
    /// Whether the smaller end must come first.
    pub ordered: bool,
}

/// The elements of `end` in this round of its scope.
pub fn edges(data: &Data, end: VarId, round: usize) -> ops::Range<usize> {
    data.runs[data.model.vars[end].home].rounds_of(round..round + 1)
}

/// Merges the ends of the edges in `part`, and drops the loops and double edges that this makes.
pub fn contraction(
    space: &InputSpace,
    data: &Data,
    graph: &Graph,
    round: usize,
    part: &ops::Range<usize>,
) -> Option<Merge> {
    let model = data.model;
    let count =
        |var: VarId| (model.vars[var].home == graph.over).then_some((var, round..round + 1));
    let (first, vertex_count) = (graph.first.constant()?, count(graph.vertices.var()?)?);
    let vertices =
        usize::try_from(data.value(vertex_count.0, round)).ok().filter(|&count| count < 1 << 24)?;
    let ends = graph.ends.map(|end| (end, edges(data, end, round)));
    let edge = |row: usize| {
        ends.each_ref().map(|(end, all)| (data.value(*end, all.start + row) - first) as usize)
    };
    let rows = 0..Some(ends[0].1.len()).filter(|&len| len == ends[1].1.len())?;
    let mut forest = UnionFind::new(vertices);
    for [u, v] in part.clone().map(edge) {
        forest.join(u, v);
    }
    let kept_vertices: Vec<usize> =
        (0..vertices).filter(|&vertex| forest.root(vertex) == vertex).collect();
    let number =
        |vertex| first + kept_vertices.binary_search(&forest.root(vertex)).unwrap_or(0) as i128;
    let numbers: Vec<i128> = (0..vertices).map(number).collect();
    let (pairs, mut seen) = (pairs(space, graph.ends, [Range::ALL; 2], 0), HashSet::new());
    let ordered = pairs.smaller_end == Some(0);
    let stays = |&row: &usize| {
        let [u, v] = edge(row).map(|end| numbers[end]);
        let key = if pairs.unordered || ordered { [u.min(v), u.max(v)] } else { [u, v] };
        u != v && (!pairs.distinct || seen.insert(key))
    };
    let kept_edges = rows.filter(stays).collect();
    let edge_count = model.loops[model.vars[graph.ends[0]].home].count.var().and_then(count);
    let counts = [vertex_count.clone()]
        .into_iter()
        .chain(edge_count.filter(|one| *one != vertex_count))
        .collect();
    Some(Merge { counts, ends, kept_edges, first, numbers, kept_vertices, ordered })
}
