//! As much of Rust's syntax as the bundler needs.
//!
//! It works on a flat list of tokens. Unlike a syntax tree, that also shows what is inside macros.

mod import;
mod item;
mod tokens;

pub use self::import::Import;
pub use self::item::{Attribute, Item, Kind};
pub use self::tokens::{Token, Tokens, span};
