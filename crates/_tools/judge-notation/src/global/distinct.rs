//! `A_i are distinct`, and the permutations, tuples and pairs of elements that come to the same.

use judge_lang::tr;

use crate::blame::{breaks, shown};
use crate::data::Data;
use crate::error::Result;
use crate::expr::{Expr, Head, LoopId, NO_LETTERS, VarId};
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
            let is_one_list = claim.tag == Tag::Is(Property::AllDistinct);
            return if is_one_list { Ok(None) } else { wrong(misuse()) };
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

fn misuse() -> String {
    tr!(
        "write `A_i are distinct` for one row, `(A_i, B_i)` or `{{A_i, B_i}} are distinct` for pairs, \
         `A_i, B_i are all distinct` for rows of one kind, or `A_{{i,j}} are distinct in each row`",
        "1 つの列なら `A_i are distinct`、組なら `(A_i, B_i)` か `{{A_i, B_i}} are distinct`、同じ種類の\
         列の全体なら `A_i, B_i are all distinct`、行ごとなら `A_{{i,j}} are distinct in each row` と書きます"
    )
}

fn members(tuple: &Tree) -> &[Tree] {
    tuple.split(if tuple.tag == Tag::Set { &Tag::Set } else { &Tag::Tuple })
}

/// The variables of `(x_i, y_i)`, if each stands for all its elements.
pub(super) fn columns(resolver: &mut Resolver, tuple: &Tree) -> Resolved<Option<Vec<VarId>>> {
    let mut vars = Vec::new();
    for member in members(tuple) {
        vars.extend(resolver.column(member)?);
    }
    let place = |&var: &VarId| (resolver.model.scope(var), resolver.model.dims(var).len());
    let is_even = vars.iter().all(|var| place(var) == (resolver.scope, place(&vars[0]).1));
    Ok((is_even && vars.len() == members(tuple).len()).then_some(vars))
}

impl Distinct {
    pub(crate) fn new(resolver: &mut Resolver, claim: &Tree) -> Resolved<Distinct> {
        let (subjects, mut groups) = (resolver.instances(claim.args[0].items())?, Vec::new());
        for subject in &subjects {
            let group = columns(resolver, subject)?.ok_or_else(misuse)?;
            groups.insert(groups.partition_point(|other| *other < group), group);
        }
        groups.dedup();
        let (model, scope, first) = (&*resolver.model, resolver.scope, &groups[0]);
        let unordered = subjects[0].tag == Tag::Set;
        let is_alike = |group: &Vec<VarId>| {
            group.len() == first.len()
                && (0..first.len()).all(|at| model.are_alike(group[at], first[at]))
        };
        let is_over_all = |row| groups.concat().iter().all(|&var| model.dims(var).contains(row));
        let over = match (model.dims(first[0]), resolver.in_each_row) {
            ([.., row, _], true) => is_over_all(row).then_some(*row),
            (_, true) => None,
            // A single value differs from those of the other test cases or queries.
            ([], _) if groups.len() == 1 => (scope != ROOT).then(|| model.outer(scope)),
            _ => Some(scope),
        };
        let fits = groups.iter().all(is_alike) && (!unordered || first.len() == 2);
        let (over, line) = (over.filter(|_| fits).ok_or_else(misuse)?, resolver.line);
        let is_permutation = claim.tag == Tag::Is(Property::Permutation);
        Ok(Distinct { groups, gap: Expr::number(1), unordered, is_permutation, over, line })
    }

    /// Reads `A_i != A_j`, `(x_i, y_i) != (x_j, y_j)` or `|A_i - A_j| >= D`, each `for i < j`.
    /// A sort checks those, where going through the pairs would take too long.
    pub(crate) fn of_pairs(model: &Model, rule: &Rule) -> Option<Distinct> {
        let [condition, claim] = rule.holds.operands(Head::If)?;
        let is_pair = |a: &[Expr], b: &[Expr]| {
            let (i, j) = ([Expr::letter(0)], [Expr::letter(1)]);
            a == i && b == j || a == j && b == i
        };
        let column = |pair: &Expr, op| {
            let [a, b] = pair.operands(Head::Op(op))?;
            let is_own = matches!(a.head, Head::Value(var) if model.scope(var) == rule.scope);
            a.var().filter(|_| is_own && a.head == b.head && is_pair(&a.args, &b.args))
        };
        let is_apart = matches!(condition.head, Head::Op(Op::Less | Op::Differs));
        (is_apart && is_pair(&condition.args[..1], &condition.args[1..])).then_some(())?;
        let (group, gap) = match claim.as_order() {
            Some((least, more, Expr { head: Head::Abs, args })) => {
                let var = column(&args[0], Op::Sub)?;
                let is_earlier =
                    least.vars().iter().all(|&other| other < var && model.dims(other).is_empty());
                (is_earlier && !least.has_letters() && !least.has(Head::is_fold)).then_some(())?;
                (vec![var], least.clone().plus(more))
            }
            _ => {
                let members = claim.split(Head::Any).iter().map(|part| column(part, Op::Differs));
                (members.collect::<Option<_>>()?, Expr::number(1))
            }
        };
        let (groups, over, line) = (vec![group], rule.scope, rule.line);
        Some(Distinct { groups, gap, unordered: false, is_permutation: false, over, line })
    }

    pub fn gap(&self, data: &Data) -> i128 {
        data.eval(&self.gap, &NO_LETTERS).unwrap_or(1)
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
