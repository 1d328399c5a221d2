//! Claims about any two elements, which the notation says in words: `A_i != A_j` is "distinct".

use crate::notation::{Among, Claim, Frequency, Function, Relation, Term, Values};

/// `A_i != A_j`, `(A_i, B_i) != (A_j, B_j)`, or `A_i != A_j or B_i != B_j`.
pub(super) fn distinct(claim: &Claim) -> Option<Claim> {
    let pairs = differing_pairs(claim)?;
    let (ours, theirs) = (pairs[0].0.children(), pairs[0].1.children());
    let oriented = |&(a, b): &(&'_ Term, &'_ Term)| match (a.children(), b.children()) {
        _ if !a.is_general() || !b.is_general() => None,
        subscripts if subscripts == (ours, theirs) => Some((a.clone(), b.name()?.clone())),
        subscripts if subscripts == (theirs, ours) => Some((b.clone(), a.name()?.clone())),
        _ => None,
    };
    let (columns, mut partners): (Vec<_>, Vec<_>) =
        pairs.iter().map(oriented).collect::<Option<_>>()?;
    let by_row = ours.len() == 2 && ours.first() == theirs.first();
    let are_free = theirs.iter().skip(by_row.into()).all(|letter| !ours.contains(letter));
    (are_free && !ours.is_empty() && ours.len() == theirs.len()).then_some(())?;

    let names: Vec<_> = columns.iter().filter_map(Term::name).cloned().collect();
    let are_in_order = names == partners;
    partners.reverse();
    let subject = match &columns[..] {
        [only] if are_in_order => only.clone(),
        _ if are_in_order && !is_unordered(claim) => Function::Tuple.of(columns),
        [_, _] if are_in_order || names == partners => Function::Set.of(columns),
        _ => return None,
    };
    Some(Claim::Distinct(vec![subject], if by_row { Among::EachRow } else { Among::Elements }))
}

fn is_unordered(claim: &Claim) -> bool {
    claim.terms().iter().any(|term| term.arguments(Function::Set).is_some())
}

/// The pairs of terms, if the claim says that at least one of them differs.
fn differing_pairs(claim: &Claim) -> Option<Vec<(&Term, &Term)>> {
    let branches =
        if let Claim::Any(branches) = claim { branches } else { std::slice::from_ref(claim) };
    let mut pairs = Vec::new();
    for branch in branches {
        let (left, Relation::Differs, right) = branch.comparison()? else { return None };
        (left.members().len() == right.members().len()).then_some(())?;
        pairs.extend(left.members().iter().zip(right.members()));
    }
    Some(pairs)
}

/// `A_i != B_j`: two rows share no value.
pub(super) fn disjoint(claim: &Claim) -> Option<Claim> {
    let (left, Relation::Differs, right) = claim.comparison()? else { return None };
    let ([ours], [theirs]) = (left.children(), right.children()) else { return None };
    let are_free = left.is_general() && right.is_general() && ours != theirs;
    let row = right.with_children(vec![ours.clone()]);
    (are_free && row != *left)
        .then(|| Claim::Appears(Values::Elements(left.clone()), Frequency::NEVER, vec![row]))
}

/// `A_i < A_j` for `i < j`: the row is sorted.
pub(super) fn sorted(claim: &Claim, order: &Claim) -> Option<Claim> {
    let (left, relation, right) = claim.comparison()?;
    let (earlier, Relation::Less, later) = order.comparison()? else { return None };
    let fits = left.name().is_some_and(|name| right.name() == Some(name))
        && left.children() == [earlier.clone()]
        && right.children() == [later.clone()]
        && relation != Relation::Differs;
    fits.then(|| relation.between(left.clone(), left.with_children(vec![earlier.plus(1)])))
}
