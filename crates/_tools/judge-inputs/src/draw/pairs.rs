//! Edges of trees and graphs, and other pairs that must differ.

use std::collections::HashSet;

use fastrand::Rng;

use judge_notation::range::Range;

/// What a list of pairs must be like.
#[derive(Clone, Copy)]
pub struct Pairs {
    pub ranges: [Range; 2],
    pub len: usize,
    pub distinct: bool,
    pub unordered: bool,
    pub no_loops: bool,
    /// Which end must be the smaller one, if either must.
    pub smaller_end: Option<usize>,
}

impl Pairs {
    /// Distinct pairs, or none where chance will do.
    pub fn apart(self, rng: &mut Rng, shape: u64) -> Vec<[i128; 2]> {
        let ([us, vs], mut pairs) = (self.ranges, Vec::new());
        // Pairs that never match are the edges of a graph, whether it is called one or not.
        if self.no_loops && us.low.abs_diff(vs.low) <= 1 {
            pairs = Pairs { ranges: [us.hull(vs); 2], ..self }.graph(rng, shape, false);
        } else if self.is_dense() {
            self.fill(rng, &mut pairs);
        }
        pairs
    }

    /// The edges of a graph on `ranges[0]`. `shape` picks the tree that it grows from.
    pub fn graph(self, rng: &mut Rng, shape: u64, is_connected: bool) -> Vec<[i128; 2]> {
        let (first, vertices) = (self.ranges[0].low, self.ranges[0].len());
        let spanned = vertices.min(self.len as i128 + 1) as usize;
        let tree_edges =
            if is_connected || rng.u8(..3) > 0 { spanned } else { rng.usize(..=spanned) };
        let mut labels: Vec<i128> = (first..first + spanned as i128).collect();
        if rng.u8(..3) == 0 {
            rng.shuffle(&mut labels);
        }
        let turns = rng.bool();
        let mut edges = Vec::new();
        for child in 1..tree_edges {
            let edge = [labels[parent(rng, shape, child, spanned)], labels[child]];
            edges.push(self.oriented(if turns && rng.bool() { [edge[1], edge[0]] } else { edge }));
        }
        self.fill(rng, &mut edges);
        if rng.u8(..4) > 0 {
            rng.shuffle(&mut edges);
        }
        edges
    }

    pub fn oriented(self, [u, v]: [i128; 2]) -> [i128; 2] {
        match self.smaller_end {
            Some(0) => [u.min(v), u.max(v)],
            Some(_) => [u.max(v), u.min(v)],
            None => [u, v],
        }
    }

    /// Whether there are so few pairs to spare that drawing at random would keep repeating one.
    fn is_dense(self) -> bool {
        self.ranges[0].len().saturating_mul(self.ranges[1].len()) <= 6 * self.len as i128 + 20
    }

    /// Whether `pair` may come after those that were `seen`.
    pub fn admits(self, [u, v]: [i128; 2], seen: &mut HashSet<[i128; 2]>) -> bool {
        let key = if self.unordered { [u.min(v), u.max(v)] } else { [u, v] };
        !(self.no_loops && u == v) && (!self.distinct || seen.insert(key))
    }

    /// Adds pairs up to `len`, or as many as there are.
    fn fill(self, rng: &mut Rng, pairs: &mut Vec<[i128; 2]>) {
        if pairs.len() >= self.len {
            return;
        }
        let ([us, vs], mut seen, mut all) = (self.ranges, HashSet::new(), Vec::new());
        pairs.retain(|&pair| self.admits(pair, &mut seen));
        if self.distinct && self.is_dense() {
            all.extend((us.low..=us.high).flat_map(|u| (vs.low..=vs.high).map(move |v| [u, v])));
            rng.shuffle(&mut all);
        }
        let draws = if all.is_empty() { 8 * self.len + 50 } else { 0 };
        let drawn = (0..draws).map(|_| self.ranges.map(|end| rng.i128(end.low..=end.high)));
        let more = all.into_iter().chain(drawn).map(|pair| self.oriented(pair));
        pairs
            .extend(more.filter(|&pair| self.admits(pair, &mut seen)).take(self.len - pairs.len()));
    }
}

/// A path, a star, a binary tree, a caterpillar, a broom, a deep random tree or a random tree.
fn parent(rng: &mut Rng, shape: u64, child: usize, vertices: usize) -> usize {
    match shape % 7 {
        0 => child - 1,
        1 => 0,
        2 => (child - 1) / 2,
        3 => (child - 1) / 2 * 2,
        4 => (child - 1).min(vertices / 2),
        5 => rng.usize(child.saturating_sub(3)..child),
        _ => rng.usize(..child),
    }
}
