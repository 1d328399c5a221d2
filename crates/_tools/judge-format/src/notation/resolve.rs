//! Turns a formula as it is written into an [`Expr`], and checks that its parts fit together.

use super::names::Names;
use super::syntax::{Ast, Tag};
use super::tokens::{MOST_PLACES, TOO_LARGE};
use crate::expr::{Expr, Head, Letters, VarId};
use crate::model::{LoopId, ROOT, Subscript, Sum};
use crate::number::{LIMIT, Op, word_key};
use crate::range::Range;

pub enum Failure {
    /// A name that is not in this scope. It may be in another.
    Unknown(String),
    Wrong(String),
}

pub type Resolved<T> = Result<T, Failure>;

pub fn wrong<T>(cause: impl Into<String>) -> Resolved<T> {
    Err(Failure::Wrong(cause.into()))
}

/// The places of a number, or `None` for text.
type Places = Option<u32>;

pub struct Resolver<'a> {
    names: Names<'a>,
    letters: Vec<Ast>,
    /// The sums met so far, which are numbered on from the model's.
    sums: &'a mut Vec<Sum>,
}

impl<'a> Resolver<'a> {
    pub fn new(names: Names<'a>, sums: &'a mut Vec<Sum>) -> Resolver<'a> {
        Resolver { names, letters: Vec::new(), sums }
    }

    /// Any formula. Its letters are those in its subscripts.
    pub fn whole(&mut self, formula: &Ast) -> Resolved<Expr> {
        self.find_letters(formula, false);
        let expr = self.typed(formula)?.0;
        if self.letters.len() > Letters::default().len()
            || expr.has_letters() && expr.anchors().is_empty()
        {
            return wrong(
                "one name must have all the subscript letters; \
                 for elements that differ, write `A_i are distinct`",
            );
        }
        Ok(expr)
    }

    fn find_letters(&mut self, formula: &Ast, in_subscript: bool) {
        if in_subscript && self.names.is_letter(formula) && !self.letters.contains(formula) {
            self.letters.push(formula.clone());
        }
        if matches!(formula.tag, Tag::Sum | Tag::Total) {
            return;
        }
        let var = self.names.find(formula).map(|var| &self.names.model.vars[var]);
        for (at, arg) in formula.args.iter().enumerate() {
            if !matches!(var.and_then(|var| var.subscripts.get(at)), Some(Subscript::Fixed(_))) {
                self.find_letters(arg, in_subscript || formula.name().is_some());
            }
        }
    }

    pub fn integer(&mut self, formula: &Ast) -> Resolved<Expr> {
        match self.typed(formula)? {
            (expr, Some(0)) => Ok(expr),
            _ => wrong("a word or a decimal stands where an integer is needed"),
        }
    }

    fn typed(&mut self, formula: &Ast) -> Resolved<(Expr, Places)> {
        let args = &formula.args[..];
        let head = match formula.tag {
            Tag::Number(value, places) => return Ok((Expr::number(value), Some(places))),
            Tag::Text(ref text) => return Ok((Expr::number(word_key(text.as_bytes())), None)),
            Tag::Index(depth) => Head::Letter(depth),
            Tag::Name(ref name) => return self.element(formula, name),
            Tag::Op(op) => return self.operation(op, &args[0], &args[1]),
            Tag::Bars => {
                return match self.typed(&args[0])? {
                    (Expr { head: Head::Value(var), args }, None) => {
                        Ok((Expr { head: Head::Length(var), args }, Some(0)))
                    }
                    (_, None) => wrong("only a word of the format has a length"),
                    (number, places) => Ok((Expr { head: Head::Abs, args: vec![number] }, places)),
                };
            }
            Tag::Sum | Tag::Total => {
                return Ok((self.sum(&args[0], formula.tag == Tag::Total)?, Some(0)));
            }
            Tag::Count => return Ok((self.count(&args[0], &args[1])?, Some(0))),
            Tag::Prime => Head::Prime,
            Tag::All => Head::All,
            Tag::Any => Head::Any,
            Tag::If => Head::If,
            _ => return wrong("a pair can only be compared with a pair, by = or !="),
        };
        let args = args.iter().map(|arg| self.integer(arg)).collect::<Resolved<_>>()?;
        Ok((Expr { head, args }, Some(0)))
    }

    fn element(&mut self, item: &Ast, name: &str) -> Resolved<(Expr, Places)> {
        if let Some(letter) = self.letters.iter().position(|letter| letter == item) {
            return Ok((Expr::leaf(Head::Letter(letter)), Some(0)));
        }
        let model = self.names.model;
        let Some(id) = self.names.find(item) else {
            return Err(Failure::Unknown(match model.vars.iter().find(|var| var.name == name) {
                None => format!("{name} is not in the format"),
                Some(var) => format!(
                    "{name} cannot be used like this here; the format has {} on line {}",
                    var.label(&[]),
                    var.line
                ),
            }));
        };
        let var = &model.vars[id];
        let place = |depth| var.subscripts.iter().position(|one| *one == Subscript::Index(depth));
        let places = (0..).map_while(place).chain(var.subscripts.len()..item.args.len());
        let args = places.map(|at| self.integer(&item.args[at])).collect::<Resolved<_>>()?;
        let head = if item.args.len() > var.subscripts.len() { Head::Cell } else { Head::Value };
        Ok((Expr { head: head(id), args }, var.word().is_none().then(|| var.places())))
    }

    fn operation(&mut self, op: Op, a: &Ast, b: &Ast) -> Resolved<(Expr, Places)> {
        let scaled = |expr: Expr, by: u32| expr.with(Op::Mul, Expr::number(10_i128.pow(by)));
        let (expr, places) = match (self.typed(a)?, op, self.typed(b)?) {
            ((a, None), Op::Equal | Op::Differs, (b, None)) => (a.with(op, b), 0),
            ((a, Some(0)), _, (b, Some(0))) => (a.with(op, b), 0),
            ((a, Some(x)), Op::Mul, (b, Some(y))) if x + y <= MOST_PLACES => (a.with(op, b), x + y),
            ((_, Some(_)), Op::Mul | Op::Div | Op::Rem | Op::Pow, (_, Some(_))) => {
                return wrong("decimals can be added, compared and multiplied, up to 18 places");
            }
            ((a, Some(x)), _, (b, Some(y))) => {
                let places = x.max(y);
                (scaled(a, places - x).with(op, scaled(b, places - y)), places)
            }
            _ => {
                return wrong(
                    "a word can only be compared with a word or quoted text, by = or !=; \
                     a name is an integer until a line such as `S consists of a-z` makes it a word",
                );
            }
        };
        if expr.constant().is_some_and(|value| value.abs() >= LIMIT) {
            return wrong(TOO_LARGE);
        }
        Ok((expr, Some(if op.compares() { 0 } else { places })))
    }

    fn count(&mut self, words: &Ast, character: &Ast) -> Resolved<Expr> {
        const HOW: &str = "count needs a word and one quoted character, as in count(S, '#')";
        let (character, None) = self.typed(character)? else { return wrong(HOW) };
        let mut rows = Vec::new();
        if let (Some(name), None) = (words.bare_name(), self.names.find(words)) {
            rows.extend(
                self.names.called(name).into_iter().map(|var| Expr::leaf(Head::Value(var))),
            );
        }
        if rows.is_empty() {
            rows.push(self.typed(words)?.0);
        }
        let is_word = |var: VarId| self.names.model.vars[var].word().is_some();
        let counts = rows.into_iter().map(|row| match row.head {
            Head::Value(var) if is_word(var) && character.constant().is_none_or(|c| c < 128) => {
                Ok(Expr {
                    head: Head::Count(var),
                    args: [row.args, vec![character.clone()]].concat(),
                })
            }
            _ => wrong(HOW),
        });
        Ok(added(counts.collect::<Resolved<_>>()?))
    }

    fn sum(&mut self, term: &Ast, everywhere: bool) -> Resolved<Expr> {
        let (model, here) = (self.names.model, self.names.scope);
        let unknown = match self.terms(term, here) {
            Err(unknown @ Failure::Unknown(_)) => unknown,
            found => return found.map(added),
        };
        let mut probe = Resolver::new(self.names, self.sums);
        probe.find_letters(term, false);
        let across_cases = probe.letters.is_empty();
        let mut terms = Vec::new();
        for scope in model.scopes().filter(|&scope| scope != ROOT) {
            if if everywhere { here == ROOT } else { across_cases && model.outer(scope) == here } {
                match self.terms(term, scope) {
                    Err(Failure::Unknown(_)) => {}
                    found => terms.extend(found?),
                }
            }
        }
        if terms.is_empty() { Err(unknown) } else { Ok(added(terms)) }
    }

    /// The sums of `term` as it is read in `scope`.
    fn terms(&mut self, term: &Ast, scope: LoopId) -> Resolved<Vec<Expr>> {
        let (names, over) = (Names { scope, ..self.names }, self.names.scope);
        let mut sums = Vec::new();
        for term in names.instances(term).map_err(Failure::Wrong)? {
            let mut resolver = Resolver::new(names, self.sums);
            resolver.find_letters(&term, false);
            resolver.integer(&term)?;
            let term = resolver.whole(&term)?;
            let anchor = term.anchors().pop().cloned();
            match anchor.as_ref().and_then(Expr::var).zip(anchor) {
                _ if scope == over && !term.has_letters() => sums.push(term),
                Some((var, _)) if names.model.scope(var) != scope => {
                    return Err(Failure::Unknown("this sum belongs outside the test cases".into()));
                }
                Some((var, anchor))
                    if term.vars().iter().all(|&other| other <= var)
                        && anchor.args.len() == names.model.dims(var).len()
                        && !term.has(|head| matches!(head, Head::Sum(_) | Head::Count(_))) =>
                {
                    sums.push(Expr::leaf(Head::Sum(names.model.sums.len() + self.sums.len())));
                    self.sums.push(Sum { term, anchor, var, over, each: Range::ALL });
                }
                _ => return wrong("a sum must be over values or lengths, as in sum(A_i)"),
            }
        }
        Ok(sums)
    }
}

/// Adds in halves, which keeps a long sum shallow.
fn added(mut terms: Vec<Expr>) -> Expr {
    if terms.len() <= 1 {
        return terms.pop().unwrap_or(Expr::number(0));
    }
    let later = terms.split_off(terms.len() / 2);
    added(terms).with(Op::Add, added(later))
}
