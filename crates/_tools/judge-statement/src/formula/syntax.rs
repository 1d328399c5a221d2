//! What the parser finds round the terms of a formula.

use crate::names::Names;
use crate::notation::{Relation, Span, Term};

/// Lists of terms, with a link between each list and the next.
pub(crate) struct Formula {
    pub sides: Vec<Vec<Term>>,
    pub links: Vec<Link>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Link {
    Is(Relation),
    In,
    NotIn,
}

/// The letter of a `Σ`, and its values if they are given.
pub(super) struct Limit {
    letter: char,
    span: Option<Span>,
}

impl Limit {
    /// `_i`, `_{i=1}^N` or `_{1 <= i <= N}`.
    pub fn new(below: &Formula, above: Option<&Formula>) -> Option<Self> {
        const EQUAL: Link = Link::Is(Relation::Equal);
        const AT_MOST: Link = Link::Is(Relation::AtMost);
        let above = above.map(|above| above.sides.concat()).unwrap_or_default();
        match (&below.sides.concat()[..], &below.links[..], &above[..]) {
            ([letter], [], _) => Some(Self { letter: letter.letter()?, span: None }),
            ([letter, first], [EQUAL], [last])
            | ([first, letter, last], [AT_MOST, AT_MOST], []) => {
                let span = Some(Span::new(first.clone(), last.clone()));
                Some(Self { letter: letter.letter()?, span })
            }
            _ => None,
        }
    }

    /// The notation can only add up every element, so the limits must take them all too.
    pub fn take_all(limits: &[Self], term: &Term, names: &Names) -> bool {
        let is_limited = |letter: &char| limits.iter().any(|limit| limit.letter == *letter);
        let are_whole = limits
            .iter()
            .all(|limit| term.parts().into_iter().any(|part| limit.covers(part, names)));
        limits.is_empty() || are_whole && term.letters().iter().all(is_limited)
    }

    fn covers(&self, element: &Term, names: &Names) -> bool {
        let ranges = names.of(element).map_or(&[][..], |variable| &variable.ranges);
        element.children().iter().zip(ranges).any(|(subscript, range)| {
            subscript.letter() == Some(self.letter) && self.span.iter().all(|span| span == range)
        })
    }
}
