//! What Cargo knows of the crates that a solver depends on.

use std::collections::BTreeMap;
use std::env;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use judge_lang::pick;
use judge_problem::{Problem, Provider, Role, Site};
use judge_runner::build::cargo_build;
use judge_runner::cargo::{Artifact, Build, cannot_run_cargo, cargo};
use jzon::JsonValue;

use crate::bundle::work_folder;
use crate::version::answer;

/// The solver's index in the list of crates.
pub const SOLVER: usize = 0;

pub struct CrateGraph<'a> {
    pub problem: &'a Problem,
    pub site: Site,
    /// The folder of its `Cargo.lock`.
    pub root: PathBuf,
    /// Where rustc may write, for as long as we hold the lock.
    pub work: PathBuf,
    _turn: File,
    /// The rustc that built these crates.
    pub rustc: String,
    /// The solver, and then every library that was built for it.
    pub crates: Vec<Crate>,
}

pub struct Crate {
    pub name: String,
    pub built: Artifact,
    /// Whether its text goes into the bundle. For proconio, that is the stub's.
    pub is_inlined: bool,
    /// Indices into the list of crates, by the names that its code uses.
    pub dependencies: BTreeMap<String, usize>,
}

impl<'a> CrateGraph<'a> {
    pub fn of(problem: &'a Problem) -> Result<Self> {
        let main = problem.provider(Role::Cmd)?.and_then(Provider::source);
        let main = main.map(|main| main.path).unwrap_or_default();
        let (mut build, (work, _turn)) = (cargo_build(&main)?, work_folder(&main)?);
        let (folder, site) = (PathBuf::from_iter(build.get_current_dir()), problem.settings.site);
        let mut all = artifacts(build.arg("--quiet"))?;
        let metadata = metadata(&folder)?;
        // This is the order in the bundle, where the stub is of least interest.
        all.sort_by_key(|built| {
            (built.executable.is_none(), built.name == "proconio", built.name.clone())
        });

        let describe = |built: &Artifact| {
            let is_inlined = match built.name.as_str() {
                "proconio" => !site.has_crate("proconio"),
                _ => !built.package_id.starts_with("registry+") && built.kind != "proc-macro",
            };
            let name = built.name.replace('-', "_");
            let dependencies = dependencies(built, &all, &metadata["resolve"]["nodes"]);
            Crate { name, built: built.clone(), is_inlined, dependencies }
        };
        let (root, rustc) = (metadata["workspace_root"].to_string().into(), usual_rustc(&folder));
        let crates = all.iter().map(describe).collect();
        Ok(CrateGraph { problem, site, root, work, _turn, rustc, crates })
    }
}

impl Crate {
    pub fn is_proconio(&self) -> bool {
        self.name == "proconio"
    }
}

/// The rustc that Cargo uses in this folder, which a `rust-toolchain` file may choose.
fn usual_rustc(folder: &Path) -> String {
    let root = || answer(Command::new("rustc").arg("--print=sysroot").current_dir(folder));
    env::var("RUSTC").ok().or_else(|| Some(root()? + "/bin/rustc")).unwrap_or("rustc".into())
}

fn dependencies(of: &Artifact, all: &[Artifact], packages: &JsonValue) -> BTreeMap<String, usize> {
    let library =
        |id: &str| all.iter().position(|lib| lib.package_id == id && lib.executable.is_none());
    let package = packages.members().filter(|package| package["id"] == *of.package_id);
    let declared = package.flat_map(|package| package["deps"].members());
    // The other kinds are for tests and for build scripts.
    let is_normal = |dep: &&JsonValue| dep["dep_kinds"].members().any(|way| way["kind"].is_null());
    let named = declared
        .filter(is_normal)
        .filter_map(|dep| Some((dep["name"].as_str()?.into(), library(dep["pkg"].as_str()?)?)));
    let own = library(&of.package_id).filter(|_| of.executable.is_some());
    named.chain(own.map(|index| (all[index].name.clone(), index))).collect()
}

/// Runs a `cargo build`, and lists the libraries and programs that it made.
pub fn artifacts(build: &mut Command) -> Result<Vec<Artifact>> {
    let Build { has_failed, artifacts, .. } = Build::run(build)?;
    ensure!(!has_failed, cargo_failed());
    Ok(artifacts.into_iter().filter(|built| built.kind != "custom-build").collect())
}

fn metadata(folder: &Path) -> Result<JsonValue> {
    let mut command = cargo(folder, "metadata");
    command.args(["--quiet", "--format-version=1"]).stderr(Stdio::inherit());
    let output = command.output().with_context(cannot_run_cargo)?;
    jzon::parse(&String::from_utf8(output.stdout)?).with_context(cargo_failed)
}

fn cargo_failed() -> &'static str {
    pick("cargo failed", "cargo が失敗しました")
}
