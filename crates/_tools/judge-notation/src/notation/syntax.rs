//! Formulas as they are written.

use crate::number::{Op, fingerprint, word_key};

#[derive(Clone, Debug, PartialEq)]
pub enum Tag {
    Number(i128, u32),
    Text(String),
    /// Its arguments are its subscripts.
    Name(String),
    Op(Op),
    Bars,
    Sum,
    Total,
    Product,
    Count,
    Tuple,
    Set,
    Prime,
    All,
    Any,
    If,
    Dots,
    /// The sign between two values such as `m/d`.
    Joint(u8),
    /// A line of the format block, and its number.
    Line(usize),
    /// Its arguments are the first index, the last index and the body.
    Repeat {
        glued: bool,
        direction: Direction,
    },
    /// The index of the nearest `Repeat` that has this many levels of `Repeat` inside it.
    Index(usize),
}

/// How the subscripts of a row run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Direction {
    Up = 1,
    Down = -1,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Ast {
    pub tag: Tag,
    pub args: Vec<Ast>,
}

impl Tag {
    pub fn of(self, args: Vec<Ast>) -> Ast {
        Ast { tag: self, args }
    }

    /// Whether it has subscript letters of its own.
    pub fn is_fold(&self) -> bool {
        matches!(self, Tag::Sum | Tag::Total | Tag::Product)
    }

    pub fn alone(self) -> Ast {
        self.of(Vec::new())
    }
}

impl Ast {
    pub fn number(value: i128) -> Ast {
        Tag::Number(value, 0).alone()
    }

    pub fn with(&self, op: Op, other: &Ast) -> Ast {
        Tag::Op(op).of(vec![self.clone(), other.clone()])
    }

    pub fn name(&self) -> Option<&str> {
        if let Tag::Name(name) = &self.tag { Some(name) } else { None }
    }

    /// A name with no subscript.
    pub fn bare_name(&self) -> Option<&str> {
        self.name().filter(|_| self.args.is_empty())
    }

    /// Its value when every name is some huge random number. So `N-1+1` and `N` come out equal,
    /// and only a constant comes out small.
    pub fn probe(&self) -> i128 {
        let args = self.args.iter().map(Ast::probe);
        let seed = match (&self.tag, &self.args[..]) {
            (Tag::Number(value, _), _) => return *value,
            (Tag::Op(op), [a, b]) => match (op, a.probe(), b.probe()) {
                (Op::Add, a, b) => return a.wrapping_add(b),
                (Op::Sub, a, b) => return a.wrapping_sub(b),
                (Op::Mul, a, b) => return a.wrapping_mul(b),
                (_, a, b) => return fingerprint([*op as i128, a, b]),
            },
            (Tag::Name(text) | Tag::Text(text), _) => word_key(text.as_bytes()),
            (Tag::Index(height), _) => -1 - *height as i128,
            _ => 0,
        };
        fingerprint(std::iter::once(seed).chain(args))
    }

    /// A subscript that is part of a name, such as the `1` of `x_1`. Equal formulas spell the same.
    pub fn spelling(&self) -> String {
        self.bare_name().map_or_else(|| self.probe().to_string(), str::to_owned)
    }

    pub fn replace(&self, old: &Ast, new: &Ast) -> Ast {
        if self == old {
            return new.clone();
        }
        self.tag.clone().of(self.args.iter().map(|arg| arg.replace(old, new)).collect())
    }
}
