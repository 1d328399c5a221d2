//! paiza's territory game, for use from other programs. The editorial is in `solution.rs`.

mod colours;
mod command;
mod explain;
mod fates;
mod input;
mod picture;
// With `path`, it finds `variants/` beside itself, as it does when it is submitted.
#[expect(dead_code, reason = "its main is for the judge, where there are no flags")]
#[path = "solution.rs"]
mod solution;
mod watch;

// The command is here and not in the binary, so that the solution is compiled once.
#[doc(hidden)]
pub use self::command::main;
pub use self::input::read;
pub use self::solution::{Board, Score, letter, variants};
