//! Adds the constraints that are about many elements at once: distinct values, and graphs.

use judge_lang::{pick, tr};

use super::chain::compare;
use super::names::Names;
use super::phrase::{Appearances, Shape};
use super::rules::Adder;
use super::syntax::{Ast, Tag};
use super::tokens::Parsed;
use super::typed::{Failure, Resolved, wrong};
use crate::expr::{Expr, Head, VarId};
use crate::model::{Distinct, Graph, LoopId, ROOT, Tally, Wanted};

impl Adder<'_> {
    /// The variables of `(x_i, y_i)`, if each stands for all its elements.
    fn columns(&mut self, tuple: &Ast, scope: LoopId) -> Resolved<Vec<VarId>> {
        let members =
            if tuple.name().is_some() { std::slice::from_ref(tuple) } else { &tuple.args };
        let (mut vars, mut is_tuple) =
            (Vec::new(), matches!(tuple.tag, Tag::Name(_) | Tag::Tuple | Tag::Set));
        for member in members {
            let element = self.resolve(member, scope)?;
            is_tuple &= element.is_every_element() && matches!(element.head, Head::Value(_));
            vars.extend(element.var());
        }
        let place = |&var: &VarId| (self.model.scope(var), self.model.dims(var).len());
        let is_even = vars.iter().all(|var| place(var) == (scope, place(&vars[0]).1));
        if is_tuple && is_even {
            Ok(vars)
        } else {
            wrong(pick(
                "expected names such as A_i or (x_i, y_i)",
                "A_i や (x_i, y_i) のような変数が必要です",
            ))
        }
    }

    pub(super) fn distinct(
        &mut self,
        subjects: &[Ast],
        each_row: bool,
        is_permutation: bool,
        scope: LoopId,
    ) -> Resolved<()> {
        let names = Names::of(self.model, scope);
        let all = subjects.iter().map(|subject| names.instances(subject));
        let all = all.collect::<Parsed<Vec<_>>>().map_err(Failure::Wrong)?.concat();
        let [subject] = &all[..] else { return self.pairwise(&all, each_row, scope) };
        let vars = self.columns(subject, scope)?;
        let over = match (self.model.dims(vars[0]), each_row) {
            ([.., row, _], true) if vars.iter().all(|&var| self.model.dims(var).contains(row)) => {
                *row
            }
            (_, true) => {
                return wrong(pick(
                    "`in each row` needs a table, such as A_{i,j}",
                    "`in each row` は A_{i,j} のような表に使います",
                ));
            }
            ([], _) if scope == ROOT => {
                return wrong(pick(
                    "one value has nothing to differ from",
                    "値が 1 つだけでは、相異なるかどうかを比べられません",
                ));
            }
            ([], _) => self.model.outer(scope),
            _ => scope,
        };
        let (unordered, line) = (subject.tag == Tag::Set, self.line);
        if unordered && vars.len() != 2 {
            return wrong(pick(
                "braces must hold a pair, as in {u_i, v_i}",
                "波かっこには {u_i, v_i} のように 2 つの変数を書いてください",
            ));
        }
        self.model.distincts.push(Distinct {
            vars,
            unordered,
            is_permutation,
            is_pool: false,
            over,
            line,
        });
        Ok(())
    }

    /// No value comes twice, even under two of these names.
    pub(super) fn pool(&mut self, subjects: &[Ast], scope: LoopId) -> Resolved<()> {
        let has_subscripts = |name: &Ast| name.name().is_some() && !name.args.is_empty();
        if subjects.len() == 1 || !subjects.iter().all(has_subscripts) {
            return self.distinct(subjects, false, false, scope);
        }
        let vars = subjects.iter().map(|subject| self.columns(subject, scope));
        let mut vars = vars.collect::<Resolved<Vec<_>>>()?.concat();
        vars.sort_unstable();
        vars.dedup();
        let kind =
            |&var: &VarId| (self.model.vars[var].word().is_some(), self.model.vars[var].places());
        if vars.iter().any(|var| kind(var) != kind(&vars[0])) {
            return wrong(pick(
                "values that are all distinct must be of one kind",
                "all distinct にする値は、同じ種類にそろえてください",
            ));
        }
        self.model.distincts.push(Distinct {
            vars,
            unordered: false,
            is_permutation: false,
            is_pool: true,
            over: scope,
            line: self.line,
        });
        Ok(())
    }

    /// For values that the format names one by one.
    fn pairwise(&mut self, all: &[Ast], each_row: bool, scope: LoopId) -> Resolved<()> {
        for one in all {
            let first = if one.name().is_some() { one } else { one.args.first().unwrap_or(one) };
            if self.resolve(first, scope)?.has_letters() != each_row {
                return wrong(pick(
                    "write `A_i are distinct` for each name, `(A_i, B_i) are distinct` for pairs, \
                     `A_i, B_i are all distinct`, or `A_i, B_i are distinct in each row`",
                    "変数ごとなら `A_i are distinct`、組なら `(A_i, B_i) are distinct`、全体なら \
                     `A_i, B_i are all distinct`、行ごとなら `A_i, B_i are distinct in each row` と書きます",
                ));
            }
        }
        for (at, a) in all.iter().enumerate() {
            for b in &all[..at] {
                let tuple = |one: &Ast| {
                    if one.tag == Tag::Set { Tag::Tuple.of(one.args.clone()) } else { one.clone() }
                };
                self.rule(&compare(&tuple(b), "!=", &tuple(a)), scope)?;
                if a.tag == Tag::Set {
                    let turned = Tag::Tuple.of(a.args.iter().rev().cloned().collect());
                    self.rule(&compare(&tuple(b), "!=", &turned), scope)?;
                }
            }
        }
        Ok(())
    }

    pub(super) fn tally(&mut self, phrase: &Appearances, scope: LoopId) -> Resolved<()> {
        let how = || {
            wrong(tr!(
                "write it as in `each of 1..N appears exactly once in A_i`",
                "`each of 1..N appears exactly once in A_i` のように書いてください"
            ))
        };
        let mut vars = Vec::new();
        let named = phrase.wanted.iter().filter(|_| phrase.wanted.len() == 1);
        for name in phrase.among.iter().chain(named) {
            let names = Names::of(self.model, scope).instances(name).map_err(Failure::Wrong)?;
            if names.len() > 1 && phrase.wanted.contains(name) {
                return how();
            }
            for name in &names {
                match self.resolve(name, scope)? {
                    element @ Expr { head: Head::Value(var), .. } if element.is_every_element() => {
                        vars.push(var)
                    }
                    _ => return how(),
                }
            }
        }
        let mut span =
            |[low, high]: [&Ast; 2]| Ok([self.resolve(low, scope)?, self.resolve(high, scope)?]);
        let times = span(phrase.times.each_ref())?;
        let (wanted, mut formulas) = match &phrase.wanted[..] {
            [first, last] => {
                span([first, last]).map(|ends| (Wanted::Span(ends.clone()), ends.to_vec()))?
            }
            _ => (Wanted::Elements(vars.pop().unwrap_or_default()), Vec::new()),
        };
        formulas.extend(times.clone());
        let (model, over) = (&*self.model, self.model.scope(vars[0]));
        let kind = |var: VarId| (model.vars[var].word().is_some(), model.vars[var].places());
        let wanted_kind = if let Wanted::Elements(var) = wanted { kind(var) } else { (false, 0) };
        let is_known = |formula: &Expr| {
            !formula.has_letters() && formula.vars().iter().all(|&var| model.sees(over, var))
        };
        if vars.iter().any(|&var| (model.scope(var), kind(var)) != (over, wanted_kind))
            || !formulas.iter().all(is_known)
        {
            return how();
        }
        // A value of a query is looked for in the test case round it, and not the other way round.
        let over = match wanted {
            Wanted::Elements(var) if model.scope(var) < over => return how(),
            _ if model.dims(vars[0]).is_empty() && vars.len() == 1 && over != ROOT => {
                model.outer(over)
            }
            _ => over,
        };
        self.model.tallies.push(Tally { wanted, vars, times, over, line: self.line });
        Ok(())
    }

    pub(super) fn graph(&mut self, edge: &Ast, on: &[Ast; 2], shape: Shape) -> Parsed<()> {
        let how = pick(
            "expected the two ends of the edges, as in (u_i, v_i) is a tree on 1..N",
            "(u_i, v_i) is a tree on 1..N のように、辺の両端を書いてください",
        );
        let (Tag::Tuple, [u, v]) = (&edge.tag, &edge.args[..]) else { return Err(how.into()) };
        self.within(&edge.args, on)?;
        if shape.simple || shape.tree {
            self.claim(&compare(u, "!=", v))?;
        }
        self.everywhere(&|this, over| {
            let ends = this.columns(edge, over)?;
            let (first, last) = (this.resolve(&on[0], over)?, this.resolve(&on[1], over)?);
            let vertices = first.count_to(&last);
            let is_integer = |&end: &VarId| this.model.vars[end].places() == 0;
            if this.model.dims(ends[0]).len() != 1
                || ends[0] == ends[1]
                || vertices.has_letters()
                || !ends.iter().all(is_integer)
            {
                return wrong(how);
            }
            let (Shape { tree, connected, .. }, line) = (shape, this.line);
            this.model.graphs.push(Graph {
                ends: [ends[0], ends[1]],
                first,
                vertices,
                tree,
                connected,
                over,
                line,
            });
            if shape.simple && !tree {
                let unordered = !shape.directed;
                this.model.distincts.push(Distinct {
                    vars: ends,
                    unordered,
                    is_permutation: false,
                    is_pool: false,
                    over,
                    line,
                });
            }
            Ok(())
        })
    }
}
