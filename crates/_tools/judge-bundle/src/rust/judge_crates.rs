//! Builds the judge's versions of its crates. Cargo keeps them for the next time.

use anyhow::Result;
use judge_lang::tr;
use judge_problem::files::{self, cache_folder, read_text};
use judge_problem::{JudgeCrate, warn};
use judge_runner::build::folder_for;
use judge_runner::cargo::{Artifact, cargo};

use super::crates::{Crate, CrateGraph, artifacts};
use super::toolchain::Toolchain;

const MANIFEST: &str = "\
lib.path = 'lib.rs'
workspace.resolver = '3'
[package]
name = 'judge-crates'
edition = '2024'
[dependencies]
";

/// Those of these crates that the judge has, each under its name.
pub fn build(
    wanted: &[&Crate],
    graph: &CrateGraph,
    toolchain: &Toolchain,
) -> Result<Vec<(String, Artifact)>> {
    let site = graph.site;
    let (mut manifest, mut used) = (MANIFEST.to_string(), Vec::new());
    for JudgeCrate { package, library, version, features } in site.crates() {
        let Some(ours) = wanted.iter().find(|ours| ours.name == library) else { continue };
        let here = ours.built.package_id.rsplit(['@', '#']).next().unwrap_or(version);
        if here != version {
            let warning = tr!(
                "warning: {package} is {here} here, but {version} on {site}.",
                "警告: {package} は手元では {here} ですが、{site} では {version} です。"
            );
            warn!("{warning}");
        }
        manifest += &format!("{package} = {{ version='={version}', features={features:?} }}\n");
        used.push((library, format!("#{package}@{version}")));
    }
    if used.is_empty() {
        return Ok(Vec::new());
    }
    let built = build_manifest(&manifest, graph, toolchain)?;
    let find = |id: &str| built.iter().find(|library| library.package_id.ends_with(id)).cloned();
    Ok(used.into_iter().filter_map(|(name, id)| Some((name, find(&id)?))).collect())
}

fn build_manifest(manifest: &str, graph: &CrateGraph, rustc: &Toolchain) -> Result<Vec<Artifact>> {
    let (package, _turn) = folder_for((manifest, &rustc.version))?;
    let path = package.join("Cargo.toml");
    let mut build = cargo(&graph.root, "build");
    if path.exists() {
        build.arg("--quiet");
    } else {
        // The solver's lock file spares downloads of other versions.
        files::replace(&package.join("Cargo.lock"), read_text(&graph.root.join("Cargo.lock"))?)?;
        files::replace(&package.join("lib.rs"), "")?;
        files::replace(&path, manifest)?;
    }
    let built = cache_folder()?.join("judge-crates").join(&rustc.version);
    build.arg("--release").arg("--manifest-path").arg(path).arg("--target-dir").arg(built);
    artifacts(build.env("RUSTC", &rustc.program))
}
