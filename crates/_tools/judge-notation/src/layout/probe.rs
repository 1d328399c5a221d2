//! Tells whether two subscripts are the same formula.

use crate::number::{Op, fingerprint, word_key};
use crate::syntax::tree::{Tag, Tree};

/// Its value when every name is some huge random number. So `N-1+1` and `N` come out equal, and
/// only a constant comes out small.
pub fn probe(formula: &Tree) -> i128 {
    let arg = |at: usize| probe(&formula.args[at]);
    let seed = match &formula.tag {
        Tag::Number(value, _) => return *value,
        Tag::Negate => return arg(0).wrapping_neg(),
        Tag::Op(Op::Add) => return arg(0).wrapping_add(arg(1)),
        Tag::Op(Op::Sub) => return arg(0).wrapping_sub(arg(1)),
        Tag::Op(Op::Mul) => return arg(0).wrapping_mul(arg(1)),
        Tag::Op(op) => *op as i128,
        Tag::Name(text) | Tag::Text(text) => word_key(text.as_bytes()),
        Tag::Index(height) => -1 - *height as i128,
        _ => 0,
    };
    fingerprint(std::iter::once(seed).chain(formula.args.iter().map(probe)))
}

/// A subscript that is part of a name, such as the `1` of `x_1`. Equal formulas spell the same.
pub fn spelling(subscript: &Tree) -> String {
    subscript.bare_name().map_or_else(|| probe(subscript).to_string(), str::to_owned)
}
