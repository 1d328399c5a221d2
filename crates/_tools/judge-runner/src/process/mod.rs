//! Runs a program that may hang, flood its output or eat memory, and leaves nothing behind.

mod family;
mod interrupts;
mod limits;
mod outcome;
mod proc_files;
mod program;
mod run_folder;
mod set_up;
mod warm;
mod watch;

pub use self::interrupts::{catch_interrupt, ensure_not_interrupted, take_interrupt};
pub use self::limits::{Limits, Start, USUAL_STACK, allowed_stack};
pub use self::outcome::{Ending, Outcome};
pub use self::program::{Origin, Program};
pub use self::run_folder::{RunFolder, remove_run_folders};
pub use self::set_up::ensure_libraries;
pub use self::warm::{JVM_SERVER, LINKED_SERVER, PYTHON_SERVER};
pub use self::watch::{Activity, Part};
