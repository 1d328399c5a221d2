//! Questions about the claims that are read so far.

use crate::names::Variable;
use crate::notation::{Claim, Function, Name, Piece, Property, Relation, Span, Term, Values};

#[derive(Clone, Default)]
pub(crate) struct Known(pub Vec<Claim>);

impl Known {
    /// The outermost lower and upper bounds of a variable: 1 and N in `1 <= u_i < v_i <= N`.
    pub fn bounds(&self, name: &Name) -> (Option<Term>, Option<Term>) {
        let (mut low, mut high) = (None, None);
        for claim in &self.0 {
            let Claim::Chain(chain) = claim else { continue };
            let (mut sides, mut relations) = (chain.sides.clone(), chain.relations.clone());
            if relations.iter().all(|relation| relation.falls()) {
                sides.reverse();
                relations.reverse();
            } else if !relations.iter().all(|relation| relation.rises()) {
                continue;
            }
            let has_it = |side: &Vec<Term>| side.iter().any(|term| term.name() == Some(name));
            let gap =
                |at: usize| i128::from(matches!(relations[at], Relation::Less | Relation::Greater));
            let last = relations.len();
            if sides[1..].iter().any(has_it) && !has_it(&sides[0]) {
                low = low.or(Some(sides[0][0].plus(gap(0))));
            }
            if sides[..last].iter().any(has_it) && !has_it(&sides[last]) {
                high = high.or(Some(sides[last][0].plus(-gap(last - 1))));
            }
        }
        (low, high)
    }

    /// Its bounds, or the vertices of the graph whose edges it ends.
    pub fn span(&self, name: &Name) -> Option<Span> {
        if let (Some(low), Some(high)) = self.bounds(name) {
            return Some(Span::new(low, high));
        }
        self.0.iter().find_map(|claim| match claim {
            Claim::Is(edge, Property::Graph(_, vertices)) if edge.mentions(name) => {
                Some(vertices.clone())
            }
            _ => None,
        })
    }

    pub fn is_positive(&self, term: &Term) -> bool {
        let low = term.name().map_or(Some(term.clone()), |name| self.bounds(name).0);
        low.and_then(|low| low.value()).is_some_and(|low| low > 0)
    }

    fn parts(&self) -> impl Iterator<Item = &Term> {
        self.0.iter().flat_map(Claim::terms).flat_map(Term::parts)
    }

    pub fn mentions(&self, name: &Name) -> bool {
        self.parts().any(|part| part.name() == Some(name))
    }

    /// Whether some claim applies the function to the variable, as `|S| <= 9` does `Length`.
    pub fn applies(&self, function: Function, name: &Name) -> bool {
        let mut arguments = self.parts().filter_map(|part| part.arguments(function)).flatten();
        arguments.any(|argument| argument.name() == Some(name))
    }

    /// Whether every element of the variable has a property that passes the test.
    pub fn says(&self, name: &Name, test: impl Fn(&Property) -> bool) -> bool {
        self.0.iter().filter_map(|claim| claim.property_of(name)).any(test)
    }

    /// Whether every character of a word is limited.
    pub fn spells(&self, name: &Name) -> bool {
        let limits = |property: &Property| match property {
            Property::Matches(pieces) => !pieces.contains(&Piece::Anything),
            _ => matches!(property, Property::ConsistsOf(_) | Property::OneOf(_)),
        };
        let is_fixed = |claim: &Claim| match claim {
            Claim::Any(branches) => branches.iter().all(|branch| equates(branch, name)),
            _ => equates(claim, name) || is_borrowed(claim, name),
        };
        self.says(name, limits) || self.0.iter().any(is_fixed)
    }

    /// Whether anything says how long a word is.
    pub fn measures(&self, word: &Variable) -> bool {
        word.glued
            || self.0.iter().any(|claim| is_borrowed(claim, &word.name))
            || self.applies(Function::Length, &word.name)
            || self.says(&word.name, |property| matches!(property, Property::OneOf(_)))
    }

    /// Whether something keeps values of the variable apart, or in order.
    pub fn separates(&self, name: &Name) -> bool {
        let is_ours = |term: &Term| term.mentions(name);
        self.0.iter().any(|claim| match claim {
            Claim::Distinct(terms, _) => terms.iter().any(is_ours),
            Claim::Is(term, Property::Permutation(..)) => is_ours(term),
            Claim::Chain(chain) => chain.pairs().into_iter().any(|(left, relation, right)| {
                relation == Relation::Less
                    && is_ours(left)
                    && (is_ours(right) || *right == Term::Dots)
            }),
            _ => false,
        })
    }
}

/// Whether the claim says that every element of the variable equals something.
fn equates(claim: &Claim, name: &Name) -> bool {
    let is_ours = |term: &Term| term.name() == Some(name) && term.is_general();
    matches!(claim.comparison(), Some((left, Relation::Equal, right)) if left.name() != right.name() && (is_ours(left) || is_ours(right)))
}

/// Whether the claim says that each value of the variable is a value of another.
fn is_borrowed(claim: &Claim, name: &Name) -> bool {
    let Claim::Appears(Values::Elements(term), frequency, _) = claim else { return false };
    term.name() == Some(name) && frequency.relation == Relation::AtLeast
}
