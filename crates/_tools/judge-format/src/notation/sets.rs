//! Adds the constraints that are about many elements at once: distinct values, and graphs.

use super::chain::compare;
use super::names::Names;
use super::phrase::Shape;
use super::resolve::{Failure, Resolved, wrong};
use super::rules::Adder;
use super::syntax::{Ast, Tag};
use super::tokens::Parsed;
use crate::expr::{Head, VarId};
use crate::model::{Distinct, Graph, LoopId, ROOT};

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
            wrong("expected names such as A_i or (x_i, y_i)")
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
            (_, true) => return wrong("`in each row` needs a table, such as A_{i,j}"),
            ([], _) if scope == ROOT => return wrong("one value has nothing to differ from"),
            ([], _) => self.model.outer(scope),
            _ => scope,
        };
        let (unordered, line) = (subject.tag == Tag::Set, self.line);
        if unordered && vars.len() != 2 {
            return wrong("braces must hold a pair, as in {u_i, v_i}");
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
        let has_subscripts = |it: &Ast| it.name().is_some() && !it.args.is_empty();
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
            return wrong("values that are all distinct must be of one kind");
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
                return wrong(
                    "write `A_i are distinct` for each name, `(A_i, B_i) are distinct` for pairs, \
                     `A_i, B_i are all distinct`, or `A_i, B_i are distinct in each row`",
                );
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

    pub(super) fn graph(&mut self, edge: &Ast, on: &[Ast; 2], shape: Shape) -> Parsed<()> {
        const HOW: &str = "expected the two ends of the edges, as in (u_i, v_i) is a tree on 1..N";
        let (Tag::Tuple, [u, v]) = (&edge.tag, &edge.args[..]) else { return Err(HOW.into()) };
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
                return wrong(HOW);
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
