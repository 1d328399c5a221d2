//! The arguments that every solver takes.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::PathBuf;

use anyhow::{Context, Result};

/// The arguments of a [`Problem`](crate::Problem). Their ids are `file`, `generate` and `validate`.
#[derive(clap::Args, Debug)]
pub struct CommonArgs {
    /// Read this file, and not standard input
    file: Option<PathBuf>,

    /// Print an input that is legal on the judge; SIZE goes from 1 (tiny) to 1000 (its limit)
    #[arg(long, num_args = 2, value_names = ["SEED", "SIZE"], exclusive = true)]
    #[arg(action = clap::ArgAction::Set, help_heading = "For testing")]
    generate: Option<Vec<u64>>,

    /// Print no answer: exit 0 if the input is legal on the judge, 3 if it is out of bounds, 1 if
    /// it is malformed
    #[arg(long, help_heading = "For testing")]
    pub(crate) validate: bool,
}

/// The arguments that every solver takes: the [`CommonArgs`], and `unchecked`.
#[derive(clap::Args, Debug)]
pub struct SolverArgs {
    /// Run on the input even if it breaks a constraint
    #[arg(long, conflicts_with = "validate")]
    pub(crate) unchecked: bool,

    #[command(flatten)]
    pub(crate) common: CommonArgs,
}

impl CommonArgs {
    /// The seed and the size of `--generate`.
    pub(crate) fn generate(&self) -> Option<(u64, u32)> {
        let &[seed, size] = self.generate.as_deref()? else { return None };
        Some((seed, size.clamp(1, 1000) as u32))
    }

    pub(crate) fn file(&self) -> Option<&PathBuf> {
        self.file.as_ref().filter(|path| path.as_os_str() != "-")
    }

    /// The input, and whether it is being typed.
    pub(crate) fn open(&self) -> Result<(Box<dyn Read>, bool)> {
        let Some(path) = self.file() else {
            return Ok((Box::new(io::stdin()), io::stdin().is_terminal()));
        };
        let file = File::open(path).with_context(|| format!("cannot open {}", path.display()))?;
        let is_typed = file.is_terminal();
        Ok((Box::new(file), is_typed))
    }
}
