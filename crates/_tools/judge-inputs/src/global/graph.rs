//! `(u_i, v_i) is a tree on 1..N`, and the other graphs.

use fastrand::Rng;
use judge_notation::data::Data;
use judge_notation::expr::{Expr, NO_LETTERS, VarId};
use judge_notation::global::graph::Graph;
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
    let edges = model.loops[model.vars[graph.ends[0]].home].count.clone();
    let others = graph.vertices.clone().plus(-1);
    let pairs = pairs(space, graph.ends, [Range::ALL; 2], 0);
    let mut implied = Vec::new();
    if shape.connected {
        implied.push(others.clone().with(Op::AtMost, edges.clone()));
    }
    if shape.acyclic && !shape.directed {
        implied.push(edges.with(Op::AtMost, others));
    } else if pairs.distinct && pairs.no_loops {
        let is_one_way = pairs.unordered || shape.acyclic || pairs.smaller_end.is_some();
        let all = graph.vertices.clone().with(Op::Mul, others);
        let most = if is_one_way { all.with(Op::Div, Expr::number(2)) } else { all };
        implied.push(edges.with(Op::AtMost, most));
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
    let vertices = data.span(&graph.span, &NO_LETTERS).filter(|span| !span.is_empty())?;
    let (len, shape) = (length(data, var, var, graph.over), graph.shape);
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
        if rng.u8(..4) > 0 {
            rng.shuffle(&mut order);
        }
        let renamed = |end: i128| *order.get((end - vertices.low) as usize).unwrap_or(&end);
        edges.into_iter().map(|edge| edge.map(renamed)).collect()
    } else {
        pairs.graph(rng, tree, shape.connected)
    };
    let column = |side: usize| (graph.ends[side], edges.iter().map(|edge| edge[side]).collect());
    Some(vec![column(0), column(1)])
}
