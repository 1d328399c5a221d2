//! Constraints: each is one line of `input.txt`.

use super::chain::{Chain, Relation};
use super::property::{Among, Property};
use super::term::{Function, Name, Span, Term};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Claim {
    Chain(Chain),
    Is(Term, Property),
    Distinct(Vec<Term>, Among),
    /// How often each of the values appears in these variables.
    Appears(Values, Frequency, Vec<Term>),
    /// For how many subscripts a condition holds.
    Counted(Box<Claim>, Frequency),
    /// The notation has no brackets here, so `All` never holds an `Any`. See [`Claim::and`].
    All(Vec<Claim>),
    Any(Vec<Claim>),
    If {
        claim: Box<Claim>,
        condition: Box<Claim>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Values {
    Numbers(Span),
    /// Those of a variable.
    Elements(Term),
}

/// How often something appears.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Frequency {
    pub relation: Relation,
    pub times: Term,
}

impl Relation {
    pub fn between(self, left: Term, right: Term) -> Claim {
        Claim::Chain(Chain { sides: vec![vec![left], vec![right]], relations: vec![self] })
    }
}

impl Frequency {
    pub const NEVER: Self = Self { relation: Relation::Equal, times: Term::Integer(0) };
    pub const AT_LEAST_ONCE: Self = Self { relation: Relation::AtLeast, times: Term::Integer(1) };
}

impl Claim {
    pub fn equal(left: Term, right: Term) -> Self {
        Relation::Equal.between(left, right)
    }

    pub fn differs(left: Term, right: Term) -> Self {
        Relation::Differs.between(left, right)
    }

    pub fn is_multiple(term: Term, divisor: Term) -> Self {
        Self::equal(Function::Remainder.of([term, divisor]), Term::Integer(0))
    }

    pub fn one_of(term: Term, members: Vec<Term>) -> Self {
        match <[Term; 1]>::try_from(members) {
            Ok([only]) => Self::equal(term, only),
            Err(members) => Self::Is(term, Property::OneOf(members)),
        }
    }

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
            Self::Distinct(terms, _) | Self::Appears(.., terms) => terms.iter().collect(),
            Self::Counted(condition, _) => condition.terms(),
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
