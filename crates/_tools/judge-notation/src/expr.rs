//! Formulas and conditions, with every name looked up and every short form written out.

use crate::number::Op;

pub type VarId = usize;
pub type LoopId = usize;

/// The values of a constraint's subscript letters, such as `i` and `j`.
pub type Letters = [i128; 6];
pub const NO_LETTERS: Letters = [0; 6];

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
    /// Joins the terms as `letter` goes up. The arguments are its two ends, and the term.
    Fold {
        op: Op,
        letter: usize,
        id: usize,
    },
    /// A fold that counts one character in whole words, which is far quicker by itself. The
    /// arguments are the first few subscripts, then the character.
    Occurrences(VarId),
    /// What one of the model's totals comes to in the end.
    Total(usize),
    /// What it has come to before the query that is being read.
    SoFar(usize),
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
    pub fn is_fold(self) -> bool {
        matches!(self, Head::Fold { .. } | Head::Occurrences(_) | Head::Total(_))
    }
}

/// A condition is a formula that gives 1 or 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Expr {
    pub head: Head,
    pub args: Vec<Expr>,
}

/// A letter, and the lowest and the highest value that it takes.
#[derive(Clone, Debug)]
pub struct Binder {
    pub letter: usize,
    pub ends: [Expr; 2],
}

impl Expr {
    pub fn leaf(head: Head) -> Expr {
        Expr { head, args: Vec::new() }
    }

    pub fn number(value: i128) -> Expr {
        Expr::leaf(Head::Const(value))
    }

    pub fn letter(letter: usize) -> Expr {
        Expr::leaf(Head::Letter(letter))
    }

    /// `self op other`, worked out at once if both are constants.
    pub fn with(self, op: Op, other: Expr) -> Expr {
        match (self.head, op, other.head) {
            (Head::Const(a), _, Head::Const(b)) => Expr::number(op.apply(a, b)),
            (_, Op::Add | Op::Sub | Op::Mul | Op::Xor, Head::Const(b)) if b == op.identity() => {
                self
            }
            _ => Expr { head: Head::Op(op), args: vec![self, other] },
        }
    }

    pub fn plus(self, more: i128) -> Expr {
        self.with(if more < 0 { Op::Sub } else { Op::Add }, Expr::number(more.abs()))
    }

    /// `All` or `Any` of the conditions, with the constant ones worked out.
    pub fn joining(head: Head, conditions: Vec<Expr>) -> Expr {
        let (neutral, mut args) = (i128::from(head == Head::All), Vec::new());
        for condition in conditions {
            match condition.constant() {
                Some(value) if value == neutral => {}
                Some(_) => return condition,
                None => args.extend_from_slice(condition.split(head)),
            }
        }
        if args.len() > 1 {
            Expr { head, args }
        } else {
            args.pop().unwrap_or(Expr::number(neutral))
        }
    }

    /// Its arguments if it has this head, or else itself alone.
    pub fn split(&self, head: Head) -> &[Expr] {
        if self.head == head { &self.args } else { std::slice::from_ref(self) }
    }

    /// Its two arguments, if it has this head.
    pub fn operands(&self, head: Head) -> Option<&[Expr; 2]> {
        self.args[..].try_into().ok().filter(|_| self.head == head)
    }

    /// `self if condition`
    pub fn when(self, condition: Expr) -> Expr {
        match (self.constant(), condition.constant()) {
            (Some(1), _) | (_, Some(0)) => Expr::number(1),
            (_, Some(_)) => self,
            _ => Expr { head: Head::If, args: vec![condition, self] },
        }
    }

    /// The condition that holds when this one does not.
    pub fn negated(&self) -> Expr {
        let arg = |at: usize| self.args[at].clone();
        let all_negated = || self.args.iter().map(Expr::negated).collect();
        match self.head {
            Head::Op(Op::Less) => arg(1).with(Op::AtMost, arg(0)),
            Head::Op(Op::AtMost) => arg(1).with(Op::Less, arg(0)),
            Head::Op(Op::Equal) => arg(0).with(Op::Differs, arg(1)),
            Head::Op(Op::Differs) => arg(0).with(Op::Equal, arg(1)),
            Head::All => Expr::joining(Head::Any, all_negated()),
            Head::Any => Expr::joining(Head::All, all_negated()),
            _ => self.clone().with(Op::Equal, Expr::number(0)),
        }
    }

