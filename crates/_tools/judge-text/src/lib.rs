//! Text as people save, paste and type it. Solvers and tools read every file through this crate.
#![warn(missing_docs)]

mod decoding;
mod pasted;
mod width;

pub use self::decoding::{Lines, decode};
pub use self::pasted::{clean_undescribed, forgiven};
pub use self::width::to_half_width;
