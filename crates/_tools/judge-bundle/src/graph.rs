//! What Cargo knows of the crates that a solver depends on.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use cargo_metadata::{Artifact, DependencyKind::Normal, Metadata, NodeDep, Target};
use judge_runner::{Problem, Site, cargo};

pub struct Graph<'a> {
    pub problem: &'a Problem,
    pub site: Site,
    /// The solver, and then every library that was built for it.
    pub crates: Vec<Crate>,
    /// The folder that Cargo builds in.
    pub target: PathBuf,
}

pub struct Crate {
    pub name: String,
    pub built: Artifact,
    /// Whether its text goes into the bundle. For proconio, that is the stand-in's.
    pub is_inlined: bool,
    /// Indices into the list of crates, by the names that its code uses.
    pub dependencies: BTreeMap<String, usize>,
}

pub fn of(problem: &Problem) -> Result<Graph<'_>> {
    let json = output(cargo(&problem.root, "metadata").args(["-q", "--format-version=1"]))?;
    let (metadata, name): (Metadata, _) = (serde_json::from_str(&json)?, &problem.name);
    let mut all = artifacts(cargo(&problem.root, "build").args(["-qp", name, "--bin", name]))?;
    let key = |it: &Target| (!it.is_bin(), it.name == "proconio", it.name.clone());
    all.sort_by_key(|it| key(&it.target));
    let library = |id| all.iter().position(|it| it.package_id == id && it.executable.is_none());
    let is_normal = |it: &&NodeDep| it.dep_kinds.iter().any(|it| it.kind == Normal);
    let (site, target) = (problem.settings.site, metadata.target_directory.clone().into());
    let describe = |built: &Artifact| {
        let (id, name) = (&built.package_id, built.target.name.replace('-', "_"));
        let declared = metadata.resolve.iter().flat_map(|it| &it[id].deps).filter(is_normal);
        let named = declared.filter_map(|it| Some((it.name.clone(), library(it.pkg.clone())?)));
        let own = library(id.clone()).filter(|_| built.executable.is_some());
        let dependencies = named.chain(own.map(|it| (all[it].target.name.clone(), it))).collect();
        let is_ours = !id.repr.starts_with("registry+") && !built.target.is_proc_macro();
        let is_inlined = if name == "proconio" { site == Site::Paiza } else { is_ours };
        Crate { name, built: built.clone(), is_inlined, dependencies }
    };
    Ok(Graph { problem, site, crates: all.iter().map(describe).collect(), target })
}

/// The arguments that give rustc a library under this name.
pub fn extern_args(name: &str, library: &Artifact) -> [String; 2] {
    let file = &library.filenames[0];
    [format!("--extern={name}={file}"), format!("-Ldependency={}", file.with_file_name(""))]
}

/// Runs a `cargo build`, and lists what it made.
pub fn artifacts(build: &mut Command) -> Result<Vec<Artifact>> {
    let json = output(build.arg("--message-format=json"))?;
    let all = json.lines().flat_map(serde_json::from_str::<Artifact>);
    Ok(all.filter(|it| !it.target.is_custom_build()).collect())
}

fn output(cargo: &mut Command) -> Result<String> {
    let output = cargo.stderr(Stdio::inherit()).output().context("cannot run cargo")?;
    ensure!(output.status.success(), "cargo failed");
    Ok(String::from_utf8(output.stdout)?)
}
