//! Formulas and conditions, with every name looked up.

use crate::number::Op;

pub type VarId = usize;
pub type LoopId = usize;

/// The values of a constraint's subscript letters, such as `i` and `j`.
pub type Letters = [i128; 4];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Head {
    Const(i128),
    Letter(usize),
    /// An element. The arguments are its subscripts, the outermost loop's first.
    Value(VarId),
    /// The length of a word, with the arguments of a `Value`.
    Length(VarId),
    /// A character: the word's subscripts, then the position.
    Cell(VarId),
    /// How often a character appears: the first few subscripts, then the character.
    Count(VarId),
    /// One of the model's sums.
    Sum(usize),
    /// How many queries are of the kind that this scope is.
    Rounds(LoopId),
    Op(Op),
    Abs,
    Prime,
    All,
    Any,
    /// A condition, then what must hold under it.
    If,
}

impl Head {
    /// Whether it is about many elements, and so is known only when all of them are read.
    pub fn is_total(self) -> bool {
        matches!(self, Head::Sum(_) | Head::Rounds(_) | Head::Count(_))
    }
}

/// A condition is a formula that gives 1 or 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Expr {
    pub head: Head,
    pub args: Vec<Expr>,
}

impl Expr {
    pub fn leaf(head: Head) -> Expr {
        Expr { head, args: Vec::new() }
    }

    pub fn number(value: i128) -> Expr {
        Expr::leaf(Head::Const(value))
    }

    /// `self op other`, worked out at once if both are constants.
    pub fn with(self, op: Op, other: Expr) -> Expr {
        match (self.head, op, other.head) {
            (Head::Const(a), _, Head::Const(b)) => Expr::number(op.apply(a, b)),
            (_, Op::Add | Op::Sub, Head::Const(0)) | (_, Op::Mul, Head::Const(1)) => self,
            _ => Expr { head: Head::Op(op), args: vec![self, other] },
        }
    }

    /// How many numbers there are from `self` to `last`.
    pub fn count_to(&self, last: &Expr) -> Expr {
        match (last.head, &last.args[..], self.constant()) {
            // `0` to `N-1` is N, and not N-1+1.
            (Head::Op(Op::Sub), [n, less], Some(first)) if less.constant() == Some(1 - first) => {
                n.clone()
            }
            (_, _, Some(first @ ..=0)) => last.clone().with(Op::Add, Expr::number(1 - first)),
            _ => last.clone().with(Op::Sub, self.clone().with(Op::Sub, Expr::number(1))),
        }
    }

    pub fn constant(&self) -> Option<i128> {
        if let Head::Const(value) = self.head { Some(value) } else { None }
    }

    /// The variable that this very node reads.
    pub fn var(&self) -> Option<VarId> {
        match self.head {
            Head::Value(var) | Head::Length(var) | Head::Cell(var) | Head::Count(var) => Some(var),
            _ => None,
        }
    }

    /// This node and all below it.
    pub fn nodes(&self) -> Vec<&Expr> {
        let mut nodes = vec![self];
        let mut next = 0;
        while let Some(&node) = nodes.get(next) {
            nodes.extend(&node.args);
            next += 1;
        }
        nodes
    }

    pub fn vars(&self) -> Vec<VarId> {
        self.nodes().into_iter().filter_map(Expr::var).collect()
    }

    pub fn has(&self, wanted: fn(Head) -> bool) -> bool {
        wanted(self.head) || self.args.iter().any(|arg| arg.has(wanted))
    }

    pub fn is_condition(&self) -> bool {
        match self.head {
            Head::Op(op) => op.compares(),
            head => matches!(head, Head::Prime | Head::All | Head::Any | Head::If),
        }
    }

    pub fn has_letters(&self) -> bool {
        self.has(|head| matches!(head, Head::Letter(_)))
    }

    /// Reads `i`, `i + 1` or `i - 1` as the letter and what is added to it.
    pub fn shifted_letter(&self) -> Option<(usize, i128)> {
        match (self.head, &self.args[..]) {
            (Head::Letter(letter), _) => Some((letter, 0)),
            (Head::Op(op @ (Op::Add | Op::Sub)), [Expr { head: Head::Letter(letter), .. }, by]) => {
                Some((*letter, op.apply(0, by.constant()?)))
            }
            _ => None,
        }
    }

    /// Whether this is `A`, `A_i` or `A_{i,j}`, which stand for every element.
    pub fn is_every_element(&self) -> bool {
        let plain = |(at, arg): (usize, &Expr)| {
            matches!(arg.head, Head::Letter(_)) && !self.args[..at].contains(arg)
        };
        matches!(self.head, Head::Value(_) | Head::Length(_))
            && self.args.iter().enumerate().all(plain)
    }

    /// The references whose position tells the value of every letter in this formula, in the order
    /// of reading. `A_{i,j}` is one in `A_{i,j} <= B_i`, and `B_i` is not.
    pub fn anchors(&self) -> Vec<&Expr> {
        let mut nodes = self.nodes();
        let bit = |node: &Expr| node.shifted_letter().map_or(0, |(letter, _)| 1 << letter);
        let letters = nodes.iter().fold(0, |set, node| set | bit(node));
        nodes.retain(|node| {
            let subscripts = node.subscripts();
            node.var().is_some()
                && subscripts.iter().fold(0, |set, arg| set | bit(arg)) == letters
                && subscripts.iter().all(|arg| bit(arg) != 0 || !arg.has_letters())
        });
        nodes.sort_by_key(|node| node.var());
        nodes.dedup();
        nodes
    }

    pub fn subscripts(&self) -> &[Expr] {
        &self.args[..self.args.len() - usize::from(matches!(self.head, Head::Count(_)))]
    }

    /// Reads `a <= b` or `a < b` as `a`, the least gap between them, and `b`.
    pub fn as_order(&self) -> Option<(&Expr, i128, &Expr)> {
        let gap = [Op::AtMost, Op::Less].iter().position(|&op| self.head == Head::Op(op))?;
        Some((&self.args[0], gap as i128, &self.args[1]))
    }
}
