//! What a constraint may have meant, when the page's own samples break it.

use crate::pattern::pattern;
use crate::trees::{Property, Tag, Tree, TreeExt};

/// Copied text does not show a space at the end of a quoted word.
pub(super) fn mended(claim: &Tree) -> Option<Tree> {
    let Tag::Is(Property::Matches(pattern)) = &claim.tag else { return None };
    let spaced = pattern!(r"([A-Za-z][\w:])\[").replace_all(pattern, "$1 [");
    Some(claim.args[0].is(Property::Matches(spaced.into_owned())))
}
