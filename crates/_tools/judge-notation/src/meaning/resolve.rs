//! Turns a tree into an [`Expr`], and checks that its parts fit: integers, decimals or text.

use judge_lang::{pick, tr};

use crate::error::{as_in, limited};
use crate::expr::{Expr, Head, Letters, LoopId, VarId};
use crate::model::{Model, Subscript};
use crate::number::{LIMIT, MOST_PLACES, Op, too_large, word_key};
use crate::syntax::tree::{Property, Relation, Tag, Tree};

pub enum Unresolved {
    /// A name that is not in this scope. It may be in another.
    Unknown(String),
    Wrong(String),
}

impl From<String> for Unresolved {
    fn from(cause: String) -> Unresolved {
        Unresolved::Wrong(cause)
    }
}

pub type Resolved<T> = Result<T, Unresolved>;

pub fn wrong<T>(cause: impl Into<String>) -> Resolved<T> {
    Err(Unresolved::Wrong(cause.into()))
}

/// A formula, with the places of a number, or with `None` for text.
type TypedExpr = (Expr, Option<u32>);

pub struct Resolver<'a> {
    pub model: &'a mut Model,
    pub scope: LoopId,
    /// Variables from this one on are not read yet.
    pub limit: VarId,
    pub line: usize,
    /// Whether the constraint ends with `in each row`.
    pub in_each_row: bool,
    /// Those of the folds round the present formula come after the constraint's own.
    pub(super) letters: Vec<Tree>,
}

