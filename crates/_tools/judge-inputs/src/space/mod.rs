//! The legal inputs of a format, and which values may come next in one.

mod allowed;
mod facts;
mod narrow;

pub use self::facts::{Facts, InputSpace, Watch};
pub use self::narrow::{Narrower, elements_left, range_of, term_ranges};
