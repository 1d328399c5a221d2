//! The meaning of `sum`, `count`, `all` and the other folds.
//!
//! There is one way to count: add up a condition, which is 1 or 0. `any` is a count above zero, and
//! `all` a count of no exceptions. A fold over whole rows, test cases or queries becomes a
//! [`Total`], and any other a loop.

use judge_lang::{pick, tr};

use super::names::is_so_far;
use super::resolve::{Resolved, Resolver, Unresolved, wrong};
use crate::binders::{binders, extent, no_range};
use crate::error::as_in;
use crate::expr::{Binder, Expr, Head, LoopId};
use crate::model::{ROOT, Total};
use crate::number::Op;
use crate::syntax::tree::{Fold, Tag, Tree};

impl Resolver<'_> {
    pub(super) fn fold(&mut self, tree: &Tree) -> Resolved<Expr> {
        let own = self.own_letters(tree, &self.letters);
        let is_of_queries = is_so_far(tree) && own.is_empty();
        let here = self.scope;
        let mut unknown = as_in("count(t_i = 1 so far)");
        if !is_of_queries && (own.len() == 1 || !is_so_far(tree)) {
            match self.parts(tree, here, here) {
                Err(Unresolved::Unknown(cause)) => unknown = cause,
                Ok(_) if own.is_empty() && here != ROOT => {
                    return wrong(pick(
                        "a value of one test case or query cannot be compared with a sum over all of them; \
                     for the earlier ones, write `so far`",
                        "1 つのテストケースやクエリの値は、全体の総和とは比べられません。\
                     それより前の総和なら `so far` と書きます",
                    ));
                }
                parts => return parts.map(|parts| joined(tree, parts)),
            }
        }
        // Its names are those of test cases or queries.
        let (model, mut parts) = (&*self.model, Vec::new());
        let is_wanted = |&scope: &LoopId| match tree.tag {
            _ if scope == ROOT => false,
            _ if is_of_queries => here != ROOT && model.loops[scope].name == model.loops[here].name,
            Tag::Fold(Fold::Total) => here == ROOT,
            _ => own.is_empty() && model.outer(scope) == here,
        };
        let over = if is_of_queries { model.outer(here) } else { here };
        for scope in model.scopes().filter(is_wanted).collect::<Vec<_>>() {
            match self.parts(tree, scope, over) {
                Err(Unresolved::Unknown(cause)) if is_of_queries => unknown = cause,
                Err(Unresolved::Unknown(_)) => {}
                found => parts.append(&mut found?),
            }
        }
        for part in parts.iter_mut().filter(|_| is_of_queries) {
            if let Head::Total(total) = part.head {
                part.head = Head::SoFar(total);
            }
        }
        if parts.is_empty() { Err(Unresolved::Unknown(unknown)) } else { Ok(joined(tree, parts)) }
    }

    /// The fold as it is read in `scope`, through a round of `over`. It has a part for each of
    /// the single names that it runs through.
    fn parts(&mut self, tree: &Tree, scope: LoopId, over: LoopId) -> Resolved<Vec<Expr>> {
        let (here, outer) = (std::mem::replace(&mut self.scope, scope), self.letters.len());
        let instances = self.instances(&[Tag::List.of(&tree.args[..])]);
        let part = |clauses: &Tree| {
            let part = self.part(&tree.tag.clone().of(&clauses.args[..]), over);
            self.letters.truncate(outer);
            part
        };
        let parts = instances.and_then(|all| all.iter().map(part).collect());
        self.scope = here;
        parts
    }

    fn part(&mut self, tree: &Tree, over: LoopId) -> Resolved<Expr> {
        let (op, outer) = (operator(tree), self.letters.len());
        let own = self.own_letters(tree, &self.letters);
        let (mut ranges, mut guards) = (Vec::new(), Vec::new());
        if is_so_far(tree)
            && let Some(now) = self.letters.iter().rposition(|letter| own.contains(letter))
        {
            let rows = tree.nodes().into_iter().filter_map(|node| self.find(node));
            let counts_down = rows
                .flat_map(|var| self.model.dims(var))
                .any(|&row| self.model.loops[row].step < 0);
            let [low, high] = if counts_down { [now, outer] } else { [outer, now] };
            ranges.push(Expr::letter(low).with(Op::Less, Expr::letter(high)));
        }
        self.letters.extend(own);
        let body = self.integer(&tree.args[0])?;
        let body = if tree.tag == Tag::Fold(Fold::All) { body.negated() } else { body };
        for clause in tree.args[1..].iter().filter(|clause| clause.tag != Tag::SoFar) {
            let conditions = if clause.tag == Tag::For { &mut ranges } else { &mut guards };
            conditions.extend_from_slice(self.integer(&clause.args[0])?.split(Head::All));
        }
        let own = (1 << self.letters.len()) - (1 << outer);
        let whole = guarded(op, body.clone(), guards.clone());
        let binders = binders(self.model, &whole, own, (1 << outer) - 1, &mut ranges);
        let binders = binders.ok_or_else(no_range)?;
        let term = guarded(op, body, [ranges, guards].concat());
        let is_own = term.letters() == own && binders.iter().all(|it| self.is_whole(&term, it));
        if let Some(anchor) = self.running_anchor(&term).filter(|_| is_own && own != 0) {
            let home = self.model.vars[anchor.var().unwrap_or_default()].home;
            let over = match self.model.loops[home].dims[..] {
                [.., row, _] if self.in_each_row => row,
                _ => over,
            };
            return Ok(self.total(Total { op, term, anchor: Some(anchor), home, over }));
        }
        let term = binders.into_iter().rfold(term, |term, binder| self.looped(op, binder, term));
        Ok(match term.constant() == Some(op.identity()) || self.scope == over {
            true => term,
            false if term.has_letters() => wrong(tr!(
                "a sum over test cases or queries cannot have a subscript letter from outside it",
                "テストケースやクエリについての総和に、その外側の添字は使えません"
            ))?,
            false => self.total(Total { op, term, anchor: None, home: self.scope, over }),
        })
    }

    fn is_whole(&self, term: &Expr, binder: &Binder) -> bool {
        extent(self.model, term, binder.letter, !(1 << binder.letter)).as_ref()
            == Some(&binder.ends)
    }

    /// The element that makes `term` known as soon as it is read, if there is one.
    fn running_anchor(&self, term: &Expr) -> Option<Expr> {
        let anchor = term.anchors().pop().filter(|it| self.model.is_own(it, self.scope))?;
        term.nodes().iter().all(|node| self.model.is_known_by(node, anchor)).then(|| anchor.clone())
    }

    fn total(&mut self, total: Total) -> Expr {
        let totals = &mut self.model.totals;
        let id = totals.iter().position(|other| *other == total).unwrap_or(totals.len());
        totals.extend((id == totals.len()).then_some(total));
        Expr::leaf(Head::Total(id))
    }

    fn looped(&mut self, op: Op, binder: Binder, term: Expr) -> Expr {
        if op == Op::Add
            && self.is_whole(&term, &binder)
            && let Some(occurrences) = occurrences(&term, binder.letter)
        {
            return occurrences;
        }
        // The term of A_i stands apart from `sum(A_j for j in 1..i)`. So it tells the outer letter,
        // and a value can be chosen for it.
        let Binder { letter, ends: [first, last] } = binder;
        let Some(side) = [&last, &first].iter().position(|end| matches!(end.head, Head::Letter(_)))
        else {
            self.model.folds += 1;
            let head = Head::Fold { op, letter, id: self.model.folds - 1 };
            return Expr { head, args: vec![first, last, term] };
        };
        let row = extent(self.model, &term, letter, !(1 << letter));
        let is_never_empty = side == 0 && row.is_some_and(|row| row[0] == first);
        let guard = (!is_never_empty).then(|| first.clone().with(Op::AtMost, last.clone()));
        let (end, ends) = match side {
            0 => (last.clone(), [first, last.plus(-1)]),
            _ => (first.clone(), [first.plus(1), last]),
        };
        let own = term.substituted(&|other| (other == letter).then(|| end.clone()));
        let own = guarded(op, own, guard.into_iter().collect());
        self.looped(op, Binder { letter, ends }, term).with(op, own)
    }
}

