//! An `input.txt` as it is understood: variables, the loops round them, and rules.

use crate::expr::{Expr, Head, VarId};
use crate::number::{self, Op};
use crate::pattern::Pattern;
use crate::range::Range;

pub type LoopId = usize;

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

/// A name of the format, with all its elements: one for each round of its `home`.
#[derive(Clone, Debug)]
pub struct Var {
    pub name: String,
    pub subscripts: Vec<Subscript>,
    pub home: LoopId,
    /// Its line in `input.txt`.
    pub line: usize,
    pub kind: Kind,
    /// The sign that joins it to the next value, as in `m/d`.
    pub joint: Option<u8>,
    /// An integer with fewer digits than this is written with leading zeros.
    pub width: usize,
    pub facts: Facts,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Subscript {
    /// The index of the loop at this place in `dims`.
    Index(usize),
    /// Part of the name, as in `x_1 y_1` or `C_h C_w`.
    Fixed(String),
}

#[derive(Clone, Debug)]
pub enum Kind {
    /// An integer has no places.
    Number {
        places: u32,
        padded: bool,
    },
    Word(Word),
}

#[derive(Clone, Debug, Default)]
pub struct Word {
    pub alphabet: Vec<u8>,
    /// Whether it is the rest of its line, and so may have spaces inside it.
    pub spaced: bool,
    /// If there are any, the word is one of these.
    pub choices: Vec<String>,
    /// The line of `input.txt` that gives the alphabet or the choices.
    pub line: Option<usize>,
    pub patterns: Vec<Pattern>,
    /// The line that says that its round brackets match.
    pub balanced: Option<usize>,
    /// The line that says that no character appears twice.
    pub unique: Option<usize>,
    /// Its length, if what comes before it tells that. Letters are as in [`Loop::dims`].
    pub length: Option<Expr>,
    /// The number of its first character.
    pub first: i128,
}

/// What follows from the rules about one variable. For a word, the ranges are those of its length.
#[derive(Clone, Debug)]
pub struct Facts {
    /// What the rules that compare it with a constant allow.
    pub stated: Range,
    /// What all the rules allow.
    pub range: Range,
    /// `range`, with a modest bound at each end that has none.
    pub assumed: Range,
    /// The rules to look at when an element is read, apart from those in `stated`.
    pub watches: Vec<Watch>,
    /// Whether the input grows with it, or it says how far an index may go.
    pub is_count: bool,
    /// The counts that it is an index into.
    pub indexes: Vec<VarId>,
    /// Characters that may appear only a limited number of times.
    pub rare: Vec<u8>,
}

#[derive(Clone, Debug)]
pub struct Watch {
    pub rule: usize,
    /// The reference to the variable, in the rule or in the term of `sum`.
    pub at: Expr,
    pub sum: Option<usize>,
    /// The variable is a single value, and the rule is about every element of an earlier one.
    pub sweeps: bool,
    /// The rule needs a value that comes later in the same row, so it cannot be judged yet.
    pub is_early: bool,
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

impl Default for Facts {
    fn default() -> Facts {
        let (watches, indexes, rare) = Default::default();
        let [stated, range, assumed] = [Range::ALL; 3];
        Facts { stated, range, assumed, watches, is_count: false, indexes, rare }
    }
}

impl Word {
    /// A word of any visible characters.
    pub fn any(first: i128) -> Word {
        let letters = (b'a'..=b'z').chain((b'!'..=b'~').filter(|c| !c.is_ascii_lowercase()));
        Word { alphabet: letters.collect(), first, ..Word::default() }
    }

    /// The characters that it may have any number of.
    pub fn common(&self, rare: &[u8]) -> Vec<u8> {
        let common: Vec<u8> = self.alphabet.iter().copied().filter(|c| !rare.contains(c)).collect();
        if common.is_empty() { self.alphabet.clone() } else { common }
    }

    /// The plainest of those: `.`, or else the first.
    pub fn plainest(&self, rare: &[u8]) -> u8 {
        let is_common = |c: &&u8| self.alphabet.contains(c) && !rare.contains(c);
        *b".".iter().chain(&self.alphabet).find(is_common).unwrap_or(&self.alphabet[0])
    }
}

impl Var {
    pub fn word(&self) -> Option<&Word> {
        if let Kind::Word(word) = &self.kind { Some(word) } else { None }
    }

    pub fn places(&self) -> u32 {
        if let Kind::Number { places, .. } = self.kind { places } else { 0 }
    }

    /// Appends a number with all its places, and its leading zeros.
    pub fn print(&self, value: i128, out: &mut Vec<u8>) {
        let start = out.len() + usize::from(value < 0);
        number::print(value, self.places(), out);
        while out.len() - start < self.width {
            out.insert(start, b'0');
        }
    }

    /// `A_i` for a number, and `|S_i|` for a word.
    pub fn measure_label(&self) -> String {
        if self.word().is_some() { format!("|{}|", self.label(&[])) } else { self.label(&[]) }
    }

    /// Its name with these loop indexes. Any that are missing are shown as letters.
    pub fn label(&self, indexes: &[i128]) -> String {
        let show = |subscript: &Subscript| match *subscript {
            Subscript::Fixed(ref text) => text.clone(),
            Subscript::Index(at) => indexes.get(at).map_or("ijk"[at..=at].into(), i128::to_string),
        };
        match &self.subscripts.iter().map(show).collect::<Vec<_>>()[..] {
            [] => self.name.clone(),
            [only] => format!("{}_{only}", self.name),
            several => format!("{}_{{{}}}", self.name, several.join(",")),
        }
    }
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
