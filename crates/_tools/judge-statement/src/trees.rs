//! Short ways to build the notation's trees, and to ask what they say.

pub(crate) use judge_notation::{Fold, Op, Property, Relation, Shape, Tag, Tree};

pub(crate) trait TreeExt {
    /// The arguments, if it has this tag.
    fn args_of(&self, tag: &Tag) -> Option<&[Tree]>;
    /// What is inside the brackets of a tuple or a set, or else the tree alone.
    fn members(&self) -> &[Tree];
    fn as_text(&self) -> Option<&str>;
    fn is_dots(&self) -> bool;
    fn has(&self, tag: &Tag) -> bool;
    fn mentions(&self, name: &str) -> bool;
    /// Its value, if it is made of integers and fits.
    fn value(&self) -> Option<i128>;
    /// Adds a number, so that `N-1` plus 1 is `N`.
    fn plus(&self, more: i128) -> Tree;
    /// Each comparison of two terms that a chain makes.
    fn pairs(&self) -> Vec<(&Tree, Relation, &Tree)>;
    /// The two terms and the relation, if it is one comparison.
    fn comparison(&self) -> Option<(&Tree, Relation, &Tree)>;
    fn is(&self, property: Property) -> Tree;
    fn when(self, condition: Tree) -> Tree;
    fn negated(&self) -> Tree;
}

impl TreeExt for Tree {
    fn args_of(&self, tag: &Tag) -> Option<&[Tree]> {
        (self.tag == *tag).then_some(&self.args)
    }

    fn members(&self) -> &[Tree] {
        self.args_of(&Tag::Set).unwrap_or(self.split(&Tag::Tuple))
    }

    fn as_text(&self) -> Option<&str> {
        if let Tag::Text(text) = &self.tag { Some(text) } else { None }
    }

    fn is_dots(&self) -> bool {
        self.tag == Tag::Dots
    }

    fn has(&self, tag: &Tag) -> bool {
        self.tag == *tag || self.args.iter().any(|arg| arg.has(tag))
    }

    fn mentions(&self, name: &str) -> bool {
        self.name() == Some(name) || self.args.iter().any(|arg| arg.mentions(name))
    }

    fn value(&self) -> Option<i128> {
        let values: Vec<_> = self.args.iter().map(Self::value).collect::<Option<_>>()?;
        match (&self.tag, &values[..]) {
            (Tag::Number(value, 0), _) => Some(*value),
            (Tag::Negate, [a]) => a.checked_neg(),
            (Tag::Op(Op::Add), [a, b]) => a.checked_add(*b),
            (Tag::Op(Op::Sub), [a, b]) => a.checked_sub(*b),
            (Tag::Op(Op::Mul), [a, b]) => a.checked_mul(*b),
            (Tag::Op(Op::Pow), [a, b]) => a.checked_pow((*b).try_into().ok()?),
            _ => None,
        }
    }

    fn plus(&self, more: i128) -> Tree {
        let (base, offset) = match (&self.tag, &self.args[..]) {
            (Tag::Number(value, 0), _) => return Tree::number(value.saturating_add(more)),
            (Tag::Negate, [Tree { tag: Tag::Number(value, 0), .. }]) => {
                return Tree::number(more.saturating_sub(*value));
            }
            (Tag::Op(Op::Add), [base, Tree { tag: Tag::Number(added, 0), .. }]) => (base, *added),
            (Tag::Op(Op::Sub), [base, Tree { tag: Tag::Number(taken, 0), .. }]) => (base, -taken),
            _ => (self, 0),
        };
        match offset.saturating_add(more) {
            0 => base.clone(),
            added @ 1.. => base.with(Op::Add, &Tree::number(added)),
            taken => base.with(Op::Sub, &Tree::number(taken.saturating_neg())),
        }
    }

    fn pairs(&self) -> Vec<(&Tree, Relation, &Tree)> {
        let Tag::Chain(relations) = &self.tag else { return Vec::new() };
        let mut pairs = Vec::new();
        for (sides, &relation) in self.args.windows(2).zip(relations) {
            for left in sides[0].items() {
                pairs.extend(sides[1].items().iter().map(|right| (left, relation, right)));
            }
        }
        pairs
    }

    fn comparison(&self) -> Option<(&Tree, Relation, &Tree)> {
        <[_; 1]>::try_from(self.pairs()).ok().map(|[pair]| pair)
    }

