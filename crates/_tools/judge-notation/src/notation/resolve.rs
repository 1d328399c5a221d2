//! Turns a formula as it is written into an [`Expr`], and checks that its parts fit together.

use judge_lang::{pick, tr};

use super::names::Names;
use super::syntax::{Ast, Tag};
use super::typed::{Failure, Places, Resolved, folded, operation, wrong};
use crate::expr::{Expr, Head, Letters, VarId};
use crate::model::{LoopId, ROOT, Subscript, Sum};
use crate::narrow::range_of;
use crate::number::{Op, word_key};
use crate::range::Range;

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
            return wrong(pick(
                "one name must have all the subscript letters; \
                 for elements that differ, write `A_i are distinct`",
                "添字の文字をすべて持つ変数が 1 つ必要です。\
                 要素が相異なることは `A_i are distinct` と書きます",
            ));
        }
        Ok(expr)
    }

    fn find_letters(&mut self, formula: &Ast, in_subscript: bool) {
        if in_subscript && self.names.is_letter(formula) && !self.letters.contains(formula) {
            self.letters.push(formula.clone());
        }
        if formula.tag.is_fold() {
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
            _ => wrong(pick(
                "a word or a decimal stands where an integer is needed",
                "整数が必要なところに文字列か小数があります",
            )),
        }
    }

    fn typed(&mut self, formula: &Ast) -> Resolved<(Expr, Places)> {
        let args = &formula.args[..];
        let head = match formula.tag {
            Tag::Number(value, places) => return Ok((Expr::number(value), Some(places))),
            Tag::Text(ref text) => return Ok((Expr::number(word_key(text.as_bytes())), None)),
            Tag::Index(depth) => Head::Letter(depth),
            Tag::Name(ref name) => return self.element(formula, name),
            Tag::Op(op) => return operation(self.typed(&args[0])?, op, self.typed(&args[1])?),
            Tag::Bars => {
                return match self.typed(&args[0])? {
                    (Expr { head: Head::Value(var), args }, None) => {
                        Ok((Expr { head: Head::Length(var), args }, Some(0)))
                    }
                    (_, None) => wrong(pick(
                        "only a word of the format has a length",
                        "長さを書けるのは入力形式の文字列だけです",
                    )),
                    (number, places) => Ok((Expr { head: Head::Abs, args: vec![number] }, places)),
                };
            }
            Tag::Sum | Tag::Total | Tag::Product => return Ok((self.sum(formula)?, Some(0))),
            Tag::Count => return Ok((self.count(&args[0], &args[1])?, Some(0))),
            Tag::Prime => Head::Prime,
            Tag::All => Head::All,
            Tag::Any => Head::Any,
            Tag::If => Head::If,
            _ => {
                return wrong(pick(
                    "a pair can only be compared with a pair, by = or !=",
                    "組は組とだけ、= か != で比べられます",
                ));
            }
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
            if let Some(kind) = self.names.kind_of(name) {
                return self.typed(&kind);
            }
            return Err(Failure::Unknown(match model.vars.iter().find(|var| var.name == name) {
                None => tr!("{name} is not in the format", "{name} は入力形式にありません"),
                Some(var) => tr!(
                    "{name} cannot be used like this here; the format has {} on line {}",
                    "{name} はここではこの形で使えません。入力形式では {1} 行目の {0} です",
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

    fn count(&mut self, words: &Ast, character: &Ast) -> Resolved<Expr> {
        let how = pick(
            "count needs a word and one quoted character, as in count(S, '#')",
            "count には count(S, '#') のように、文字列と引用符で囲んだ 1 文字を渡してください",
        );
        let (character, None) = self.typed(character)? else { return wrong(how) };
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
            _ => wrong(how),
        });
        Ok(folded(counts.collect::<Resolved<_>>()?, Op::Add))
    }

    fn sum(&mut self, fold: &Ast) -> Resolved<Expr> {
        let (term, everywhere) = (&fold.args[0], fold.tag == Tag::Total);
        let op = if fold.tag == Tag::Product { Op::Mul } else { Op::Add };
        let (model, here) = (self.names.model, self.names.scope);
        let unknown = match self.terms(term, op, here) {
            Err(unknown @ Failure::Unknown(_)) => unknown,
            found => return found.map(|terms| folded(terms, op)),
        };
        let mut probe = Resolver::new(self.names, self.sums);
        probe.find_letters(term, false);
        let across_cases = probe.letters.is_empty();
        let mut terms = Vec::new();
        for scope in model.scopes().filter(|&scope| scope != ROOT) {
            if if everywhere { here == ROOT } else { across_cases && model.outer(scope) == here } {
                match self.terms(term, op, scope) {
                    Err(Failure::Unknown(_)) => {}
                    found => terms.extend(found?),
                }
            }
        }
        if terms.is_empty() { Err(unknown) } else { Ok(folded(terms, op)) }
    }

    /// The sums of `term` as it is read in `scope`.
    fn terms(&mut self, term: &Ast, op: Op, scope: LoopId) -> Resolved<Vec<Expr>> {
        let (names, over) = (Names { scope, ..self.names }, self.names.scope);
        let mut sums = Vec::new();
        for term in names.instances(term).map_err(Failure::Wrong)? {
            let mut resolver = Resolver::new(names, self.sums);
            resolver.find_letters(&term, false);
            resolver.integer(&term)?;
            let term = resolver.whole(&term)?;
            let anchor = term.anchors().pop().cloned();
            let is_plain = !term.has(Head::is_total);
            if is_plain
                && term.vars().is_empty()
                && op == Op::Add
                && scope != over
                && names.model.outer(scope) == over
            {
                let each = range_of(names.model, &term).low;
                let rounds = Expr::leaf(Head::Rounds(scope)).with(Op::Mul, Expr::number(each));
                sums.push(if each == 0 { Expr::number(0) } else { rounds });
                continue;
            }
            match anchor.as_ref().and_then(Expr::var).zip(anchor) {
                _ if scope == over && !term.has_letters() => sums.push(term),
                Some((var, _)) if names.model.scope(var) != scope => {
                    return Err(Failure::Unknown(
                        pick(
                            "this sum belongs outside the test cases",
                            "この総和はテストケースの外の値についてのものです",
                        )
                        .into(),
                    ));
                }
                Some((var, anchor)) if is_plain => {
                    let model = names.model;
                    let is_read = |node: &&Expr| {
                        node.var().is_none_or(|other| {
                            let is_beside = model
                                .dims(other)
                                .first()
                                .is_some_and(|row| model.dims(var).contains(row));
                            other <= var && (!is_beside || anchor.args.starts_with(&node.args))
                        })
                    };
                    let is_running = op == Op::Add
                        && anchor.args.len() == names.model.dims(var).len()
                        && term.nodes().iter().all(is_read);
                    sums.push(Expr::leaf(Head::Sum(names.model.sums.len() + self.sums.len())));
                    self.sums.push(Sum {
                        term,
                        anchor,
                        var,
                        over,
                        op,
                        is_running,
                        each: Range::ALL,
                    });
                }
                _ => {
                    return wrong(pick(
                        "a sum must be over values or lengths, as in sum(A_i)",
                        "総和は sum(A_i) のように、値か長さについて書いてください",
                    ));
                }
            }
        }
        Ok(sums)
    }
}
