//! Constraints that are all formula: `1 <= L_i <= R_i <= N, A_i != A_j`.

use super::division;
use super::list::{self, ListForm, Listed};
use crate::known::Known;
use crate::names::NameTable;
use crate::trees::{Interval, Relation, Tag, Tree, TreeExt, all, differs, one_of, some};

/// Lists of terms, with a relation between each list and the next.
struct Comparisons {
    sides: Vec<Vec<Tree>>,
    relations: Vec<Relation>,
}

/// The claims of a formula as it was parsed, if it is a chain.
pub(crate) fn claims(chain: &Tree, names: &NameTable, known: &Known) -> Option<Vec<Tree>> {
    let Tag::Chain(relations) = &chain.tag else { return None };
    let sides: Vec<_> = chain.args.iter().map(Tree::items).collect();
    let claims =
        clauses(&sides, relations, names).into_iter().map(|it| clause_claims(it, names, known));
    Some(claims.collect::<Option<Vec<_>>>()?.concat())
}

/// Cuts at each comma that parts two relations, but not at the one in `1 <= H, W <= 9`.
fn clauses(sides: &[&[Tree]], relations: &[Relation], names: &NameTable) -> Vec<Comparisons> {
    let is_name = |term: &Tree| term.split(&Tag::Bars)[0].name().is_some() || term.is_dots();
    let is_order = |relation: &Relation| relation.rises() || relation.falls();
    let start = |side: &[Tree]| Comparisons { sides: vec![side.to_vec()], relations: Vec::new() };
    let mut found = vec![start(sides[0])];
    for (nth, (&relation, side)) in relations.iter().zip(&sides[1..]).enumerate() {
        let Some(clause) = found.last_mut() else { break };
        clause.relations.push(relation);
        // The relations that follow this side before the next comma.
        let later = &relations[nth + 1..];
        let unbroken = sides[nth + 2..].iter().take_while(|side| side.len() == 1).count();
        let ahead = &later[..later.len().min(unbroken + 1)];
        let continues_list = |&at: &usize| {
            let is_new =
                !clause.sides.concat().contains(&side[at]) && !side[..at].contains(&side[at]);
            let around =
                clause.relations.iter().chain(ahead.iter().filter(|_| at + 1 == side.len()));
            around.into_iter().all(is_order)
                && is_name(&side[at - 1])
                && is_name(&side[at])
                && names.is_letter(&side[at - 1]) == names.is_letter(&side[at])
                && is_new
                && (clause.relations.len() == 1 || ahead.len() == 1)
        };
        let cut = (1..side.len()).find(|at| !ahead.is_empty() && !continues_list(at));
        clause.sides.push(side[..cut.unwrap_or(side.len())].to_vec());
        found.extend(cut.map(|cut| start(&side[cut..])));
    }
    found
}

fn clause_claims(clause: Comparisons, names: &NameTable, known: &Known) -> Option<Vec<Tree>> {
    let Comparisons { mut sides, mut relations } = clause;
    // `P = 7` says nothing more, once P is defined as 7.
    if relations.last() == Some(&Relation::Equal)
        && sides[sides.len() - 2] == sides[sides.len() - 1]
    {
        sides.pop();
        relations.pop();
    }
    if relations.is_empty() {
        return Some(Vec::new());
    }
    if let ([left, right], &[relation @ (Relation::Equal | Relation::Differs)]) =
        (&sides[..], &relations[..])
    {
        let is_single = left[0].members().len() == 1;
        match &right[..] {
            [set] if set.tag == Tag::Set && is_single => {
                return membership(left, relation, &set.args, names);
            }
            [_, _, ..] if relation == Relation::Equal => {
                return membership(left, relation, right, names);
            }
            // TeX has dropped the braces of two sets.
            [_, _, ..] if left.len() > 1 => return None,
            [row] if row.members().iter().any(Tree::is_dots) && relation == Relation::Differs => {
                return rows_differ(left, row, names);
            }
            _ => {}
        }
    }
    let side = |side: &Vec<Tree>| match &side[..] {
        [dots] if dots.is_dots() => Some(dots.clone()),
        _ => {
            let items = list::items(side, names)?.into_iter();
            let like = |item: Listed| {
                if sides.len() == 2 { names.like(&sides[0][0], &item.term) } else { item.term }
            };
            Some(Tag::List.joining(items.map(like).collect()))
        }
    };
    let sides: Vec<_> = sides.iter().map(side).collect::<Option<_>>()?;
    let chain = division::in_integers(&sides, &relations, known)?;
    Some(alternating(&chain, names).unwrap_or_else(|| vec![chain]))
}

