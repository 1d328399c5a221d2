//! Chains of comparisons.

use super::term::Term;

/// `1 <= H, W <= 1000`: lists of terms, with a relation between each list and the next.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Chain {
    pub sides: Vec<Vec<Term>>,
    pub relations: Vec<Relation>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Relation {
    Less,
    AtMost,
    Equal,
    Differs,
    AtLeast,
    Greater,
}

impl Relation {
    pub fn opposite(self) -> Self {
        match self {
            Self::Less => Self::AtLeast,
            Self::AtMost => Self::Greater,
            Self::Equal => Self::Differs,
            Self::Differs => Self::Equal,
            Self::AtLeast => Self::Less,
            Self::Greater => Self::AtMost,
        }
    }

    pub fn rises(self) -> bool {
        matches!(self, Self::Less | Self::AtMost)
    }

    pub fn falls(self) -> bool {
        matches!(self, Self::Greater | Self::AtLeast)
    }
}

impl Chain {
    /// Each comparison of two terms that it makes.
    pub fn pairs(&self) -> Vec<(&Term, Relation, &Term)> {
        let mut pairs = Vec::new();
        for (sides, &relation) in self.sides.windows(2).zip(&self.relations) {
            for left in &sides[0] {
                pairs.extend(sides[1].iter().map(|right| (left, relation, right)));
            }
        }
        pairs
    }
}
