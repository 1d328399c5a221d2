//! What `input.txt` can say, as types. Their `Display` is the only place that spells it.

mod alphabet;
mod claim;
mod print;
mod term;

pub(crate) use alphabet::Alphabet;
pub(crate) use claim::{Among, Chain, Claim, Piece, Places, Property, Relation, Shape, Values};
pub(crate) use term::{Function, Name, Span, Term};
