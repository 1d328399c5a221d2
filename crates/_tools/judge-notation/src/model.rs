//! What an input is made of: its variables, the loops round them, and its running totals.

use crate::expr::{Expr, Head, LoopId, VarId};
use crate::global::pattern::Pattern;
use crate::number::{self, Op};
use crate::range::Range;

/// The loop that is the whole input.
pub const ROOT: LoopId = 0;

#[derive(Clone, Debug, Default)]
pub struct Model {
    /// In the order of reading.
    pub vars: Vec<Var>,
    pub loops: Vec<Loop>,
    pub totals: Vec<Total>,
    /// How many [`Head::Fold`]s there are.
    pub folds: usize,
    /// The values on the `try` lines.
    pub numbers_to_try: Vec<i128>,
    pub words_to_try: Vec<String>,
    /// The lines of the format, for messages.
    pub lines: Vec<String>,
}

#[derive(Clone, Debug)]
pub enum Node {
    Value(VarId),
    Literal(String),
    Line(Vec<Node>),
    Repeat(LoopId),
    /// A test case or a query: a scope for each of its kinds.
    Block(Vec<LoopId>),
}

/// A repeated part, or a *scope*: the whole input, or one kind of test case or query. A scope runs
/// once or not at all in each round of its parent, and has names of its own.
#[derive(Clone, Debug)]
pub struct Loop {
    pub parent: LoopId,
    /// The scope that it is in, which for a scope is itself.
    pub scope: LoopId,
    /// The loops from its scope down to itself. In its formulas, letter k is the k-th one's.
    pub dims: Vec<LoopId>,
    pub first: Expr,
    pub last: Expr,
    pub count: Expr,
    /// What is added to the index in each round: 1, or -1 for a row that counts down.
    pub step: i128,
    /// For a kind of test case or query, the name of its block.
    pub name: String,
    pub body: Vec<Node>,
    /// The variables before this one are read before the loop starts.
    pub first_var: VarId,
}

/// A fold that grows as the input is read: at the end of each round of `home`, it takes in `term`.
/// It starts afresh in each round of `over`.
#[derive(Clone, Debug, PartialEq)]
pub struct Total {
    /// `Add`, `Mul` or `Xor`.
    pub op: Op,
    pub term: Expr,
    /// The element of that round, which tells the letters of `term`.
    pub anchor: Option<Expr>,
    pub home: LoopId,
    pub over: LoopId,
}

/// A name of the format, with all its elements: one for each round of its `home`.
#[derive(Clone, Debug, Default)]
pub struct Var {
    pub name: String,
    pub subscripts: Vec<Subscript>,
    pub home: LoopId,
    /// Its line in the format.
    pub line: usize,
    pub ends_its_line: bool,
    pub is_alone_on_its_line: bool,
    /// `None` for a number.
    pub(crate) word: Option<Word>,
    /// An integer has none.
    pub places: u32,
    /// Whether a decimal is written with its last zeros.
    pub has_all_places: bool,
    /// The sign that joins it to the next value, as in `m/d`.
    pub joint: Option<u8>,
    /// An integer with fewer digits than this is written with leading zeros.
    pub width: usize,
    /// What the constraints that compare it with a constant allow. For a word, that is its length.
    pub bounds: Range,
    /// The lines that give the lower and the upper of those bounds.
    pub bound_lines: [usize; 2],
}

#[derive(Clone, Debug, PartialEq)]
pub enum Subscript {
    /// The index of the loop at this place in `dims`.
    Index(usize),
    /// Part of the name, as in `x_1 y_1` or `C_h C_w`.
    Fixed(String),
}

#[derive(Clone, Debug, Default)]
pub struct Word {
    pub alphabet: Vec<u8>,
    /// Whether it is the rest of its line, and so may have spaces inside it.
    pub spaced: bool,
    /// If there are any, the word is one of these.
    pub choices: Vec<String>,
    /// The line of the format that gives the alphabet or the choices, or else makes it a word.
    pub line: usize,
    pub patterns: Vec<Pattern>,
    /// The line that says that its round brackets match.
    pub balanced: Option<usize>,
    /// The line that says that no character appears twice.
    pub unique: Option<usize>,
    /// Its length, if what comes before it tells that. Letters are as in a loop's `dims`.
    pub length: Option<Expr>,
    /// The number of its first character.
    pub first: i128,
}

impl Word {
    /// A word of any visible characters.
    pub fn any(first: i128) -> Word {
        let letters = (b'a'..=b'z').chain((b'!'..=b'~').filter(|c| !c.is_ascii_lowercase()));
        Word { alphabet: letters.collect(), first, ..Word::default() }
    }
}

impl Var {
    pub fn word(&self) -> Option<&Word> {
        self.word.as_ref()
    }

    /// A word that ends its line may be empty if a constraint says so, as `0 <= |S|` does.
    pub fn may_be_left_out(&self) -> bool {
        self.bounds.low == 0 && self.ends_its_line
    }

    /// Appends a number with all its places, and its leading zeros.
    pub fn print(&self, value: i128, out: &mut Vec<u8>) {
        let start = out.len() + usize::from(value < 0);
        number::print(value, self.places, out);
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

    /// `A_{i,j}` for a number, and `|S_i|` for a word: the thing that its bounds are about.
    pub fn measure(&self, var: VarId) -> Expr {
        let head = if self.vars[var].word().is_some() { Head::Length } else { Head::Value };
        Expr { head: head(var), args: (0..self.dims(var).len()).map(Expr::letter).collect() }
    }

    /// Whether both are words, or numbers with as many places.
    pub fn are_alike(&self, a: VarId, b: VarId) -> bool {
        let kind = |var: VarId| (self.vars[var].word().is_some(), self.vars[var].places);
        kind(a) == kind(b)
    }

    /// Whether `node` is a word or a character, and not a number.
    pub fn is_text(&self, node: &Expr) -> bool {
        matches!(node.head, Head::Value(var) | Head::Cell(var) if self.vars[var].word().is_some())
    }

    /// Whether `node` is an element, or the length of one, that is read in `scope`.
    pub fn is_own(&self, node: &Expr, scope: LoopId) -> bool {
        matches!(node.head, Head::Value(var) | Head::Length(var) if self.scope(var) == scope)
    }

    /// Whether `node` has its value as soon as the element `anchor` has.
    pub fn is_known_by(&self, node: &Expr, anchor: &Expr) -> bool {
        let Some((var, last)) = node.var().zip(anchor.var()) else { return !node.head.is_fold() };
        let is_beside = self.dims(var).first().is_some_and(|row| self.dims(last).contains(row));
        !node.head.is_fold() && var <= last && (!is_beside || anchor.args.starts_with(&node.args))
    }

    /// The constraint on a line of the format, for a message.
    pub fn quote(&self, line: usize) -> String {
        format!("`{}`", self.lines[line - 1])
    }
}
