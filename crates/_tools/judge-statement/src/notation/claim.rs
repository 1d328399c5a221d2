//! Constraints: each is one line of `input.txt`.

use super::alphabet::Alphabet;
use super::term::{Name, Span, Term};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Claim {
    Chain(Chain),
    Is(Term, Property),
    Distinct(Vec<Term>, Among),
    /// How often each of the values appears in these variables.
    Appears {
        values: Values,
        relation: Relation,
        times: Term,
        within: Vec<Term>,
    },
    /// For how many subscripts a condition holds.
    Counted {
        condition: Box<Claim>,
        relation: Relation,
        times: Term,
    },
    /// The notation has no brackets here, so `All` never holds an `Any`. See [`Claim::and`].
    All(Vec<Claim>),
    Any(Vec<Claim>),
    If {
        claim: Box<Claim>,
        condition: Box<Claim>,
    },
}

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

/// A part of the pattern that a word matches.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Piece {
    Text(String),
    One(Alphabet),
    Several(Alphabet),
    AnyOne,
    Anything,
    /// A day of the year as `MM/DD`.
    Date,
    /// From `00` to `23`.
    Hour,
    /// From `00` to `59`.
    Minute,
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

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Values {
    Numbers(Span),
    /// Those of a variable.
    Elements(Term),
}

impl Relation {
    pub fn between(self, left: Term, right: Term) -> Claim {
        Claim::Chain(Chain { sides: vec![vec![left], vec![right]], relations: vec![self] })
    }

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

impl Claim {
    pub fn within(term: Term, span: Span) -> Self {
        let sides = vec![vec![span.first], vec![term], vec![span.last]];
        Self::Chain(Chain { sides, relations: vec![Relation::AtMost; 2] })
    }

    pub fn any(claims: impl IntoIterator<Item = Self>) -> Self {
        let branches: Vec<_> = claims.into_iter().flat_map(Self::into_branches).collect();
        <[Self; 1]>::try_from(branches).map_or_else(Self::Any, |[only]| only)
    }

    /// `(a or b) and c` becomes `a and c or b and c`.
    pub fn and(self, other: Self) -> Self {
        let (mut joined, others) = (Vec::new(), other.into_branches());
        for ours in self.into_branches() {
            let both = |theirs: &Self| Self::All([ours.conjuncts(), theirs.conjuncts()].concat());
            joined.extend(others.iter().map(both));
        }
        Self::any(joined)
    }

    /// `None` for no claims, or for so many alternatives that no line could hold them.
    pub fn all(claims: impl IntoIterator<Item = Self>) -> Option<Self> {
        const MOST_BRANCHES: usize = 16;
        let is_short = |all: &Self| !matches!(all, Self::Any(any) if any.len() > MOST_BRANCHES);
        let mut claims = claims.into_iter();
        let first = claims.next()?;
        claims.try_fold(first, |all, claim| Some(all.and(claim)).filter(is_short))
    }

    pub fn when(self, condition: Self) -> Self {
        let (claim, condition) = match self {
            Self::If { claim, condition: inner } => (claim, condition.and(*inner)),
            claim => (Box::new(claim), condition),
        };
        Self::If { claim, condition: Box::new(condition) }
    }

    fn into_branches(self) -> Vec<Self> {
        if let Self::Any(branches) = self { branches } else { vec![self] }
    }

    pub fn conjuncts(&self) -> &[Self] {
        if let Self::All(parts) = self { parts } else { std::slice::from_ref(self) }
    }

    /// The two terms and the relation, if it is one comparison.
    pub fn comparison(&self) -> Option<(&Term, Relation, &Term)> {
        let Self::Chain(chain) = self else { return None };
        <[_; 1]>::try_from(chain.pairs()).ok().map(|[pair]| pair)
    }

    /// The claim that holds exactly when this one does not.
    pub fn negated(&self) -> Option<Self> {
        let negate = |claims: &[Self]| claims.iter().map(Self::negated).collect::<Option<Vec<_>>>();
        match self {
            Self::Chain(chain) if !self.terms().contains(&&Term::Dots) => {
                Some(Self::any(chain.pairs().into_iter().map(|(left, relation, right)| {
                    relation.opposite().between(left.clone(), right.clone())
                })))
            }
            Self::Is(term, Property::Even) => Some(Self::Is(term.clone(), Property::Odd)),
            Self::Is(term, Property::Odd) => Some(Self::Is(term.clone(), Property::Even)),
            Self::Is(term, Property::OneOf(members)) => Self::all(
                members
                    .iter()
                    .map(|member| Relation::Differs.between(term.clone(), member.clone())),
            ),
            Self::All(parts) => Some(Self::any(negate(parts)?)),
            Self::Any(branches) => Self::all(negate(branches)?),
            _ => None,
        }
    }

    /// The terms that it compares or describes.
    pub fn terms(&self) -> Vec<&Term> {
        match self {
            Self::Chain(chain) => chain.sides.iter().flatten().collect(),
            Self::Is(term, _) => vec![term],
            Self::Distinct(terms, _) | Self::Appears { within: terms, .. } => {
                terms.iter().collect()
            }
            Self::Counted { condition, .. } => condition.terms(),
            Self::All(claims) | Self::Any(claims) => claims.iter().flat_map(Self::terms).collect(),
            Self::If { claim, condition } => [claim.terms(), condition.terms()].concat(),
        }
    }

    pub fn letters(&self) -> Vec<char> {
        let mut letters: Vec<_> = self.terms().into_iter().flat_map(Term::letters).collect();
        letters.sort_unstable();
        letters.dedup();
        letters
    }

    /// What it says of every element of this variable, with no condition.
    pub fn property_of(&self, name: &Name) -> Option<&Property> {
        let Self::Is(term, property) = self else { return None };
        (term.name() == Some(name) && term.is_general()).then_some(property)
    }
}
