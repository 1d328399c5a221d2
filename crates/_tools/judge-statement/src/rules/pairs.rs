//! Claims about any two elements, which the notation says in words: `A_i != A_j` is "distinct".
//! The generator can meet those at any size.

use crate::context::Context;
use crate::names::NameTable;
use crate::trees::{Property, Relation, Tag, Tree, TreeExt};

/// `order` is the `i != j` or `i < j` that the claim is made for.
pub(super) fn in_words(claim: &Tree, order: Option<&Tree>, context: Context) -> Option<Tree> {
    distinct(claim, context.names).or_else(|| disjoint(claim, context).filter(|_| order.is_none()))
}

/// `A_i != A_j`, `(A_i, B_i) != (A_j, B_j)`, or `A_i != A_j or B_i != B_j`.
fn distinct(claim: &Tree, names: &NameTable) -> Option<Tree> {
    let pairs = differing_pairs(claim, names)?;
    let (ours, theirs) = (&pairs[0].0.args, &pairs[0].1.args);
    let oriented = |&(a, b): &(&Tree, &Tree)| match (&a.args, &b.args) {
        subscripts if subscripts == (ours, theirs) => Some((a.clone(), b.tag.clone())),
        subscripts if subscripts == (theirs, ours) => Some((b.clone(), a.tag.clone())),
        _ => None,
    };
    let (columns, partners): (Vec<_>, Vec<_>) =
        pairs.iter().map(oriented).collect::<Option<_>>()?;
    let by_row = ours.len() == 2 && ours.first() == theirs.first();
    let are_free = theirs.iter().skip(by_row.into()).all(|letter| !ours.contains(letter));
    (are_free && !ours.is_empty() && ours.len() == theirs.len()).then_some(())?;

    let tags = || columns.iter().map(|column| &column.tag);
    let are_in_order = tags().eq(&partners);
    let subject = match &columns[..] {
        _ if are_in_order && !claim.has(&Tag::Set) => Tag::Tuple.joining(columns),
        [_, _] if are_in_order || tags().rev().eq(&partners) => Tag::Set.of(columns),
        _ => return None,
    };
    let distinct = subject.is(Property::Distinct);
    Some(if by_row { Tag::InEachRow.of([distinct]) } else { distinct })
}

/// The pairs of elements, if the claim says that at least one of them differs.
fn differing_pairs<'t>(claim: &'t Tree, names: &NameTable) -> Option<Vec<(&'t Tree, &'t Tree)>> {
    let mut pairs = Vec::new();
    for branch in claim.split(&Tag::Or) {
        let (left, Relation::Differs, right) = branch.comparison()? else { return None };
        (left.members().len() == right.members().len()).then_some(())?;
        pairs.extend(left.members().iter().zip(right.members()));
    }
    pairs.iter().all(|(a, b)| names.is_general(a) && names.is_general(b)).then_some(pairs)
}

/// `A_i != B_j` or `(A_i, B_i) != (C_j, D_j)`: two groups share no value.
fn disjoint(claim: &Tree, context: Context) -> Option<Tree> {
    let (left, _, right) = claim.comparison()?;
    let [ours, theirs] = [left, right].map(|side| context.names.letters(side));
    let ([ours], [theirs]) = (&ours[..], &theirs[..]) else { return None };
    differing_pairs(claim, context.names).filter(|_| ours != theirs)?;
    let right = right.replace(&|part| (part == theirs).then(|| ours.clone()));
    if left.name().is_some() {
        return Some(Tag::Appears(Relation::Equal).of([left.clone(), Tree::number(0), right]));
    }
    let groups = [left.clone(), right];
    let are_distinct =
        groups.iter().all(|group| context.known.0.contains(&group.is(Property::Distinct)));
    are_distinct.then(|| Tag::List.of(groups).is(Property::AllDistinct))
}