fn operator(fold: &Tree) -> Op {
    match fold.tag {
        Tag::Fold(Fold::Product) => Op::Mul,
        Tag::Fold(Fold::Xor) => Op::Xor,
        _ => Op::Add,
    }
}

/// `term` where the conditions hold, and elsewhere a term that changes nothing.
fn guarded(op: Op, term: Expr, conditions: Vec<Expr>) -> Expr {
    let guard = Expr::joining(Head::All, conditions);
    match guard.constant() {
        Some(0) => Expr::number(op.identity()),
        Some(_) => term,
        None if op == Op::Mul => term.with(Op::Pow, guard),
        None if term.is_condition() => Expr::joining(Head::All, vec![guard, term]),
        None => term.with(Op::Mul, guard),
    }
}

/// The sum of `term` over its last subscript, if that counts one character.
fn occurrences(term: &Expr, letter: usize) -> Option<Expr> {
    let (var, subscripts, character) = match (term.head, &term.args[..]) {
        (Head::Op(Op::Equal), [Expr { head: Head::Cell(var), args }, character]) => {
            (*var, &args[..], character)
        }
        (Head::Occurrences(var), [subscripts @ .., character]) => (var, subscripts, character),
        _ => return None,
    };
    let (last, before) = subscripts.split_last()?;
    let args = [before, std::slice::from_ref(character)].concat();
    let all = Expr { head: Head::Occurrences(var), args };
    (last.head == Head::Letter(letter) && all.letters() >> letter & 1 == 0).then_some(all)
}

fn joined(fold: &Tree, mut parts: Vec<Expr>) -> Expr {
    let op = operator(fold);
    parts.retain(|part| part.constant() != Some(op.identity()));
    // Joining in pairs keeps a long sum shallow.
    while parts.len() > 1 {
        let join =
            |pair: &[Expr]| pair[1..].iter().fold(pair[0].clone(), |a, b| a.with(op, b.clone()));
        parts = parts.chunks(2).map(join).collect();
    }
    let value = parts.pop().unwrap_or(Expr::number(op.identity()));
    match fold.tag {
        Tag::Fold(Fold::All) => value.with(Op::AtMost, Expr::number(0)),
        Tag::Fold(Fold::Any) => Expr::number(1).with(Op::AtMost, value),
        _ => value,
    }
}
