//! Adds a constraint to the model, in every scope that has its names.

use judge_lang::{pick, tr};

use super::chain::compare;
use super::condition::one_of;
use super::names::Names;
use super::phrase::{Phrase, Property};
use super::resolve::Resolver;
use super::syntax::{Ast, Tag};
use super::tokens::Parsed;
use super::typed::{Failure, Resolved, wrong};
use crate::expr::{Expr, Head};
use crate::model::{Kind, LoopId, Model, ROOT, Rule, When};
use crate::narrow::range_of;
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
            Phrase::HoldsInEachRow(claim) => return self.in_each_row(claim),
            Phrase::Appears(tally) => {
                return self.everywhere(&|this, scope| this.tally(tally, scope));
            }
            Phrase::Try(values) => {
                return values.iter().try_for_each(|value| self.value_to_try(value));
            }
            Phrase::About(subjects, property) => (subjects, property),
        };
        if let &Property::Distinct { each_row } = property {
            return self.everywhere(&|this, scope| this.distinct(subjects, each_row, false, scope));
        }
        if let Property::AllDistinct = property {
            return self.everywhere(&|this, scope| this.pool(subjects, scope));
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
    pub(super) fn everywhere(
        &mut self,
        add: &dyn Fn(&mut Self, LoopId) -> Resolved<()>,
    ) -> Parsed<()> {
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
    pub(super) fn claim(&mut self, claim: &Ast) -> Parsed<()> {
        match (&claim.tag, &claim.args[..]) {
            (Tag::All, parts) => parts.iter().try_for_each(|part| self.claim(part)),
            _ => self.everywhere(&|this, scope| this.rule(claim, scope)),
        }
    }

    pub(super) fn within(&mut self, subjects: &[Ast], [low, high]: &[Ast; 2]) -> Parsed<()> {
        let bounds = |subject| [compare(low, "<=", subject), compare(subject, "<=", high)];
        self.claim(&Tag::All.of(subjects.iter().flat_map(bounds).collect()))
    }

    pub(super) fn resolve(&mut self, formula: &Ast, scope: LoopId) -> Resolved<Expr> {
        let mut sums = Vec::new();
        let expr = Resolver::new(Names::of(self.model, scope), &mut sums).whole(formula)?;
        self.model.sums.extend(sums);
        Ok(expr)
    }

    pub(super) fn rule(&mut self, claim: &Ast, scope: LoopId) -> Resolved<()> {
        let mut outcome = None;
        for claim in Names::of(self.model, scope).instances(claim).map_err(Failure::Wrong)? {
            match self.resolve(&claim, scope) {
                Ok(_) if self.model.rules.len() >= MOST_RULES => {
                    return wrong(pick("there are too many constraints", "制約が多すぎます"));
                }
                Ok(holds) => {
                    self.push(holds, scope);
                    outcome = Some(Ok(()));
                }
                // `x_i < x_{i+1}` says nothing about the last x.
                Err(unknown @ Failure::Unknown(_)) => outcome = outcome.or(Some(Err(unknown))),
                Err(wrong) => return Err(wrong),
            }
        }
        outcome.unwrap_or(Ok(()))
    }

    fn push(&mut self, holds: Expr, scope: LoopId) {
        // In each kind of query, `if query = 2` is known to be true or false.
        if let (Head::If, [condition, claim]) = (holds.head, &holds.args[..])
            && condition.vars().is_empty()
            && !condition
                .has(|head| head.is_total() || matches!(head, Head::Letter(_) | Head::Prime))
        {
            let parts =
                if claim.head == Head::All { &claim.args[..] } else { std::slice::from_ref(claim) };
            if range_of(self.model, condition).low == 1 {
                parts.iter().for_each(|part| self.push(part.clone(), scope));
            }
        } else if !self.gives_a_length(&holds, scope) {
            let (line, when) = (self.line, When::RoundEnds(scope));
            self.model.rules.push(Rule { holds, scope, line, when });
        }
    }

    fn in_each_row(&mut self, claim: &Ast) -> Parsed<()> {
        let before = self.model.rules.len();
        self.claim(claim)?;
        for at in before..self.model.rules.len() {
            let holds = self.model.rules[at].holds.clone();
            let mut rows = Vec::new();
            for node in holds.nodes() {
                let Head::Sum(id) = node.head else { continue };
                let sum = &self.model.sums[id];
                let is_plain = sum.is_running
                    && !holds.has_letters()
                    && holds.vars().iter().all(|&var| var < sum.var);
                match self.model.dims(sum.var) {
                    &[.., row, _] if is_plain && rows.iter().all(|&other| other == row) => {
                        (self.model.sums[id].over, self.model.rules[at].when) =
                            (row, When::RoundEnds(row));
                        rows.push(row);
                    }
                    _ => {
                        return Err(tr!(
                            "`in each row` needs a sum over a table, as in sum(A_{{i,j}}) = K in each row",
                            "`in each row` は sum(A_{{i,j}}) = K in each row のように、表の総和に使います"
                        ));
                    }
                }
            }
        }
        Ok(())
    }

    fn value_to_try(&mut self, value: &Ast) -> Parsed<()> {
        match value.tag {
            Tag::Text(ref word) => self.model.words_to_try.push(word.clone()),
            Tag::Number(number, places) => {
                self.model.numbers_to_try.push(number / 10_i128.pow(places))
            }
            _ => {
                let number = self.resolve(value, ROOT).ok().and_then(|number| number.constant());
                self.model.numbers_to_try.push(number.ok_or_else(|| {
                    tr!(
                        "expected numbers and quoted words, as in try 3980, 'melon'",
                        "try 3980, 'melon' のように、数か引用符で囲んだ語を書いてください"
                    )
                })?);
            }
        }
        Ok(())
    }

    /// `|S_i| = W` is part of the input's shape, if W is read first.
    fn gives_a_length(&mut self, holds: &Expr, scope: LoopId) -> bool {
        let (Head::Op(Op::Equal), [a, b]) = (holds.head, &holds.args[..]) else { return false };
        for (word, length) in [(a, b), (b, a)] {
            if let Head::Length(var) = word.head
                && *word == self.model.measure(var)
                && self.model.scope(var) == scope
                && !length.has(|head| head.is_total() || matches!(head, Head::Cell(_)))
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
}
