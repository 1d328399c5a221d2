//! A statement's `/` is exact, where that of `input.txt` rounds down. This keeps the meaning.

use super::respell::{CEILING, FLOOR};
use crate::known::Known;
use crate::trees::{Op, Relation, Tag, Tree, TreeExt};

#[derive(Clone, Copy)]
enum Rounding {
    Down,
    Up,
    Forbidden,
}

/// The same comparisons of integers. `x/2 <= K` says that K is at least x/2 rounded up.
pub(super) fn in_integers(sides: &[Tree], relations: &[Relation], known: &Known) -> Option<Tree> {
    let (chain, last) = (Tag::Chain(relations.to_vec()), relations.len());
    let quotients: Vec<_> = sides.iter().map(|side| side.args_of(&Tag::Op(Op::Div))).collect();
    let least = |term: &Tree| term.value().or_else(|| known.bounds(term.name()?).0?.value());
    if let [Some([a, b]), Some([c, d])] = quotients[..]
        && least(b).min(least(d)) > Some(0)
    {
        return exact(&chain.of([a.with(Op::Mul, d), c.with(Op::Mul, b)]));
    }
    let is_decimal = |node: &Tree| matches!(node.tag, Tag::Number(_, 1..));
    let has_decimals = sides.iter().flat_map(Tree::nodes).any(is_decimal);
    let rounding = |nth: usize| match relations[nth.min(last - 1)] {
        _ if has_decimals => Rounding::Forbidden,
        relation if nth == last => on_the_right(relation),
        _ if nth > 0 || exact(&sides[1]).is_none() => Rounding::Forbidden,
        Relation::AtMost | Relation::Greater => Rounding::Up,
        Relation::Less | Relation::AtLeast => Rounding::Down,
        Relation::Equal | Relation::Differs => Rounding::Forbidden,
    };
    let sides = sides.iter().enumerate().map(|(nth, side)| rounded(side, rounding(nth)));
    Some(chain.of(sides.collect::<Option<Vec<_>>>()?))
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
        (Tag::Op(Op::Add | Op::Sub), [_, right]) if right.value().is_some() => each(rounding),
        (Tag::Op(Op::Div), [above, below]) => {
            let (above, below) = (exact(above)?, exact(below)?);
            let above = match (rounding, below.value()) {
                (Rounding::Down, _) => above,
                (_, Some(2)) if is_even(&above) => above,
                (Rounding::Up, Some(divisor @ 1..)) => above.plus(divisor - 1),
                (Rounding::Up, None) => above.with(Op::Add, &below).plus(-1),
                _ => return None,
            };
            Some(above.with(Op::Div, &below))
        }
        _ => each(Rounding::Forbidden),
    }
}

/// Whether it is like `N(N-1)`.
fn is_even(term: &Tree) -> bool {
    matches!(term.args_of(&Tag::Op(Op::Mul)), Some([a, b]) if a.plus(1) == *b || b.plus(1) == *a)
}