    fn is(&self, property: Property) -> Tree {
        Tag::Is(property).of([self.clone()])
    }

    fn when(self, condition: Tree) -> Tree {
        match self.args_of(&Tag::If) {
            Some([claim, inner]) => Tag::If.of([claim.clone(), all([condition, inner.clone()])]),
            _ => Tag::If.of([self, condition]),
        }
    }

    /// The generator can aim at a comparison, so that is better than a `not`.
    fn negated(&self) -> Tree {
        let opposite = |relation| match relation {
            Relation::Less => Relation::AtLeast,
            Relation::AtMost => Relation::Greater,
            Relation::Equal => Relation::Differs,
            Relation::Differs => Relation::Equal,
            Relation::AtLeast => Relation::Less,
            Relation::Greater => Relation::AtMost,
        };
        let broken = |(left, relation, right): (&Tree, _, &Tree)| {
            opposite(relation).between(left.clone(), right.clone())
        };
        match self.tag {
            Tag::Chain(_) if !self.has(&Tag::Dots) => any(self.pairs().into_iter().map(broken)),
            _ => Tag::Not.of([self.clone()]),
        }
    }
}

pub(crate) fn equal(left: Tree, right: Tree) -> Tree {
    Relation::Equal.between(left, right)
}

pub(crate) fn differs(left: Tree, right: Tree) -> Tree {
    Relation::Differs.between(left, right)
}

pub(crate) fn one_of(term: Tree, mut members: Vec<Tree>) -> Tree {
    match members.len() {
        1 => equal(term, members.remove(0)),
        _ => Tag::In.of([term, Tag::Set.of(members)]),
    }
}

pub(crate) fn all(claims: impl IntoIterator<Item = Tree>) -> Tree {
    Tag::And.joining(claims.into_iter().flat_map(|claim| claim.split(&Tag::And).to_vec()).collect())
}

pub(crate) fn any(claims: impl IntoIterator<Item = Tree>) -> Tree {
    Tag::Or.joining(claims.into_iter().flat_map(|claim| claim.split(&Tag::Or).to_vec()).collect())
}

/// That at least one element meets the condition.
pub(crate) fn some(condition: Tree) -> Tree {
    Relation::AtLeast.between(Tag::Fold(Fold::Count).of([condition]), Tree::number(1))
}

pub(crate) fn length(word: &Tree) -> Tree {
    Tag::Bars.of([word.clone()])
}

/// `count(S, '#')`
pub(crate) fn occurrences(place: Tree, value: Tree) -> Tree {
    Tag::Fold(Fold::Count).of([Tag::List.of([place, value])])
}

/// The integers from `first` to `last`, both included.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Interval {
    pub first: Tree,
    pub last: Tree,
}

impl Interval {
    pub fn new(first: Tree, last: Tree) -> Self {
        Self { first, last }
    }

    /// `1, 2, ..., N` or `1, 2, 3`.
    pub fn counted(list: &[Tree]) -> Option<Self> {
        let [first, .., last] = list else { return None };
        let counts = |(term, nth): &(&Tree, i128)| **term == first.plus(*nth);
        let counted = list.iter().zip(0..).take_while(counts).count();
        (list.get(counted).is_none_or(Tree::is_dots)
            && !last.is_dots()
            && first.as_text().is_none())
        .then(|| Self::new(first.clone(), last.clone()))
    }

    /// How many integers it has, if it starts at a number.
    pub fn count(&self) -> Option<Tree> {
        Some(self.last.plus(1_i128.checked_sub(self.first.value()?)?))
    }

    /// Whether it is like `1..N` or `0..N-1`.
    pub fn is_numbering(&self) -> bool {
        matches!(self.first.value(), Some(0 | 1)) && self.last.value().is_none()
    }

    /// `1..N`
    pub fn span(&self) -> Tree {
        Tag::Span.of([self.first.clone(), self.last.clone()])
    }

    /// `for j in 1..N`
    pub fn binding(&self, letter: &Tree) -> Tree {
        Tag::For.of([Tag::In.of([letter.clone(), self.span()])])
    }

    /// `1 <= term <= N`
    pub fn holding(&self, term: Tree) -> Tree {
        Tag::Chain(vec![Relation::AtMost; 2]).of([self.first.clone(), term, self.last.clone()])
    }
}
