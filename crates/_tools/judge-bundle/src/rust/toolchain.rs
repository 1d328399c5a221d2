//! Finds the rustc that is nearest to a judge's.

use std::env;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use judge_lang::tr;
use judge_problem::Site;

use crate::version;

pub struct Toolchain {
    pub program: String,
    /// Such as `1.70.0`.
    pub version: String,
}

impl Toolchain {
    /// The judge's version of rustc if it is installed, or else the `usual` one.
    pub fn find(site: Site, usual: &str) -> Result<Self> {
        let wanted = site.language("rust").version;
        let variable = if site == Site::Atcoder { "ATCODER_RUSTC" } else { "PAIZA_RUSTC" };
        let given = env::var(variable).ok().filter(|path| !path.is_empty());
        let program = given.or_else(|| from_rustup(wanted)).unwrap_or(usual.into());
        let cannot_run = || tr!("cannot run {program}", "{program} を実行できません");
        let version = version::of(&mut Command::new(&program)).with_context(cannot_run)?;
        Ok(Toolchain { program, version })
    }

    /// What it cannot catch, and how to get the judge's own version.
    pub fn caveat(&self, site: Site) -> Option<String> {
        let caveat = version::caveat("rustc", &self.version, "rust", site)?;
        let install = format!("rustup toolchain install {}", site.language("rust").version);
        Some(tr!("{caveat} To check that: {install}", "{caveat}確かめるには: {install}"))
    }
}

/// The rustc that Cargo uses in this folder, which a `rust-toolchain` file may choose.
pub fn usual_rustc(folder: &Path) -> String {
    let root = || ask(Command::new("rustc").arg("--print=sysroot").current_dir(folder));
    env::var("RUSTC").ok().or_else(|| Some(root()? + "/bin/rustc")).unwrap_or("rustc".into())
}

fn from_rustup(version: &str) -> Option<String> {
    // Asking for a toolchain that is not listed would make rustup download it.
    let list = ask(Command::new("rustup").args(["toolchain", "list"]))?;
    let name = list.split_whitespace().find(|name| name.starts_with(version))?;
    ask(Command::new("rustup").args(["which", "--toolchain", name, "rustc"]))
}

fn ask(command: &mut Command) -> Option<String> {
    let output = command.output().ok().filter(|output| output.status.success())?;
    Some(String::from_utf8(output.stdout).ok()?.trim().into())
}
