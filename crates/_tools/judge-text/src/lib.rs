//! Text as people save, paste and type it. Solvers and tools read every file through this crate.
#![warn(missing_docs)]

mod decoding;
mod opening;
mod whole;
mod width;

pub use self::decoding::{Decoded, decoded, is_undecodable, undecodable};
pub use self::opening::Opening;
pub use self::whole::{clean_undescribed, decode, lines};
pub use self::width::to_half_width;
