//! Finds the rustc that is nearest to a judge's.

use std::env;
use std::process::Command;

use anyhow::{Context, Result};
use judge_lang::tr;
use judge_runner::Site;

use super::rustc;

pub struct Toolchain {
    pub program: String,
    /// Such as `1.70.0`.
    pub version: String,
    site: Site,
}

impl Toolchain {
    /// The judge's version of rustc if it is installed, or else the usual one.
    pub fn find(site: Site) -> Result<Self> {
        let given = env::var(variable(site)).ok().filter(|path| !path.is_empty());
        let program = given.or_else(|| from_rustup(site.habits().rustc));
        let program = program.unwrap_or_else(rustc::usual);
        let banner = ask(&program, &["--version"]).unwrap_or_default();
        let cannot_run = || tr!("cannot run {program}", "{program} を実行できません");
        let version = banner.split(' ').nth(1).with_context(cannot_run)?.into();
        Ok(Toolchain { program, version, site })
    }

    /// How to get the judge's own version, unless this is it.
    pub fn advice(&self) -> Option<String> {
        let (site, wanted, variable) = (self.site, self.site.habits().rustc, variable(self.site));
        (!self.version.starts_with(wanted)).then(|| {
            tr!(
                "For {site}'s rustc, run `rustup toolchain install {wanted}` or set {variable}.",
                "{site} と同じ rustc を使うには、`rustup toolchain install {wanted}` を実行するか、\
                 {variable} を設定してください。"
            )
        })
    }
}

/// The environment variable for its path. Sites that have one version share one variable.
fn variable(site: Site) -> &'static str {
    if site.habits().rustc == Site::Paiza.habits().rustc { "PAIZA_RUSTC" } else { "ATCODER_RUSTC" }
}

fn from_rustup(version: &str) -> Option<String> {
    // Asking for a toolchain that is not listed would make rustup download it.
    let list = ask("rustup", &["toolchain", "list"])?;
    let name = list.split_whitespace().find(|name| name.starts_with(version))?;
    Some(ask("rustup", &["which", "--toolchain", name, "rustc"])?.trim().into())
}

fn ask(program: &str, args: &[&str]) -> Option<String> {
    String::from_utf8(Command::new(program).args(args).output().ok()?.stdout).ok()
}
