//! Parses formulas.

use judge_lang::{pick, tr};

use super::syntax::{Ast, Tag};
use super::tokens::{Parsed, Token, split};
use crate::number::Op;

const MOST_NESTING: usize = 32;

pub struct Parser {
    /// Last first.
    tokens: Vec<(Token, bool)>,
    depth: usize,
    /// Parses what is inside `count(A_i > 0)`.
    pub condition: fn(&mut Parser) -> Parsed<Ast>,
}

impl Parser {
    pub fn new(line: &str) -> Parsed<Parser> {
        let tokens = split(line)?.into_iter().rev().collect();
        Ok(Parser { tokens, depth: 0, condition: Parser::formula })
    }

    pub fn is_done(&self) -> bool {
        self.tokens.is_empty()
    }

    pub fn finish(&self) -> Parsed<()> {
        if self.is_done() {
            Ok(())
        } else {
            Err(self.expected(pick("the end of the line", "行の終わり")))
        }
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
            None => tr!(
                "expected {what}, found the end of the line",
                "{what} が必要ですが、行が終わっています"
            ),
            Some((Token::Number(..), _)) => {
                tr!("expected {what}, found a number", "{what} が必要ですが、数があります")
            }
            Some((Token::Bare(text) | Token::Quoted(text), _)) => {
                tr!("expected {what}, found `{text}`", "{what} が必要ですが、`{text}` があります")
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
            return Err(tr!(
                "a formula may nest {MOST_NESTING} deep at most",
                "式の入れ子は {MOST_NESTING} 重までです"
            ));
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
        if ["min", "max", "gcd", "sum", "total", "product", "count"].contains(&name)
            && self.eat("(")
        {
            let is_condition = name == "count" && self.holds_a_condition();
            let (name, args) = if is_condition {
                ("sum", vec![(self.condition)(self)?])
            } else {
                (name, self.list()?)
            };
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

    /// Whether a comparison comes before the open bracket is closed.
    fn holds_a_condition(&self) -> bool {
        let mut depth = 0;
        for (token, _) in self.tokens.iter().rev() {
            match if let Token::Bare(text) = token { &text[..] } else { "" } {
                "(" => depth += 1,
                ")" if depth == 0 => break,
                ")" => depth -= 1,
                "<" | "<=" | ">" | ">=" | "=" | "!=" | "in" | "is" if depth == 0 => return true,
                _ => {}
            }
        }
        false
    }

    /// One number, quoted text or name.
    pub fn single(&mut self) -> Parsed<Ast> {
        let tag = match self.tokens.last() {
            Some((Token::Number(value, places), _)) => Tag::Number(*value, *places),
            Some((Token::Quoted(text), _)) => Tag::Text(text.clone()),
            _ if self.peek().starts_with(char::is_alphabetic) => Tag::Name(self.peek().into()),
            _ => return Err(self.expected(pick("a name or a number", "変数か数"))),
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
        ("gcd", 2..) => Ok(fold(Op::Gcd)),
        ("product", 1) => Ok(Tag::Product.of(args)),
        ("sum", 1) => Ok(Tag::Sum.of(args)),
        ("total", 1) => Ok(Tag::Total.of(args)),
        ("count", 2) => Ok(Tag::Count.of(args)),
        _ => Err(tr!(
            "`{name}` has the wrong number of arguments; \
             write min(A, B), max(A, B), sum(A_i), total(A_i) or count(S, '#')",
            "`{name}` の引数の数が違います。\
             min(A, B)、max(A, B)、sum(A_i)、total(A_i)、count(S, '#') のように書いてください"
        )),
    }
}
