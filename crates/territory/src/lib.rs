//! paiza's territory game, for use from other programs. The editorial is in `solution.rs`.

// With `path`, it finds `variants/` beside itself, as it does when it is submitted.
#[allow(dead_code, reason = "its main belongs to the binary")]
#[path = "solution.rs"]
mod solution;
mod stream;

pub use self::solution::{Board, Score, letter, variants};
pub use self::stream::read;
