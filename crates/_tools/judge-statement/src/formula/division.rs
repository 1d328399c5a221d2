//! A statement's `/` is exact, where that of `input.txt` rounds down. This keeps the meaning.

use super::respell::FLOOR;
use crate::trees::{Op, Relation, Tag, Tree, TreeExt};

/// The same comparisons of integers. Only an upper bound may be rounded down, as in `K <= N/2`.
pub(super) fn in_integers(sides: &[Tree], relations: &[Relation]) -> Option<Tree> {
    let is_decimal = |node: &Tree| matches!(node.tag, Tag::Number(_, 1..));
    let ends_in_a_bound = relations.last() == Some(&Relation::AtMost)
        && !sides.iter().flat_map(Tree::nodes).any(is_decimal);
    let side = |(nth, side)| rounded(side, ends_in_a_bound && nth == relations.len());
    let sides: Vec<_> = sides.iter().enumerate().map(side).collect::<Option<_>>()?;
    Some(Tag::Chain(relations.to_vec()).of(sides))
}

/// The term, if no quotient in it has a remainder.
pub(super) fn exact(term: &Tree) -> Option<Tree> {
    rounded(term, false)
}

fn rounded(term: &Tree, may_round: bool) -> Option<Tree> {
    let each = |may_round| {
        let args = term.args.iter().map(|arg| rounded(arg, may_round));
        Some(term.tag.clone().of(args.collect::<Option<Vec<_>>>()?))
    };
    match (&term.tag, &term.args[..]) {
        (Tag::Name(name), [inner]) if name == FLOOR => rounded(inner, true),
        (Tag::Op(Op::Min | Op::Max) | Tag::List, _) => each(may_round),
        (Tag::Op(Op::Add | Op::Sub), [_, right]) if right.value().is_some() => each(may_round),
        (Tag::Op(Op::Div), [above, below]) => {
            each(false).filter(|_| may_round || below.value() == Some(2) && is_even(above))
        }
        _ => each(false),
    }
}

/// Whether it is like `N(N-1)`.
fn is_even(term: &Tree) -> bool {
    matches!(term.args_of(&Tag::Op(Op::Mul)), Some([a, b]) if a.plus(1) == *b || b.plus(1) == *a)
}
