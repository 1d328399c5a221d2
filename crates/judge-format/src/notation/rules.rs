//! Adds a constraint to the model, in every scope that has its names.

use super::chain::compare;
use super::names::Names;
use super::phrase::{Phrase, Property, Shape, one_of};
use super::resolve::{Failure, Resolved, Resolver, wrong};
use super::syntax::{Ast, Tag};
use super::tokens::Parsed;
use crate::expr::{Expr, Head, VarId};
use crate::model::{Distinct, Graph, Kind, LoopId, Model, ROOT, Rule, When};
use crate::number::Op;

const MOST_RULES: usize = 5000;

pub struct Adder<'a> {
    pub model: &'a mut Model,
    pub line: usize,
}

impl Adder<'_> {
    pub fn add(&mut self, phrase: &Phrase) -> Parsed<()> {
        let (subjects, property) = match phrase {
            Phrase::Holds(claim) => return self.claim(claim),
            Phrase::About(subjects, property) => (subjects, property),
        };
        if let &Property::Distinct { each_row } = property {
            return self.everywhere(&|this, scope| this.distinct(subjects, each_row, false, scope));
        }
        if let Property::Permutation { of, each_row } = property {
            let is_one_list =
                subjects.iter().all(|one| one.name() == subjects[0].name() || one.args.is_empty());
            for list in subjects.chunks(if is_one_list { subjects.len() } else { 1 }) {
                self.within(list, of)?;
                self.everywhere(&|this, scope| this.distinct(list, *each_row, true, scope))?;
            }
        }
        subjects.iter().try_for_each(|subject| match property {
            Property::OneOf(members) => self.claim(&one_of(subject, members)),
            Property::Graph { on, shape } => self.graph(subject, on, *shape),
            _ => Ok(()),
        })
    }

    /// Runs `add` in the outermost scopes that know the names.
    fn everywhere(&mut self, add: &dyn Fn(&mut Self, LoopId) -> Resolved<()>) -> Parsed<()> {
        let (mut done, mut unknown) = (Vec::new(), String::new());
        for scope in self.model.scopes().collect::<Vec<_>>() {
            if done.contains(&ROOT) || self.model.between(scope, ROOT).any(|id| done.contains(&id))
            {
                continue;
            }
            match add(self, scope) {
                Ok(()) => done.push(scope),
                Err(Failure::Wrong(cause)) => return Err(cause),
                Err(Failure::Unknown(cause)) => unknown = cause,
            }
        }
        if done.is_empty() { Err(unknown) } else { Ok(()) }
    }

    /// Splits a claim into its smallest parts, since each may belong to another scope.
    fn claim(&mut self, claim: &Ast) -> Parsed<()> {
        match (&claim.tag, &claim.args[..]) {
            (Tag::All, parts) => parts.iter().try_for_each(|part| self.claim(part)),
            _ => self.everywhere(&|this, scope| this.rule(claim, scope)),
        }
    }

    fn within(&mut self, subjects: &[Ast], [low, high]: &[Ast; 2]) -> Parsed<()> {
        let bounds = |subject| [compare(low, "<=", subject), compare(subject, "<=", high)];
        self.claim(&Tag::All.of(subjects.iter().flat_map(bounds).collect()))
    }

    fn resolve(&mut self, formula: &Ast, scope: LoopId) -> Resolved<Expr> {
        let mut sums = Vec::new();
        let expr = Resolver::new(Names::of(self.model, scope), &mut sums).whole(formula)?;
        self.model.sums.extend(sums);
        Ok(expr)
    }

    fn rule(&mut self, claim: &Ast, scope: LoopId) -> Resolved<()> {
        let mut outcome = None;
        for claim in Names::of(self.model, scope).instances(claim).map_err(Failure::Wrong)? {
            match self.resolve(&claim, scope) {
                Ok(_) if self.model.rules.len() >= MOST_RULES => {
                    return wrong("there are too many constraints");
                }
                Ok(holds) => {
                    if !self.gives_a_length(&holds, scope) {
                        let (line, when) = (self.line, When::ScopeEnds);
                        self.model.rules.push(Rule { holds, scope, line, when });
                    }
                    outcome = Some(Ok(()));
                }
                // `x_i < x_{i+1}` says nothing about the last x.
                Err(unknown @ Failure::Unknown(_)) => outcome = outcome.or(Some(Err(unknown))),
                Err(wrong) => return Err(wrong),
            }
        }
        outcome.unwrap_or(Ok(()))
    }

    /// `|S_i| = W` is part of the input's shape, if W is read first.
    fn gives_a_length(&mut self, holds: &Expr, scope: LoopId) -> bool {
        let (Head::Op(Op::Equal), [a, b]) = (holds.head, &holds.args[..]) else { return false };
        for (word, length) in [(a, b), (b, a)] {
            if let Head::Length(var) = word.head
                && *word == self.model.measure(var)
                && self.model.scope(var) == scope
                && !length.has(|head| matches!(head, Head::Sum(_) | Head::Count(_) | Head::Cell(_)))
                && length.nodes().iter().all(|node| {
                    node.var().is_none_or(|other| other < var && node.is_every_element())
                })
                && let Kind::Word(word) = &mut self.model.vars[var].kind
                && word.length.is_none()
            {
                word.length = Some(length.clone());
                return true;
            }
        }
        false
    }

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

    fn distinct(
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
        self.model.distincts.push(Distinct { vars, unordered, is_permutation, over, line });
        Ok(())
    }

    /// For values that the format names one by one.
    fn pairwise(&mut self, all: &[Ast], each_row: bool, scope: LoopId) -> Resolved<()> {
        for one in all {
            let first = if one.name().is_some() { one } else { one.args.first().unwrap_or(one) };
            if self.resolve(first, scope)?.has_letters() != each_row {
                return wrong(
                    "write `A_i are distinct` for each name, `(A_i, B_i) are distinct` for pairs, \
                     or `A_i, B_i are distinct in each row`",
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

    fn graph(&mut self, edge: &Ast, on: &[Ast; 2], shape: Shape) -> Parsed<()> {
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
                    over,
                    line,
                });
            }
            Ok(())
        })
    }
}
