//! What `input.txt` can say, as types. Their `Display` is the only place that spells it.

mod alphabet;
mod chain;
mod claim;
mod piece;
mod print;
mod property;
mod term;

pub(crate) use alphabet::Alphabet;
pub(crate) use chain::{Chain, Relation};
pub(crate) use claim::{Claim, Frequency, Values};
pub(crate) use piece::{Piece, Times};
pub(crate) use property::{Among, Places, Property, Shape};
pub(crate) use term::{Function, Name, Span, Term};
