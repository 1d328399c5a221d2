//! `(u_i, v_i) is a tree on 1..N`, and the other graphs.

use judge_lang::tr;

use super::distinct::columns;
use crate::blame::breaks;
use crate::data::Data;
use crate::error::{Result, as_in};
use crate::expr::{Expr, LoopId, NO_LETTERS, VarId};
use crate::meaning::resolve::{Resolved, Resolver, wrong};
use crate::range::Range;
use crate::syntax::tree::{Shape, Tag, Tree};

/// Other constraints keep the ends among the vertices, and a simple graph's edges apart.
#[derive(Clone, Debug)]
pub struct Graph {
    pub ends: [VarId; 2],
    /// The first and the last vertex, and how many there are.
    pub span: [Expr; 2],
    pub vertices: Expr,
    /// A tree is connected and acyclic, and has no directions.
    pub shape: Shape,
    pub over: LoopId,
    pub line: usize,
}

impl Graph {
    pub(crate) fn new(resolver: &mut Resolver, claim: &Tree, mut shape: Shape) -> Resolved<Graph> {
        let (edge, span) = (&claim.args[0], &claim.args[1].args);
        let ends = columns(resolver, edge)?;
        let span = [resolver.whole(&span[0])?, resolver.whole(&span[1])?];
        let vertices = span[0].count_to(&span[1]);
        let model = &*resolver.model;
        let is_row = |end: VarId| model.dims(end).len() == 1 && model.vars[end].places == 0;
        if shape.tree {
            shape = Shape { connected: true, acyclic: true, directed: false, ..shape };
        }
        let (over, line) = (resolver.scope, resolver.line);
        let fits = edge.tag == Tag::Tuple && !vertices.has_letters();
        match ends.as_deref() {
            Some(&[u, v]) if fits && u != v && is_row(u) && is_row(v) => {
                Ok(Graph { ends: [u, v], span, vertices, shape, over, line })
            }
            _ => wrong(as_in("(u_i, v_i) is a tree on 1..N")),
        }
    }

    pub(crate) fn check(&self, data: &Data, line: usize) -> Result<()> {
        let Shape { connected, acyclic, directed, .. } = self.shape;
        let span = data.span(&self.span, &NO_LETTERS).filter(|_| connected || acyclic);
        let Some(span) = span else { return Ok(()) };
        let [us, vs] = self.ends.map(|end| data.elements_within(end, self.over));
        let fail = |line, what: String| Err(breaks(line, &[what], &data.model.quote(self.line)));
        let [from, to] = self.ends.map(|end| &data.columns[end]);
        let (lines, us, vs) = (&to.lines[vs.clone()], &from.numbers[us], &to.numbers[vs]);
        let (edges, used) = numbered(us, vs, span);
        let mut groups = UnionFind::new(used);
        let (mut closing, mut parts) = (None, span.len());
        for (at, &[u, v]) in edges.iter().enumerate() {
            if groups.join(u, v) { parts -= 1 } else { closing = closing.or(Some(at)) }
        }
        if acyclic && let Some(at) = if directed { edge_on_a_cycle(&edges, used) } else { closing }
        {
            let (u, v) = (us[at], vs[at]);
            let what = tr!("the edge {u} {v}, which closes a cycle,", "閉路を作る辺 {u} {v}");
            return fail(lines[at] as usize, what);
        }
        let count = us.len() as i128;
        let what = tr!(
            "a graph of {count} edges in {parts} parts",
            "{count} 辺で連結成分が {parts} 個のグラフ"
        );
        let is_wrong = connected && parts > 1 || self.shape.tree && count != span.len() - 1;
        if is_wrong { fail(line, what) } else { Ok(()) }
    }
}

/// The edges with their vertices numbered from 0, and how many there are. Of a huge `span`, only
/// those that are used get a number.
fn numbered(us: &[i128], vs: &[i128], span: Range) -> (Vec<[usize; 2]>, usize) {
    let is_dense = span.len() <= 2 * us.len() as i128 + 1;
    let mut used = if is_dense { Vec::new() } else { [us, vs].concat() };
    used.sort_unstable();
    let number = |end: i128| {
        if is_dense { (end - span.low) as usize } else { used.partition_point(|&it| it < end) }
    };
    let edges = us.iter().zip(vs).map(|(&u, &v)| [number(u), number(v)]).collect();
    (edges, if is_dense { span.len() as usize } else { used.len() })
}

/// A depth-first search, which finds an edge back to a vertex on its own path.
fn edge_on_a_cycle(edges: &[[usize; 2]], vertices: usize) -> Option<usize> {
    let (mut unseen, mut is_on_path) = (vec![Vec::new(); vertices], vec![false; vertices]);
    for (at, edge) in edges.iter().enumerate() {
        unseen[edge[0]].push(at);
    }
    let mut path = Vec::new();
    for start in 0..vertices {
        path.push(start);
        while let Some(&vertex) = path.last() {
            let next = unseen[vertex].pop();
            is_on_path[vertex] = next.is_some();
            match next {
                Some(at) if is_on_path[edges[at][1]] => return next,
                Some(at) => path.push(edges[at][1]),
                None => drop(path.pop()),
            }
        }
    }
    None
}

/// Which vertices are joined. The root of a group is its smallest vertex.
pub struct UnionFind {
    parents: Vec<usize>,
}

impl UnionFind {
    pub fn new(vertices: usize) -> UnionFind {
        UnionFind { parents: (0..vertices).collect() }
    }

    pub fn root(&mut self, mut vertex: usize) -> usize {
        while self.parents[vertex] != vertex {
            self.parents[vertex] = self.parents[self.parents[vertex]];
            vertex = self.parents[vertex];
        }
        vertex
    }

    /// False if they were joined already.
    pub fn join(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.root(a), self.root(b));
        self.parents[a.max(b)] = a.min(b);
        a != b
    }
}
