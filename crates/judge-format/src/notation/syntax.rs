//! Formulas as they are written, and their parser.

use super::tokens::{Parsed, Token, split};
use crate::number::{Op, fingerprint, word_key};

const MOST_NESTING: usize = 32;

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
    Count,
    Tuple,
    Set,
    Prime,
    All,
    Any,
    If,
    Dots,
    /// A line of the format block, and its number.
    Line(usize),
    /// Its arguments are the first index, the last index and the body.
    Repeat {
        glued: bool,
    },
    /// The index of the nearest `Repeat` that has this many levels of `Repeat` inside it.
    Index(usize),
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

pub struct Parser {
    /// Last first.
    tokens: Vec<(Token, bool)>,
    depth: usize,
}

impl Parser {
    pub fn new(line: &str) -> Parsed<Parser> {
        Ok(Parser { tokens: split(line)?.into_iter().rev().collect(), depth: 0 })
    }

    pub fn is_done(&self) -> bool {
        self.tokens.is_empty()
    }

    /// Whether no space comes before the next token.
    pub fn touches(&self) -> bool {
        matches!(self.tokens.last(), Some((_, true)))
    }

    fn peek(&self) -> &str {
        if let Some((Token::Bare(text), _)) = self.tokens.last() { text } else { "" }
    }

    /// Takes these keywords or signs, if they all come next.
    pub fn eat(&mut self, phrase: &str) -> bool {
        let mut rest = self.tokens.len();
        for word in phrase.split(' ') {
            match self.tokens[..rest].last() {
                Some((Token::Bare(text), _)) if text == word => rest -= 1,
                _ => return false,
            }
        }
        self.tokens.truncate(rest);
        true
    }

    pub fn expect(&mut self, phrase: &str) -> Parsed<()> {
        if self.eat(phrase) { Ok(()) } else { Err(self.expected(&format!("`{phrase}`"))) }
    }

    pub fn expected(&self, what: &str) -> String {
        match self.tokens.last() {
            None => format!("expected {what}, found the end of the line"),
            Some((Token::Number(..), _)) => format!("expected {what}, found a number"),
            Some((Token::Bare(text) | Token::Quoted(text), _)) => {
                format!("expected {what}, found `{text}`")
            }
        }
    }

    /// Formulas with commas between them.
    pub fn list(&mut self) -> Parsed<Vec<Ast>> {
        let mut items = vec![self.formula()?];
        while self.eat(",") {
            items.push(self.formula()?);
        }
        Ok(items)
    }

    pub fn formula(&mut self) -> Parsed<Ast> {
        let mut sum = self.product()?;
        while let Some(op) = self.operator(&[("+", Op::Add), ("-", Op::Sub)]) {
            sum = Tag::Op(op).of(vec![sum, self.product()?]);
        }
        Ok(sum)
    }

    fn operator(&mut self, signs: &[(&str, Op)]) -> Option<Op> {
        signs.iter().find(|(sign, _)| self.eat(sign)).map(|&(_, op)| op)
    }

    fn product(&mut self) -> Parsed<Ast> {
        let mut product = self.power()?;
        loop {
            // As in `2N` and `N(N-1)`.
            let implied = self.touches()
                && self.peek().starts_with(|c: char| c == '(' || c.is_ascii_alphabetic());
            let written = self.operator(&[("*", Op::Mul), ("/", Op::Div), ("%", Op::Rem)]);
            let Some(op) = written.or(implied.then_some(Op::Mul)) else { return Ok(product) };
            product = Tag::Op(op).of(vec![product, self.power()?]);
        }
    }

    fn power(&mut self) -> Parsed<Ast> {
        self.depth += 1;
        if self.depth > MOST_NESTING {
            return Err(format!("a formula may nest {MOST_NESTING} deep at most"));
        }
        let mut power =
            if self.eat("-") { Ast::number(0).with(Op::Sub, &self.power()?) } else { self.atom()? };
        if self.eat("^") {
            power = power.with(Op::Pow, &self.power()?);
        }
        self.depth -= 1;
        Ok(power)
    }

    /// What is in the brackets, if brackets come next.
    fn bracketed(&mut self) -> Parsed<Option<Ast>> {
        for (open, close, tag) in [("(", ")", Tag::Tuple), ("{", "}", Tag::Set)] {
            if self.eat(open) {
                let items = self.list()?;
                self.expect(close)?;
                return Ok(Some(tag.of(items)));
            }
        }
        Ok(None)
    }

    pub fn atom(&mut self) -> Parsed<Ast> {
        if let Some(mut group) = self.bracketed()? {
            return Ok(if group.args.len() == 1 { group.args.remove(0) } else { group });
        }
        if self.eat("|") {
            let inner = self.formula()?;
            self.expect("|")?;
            return Ok(Tag::Bars.of(vec![inner]));
        }
        let mut atom = self.single()?;
        let Some(name) = atom.name() else { return Ok(atom) };
        if ["min", "max", "sum", "total", "count"].contains(&name) && self.eat("(") {
            let args = self.list()?;
            self.expect(")")?;
            return call(name, args);
        }
        if self.eat("_") {
            atom.args = match self.bracketed()? {
                Some(group) => group.args,
                None => vec![self.single()?],
            };
        }
        Ok(atom)
    }

    /// One number, quoted text or name.
    pub fn single(&mut self) -> Parsed<Ast> {
        let tag = match self.tokens.last() {
            Some((Token::Number(value, places), _)) => Tag::Number(*value, *places),
            Some((Token::Quoted(text), _)) => Tag::Text(text.clone()),
            _ if self.peek().starts_with(char::is_alphabetic) => Tag::Name(self.peek().into()),
            _ => return Err(self.expected("a name or a number")),
        };
        self.tokens.pop();
        Ok(tag.alone())
    }
}

fn call(name: &str, args: Vec<Ast>) -> Parsed<Ast> {
    let fold = |op| args[1..].iter().fold(args[0].clone(), |all, arg| all.with(op, arg));
    match (name, args.len()) {
        ("min", 2..) => Ok(fold(Op::Min)),
        ("max", 2..) => Ok(fold(Op::Max)),
        ("sum", 1) => Ok(Tag::Sum.of(args)),
        ("total", 1) => Ok(Tag::Total.of(args)),
        ("count", 2) => Ok(Tag::Count.of(args)),
        _ => Err(format!(
            "`{name}` has the wrong number of arguments; \
             write min(A, B), max(A, B), sum(A_i), total(A_i) or count(S, '#')"
        )),
    }
}
