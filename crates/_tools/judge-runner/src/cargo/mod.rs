//! Running cargo, and reading what it says.

pub(crate) mod build;
mod messages;
mod missing_crates;

use std::env;
use std::path::Path;
use std::process::Command;

pub use self::build::{Build, cannot_run_cargo};
pub use self::messages::{Artifact, Diagnostic, UNRESOLVED_PATH};

/// A cargo command, in the workspace at `root`.
pub fn cargo(root: &Path, subcommand: &str) -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    command.current_dir(root).arg(subcommand);
    command
}
