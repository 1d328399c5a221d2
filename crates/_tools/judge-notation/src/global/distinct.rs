//! `A_i are distinct`, and the permutations, tuples and pairs of elements that come to the same.

use judge_lang::pick;

use crate::blame::{breaks, shown};
use crate::data::Data;
use crate::error::Result;
use crate::expr::{Expr, Head, Letters, LoopId, VarId};
use crate::meaning::resolve::{Resolved, Resolver, wrong};
use crate::meaning::short_forms::compare;
use crate::model::{Model, ROOT};
use crate::number::{Op, fingerprint};
use crate::rule::Rule;
use crate::syntax::tree::{Property, Relation, Tag, Tree};

/// In one round of `over`, no tuple comes twice.
#[derive(Clone, Debug)]
pub struct Distinct {
    /// The variables that make a tuple together. `(x_i, y_i), (p_i, q_i)` are two groups.
    pub groups: Vec<Vec<VarId>>,
    /// The least difference between two values. It is 1 for tuples and for words.
    pub gap: Expr,
    pub unordered: bool,
    pub is_permutation: bool,
    pub over: LoopId,
    pub line: usize,
}

/// If `claim` is about values that the format names one by one, each pair of them as a formula.
pub(crate) fn single_pairs(resolver: &mut Resolver, claim: &Tree) -> Resolved<Option<Vec<Tree>>> {
    let all = resolver.instances(claim.args[0].items())?;
    if all.len() == 1 {
        return Ok(None);
    }
    let mut pairs = Vec::new();
    for (at, one) in all.iter().enumerate() {
        if resolver.whole(&members(one)[0])?.has_letters() != resolver.in_each_row {
            return if claim.tag == Tag::Is(Property::AllDistinct) {
                Ok(None)
            } else {
                wrong(pick(
                    "write `A_i are distinct` for each name, `(A_i, B_i) are distinct` for pairs, \
                 `A_i, B_i are all distinct`, or `A_i, B_i are distinct in each row`",
                    "変数ごとなら `A_i are distinct`、組なら `(A_i, B_i) are distinct`、全体なら \
                 `A_i, B_i are all distinct`、行ごとなら `A_i, B_i are distinct in each row` と書きます",
                ))
            };
        }
        let mut orders = vec![members(one).to_vec()];
        orders.extend((one.tag == Tag::Set).then(|| one.args.iter().rev().cloned().collect()));
        for earlier in all[..at].iter().map(|it| Tag::Tuple.joining(members(it).to_vec())) {
            let tuples = orders.iter().map(|order| Tag::Tuple.joining(order.clone()));
            pairs.extend(tuples.map(|tuple| compare(&earlier, Relation::Differs, &tuple)));
        }
    }
    Ok(Some(pairs))
}

fn members(tuple: &Tree) -> &[Tree] {
    tuple.split(if tuple.tag == Tag::Set { &Tag::Set } else { &Tag::Tuple })
}

/// The variables of `(x_i, y_i)`, if each stands for all its elements.
pub(super) fn columns(resolver: &mut Resolver, tuple: &Tree) -> Resolved<Vec<VarId>> {
    let mut vars = Vec::new();
    for member in members(tuple) {
        vars.extend(resolver.column(member)?);
    }
    let place = |&var: &VarId| (resolver.model.scope(var), resolver.model.dims(var).len());
    let is_even = vars.iter().all(|var| place(var) == (resolver.scope, place(&vars[0]).1));
    if is_even && vars.len() == members(tuple).len() {
        return Ok(vars);
    }
    wrong(pick(
        "expected names such as A_i or (x_i, y_i)",
        "A_i や (x_i, y_i) のような変数が必要です",
    ))
}

impl Distinct {
    pub(crate) fn new(resolver: &mut Resolver, claim: &Tree) -> Resolved<Distinct> {
        let (subjects, mut groups) = (resolver.instances(claim.args[0].items())?, Vec::new());
        for subject in &subjects {
            let group = columns(resolver, subject)?;
            groups.insert(groups.partition_point(|other| *other < group), group);
        }
        groups.dedup();
        let (model, scope, first) = (&*resolver.model, resolver.scope, &groups[0]);
        let unordered = subjects[0].tag == Tag::Set;
        let is_alike = |group: &Vec<VarId>| {
            group.len() == first.len()
                && (0..first.len()).all(|at| model.are_alike(group[at], first[at]))
        };
        let over = match (model.dims(first[0]), resolver.in_each_row) {
            _ if !groups.iter().all(is_alike) => wrong(pick(
                "values that are all distinct must be of one kind",
                "all distinct にする値は、同じ種類にそろえてください",
            ))?,
            _ if unordered && first.len() != 2 => wrong(pick(
                "braces must hold a pair, as in {u_i, v_i}",
                "波かっこには {u_i, v_i} のように 2 つの変数を書いてください",
            ))?,
            ([.., row, _], true)
                if groups.concat().iter().all(|&var| model.dims(var).contains(row)) =>
            {
                *row
            }
            (_, true) => wrong(pick(
                "`in each row` needs a table, such as A_{i,j}",
                "`in each row` は A_{i,j} のような表に使います",
            ))?,
            _ if groups.len() > 1 => scope,
            ([], _) if scope == ROOT => wrong(pick(
                "one value has nothing to differ from",
                "値が 1 つだけでは、相異なるかどうかを比べられません",
            ))?,
            ([], _) => model.outer(scope),
            _ => scope,
        };
        let is_permutation = claim.tag == Tag::Is(Property::Permutation);
        Ok(Distinct {
            groups,
            gap: Expr::number(1),
            unordered,
            is_permutation,
            over,
            line: resolver.line,
        })
    }

