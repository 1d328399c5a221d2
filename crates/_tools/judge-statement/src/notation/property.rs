//! What a claim can say of one term.

use super::alphabet::Alphabet;
use super::piece::Piece;
use super::term::{Span, Term};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Property {
    Even,
    Odd,
    Prime,
    OneOf(Vec<Term>),
    ConsistsOf(Alphabet),
    Word,
    Line,
    Matches(Vec<Piece>),
    /// Its round brackets pair up.
    Balanced,
    Decimal(Places),
    /// With zeros in front, up to this many digits.
    Padded(u32),
    Permutation(Span, Among),
    /// Said of the pair of an edge's ends.
    Graph(Shape, Span),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Places {
    Exactly(u32),
    AtMost(u32),
}

/// Which values are compared with each other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Among {
    Elements,
    EachRow,
    /// The elements of several rows, as one list.
    AllRows,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Shape {
    pub tree: bool,
    pub simple: bool,
    pub connected: bool,
    pub directed: bool,
}

impl Property {
    /// Whether it makes its subject a word, and says more than that.
    pub fn implies_text(&self) -> bool {
        match self {
            Self::OneOf(members) => members.iter().any(Term::is_text),
            _ => {
                matches!(self, Self::ConsistsOf(_) | Self::Matches(_) | Self::Balanced | Self::Line)
            }
        }
    }
}
