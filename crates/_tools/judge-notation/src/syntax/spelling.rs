//! The signs and keywords that the parser reads and the printer writes.

use super::tree::{Fold, Property, Relation, Shape};
use crate::number::Op;

pub const DOTS: &str = "...";
pub const JOINTS: [&str; 5] = ["/", ":", "-", ".", ","];

pub const SUM_SIGNS: &[(&str, Op)] = &[("+", Op::Add), ("-", Op::Sub)];
pub const PRODUCT_SIGNS: &[(&str, Op)] = &[("*", Op::Mul), ("/", Op::Div), ("%", Op::Rem)];
pub const FUNCTIONS: &[(&str, Op)] =
    &[("min", Op::Min), ("max", Op::Max), ("gcd", Op::Gcd), ("xor", Op::Xor)];

pub const FOLDS: &[(&str, Fold)] = &[
    ("all", Fold::All),
    ("any", Fold::Any),
    ("count", Fold::Count),
    ("sum", Fold::Sum),
    ("total", Fold::Total),
    ("product", Fold::Product),
    ("xor", Fold::Xor),
];

pub const RELATIONS: &[(&str, Relation)] = &[
    ("<", Relation::Less),
    ("<=", Relation::AtMost),
    ("=", Relation::Equal),
    ("!=", Relation::Differs),
    (">=", Relation::AtLeast),
    (">", Relation::Greater),
];

pub const FREQUENCIES: &[(&str, Relation)] =
    &[("exactly", Relation::Equal), ("at least", Relation::AtLeast), ("at most", Relation::AtMost)];
pub const TIMES: &[(&str, i128)] = &[("once", 1), ("twice", 2)];

/// What may follow `is`, `is a` or `are`.
pub const PROPERTIES: &[(&str, Property)] = &[
    ("even", Property::Even),
    ("odd", Property::Odd),
    ("prime", Property::Prime),
    ("word", Property::Word),
    ("words", Property::Word),
    ("line", Property::Line),
    ("lines", Property::Line),
    ("balanced", Property::Balanced),
    ("distinct", Property::Distinct),
    ("all distinct", Property::AllDistinct),
    ("permutation of", Property::Permutation),
];

/// The words that may come before `graph` or `tree`, each with its flag.
pub fn adjectives(shape: &mut Shape) -> [(&'static str, &mut bool); 4] {
    let Shape { simple, connected, acyclic, directed, .. } = shape;
    [("simple", simple), ("connected", connected), ("acyclic", acyclic), ("directed", directed)]
}

/// The first way to write `meaning`.
pub fn spelling<T: PartialEq>(table: &[(&'static str, T)], meaning: &T) -> Option<&'static str> {
    table.iter().find(|entry| entry.1 == *meaning).map(|entry| entry.0)
}
