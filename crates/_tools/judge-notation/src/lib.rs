//! The notation in which a problem's input is described: its parser, its printer, and the check of
//! an input. `docs/input.md` explains it.
//!
//! ```text
//! text <-> Tree -> Format = Model + Constraints
//!                     |
//!            input -> walk -> Data
//! ```
//!
//! `syntax` has the [`Tree`]. `layout` makes the variables and loops of the format block, and
//! `meaning` the formulas of the constraints. `walk` goes through an input, and `eval` works out
//! every formula. A constraint that is no formula has its own file in [`global`].
//!
//! Every solver compiles this crate. Generating and shrinking are in `judge-inputs`, and the modules
//! that it builds on are public for its sake.

mod binders;
mod blame;
pub mod constraints;
pub mod data;
mod error;
mod eval;
pub mod expr;
mod format;
pub mod global;
pub mod input_text;
mod kinds;
mod layout;
mod meaning;
pub mod model;
pub mod number;
pub mod range;
mod read;
pub mod rule;
mod syntax;
pub mod text;
pub mod walk;

pub use crate::error::{Error, Result};
pub use crate::format::Format;
pub use crate::number::Op;
pub use crate::read::Reading;
pub use crate::syntax::lines::parse;
pub use crate::syntax::print::print;
pub use crate::syntax::tree::{Fold, Property, Relation, Shape, Tag, Tree};