    /// How many numbers there are from `self` to `last`.
    pub fn count_to(&self, last: &Expr) -> Expr {
        match (last.head, &last.args[..], self.constant()) {
            // `0` to `N-1` is N, and not N-1+1.
            (Head::Op(Op::Sub), [n, less], Some(first)) if less.constant() == Some(1 - first) => {
                n.clone()
            }
            (_, _, Some(first)) => last.clone().plus(1 - first),
            _ => last.clone().with(Op::Sub, self.clone().plus(-1)),
        }
    }

    /// With what `value` gives in place of those letters.
    pub fn substituted(&self, value: &dyn Fn(usize) -> Option<Expr>) -> Expr {
        let given = if let Head::Letter(letter) = self.head { value(letter) } else { None };
        given.unwrap_or_else(|| Expr {
            head: self.head,
            args: self.args.iter().map(|it| it.substituted(value)).collect(),
        })
    }

    pub fn constant(&self) -> Option<i128> {
        if let Head::Const(value) = self.head { Some(value) } else { None }
    }

    /// The variable that this very node reads.
    pub fn var(&self) -> Option<VarId> {
        use Head::{Cell, Length, Occurrences, Value};
        if let Value(var) | Length(var) | Cell(var) | Occurrences(var) = self.head {
            Some(var)
        } else {
            None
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

    /// The nodes that have a value outside any fold.
    pub fn outer_nodes(&self) -> Vec<&Expr> {
        let (mut nodes, letters) = (self.nodes(), self.letters());
        nodes.retain(|node| node.letters() & !letters == 0);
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

    /// A bit for each letter that it needs a value for.
    pub fn letters(&self) -> u8 {
        let inside = self.args.iter().fold(0, |set, arg| set | arg.letters());
        match self.head {
            Head::Letter(letter) => 1 << letter,
            Head::Fold { letter, .. } => inside & !(1 << letter),
            _ => inside,
        }
    }

    pub fn has_letters(&self) -> bool {
        self.letters() != 0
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
        let is_letter = |arg: &Expr| matches!(arg.head, Head::Letter(_));
        matches!(self.head, Head::Value(_) | Head::Length(_))
            && self.args.iter().all(is_letter)
            && self.letters().count_ones() as usize == self.args.len()
    }

    /// The letters that the position of this element tells, if it is an element and tells all
    /// that are in its subscripts.
    pub fn told_letters(&self) -> Option<u8> {
        self.var()?;
        self.subscripts().iter().try_fold(0, |set, subscript| {
            let is_plain = subscript.shifted_letter().is_some() || !subscript.has_letters();
            is_plain.then(|| set | subscript.letters())
        })
    }

    /// The references whose position tells the value of every letter in this formula, in the order
    /// of reading. `A_{i,j}` is one in `A_{i,j} <= B_i`, and `B_i` is not.
    pub fn anchors(&self) -> Vec<&Expr> {
        let (mut anchors, letters) = (Vec::<&Expr>::new(), self.letters());
        for node in self.nodes() {
            if node.told_letters() == Some(letters) && !anchors.contains(&node) {
                anchors.insert(anchors.partition_point(|other| other.var() <= node.var()), node);
            }
        }
        anchors
    }

    pub fn subscripts(&self) -> &[Expr] {
        &self.args[..self.args.len() - usize::from(matches!(self.head, Head::Occurrences(_)))]
    }

    /// Reads `a <= b` or `a < b` as `a`, the least gap between them, and `b`.
    pub fn as_order(&self) -> Option<(&Expr, i128, &Expr)> {
        let gap = [Op::AtMost, Op::Less].iter().position(|&op| self.head == Head::Op(op))?;
        Some((&self.args[0], gap as i128, &self.args[1]))
    }
}
