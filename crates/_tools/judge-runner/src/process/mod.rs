//! Runs a program that may hang, flood its output or eat memory, and leaves nothing behind.

mod family;
mod interrupts;
mod limits;
mod outcome;
mod proc_files;
mod program;
mod warm;
mod watch;

pub use self::interrupts::ensure_not_interrupted;
pub use self::limits::{Limits, Start};
pub use self::outcome::{Ending, Outcome};
pub use self::program::Program;
pub use self::watch::{Activity, Part};