fn membership(
    left: &[Tree],
    relation: Relation,
    members: &[Tree],
    names: &NameTable,
) -> Option<Vec<Tree>> {
    let row = list::items(members, names).unwrap_or_default();
    let is_in = relation == Relation::Equal;
    let claim = |Listed { term, .. }| {
        if let [Listed { term: row, written: ListForm::InFull }] = &row[..] {
            let how = if is_in { Relation::AtLeast } else { Relation::Equal };
            return Some(Tag::Appears(how).of([term, Tree::number(is_in.into()), row.clone()]));
        }
        let listed = members.iter().map(|member| names.like(&term, member));
        Some(match (members.iter().any(Tree::is_dots), is_in) {
            (true, true) => Interval::counted(members)?.holding(term),
            (true, false) => return None,
            (false, true) => one_of(term.clone(), listed.collect()),
            (false, false) => all(listed.map(|member| differs(term.clone(), member))),
        })
    };
    list::items(left, names)?.into_iter().map(claim).collect()
}

/// `(P_1, ..., P_N) != (Q_1, ..., Q_N)`, or `!= (1, ..., N)`.
fn rows_differ(left: &[Tree], right: &Tree, names: &NameTable) -> Option<Vec<Tree>> {
    let whole_row = |side: &[Tree]| match &list::items(side, names)?[..] {
        [Listed { term, written: ListForm::InFull }] => Some(term.clone()),
        _ => None,
    };
    let ours = whole_row(left)?;
    let is_identity = names.of(&ours)?.ranges.first() == Interval::counted(&right.args).as_ref();
    let theirs = whole_row(&right.args).or(is_identity.then(|| names.index(0)))?;
    Some(vec![some(differs(ours, theirs))])
}

/// `0 < A_1 < B_1 < A_2 < ... < A_M < B_M < T`: two columns that rise in turn.
fn alternating(chain: &Tree, names: &NameTable) -> Option<Vec<Tree>> {
    let (Tag::Chain(relations), terms) = (&chain.tag, &chain.args) else { return None };
    let is_element = |term: &Tree| term.name().is_some() && term.args.len() == 1;
    let (start, end) = (terms.iter().position(is_element)?, terms.iter().rposition(is_element)?);
    let run = &terms[start..=end];
    let (a, b) = (names.of(&run[0])?, names.of(run.get(1)?)?);
    let Interval { first, last } =
        a.ranges.first().filter(|_| a.name != b.name && a.ranges == b.ranges)?;
    let fits = run.iter().any(Tree::is_dots)
        && run[..2] == [a.at([first.clone()]), b.at([first.clone()])]
        && terms[end] == b.at([last.clone()])
        && relations[start..end].iter().all(|it| relations[start..start + 2].contains(it))
        && relations.iter().all(|relation| relation.rises());
    fits.then(|| {
        let sides =
            [&terms[..start], &[names.every(a), names.every(b)], &terms[end + 1..]].concat();
        let shorter = Tag::Chain([&relations[..=start], &relations[end..]].concat()).of(sides);
        vec![shorter, relations[start + 1].between(names.every(b), a.at([names.index(0).plus(1)]))]
    })
}
