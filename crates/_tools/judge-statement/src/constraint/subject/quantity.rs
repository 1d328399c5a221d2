//! The bounds and the properties that a predicate gives a number.

use crate::notation::{Chain, Claim, Function, Property, Relation, Span, Term};

/// What is said of a number: of a value, or of a length.
#[derive(Default)]
pub(super) struct Quantity {
    low: Option<(Term, Relation)>,
    high: Option<(Relation, Term)>,
    pub properties: Vec<Property>,
    /// Divisors, and how the remainder compares with 0.
    pub divisors: Vec<(Term, Relation)>,
}

impl Quantity {
    pub fn is_empty(&self) -> bool {
        self.claims(&Term::Dots).is_empty()
    }

    pub fn span(&self) -> Option<Span> {
        match (&self.low, &self.high) {
            (Some((low, Relation::AtMost)), Some((Relation::AtMost, high))) => {
                Some(Span::new(low.clone(), high.clone()))
            }
            _ => None,
        }
    }

    pub fn claims(&self, term: &Term) -> Vec<Claim> {
        let mut chain = Chain { sides: vec![vec![term.clone()]], relations: Vec::new() };
        if let Some((low, relation)) = self.low.clone() {
            chain.sides.insert(0, vec![low]);
            chain.relations.push(relation);
        }
        if let Some((relation, high)) = self.high.clone() {
            chain.sides.push(vec![high]);
            chain.relations.push(relation);
        }
        let bounds = (!chain.relations.is_empty()).then_some(Claim::Chain(chain));
        let properties =
            self.properties.iter().map(|property| Claim::Is(term.clone(), property.clone()));
        let divisors = self.divisors.iter().map(|(divisor, relation)| {
            let remainder = Function::Remainder.of([term.clone(), divisor.clone()]);
            relation.between(remainder, Term::Integer(0))
        });
        bounds.into_iter().chain(properties).chain(divisors).collect()
    }

    /// `None` if that side has a bound already, which this one would hide.
    pub fn bound(&mut self, relation: Relation, term: Term) -> Option<()> {
        let is_new = match relation {
            Relation::AtLeast => self.low.replace((term, Relation::AtMost)).is_none(),
            Relation::Greater => self.low.replace((term, Relation::Less)).is_none(),
            _ => self.high.replace((relation, term)).is_none(),
        };
        is_new.then_some(())
    }

    pub fn between(&mut self, Span { first, last }: Span) -> Option<()> {
        self.bound(Relation::AtLeast, first).and(self.bound(Relation::AtMost, last))
    }

    /// Adds the bound that "positive" gives, unless a number says more.
    pub fn at_least(&mut self, least: i128) {
        if !matches!(self.high, Some((Relation::Equal, _))) {
            self.low.get_or_insert((Term::Integer(least), Relation::AtMost));
        }
    }
}
