//! Questions about the claims that are read so far.

use crate::names::{NameTable, Variable};
use crate::trees::{Property, Relation, Shape, Tag, Tree, TreeExt};

#[derive(Clone, Default)]
pub(crate) struct Known(pub Vec<Tree>);

impl Known {
    /// The outermost lower and upper bounds of a variable: 1 and N in `1 <= u_i < v_i <= N`.
    pub fn bounds(&self, name: &str) -> (Option<Tree>, Option<Tree>) {
        let (mut low, mut high) = (None, None);
        for claim in &self.0 {
            let Tag::Chain(relations) = &claim.tag else { continue };
            let mut sides: Vec<_> = claim.args.iter().map(Tree::items).collect();
            let mut relations = relations.clone();
            if relations.iter().all(|relation| relation.falls()) {
                sides.reverse();
                relations.reverse();
            } else if !relations.iter().all(|relation| relation.rises()) {
                continue;
            }
            let has_it = |side: &&[Tree]| side.iter().any(|term| term.name() == Some(name));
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

    pub fn graphs(&self) -> impl Iterator<Item = (Shape, &Tree)> {
        self.0.iter().filter_map(|claim| match claim.tag {
            Tag::Is(Property::Graph(shape)) => Some((shape, claim)),
            _ => None,
        })
    }

    pub fn mentions(&self, name: &str) -> bool {
        self.0.iter().any(|claim| claim.mentions(name))
    }

    /// The claims that give every element of the variable a property, or a set to be in.
    pub fn describing(&self, name: &str, names: &NameTable) -> impl Iterator<Item = &Tree> {
        self.0.iter().filter(move |claim| {
            matches!(claim.tag, Tag::Is(_) | Tag::In)
                && claim.args[0].name() == Some(name)
                && names.is_general(&claim.args[0])
        })
    }

    /// Whether every character of a word is limited.
    pub fn spells(&self, name: &str, names: &NameTable) -> bool {
        let limits = |claim: &Tree| match &claim.tag {
            Tag::Is(Property::Matches(pattern)) => !pattern.contains(".*"),
            tag => matches!(tag, Tag::Is(Property::ConsistsOf) | Tag::In),
        };
        let is_ours = |term: &Tree| term.name() == Some(name) && names.is_general(term);
        let equates = |claim: &Tree| {
            claim.comparison().is_some_and(|(left, relation, right)| {
                relation == Relation::Equal && is_ours(left) != is_ours(right)
            })
        };
        self.describing(name, names).any(limits)
            || self.0.iter().any(|claim| claim.split(&Tag::Or).iter().all(equates))
            || self.borrows(name)
    }

    /// Whether anything says how long a word is.
    pub fn measures(&self, word: &Variable, names: &NameTable) -> bool {
        let is_length = |node: &Tree| node.tag == Tag::Bars && node.args[0].mentions(&word.name);
        word.glued
            || self.borrows(&word.name)
            || self.0.iter().flat_map(Tree::nodes).any(is_length)
            || self.describing(&word.name, names).any(|claim| claim.tag == Tag::In)
    }

    /// Whether each value of the variable is a value of another.
    fn borrows(&self, name: &str) -> bool {
        let mut lent =
            self.0.iter().filter_map(|claim| claim.args_of(&Tag::Appears(Relation::AtLeast)));
        lent.any(|args| args[0].name() == Some(name))
    }
}

/// Whether a claim makes its subject a word, and says more than that.
pub(crate) fn implies_text(claim: &Tree) -> bool {
    use Property::{Balanced, ConsistsOf, Line, Matches};
    match claim.args_of(&Tag::In) {
        Some([_, set]) => set.args.iter().any(|member| member.as_text().is_some()),
        _ => matches!(claim.tag, Tag::Is(ConsistsOf | Matches(_) | Balanced | Line)),
    }
}

/// Whether a claim keeps values apart, by saying so or by putting them in order.
pub(crate) fn separates(claim: &Tree) -> bool {
    use Property::{AllDistinct, Distinct, Permutation};
    let parts = |(left, relation, right): (&Tree, Relation, &Tree)| {
        let is_one_row = left.name().is_some() && left.name() == right.name() || right.is_dots();
        relation == Relation::Differs || relation == Relation::Less && is_one_row
    };
    claim.nodes().into_iter().any(|node| {
        matches!(node.tag, Tag::Is(Distinct | AllDistinct | Permutation))
            || node.tag == Tag::Appears(Relation::Equal) && node.args[1].value() == Some(0)
            || node.pairs().into_iter().any(parts)
    })
}

/// A bound or an alphabet, without which no input would be anything like a legal one.
pub(crate) fn is_basic(claim: &Tree) -> bool {
    let is_plain = |term: &Tree| term.name().is_some() || term.tag == Tag::Bars;
    let bounds = |(left, relation, right): (&Tree, Relation, &Tree)| match relation {
        Relation::Differs => false,
        Relation::Equal => left.tag == Tag::Bars,
        _ => is_plain(left) && right.value().is_some() || is_plain(right) && left.value().is_some(),
    };
    let is_kind = matches!(
        claim.tag,
        Tag::In | Tag::Is(Property::ConsistsOf | Property::Word | Property::Line)
    );
    is_kind || claim.pairs().into_iter().any(bounds) && !claim.has(&Tag::SoFar)
}
