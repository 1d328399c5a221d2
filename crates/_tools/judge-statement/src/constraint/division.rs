//! A statement's `/` is exact, where that of `input.txt` rounds down. This keeps the meaning.

use super::known::Known;
use crate::notation::{Chain, Function, Relation, Term};

#[derive(Clone, Copy, PartialEq)]
enum Rounding {
    Down,
    Up,
    Forbidden,
}

/// The same comparisons of integers. `x/2 <= K` says that K is at least x/2 rounded up.
pub(super) fn in_integers(chain: Chain, known: &Known) -> Option<Chain> {
    let Chain { mut sides, relations } = chain;
    if let [left, right] = &sides.concat()[..]
        && let (Some([a, b]), Some([c, d])) =
            (left.arguments(Function::Divide), right.arguments(Function::Divide))
        && known.is_positive(b)
        && known.is_positive(d)
    {
        let times = |x: &Term, y: &Term| vec![Function::Multiply.of([x.clone(), y.clone()])];
        sides = vec![times(a, d), times(c, b)];
    }
    let is_whole = |side: &[Term]| side.iter().all(|term| exact(term).is_some());
    let last = relations.len();
    let rounding = |nth: usize| match relations[nth.min(last - 1)] {
        Relation::AtMost | Relation::Greater if nth == 0 && is_whole(&sides[1]) => Rounding::Up,
        Relation::Less | Relation::AtLeast if nth == 0 && is_whole(&sides[1]) => Rounding::Down,
        relation if nth == last => on_the_right(relation),
        _ => Rounding::Forbidden,
    };
    let side = |(nth, side): (usize, &Vec<Term>)| -> Option<Vec<Term>> {
        side.iter().map(|term| rounded(term, rounding(nth))).collect()
    };
    Some(Chain { sides: sides.iter().enumerate().map(side).collect::<Option<_>>()?, relations })
}

fn on_the_right(relation: Relation) -> Rounding {
    match relation {
        Relation::AtMost | Relation::Greater => Rounding::Down,
        Relation::Less | Relation::AtLeast => Rounding::Up,
        Relation::Equal | Relation::Differs => Rounding::Forbidden,
    }
}

/// The bound that an integer is compared with, in integers.
pub(super) fn right_side(relation: Relation, bound: &Term) -> Option<Term> {
    rounded(bound, on_the_right(relation))
}

/// The term, if no quotient in it has a remainder.
pub(super) fn exact(term: &Term) -> Option<Term> {
    rounded(term, Rounding::Forbidden)
}

fn rounded(term: &Term, rounding: Rounding) -> Option<Term> {
    let each = |rounding| {
        let children = term.children().iter().map(|child| rounded(child, rounding));
        Some(term.with_children(children.collect::<Option<_>>()?))
    };
    match (term, term.children()) {
        (Term::Apply(Function::Floor, _), [inner]) => rounded(inner, Rounding::Down),
        (Term::Apply(Function::Ceiling, _), [inner]) => rounded(inner, Rounding::Up),
        (Term::Apply(Function::Min | Function::Max, _), _) => each(rounding),
        (Term::Apply(Function::Add | Function::Subtract, _), [left, right])
            if right.value().is_some() =>
        {
            Some(term.with_children(vec![rounded(left, rounding)?, right.clone()]))
        }
        (Term::Apply(Function::Divide, _), [above, below]) => {
            let (above, below) = (exact(above)?, exact(below)?);
            let above = match (rounding, below.value()) {
                (Rounding::Down, _) => above,
                (_, Some(2)) if is_product_of_neighbours(&above) => above,
                (Rounding::Up, Some(divisor @ 1..)) => above.plus(divisor - 1),
                (Rounding::Up, None) => Function::Add.of([above, below.clone()]).plus(-1),
                _ => return None,
            };
            Some(Function::Divide.of([above, below]))
        }
        _ => each(Rounding::Forbidden),
    }
}

/// `N(N-1)`, which is even.
fn is_product_of_neighbours(term: &Term) -> bool {
    matches!(term.arguments(Function::Multiply), Some([a, b]) if a.plus(1) == *b || b.plus(1) == *a)
}