impl<'a> Resolver<'a> {
    pub fn new(model: &'a mut Model, scope: LoopId, line: usize) -> Resolver<'a> {
        let limit = model.vars.len();
        Resolver { model, scope, limit, line, in_each_row: false, letters: Vec::new() }
    }

    /// Any formula. Its letters are those in its subscripts.
    pub fn whole(&mut self, formula: &Tree) -> Resolved<Expr> {
        self.letters = self.letters(formula);
        Ok(self.typed(formula)?.0)
    }

    /// The variable of `A_i`, if it stands for all its elements.
    pub fn column(&mut self, element: &Tree) -> Resolved<Option<VarId>> {
        let element = self.whole(element)?;
        let Head::Value(var) = element.head else { return Ok(None) };
        Ok(element.is_every_element().then_some(var))
    }

    pub fn integer(&mut self, formula: &Tree) -> Resolved<Expr> {
        match self.typed(formula)? {
            (expr, Some(0)) => Ok(expr),
            _ => wrong(pick(
                "a word or a decimal stands where an integer is needed",
                "整数が必要なところに文字列か小数があります",
            )),
        }
    }

    fn integers(&mut self, formulas: &[Tree]) -> Resolved<Vec<Expr>> {
        formulas.iter().map(|formula| self.integer(formula)).collect()
    }

    fn typed(&mut self, formula: &Tree) -> Resolved<TypedExpr> {
        limited(self.letters.len(), Letters::default().len(), pick("letters", "添字の文字"))?;
        let args = &formula.args[..];
        let integer = match formula.tag {
            Tag::Number(value, places) => return Ok((Expr::number(value), Some(places))),
            Tag::Text(ref text) => return Ok((Expr::number(word_key(text.as_bytes())), None)),
            Tag::Name(ref name) => return self.element(formula, name),
            Tag::Negate => {
                return operation((Expr::number(0), Some(0)), Op::Sub, self.typed(&args[0])?);
            }
            Tag::Op(op) => {
                let first = self.typed(&args[0])?;
                return args[1..]
                    .iter()
                    .try_fold(first, |all, arg| operation(all, op, self.typed(arg)?));
            }
            Tag::Chain(ref relations) => {
                let (a, b) = (self.typed(&args[0])?, self.typed(&args[1])?);
                return match relations[0] {
                    Relation::Less => operation(a, Op::Less, b),
                    Relation::AtMost => operation(a, Op::AtMost, b),
                    Relation::Equal => operation(a, Op::Equal, b),
                    Relation::Differs => operation(a, Op::Differs, b),
                    Relation::AtLeast => operation(b, Op::AtMost, a),
                    Relation::Greater => operation(b, Op::Less, a),
                };
            }
            Tag::Bars => match self.typed(&args[0])? {
                (Expr { head: Head::Value(var), args }, None) => {
                    Expr { head: Head::Length(var), args }
                }
                (_, None) => wrong(as_in("|S_i| <= 100"))?,
                (number, places) => {
                    return Ok((Expr { head: Head::Abs, args: vec![number] }, places));
                }
            },
            Tag::Index(depth) => Expr::letter(depth),
            Tag::Fold(_) => self.fold(formula)?,
            Tag::Is(Property::Prime) => Expr { head: Head::Prime, args: self.integers(args)? },
            Tag::And => Expr::joining(Head::All, self.integers(args)?),
            // `query = 1 or k = 0` holds for a query of kind 1, even if that has no k.
            Tag::Or => {
                let mut parts: Vec<_> = args.iter().map(|arg| self.integer(arg)).collect();
                if parts.iter().flatten().any(|part| part.constant() == Some(1)) {
                    parts.retain(|part| !matches!(part, Err(Unresolved::Unknown(_))));
                }
                Expr::joining(Head::Any, parts.into_iter().collect::<Resolved<_>>()?)
            }
            Tag::Not => self.integer(&args[0])?.negated(),
            Tag::If => self.integer(&args[0])?.when(self.integer(&args[1])?),
            Tag::Dots => wrong(as_in("sum(A_i)"))?,
            Tag::Tuple | Tag::Set | Tag::List => wrong(as_in("(a, b) != (c, d)"))?,
            _ => wrong(pick(
                "a constraint such as `A_i are distinct` or `S is a word` needs a line of its own",
                "`A_i are distinct` や `S is a word` のような制約は、単独で 1 行に書いてください",
            ))?,
        };
        Ok((integer, Some(0)))
    }

    fn element(&mut self, item: &Tree, name: &str) -> Resolved<TypedExpr> {
        if let Some(letter) = self.letters.iter().rposition(|letter| letter == item) {
            return Ok((Expr::letter(letter), Some(0)));
        }
        let Some(id) = self.find(item) else {
            if let Some(kind) = self.kind_of(name).filter(|_| item.args.is_empty()) {
                return self.typed(&kind);
            }
            let Some(var) = self.model.vars.iter().find(|var| var.name == name) else {
                let is_a_block = self.model.loops.iter().any(|scope| scope.name == name);
                let cause = tr!("{name} is not in the format", "{name} は入力形式にありません");
                return if is_a_block { Err(Unresolved::Unknown(cause)) } else { wrong(cause) };
            };
            return Err(Unresolved::Unknown(tr!(
                "{name} cannot be used like this here; the format has {} on line {}",
                "{name} はここではこの形で使えません。入力形式では {1} 行目の {0} です",
                var.label(&[]),
                var.line
            )));
        };
        let var = &self.model.vars[id];
        let place = |depth| var.subscripts.iter().position(|one| *one == Subscript::Index(depth));
        let places = (0..).map_while(place).chain(var.subscripts.len()..item.args.len());
        let subscripts: Vec<Tree> = places.map(|at| item.args[at].clone()).collect();
        let head = if item.args.len() > var.subscripts.len() { Head::Cell } else { Head::Value };
        let places = var.word().is_none().then_some(var.places);
        Ok((Expr { head: head(id), args: self.integers(&subscripts)? }, places))
    }
}

fn operation(a: TypedExpr, op: Op, b: TypedExpr) -> Resolved<TypedExpr> {
    let scaled = |expr: Expr, by: u32| expr.with(Op::Mul, Expr::number(10_i128.pow(by)));
    let (expr, places) = match (a, op, b) {
        ((a, None), Op::Equal | Op::Differs, (b, None)) => (a.with(op, b), 0),
        ((a, Some(0)), _, (b, Some(0))) => (a.with(op, b), 0),
        ((a, Some(x)), Op::Mul, (b, Some(y))) if x + y <= MOST_PLACES => (a.with(op, b), x + y),
        ((_, Some(_)), Op::Mul | Op::Div | Op::Rem | Op::Pow | Op::Gcd | Op::Xor, (_, Some(_))) => {
            return wrong(pick(
                "decimals can be added, compared and multiplied, up to 18 places",
                "小数に使えるのは足し算、比較、掛け算で、小数点以下は 18 桁までです",
            ));
        }
        ((a, Some(x)), _, (b, Some(y))) => {
            let places = x.max(y);
            (scaled(a, places - x).with(op, scaled(b, places - y)), places)
        }
        _ => {
            return wrong(pick(
                "a word can only be compared with a word or quoted text, by = or !=; \
                 a name is an integer until a line such as `S consists of a-z` makes it a word",
                "文字列は、文字列か引用符で囲んだ語とだけ、= か != で比べられます。\
                 `S consists of a-z` のような行がない変数は整数です",
            ));
        }
    };
    if expr.constant().is_some_and(|value| value.abs() >= LIMIT) {
        return wrong(too_large());
    }
    Ok((expr, Some(if op.compares() { 0 } else { places })))
}