    /// Reads `A_i != A_j`, `(x_i, y_i) != (x_j, y_j)` or `|A_i - A_j| >= D`, each `for i < j`.
    /// A sort checks those, where going through the pairs would take too long.
    pub(crate) fn of_pairs(model: &Model, rule: &Rule) -> Option<Distinct> {
        let (Head::If, [condition, claim]) = (rule.holds.head, &rule.holds.args[..]) else {
            return None;
        };
        let is_pair = |a: &Expr, b: &Expr| {
            (a.letters() | b.letters()) == 0b11
                && a.letters().count_ones() == 1
                && b.letters().count_ones() == 1
        };
        let column = |a: &Expr, b: &Expr| {
            let is_own = matches!(a.head, Head::Value(var) if model.scope(var) == rule.scope);
            let is_row = a.head == b.head && a.is_every_element() && b.is_every_element();
            a.var().filter(|_| is_own && is_row && is_pair(a, b))
        };
        let (Head::Op(Op::Less | Op::Differs), [i, j]) = (condition.head, &condition.args[..])
        else {
            return None;
        };
        (is_pair(i, j) && i.args.is_empty() && j.args.is_empty()).then_some(())?;
        let (group, gap) = match claim.as_order() {
            Some((least, more, Expr { head: Head::Abs, args }))
                if args[0].head == Head::Op(Op::Sub) =>
            {
                let var = column(&args[0].args[0], &args[0].args[1])?;
                let is_earlier =
                    least.vars().iter().all(|&other| other < var && model.dims(other).is_empty());
                (is_earlier && !least.has_letters() && !least.has(Head::is_fold)).then_some(())?;
                (vec![var], least.clone().plus(more))
            }
            _ => {
                let member = |part: &Expr| match (part.head, &part.args[..]) {
                    (Head::Op(Op::Differs), [a, b]) => column(a, b),
                    _ => None,
                };
                (claim.split(Head::Any).iter().map(member).collect::<Option<_>>()?, Expr::number(1))
            }
        };
        let (over, line) = (rule.scope, rule.line);
        Some(Distinct {
            groups: vec![group],
            gap,
            unordered: false,
            is_permutation: false,
            over,
            line,
        })
    }

    pub fn gap(&self, data: &Data) -> i128 {
        data.eval(&self.gap, &Letters::default()).unwrap_or(1)
    }

    /// The same number for the same tuple. A single value is its own.
    pub fn key(&self, data: &Data, group: &[VarId], row: usize) -> i128 {
        let member = |at: usize| {
            let mut elements = data.elements_within(group[at], self.over);
            elements.nth(row).map_or(0, |element| data.value(group[at], element))
        };
        match group.len() {
            1 => member(0),
            2 if self.unordered => {
                fingerprint([member(0).min(member(1)), member(0).max(member(1))])
            }
            len => fingerprint((0..len).map(member)),
        }
    }

    pub(crate) fn check(&self, data: &Data) -> Result<()> {
        let (mut keys, groups) = (Vec::new(), self.groups.len());
        let elements = |var: VarId| data.elements_within(var, self.over);
        for (at, group) in self.groups.iter().enumerate() {
            let rows = group.iter().map(|&var| elements(var).len()).min().unwrap_or(0);
            keys.extend((0..rows).map(|row| (self.key(data, group, row), row * groups + at)));
        }
        keys.sort_unstable();
        let gap = self.gap(data);
        let clashes = keys.windows(2).filter(|pair| pair[1].0.saturating_sub(pair[0].0) < gap);
        let Some((later, earlier)) =
            clashes.map(|it| (it[0].1.max(it[1].1), it[0].1.min(it[1].1))).min()
        else {
            return Ok(());
        };
        let (mut line, mut values) = (0, Vec::new());
        for place in [earlier, later] {
            for &var in &self.groups[place % groups] {
                let at = elements(var).start + place / groups;
                line = line.max(data.columns[var].lines[at]);
                values.push(shown(data, var, at));
            }
        }
        Err(breaks(line as usize, &values, &data.model.quote(self.line)))
    }
}
