//! An `input.txt` as it is understood: variables, the loops round them, and rules.

mod var;

pub use self::var::{Facts, Kind, Subscript, Var, Watch, Word};
pub use crate::expr::LoopId;
use crate::expr::{Expr, Head, VarId};
use crate::number::Op;
use crate::range::Range;

/// The loop that is the whole input.
pub const ROOT: LoopId = 0;

#[derive(Clone, Debug, Default)]
pub struct Model {
    /// In the order of reading.
    pub vars: Vec<Var>,
    pub loops: Vec<Loop>,
    pub rules: Vec<Rule>,
    pub sums: Vec<Sum>,
    pub distincts: Vec<Distinct>,
    pub graphs: Vec<Graph>,
    pub tallies: Vec<Tally>,
    /// The values on the `try` lines.
    pub numbers_to_try: Vec<i128>,
    pub words_to_try: Vec<String>,
    /// The lines of `input.txt`, for messages.
    pub lines: Vec<String>,
}

#[derive(Clone, Debug)]
pub enum Node {
    Value(VarId),
    Literal(String),
    Line(Vec<Node>),
    Repeat(LoopId),
    /// A test case or a query: a name, and a scope for each of its kinds.
    Block(String, Vec<LoopId>),
}

/// A repeated part, or a *scope*: the whole input, or one kind of test case or query. A scope runs
/// once or not at all in each round of its parent, and has names of its own.
#[derive(Clone, Debug)]
pub struct Loop {
    pub parent: LoopId,
    /// The scope that it is in, which for a scope is itself.
    pub scope: LoopId,
    /// The loops from its scope down to itself. In `first` and `count`, letter k is the k-th one's.
    pub dims: Vec<LoopId>,
    pub first: Expr,
    pub count: Expr,
    /// What is added to the index in each round: 1, or -1 for a row that counts down.
    pub step: i128,
    /// For a kind of test case or query, the name of its block.
    pub name: String,
    pub body: Vec<Node>,
    /// The variables before this one are read before the loop starts.
    pub first_var: VarId,
}

#[derive(Clone, Debug)]
pub struct Rule {
    pub holds: Expr,
    pub scope: LoopId,
    pub line: usize,
    pub when: When,
}

/// When a rule is checked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum When {
    ValueIsRead,
    /// At the end of each round of this loop.
    RoundEnds(LoopId),
    /// It follows from other rules, and only helps to choose values that leave room for later ones.
    Never,
}

/// Adds up `term` for each element that `anchor` names, through one round of `over`.
#[derive(Clone, Debug)]
pub struct Sum {
    pub term: Expr,
    pub anchor: Expr,
    pub var: VarId,
    pub over: LoopId,
    /// `Add`, or `Mul` for a product.
    pub op: Op,
    /// Whether each term is added as its element is read. If not, all are added when the scope ends.
    pub is_running: bool,
    /// What one term can be.
    pub each: Range,
}

/// In one round of the scope `over`, each wanted value appears among the elements of `vars` from
/// `times[0]` to `times[1]` times.
#[derive(Clone, Debug)]
pub struct Tally {
    pub wanted: Wanted,
    pub vars: Vec<VarId>,
    pub times: [Expr; 2],
    pub over: LoopId,
    pub line: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Wanted {
    /// The integers from the first to the second.
    Span([Expr; 2]),
    Elements(VarId),
}

/// In one round of `over`, no two elements of `vars` make the same tuple.
#[derive(Clone, Debug)]
pub struct Distinct {
    pub vars: Vec<VarId>,
    pub unordered: bool,
    pub is_permutation: bool,
    /// Whether each element is a tuple by itself, so that two of the `vars` share no value either.
    pub is_pool: bool,
    pub over: LoopId,
    pub line: usize,
}

/// Rules keep the ends among the vertices, and a [`Distinct`] keeps a simple graph's edges apart.
#[derive(Clone, Debug)]
pub struct Graph {
    pub ends: [VarId; 2],
    pub first: Expr,
    pub vertices: Expr,
    pub tree: bool,
    pub connected: bool,
    pub over: LoopId,
    pub line: usize,
}

impl Distinct {
    /// The variables that make a tuple together: all of them, or in a pool each one alone.
    pub fn groups(&self) -> impl Iterator<Item = &[VarId]> {
        self.vars.chunks(if self.is_pool { 1 } else { self.vars.len() })
    }
}

impl Model {
    pub fn dims(&self, var: VarId) -> &[LoopId] {
        &self.loops[self.vars[var].home].dims
    }

    pub fn scope(&self, var: VarId) -> LoopId {
        self.loops[self.vars[var].home].scope
    }

    /// Outer ones first.
    pub fn scopes(&self) -> impl Iterator<Item = LoopId> {
        (0..self.loops.len()).filter(|&id| self.loops[id].scope == id)
    }

    /// Whether `var` belongs to `scope`, or is read before it in a scope round it.
    pub fn sees(&self, scope: LoopId, var: VarId) -> bool {
        let own = self.scope(var);
        let is_outer = own == ROOT || self.between(scope, ROOT).any(|id| id == own);
        own == scope || is_outer && var < self.loops[scope].first_var
    }

    /// Whether the input gets longer with `var`, or a graph larger.
    pub fn grows_with(&self, var: VarId) -> bool {
        self.sizes().any(|size| size.vars().contains(&var))
    }

    /// The lengths of the rows and the words, and the graphs' numbers of vertices.
    pub fn sizes(&self) -> impl Iterator<Item = &Expr> {
        let lengths = self.vars.iter().filter_map(|var| var.word()?.length.as_ref());
        let vertices = self.graphs.iter().map(|graph| &graph.vertices);
        self.loops.iter().map(|row| &row.count).chain(lengths).chain(vertices)
    }

    /// The fixed text that a kind of query starts with.
    pub fn label_of(&self, scope: LoopId) -> Option<&str> {
        let Node::Line(items) = self.loops[scope].body.first()? else { return None };
        if let Node::Literal(text) = items.first()? { Some(text) } else { None }
    }

    /// The scope round `scope`.
    pub fn outer(&self, scope: LoopId) -> LoopId {
        self.loops[self.loops[scope].parent].scope
    }

    /// The loops from `inner` outwards, up to but not including `outer`.
    pub fn between(&self, inner: LoopId, outer: LoopId) -> impl Iterator<Item = LoopId> {
        std::iter::successors(Some(inner), |&id| Some(self.loops[id].parent))
            .take_while(move |&id| id != outer && id != ROOT)
    }

    /// `A_{i,j}` for a number, and `|S_i|` for a word: the thing that its [`Facts`] bound.
    pub fn measure(&self, var: VarId) -> Expr {
        let head = if self.vars[var].word().is_some() { Head::Length } else { Head::Value };
        let args = (0..self.dims(var).len()).map(|at| Expr::leaf(Head::Letter(at))).collect();
        Expr { head: head(var), args }
    }

    /// The constraint on a line of `input.txt`, for a message.
    pub fn quote(&self, line: usize) -> String {
        format!("`{}`", self.lines[line - 1])
    }
}
