//! A statement's `/` is exact, where that of `input.txt` rounds down. This keeps the meaning.

use super::respell::{CEILING, FLOOR};
use crate::known::Known;
use crate::trees::{Op, Relation, Tag, Tree, TreeExt};

#[derive(Clone, Copy, PartialEq)]
enum Rounding {
    Down,
    Up,
    Forbidden,
}

/// The same comparisons of integers. `x/2 <= K` says that K is at least x/2 rounded up.
pub(super) fn in_integers(sides: &[Tree], relations: &[Relation], known: &Known) -> Option<Tree> {
    let chain = Tag::Chain(relations.to_vec());
    if let [left, right] = sides
        && let (Some([a, b]), Some([c, d])) = (quotient(left), quotient(right))
        && known.is_positive(b)
        && known.is_positive(d)
    {
        return exact(&chain.of([a.with(Op::Mul, d), c.with(Op::Mul, b)]));
    }
    let last = relations.len();
    let has_decimals =
        |side: &Tree| side.nodes().iter().any(|it| matches!(it.tag, Tag::Number(_, 1..)));
    let are_integers = !sides.iter().any(has_decimals);
    let rounding = |nth: usize| match relations[nth.min(last - 1)] {
        _ if !are_integers => Rounding::Forbidden,
        relation if nth == last => on_the_right(relation),
        _ if nth > 0 || exact(&sides[1]).is_none() => Rounding::Forbidden,
        Relation::AtMost | Relation::Greater => Rounding::Up,
        Relation::Less | Relation::AtLeast => Rounding::Down,
        Relation::Equal | Relation::Differs => Rounding::Forbidden,
    };
    let sides = sides.iter().enumerate().map(|(nth, side)| rounded(side, rounding(nth)));
    Some(chain.of(sides.collect::<Option<Vec<_>>>()?))
}

fn quotient(term: &Tree) -> Option<&[Tree]> {
    term.args_of(&Tag::Op(Op::Div))
}

fn on_the_right(relation: Relation) -> Rounding {
    match relation {
        Relation::AtMost | Relation::Greater => Rounding::Down,
        Relation::Less | Relation::AtLeast => Rounding::Up,
        Relation::Equal | Relation::Differs => Rounding::Forbidden,
    }
}

/// The bound that an integer is compared with, in integers.
pub(crate) fn right_side(relation: Relation, bound: &Tree) -> Option<Tree> {
    rounded(bound, on_the_right(relation))
}

/// The term, if no quotient in it has a remainder.
pub(super) fn exact(term: &Tree) -> Option<Tree> {
    rounded(term, Rounding::Forbidden)
}

fn rounded(term: &Tree, rounding: Rounding) -> Option<Tree> {
    let each = |rounding| {
        let args = term.args.iter().map(|arg| rounded(arg, rounding));
        Some(term.tag.clone().of(args.collect::<Option<Vec<_>>>()?))
    };
    match (&term.tag, &term.args[..]) {
        (Tag::Name(name), [inner]) if name == FLOOR => rounded(inner, Rounding::Down),
        (Tag::Name(name), [inner]) if name == CEILING => rounded(inner, Rounding::Up),
        (Tag::Op(Op::Min | Op::Max) | Tag::List, _) => each(rounding),
        (Tag::Op(op @ (Op::Add | Op::Sub)), [left, right]) if right.value().is_some() => {
            Some(rounded(left, rounding)?.with(*op, right))
        }
        (Tag::Op(Op::Div), [above, below]) => {
            let (above, below) = (exact(above)?, exact(below)?);
            let above = match (rounding, below.value()) {
                (Rounding::Down, _) => above,
                (_, Some(2)) if is_product_of_neighbours(&above) => above,
                (Rounding::Up, Some(divisor @ 1..)) => above.plus(divisor - 1),
                (Rounding::Up, None) => above.with(Op::Add, &below).plus(-1),
                _ => return None,
            };
            Some(above.with(Op::Div, &below))
        }
        _ => each(Rounding::Forbidden),
    }
}

/// `N(N-1)`, which is even.
fn is_product_of_neighbours(term: &Tree) -> bool {
    matches!(term.args_of(&Tag::Op(Op::Mul)), Some([a, b]) if a.plus(1) == *b || b.plus(1) == *a)
}
