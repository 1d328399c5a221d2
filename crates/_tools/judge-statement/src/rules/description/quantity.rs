//! The bounds and the properties that a predicate gives a number.

use crate::trees::{Interval, Op, Property, Relation, Tag, Tree, TreeExt};

/// What is said of a number: of a value, or of a length.
#[derive(Default)]
pub(super) struct Quantity {
    low: Option<(Tree, Relation)>,
    high: Option<(Tree, Relation)>,
    pub properties: Vec<Property>,
    /// Divisors, and how the remainder compares with 0.
    pub divisors: Vec<(Tree, Relation)>,
}

impl Quantity {
    pub fn is_empty(&self) -> bool {
        self.claims(&Tag::Dots.alone()).is_empty()
    }

    pub fn interval(&self) -> Option<Interval> {
        let [low, high] = [&self.low, &self.high]
            .map(|end| end.clone().filter(|(_, relation)| *relation == Relation::AtMost));
        Some(Interval::new(low?.0, high?.0))
    }

    pub fn claims(&self, term: &Tree) -> Vec<Tree> {
        let (mut sides, relations): (Vec<_>, Vec<_>) =
            self.low.iter().chain(&self.high).cloned().unzip();
        sides.insert(self.low.is_some().into(), term.clone());
        let bounds = (!relations.is_empty()).then(|| Tag::Chain(relations).of(sides));
        let properties = self.properties.iter().map(|property| term.is(property.clone()));
        let divisors = self.divisors.iter().map(|(divisor, relation)| {
            relation.between(term.with(Op::Rem, divisor), Tree::number(0))
        });
        bounds.into_iter().chain(properties).chain(divisors).collect()
    }

    /// `None` if that side has a bound already, which this one would hide.
    pub fn bound(&mut self, relation: Relation, term: Tree) -> Option<()> {
        let earlier = match relation {
            Relation::AtLeast => self.low.replace((term, Relation::AtMost)),
            Relation::Greater => self.low.replace((term, Relation::Less)),
            _ => self.high.replace((term, relation)),
        };
        earlier.is_none().then_some(())
    }

    pub fn between(&mut self, Interval { first, last }: Interval) -> Option<()> {
        self.bound(Relation::AtLeast, first).and(self.bound(Relation::AtMost, last))
    }

    /// Adds the bound that "positive" gives, unless a number says more.
    pub fn at_least(&mut self, least: i128) {
        if !matches!(self.high, Some((_, Relation::Equal))) {
            self.low.get_or_insert((Tree::number(least), Relation::AtMost));
        }
    }
}
