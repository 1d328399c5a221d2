//! The notation as it is written: one tree for each line of a format.

use crate::number::Op;

/// A line of a format, or a part of one. [`Tag`] says what the arguments are.
#[derive(Clone, Debug, PartialEq)]
pub struct Tree {
    pub tag: Tag,
    pub args: Vec<Tree>,
}

/// Wherever several things may stand with commas between them, they are one [`Tag::List`].
#[derive(Clone, Debug, PartialEq)]
pub enum Tag {
    /// The digits of a number that is not negative, and how many of them come after its point.
    Number(i128, u32),
    /// `'Yes'`
    Text(String),
    /// `N`, `i`, `query` or `A_{i,j}`: the subscripts.
    Name(String),
    /// `...`, in a chain or in the format block.
    Dots,
    /// `a+b`: two formulas. `min`, `max`, `gcd` and `xor` may have more. A comparison is a `Chain`.
    Op(Op),
    /// `-a`
    Negate,
    /// `|a|`, for a length and for an absolute value.
    Bars,
    /// `H, W`: two or more.
    List,
    /// `(x_i, y_i)`: two or more.
    Tuple,
    /// `{u_i, v_i}`: two or more, or after `in` one or more.
    Set,
    /// `1..N`: the first and the last.
    Span,
    /// `sum(A_j for j in 1..i)`: the body, then any `For`, `Where` and `SoFar`.
    /// The body of the short form `count(S, '#')` is a `List` of two.
    Fold(Fold),
    /// `for j in 1..i` or `for i < j`: the condition.
    For,
    /// `if query = 1` inside a fold: the condition.
    Where,
    /// `so far`
    SoFar,

    /// `1 <= H, W <= 9`: the sides, with a relation between each and the next.
    Chain(Vec<Relation>),
    /// `t_i in {1, 2}`: the subject, then a `Set` or a `Span`.
    In,
    /// `A_i are distinct`: the subject, then what the [`Property`] names.
    Is(Property),
    /// `each of 1..N appears at least once in A_i`: the values, how often, and where.
    Appears(Relation),
    /// Two or more conditions.
    And,
    Or,
    /// `not (A = 0)`
    Not,
    /// `x = 0 if t = 1`: the claim, then the condition.
    If,
    /// `A_{i,j} are distinct in each row`: the claim.
    InEachRow,

    /// A line of the format block: names, numbers, texts, `Dots`, `Glued` and `Joint`.
    Row,
    /// `S_{1,1}...S_{1,W}`: two or more things with no space between them.
    Glued,
    /// The sign between the names of `m/d`.
    Joint(u8),
    /// `query:`, or with a `Row`, `query: 1 x`.
    Heading(String),
    /// The empty line after a block.
    Blank,
    /// `# text`
    Comment(String),
    /// `? text`
    Unenforced(String),
    /// `try 3980, 'melon'`: the values.
    Try,

    /// Never written: a `Row` whose dots are worked out, and the number of its line.
    Line(usize),
    /// Never written: what dots stand for. The first index, the last index, then the body.
    Repeat {
        glued: bool,
        step: i128,
    },
    /// Never written: the index of a `Repeat`.
    Index(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Relation {
    Less,
    AtMost,
    Equal,
    Differs,
    AtLeast,
    Greater,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fold {
    All,
    Any,
    Count,
    Sum,
    /// A sum through all the test cases.
    Total,
    Product,
    Xor,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Property {
    Even,
    Odd,
    Prime,
    Word,
    Line,
    Balanced,
    Distinct,
    AllDistinct,
    /// Names a `Span`.
    Permutation,
    /// Names the `Span` of the vertices.
    Graph(Shape),
    /// Names one or more `Text`s, and `Span`s from one single character to another.
    ConsistsOf,
    /// A regular expression.
    Matches(String),
    Decimal {
        places: u32,
        exactly: bool,
    },
    Padded {
        digits: u32,
    },
}

/// The words before `on 1..N`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Shape {
    pub simple: bool,
    pub connected: bool,
    pub acyclic: bool,
    pub directed: bool,
    pub tree: bool,
}

impl Tag {
    pub fn of(self, args: impl Into<Vec<Tree>>) -> Tree {
        Tree { tag: self, args: args.into() }
    }

    pub fn alone(self) -> Tree {
        self.of(Vec::new())
    }

    /// For `List`, `And`, `Or` and their like: a single item stands for itself.
    pub fn joining(self, mut items: Vec<Tree>) -> Tree {
        if items.len() == 1 { items.remove(0) } else { self.of(items) }
    }
}

impl Relation {
    pub fn between(self, left: Tree, right: Tree) -> Tree {
        Tag::Chain(vec![self]).of([left, right])
    }

    pub fn rises(self) -> bool {
        matches!(self, Relation::Less | Relation::AtMost)
    }

    pub fn falls(self) -> bool {
        matches!(self, Relation::Greater | Relation::AtLeast)
    }
}

impl Tree {
    pub fn number(value: i128) -> Tree {
        let digits = Tag::Number(value.saturating_abs(), 0).alone();
        if value < 0 { Tag::Negate.of([digits]) } else { digits }
    }

    pub fn text(text: impl Into<String>) -> Tree {
        Tag::Text(text.into()).alone()
    }

    /// A name with no subscript.
    pub fn named(name: impl Into<String>) -> Tree {
        Tag::Name(name.into()).alone()
    }

    /// `self op other`
    pub fn with(&self, op: Op, other: &Tree) -> Tree {
        Tag::Op(op).of([self.clone(), other.clone()])
    }

    pub fn name(&self) -> Option<&str> {
        if let Tag::Name(name) = &self.tag { Some(name) } else { None }
    }

    /// Its name, if it has no subscript.
    pub fn bare_name(&self) -> Option<&str> {
        self.name().filter(|_| self.args.is_empty())
    }

    /// Its arguments if it has this tag, or else itself alone. It undoes [`Tag::joining`].
    pub fn split(&self, tag: &Tag) -> &[Tree] {
        if self.tag == *tag { &self.args } else { std::slice::from_ref(self) }
    }

    /// The items of a `List`, or else itself alone.
    pub fn items(&self) -> &[Tree] {
        self.split(&Tag::List)
    }

    /// Whether it is true or false, and not a value.
    pub fn is_condition(&self) -> bool {
        use Tag::{And, Appears, Chain, If, In, InEachRow, Is, Not, Or};
        matches!(self.tag, Chain(_) | In | Is(_) | Appears(_) | And | Or | Not | If | InEachRow)
            || matches!(self.tag, Tag::Fold(Fold::All | Fold::Any))
    }

    /// This tree and all that are in it, in the order of writing.
    pub fn nodes(&self) -> Vec<&Tree> {
        let mut nodes = vec![self];
        for arg in &self.args {
            nodes.append(&mut arg.nodes());
        }
        nodes
    }

    /// The same tag, with each argument changed.
    pub fn map(&self, change: &dyn Fn(&Tree) -> Tree) -> Tree {
        Tree { tag: self.tag.clone(), args: self.args.iter().map(change).collect() }
    }

    /// Replaces the outermost parts for which `change` gives something.
    pub fn replace(&self, change: &dyn Fn(&Tree) -> Option<Tree>) -> Tree {
        change(self).unwrap_or_else(|| self.map(&|arg| arg.replace(change)))
    }
}
