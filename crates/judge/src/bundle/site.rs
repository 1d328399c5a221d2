//! The judges, and what each can compile.

use std::path::PathBuf;
use std::process::Command;
use std::{env, fmt};

use anyhow::{Result, anyhow};
use clap::ValueEnum;

use super::workspace::Problem;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Site {
    Atcoder,
    Paiza,
}

impl Site {
    pub fn of(problem: Problem<'_>) -> Result<Self> {
        let name = problem.setting("site").unwrap_or("atcoder");
        let manifest = &problem.package.manifest_path;
        Site::from_str(name, true)
            .map_err(|_| anyhow!("{manifest}: expected site = atcoder or paiza, found {name:?}"))
    }

    pub fn rust_version(self) -> &'static str {
        match self {
            Site::Atcoder => "1.89",
            Site::Paiza => "1.70",
        }
    }

    /// The editions that a bundle must build in. Samples are run in the first.
    pub fn editions(self) -> &'static [&'static str] {
        match self {
            Site::Atcoder => &["2024"],
            Site::Paiza => &["2015", "2018", "2021", "2024"],
        }
    }

    /// The crates that stay external, with their versions.
    pub fn crates(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Site::Atcoder => &[("proconio", "0.5.0"), ("itertools", "0.14.0")],
            Site::Paiza => &[],
        }
    }

    /// The environment variable that may name the judge's rustc.
    pub fn variable(self) -> String {
        format!("{self}_RUSTC").to_uppercase()
    }

    /// The judge's own version of rustc, if it is installed.
    pub fn rustc(self) -> Option<PathBuf> {
        if let Some(path) = env::var_os(self.variable()).filter(|path| !path.is_empty()) {
            return Some(path.into());
        }
        let rustup = |args: &[&str]| {
            String::from_utf8(Command::new("rustup").args(args).output().ok()?.stdout).ok()
        };
        // Asking for a toolchain that is not listed would make rustup download it.
        let list = rustup(&["toolchain", "list"])?;
        let name = list.split_whitespace().find(|name| name.starts_with(self.rust_version()))?;
        Some(rustup(&["which", "--toolchain", name, "rustc"])?.trim().into())
    }
}

impl fmt::Display for Site {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Site::Atcoder => "atcoder",
            Site::Paiza => "paiza",
        })
    }
}
