//! Constraints that are all formula: `1 <= L_i <= R_i <= N, A_i != A_j`.

use super::context::Context;
use super::division;
use super::list::{self, Listed, Written};
use crate::formula::{self, Formula, Level, Link};
use crate::names::{Names, Variable};
use crate::notation::{Chain, Claim, Frequency, Function, Property, Relation, Span, Term, Values};

pub(super) fn claims(text: &str, level: Level, context: Context) -> Option<Vec<Claim>> {
    let clauses = clauses(formula::read(text, context.names, level)?);
    let claims = clauses.iter().map(|clause| clause_claims(clause, context));
    Some(claims.collect::<Option<Vec<_>>>()?.concat())
}

/// A formula that stands for one integer or decimal.
pub(super) fn number(text: &str, names: &Names) -> Option<Term> {
    let term = formula::term(text, names).filter(|term| !term.is_text() && !term.has_dots())?;
    division::exact(&term)
}

/// Cuts at each comma that parts two relations, but not at the one in `1 <= H, W <= 9`.
fn clauses(Formula { sides, links }: Formula) -> Vec<Formula> {
    let is_name = |term: &Term| match term {
        Term::Apply(Function::Length | Function::Absolute, inner) => inner[0].name().is_some(),
        _ => matches!(term, Term::Name(..) | Term::Index(_) | Term::Dots),
    };
    let is_order =
        |link: &Link| matches!(link, Link::Is(relation) if relation.rises() || relation.falls());
    let mut found = vec![Formula { sides: vec![sides[0].clone()], links: Vec::new() }];
    for (nth, (&link, side)) in links.iter().zip(&sides[1..]).enumerate() {
        let Some(clause) = found.last_mut() else { break };
        clause.links.push(link);
        // The relations that follow this side before the next comma.
        let later = &links[nth + 1..];
        let unbroken = sides[nth + 2..].iter().take_while(|side| side.len() == 1).count();
        let ahead = &later[..later.len().min(unbroken + 1)];
        let continues_list = |&at: &usize| {
            let is_new =
                !clause.sides.concat().contains(&side[at]) && !side[..at].contains(&side[at]);
            clause.links.iter().chain(ahead.iter().filter(|_| at + 1 == side.len())).all(is_order)
                && is_name(&side[at - 1])
                && is_name(&side[at])
                && is_new
                && (clause.links.len() == 1 || ahead.len() == 1)
        };
        let cut = (1..side.len()).find(|at| !ahead.is_empty() && !continues_list(at));
        clause.sides.push(side[..cut.unwrap_or(side.len())].to_vec());
        found.extend(
            cut.map(|cut| Formula { sides: vec![side[cut..].to_vec()], links: Vec::new() }),
        );
    }
    found
}

fn clause_claims(clause: &Formula, context: Context) -> Option<Vec<Claim>> {
    let names = context.names;
    match (&clause.sides[..], &clause.links[..]) {
        (_, []) => return None,
        ([left, right], [link @ (Link::In | Link::NotIn)]) => {
            let members = if let [set] = &right[..] { set.members() } else { right };
            return membership(left, *link, members, names);
        }
        ([left, right], [Link::Is(Relation::Equal)]) if right.len() > 1 => {
            return membership(left, Link::In, right, names);
        }
        ([left, right], [Link::Is(Relation::Differs)])
            if left[0].members().contains(&Term::Dots) =>
        {
            return Some(vec![rows_differ(left, right, names)?]);
        }
        _ => {}
    }
    let relation = |link: &Link| if let Link::Is(relation) = link { Some(*relation) } else { None };
    let side = |side: &Vec<Term>| match &side[..] {
        [Term::Dots] => Some(side.clone()),
        _ => Some(list::items(side, names)?.into_iter().map(|item| item.term).collect()),
    };
    let mut chain = Chain {
        sides: clause.sides.iter().map(side).collect::<Option<_>>()?,
        relations: clause.links.iter().map(relation).collect::<Option<_>>()?,
    };
    drop_repeats(&mut chain);
    if chain.relations.is_empty() {
        return Some(Vec::new());
    }
    if let [left, right] = &mut chain.sides[..] {
        right.iter_mut().for_each(|value| *value = like(&left[0], value, names));
    }
    let chain = division::in_integers(chain, context.known)?;
    Some(woven(&chain, names).unwrap_or_else(|| vec![Claim::Chain(chain)]))
}

/// `P = 7` says nothing more, once P is defined as 7.
fn drop_repeats(chain: &mut Chain) {
    for at in (0..chain.relations.len()).rev() {
        if chain.relations[at] == Relation::Equal && chain.sides[at] == chain.sides[at + 1] {
            chain.relations.remove(at);
            chain.sides.remove(at);
        }
    }
}

