//! What a constraint may have meant, when the page's own samples break it.

use crate::names::NameTable;
use crate::pattern::pattern;
use crate::trees::{Interval, Property, Relation, Tag, Tree, TreeExt};

/// The claim without a common typo, if it could have one.
pub(super) fn mended(claim: &Tree, names: &NameTable) -> Option<Tree> {
    match &claim.tag {
        Tag::In => {
            Some(claim.replace(&|member| Some(Tree::text(member.as_text()?.to_uppercase()))))
        }
        // Copied text does not show a space at the end of a quoted word.
        Tag::Is(Property::Matches(pattern)) => {
            let spaced = pattern!(r"([A-Za-z][\w:])\[").replace_all(pattern, "$1 [");
            Some(claim.args[0].is(Property::Matches(spaced.into_owned())))
        }
        _ => renumbered(claim, names),
    }
}

/// `1 <= x_i <= N` for `0 <= x_i < N`, and the other way round.
fn renumbered(claim: &Tree, names: &NameTable) -> Option<Tree> {
    let [(low, Relation::AtMost, row), (_, below, high)] = claim.pairs()[..] else { return None };
    let first = low.value().filter(|first| (0..=1).contains(first))?;
    let count = high.plus(1 - first - i128::from(below == Relation::Less));
    (below.rises() && names.is_general(row) && !row.args.is_empty() && count.name().is_some())
        .then(|| Interval::new(Tree::number(1 - first), count.plus(-first)).holding(row.clone()))
}