/// The value as text, if it is compared with text: in a word of digits, 1 is `'1'`.
pub(super) fn like(subject: &Term, value: &Term, names: &Names) -> Term {
    match value {
        Term::Integer(digits) if names.of(subject).is_some_and(Variable::is_text) => {
            Term::Text(digits.to_string())
        }
        _ => value.clone(),
    }
}

fn membership(left: &[Term], link: Link, members: &[Term], names: &Names) -> Option<Vec<Claim>> {
    let row = list::items(members, names).unwrap_or_default();
    let claim = |Listed { term, .. }| {
        if let [Listed { term: row, written: Written::InFull }] = &row[..] {
            let frequency =
                if link == Link::In { Frequency::AT_LEAST_ONCE } else { Frequency::NEVER };
            return Some(Claim::Appears(Values::Elements(term), frequency, vec![row.clone()]));
        }
        let is_member = if members.contains(&Term::Dots) {
            Claim::within(term, Span::counted(members)?)
        } else {
            let members = members.iter().map(|member| like(&term, member, names)).collect();
            Claim::Is(term, Property::OneOf(members))
        };
        if link == Link::In { Some(is_member) } else { is_member.negated() }
    };
    list::items(left, names)?.into_iter().map(claim).collect()
}

/// `(P_1, ..., P_N) != (Q_1, ..., Q_N)`, or `!= (1, ..., N)`.
fn rows_differ(left: &[Term], right: &[Term], names: &Names) -> Option<Claim> {
    let whole_row = |side: &[Term]| match &list::items(side[0].members(), names)?[..] {
        [Listed { term, written: Written::InFull }] if side.len() == 1 => Some(term.clone()),
        _ => None,
    };
    let ours = whole_row(left)?;
    let subscripts = Span::counted(right[0].members()).map(|span| vec![span]);
    let is_identity = subscripts.as_ref() == names.of(&ours).map(|row| &row.ranges);
    let theirs = whole_row(right).or(is_identity.then(|| names.index(0)))?;
    Some(Claim::Counted(Box::new(Claim::differs(ours, theirs)), Frequency::AT_LEAST_ONCE))
}

/// `0 < A_1 < B_1 < A_2 < ... < A_M < B_M < T`: two columns that rise in turn.
fn woven(chain: &Chain, names: &Names) -> Option<Vec<Claim>> {
    let terms = chain.sides.concat();
    let is_element = |term: &Term| term.name().is_some() && term.children().len() == 1;
    let (start, end) = (terms.iter().position(is_element)?, terms.iter().rposition(is_element)?);
    let run = &terms[start..=end];
    let (a, b) = (names.of(&run[0])?, names.of(run.get(1)?)?);
    let Span { first, last } =
        a.ranges.first().filter(|_| a.name != b.name && a.ranges == b.ranges)?;
    let fits = terms.len() == chain.sides.len()
        && run.contains(&Term::Dots)
        && run[..2] == [a.at([first.clone()]), b.at([first.clone()])]
        && terms[end] == b.at([last.clone()])
        && chain.relations[start..end].iter().all(|relation| *relation == chain.relations[start])
        && chain.relations.iter().all(|relation| relation.rises());
    fits.then(|| {
        let mut shorter = chain.clone();
        shorter.sides.splice(start..=end, [vec![names.every(a)], vec![names.every(b)]]);
        shorter.relations.drain(start + 1..end);
        let next = a.at([names.index(0).plus(1)]);
        vec![Claim::Chain(shorter), chain.relations[start].between(names.every(b), next)]
    })
}

/// `P or Q`, and `x = 1 or 2`.
pub(super) fn either(formulas: &[&str], level: Level, context: Context) -> Option<Claim> {
    let (first, others) = formulas.split_first()?;
    let mut branches = vec![Claim::all(claims(first, level, context)?)?];
    for text in others {
        let same_subject = || {
            let (subject, Relation::Equal, _) = branches[0].comparison()? else { return None };
            let value = like(subject, &formula::term(text, context.names)?, context.names);
            Some(Claim::equal(subject.clone(), value))
        };
        branches.push(claims(text, level, context).and_then(Claim::all).or_else(same_subject)?);
    }
    let subject = branches[0].comparison().map(|(subject, ..)| subject.clone());
    let member = |branch: &Claim| match branch.comparison()? {
        (left, Relation::Equal, right @ (Term::Text(_) | Term::Integer(_))) => {
            (Some(left) == subject.as_ref()).then(|| right.clone())
        }
        _ => None,
    };
    match (branches.iter().map(member).collect(), subject) {
        (Some(members), Some(subject)) => Some(Claim::Is(subject, Property::OneOf(members))),
        _ => Some(Claim::any(branches)),
    }
}
