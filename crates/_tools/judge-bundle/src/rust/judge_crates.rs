//! Builds the judge's versions of its crates. Cargo keeps them for the next time.

use std::fs;

use anyhow::Result;
use judge_lang::tr;
use judge_runner::cargo::{Artifact, cargo};
use judge_runner::{JudgeCrate, Problem, target_folder};

use super::crates::{Crate, artifacts};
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
    problem: &Problem,
    toolchain: &Toolchain,
) -> Result<Vec<(String, Artifact)>> {
    let site = problem.settings.site;
    let (mut manifest, mut used) = (MANIFEST.to_string(), Vec::new());
    for JudgeCrate { package, library, version, features } in site.crates() {
        let Some(ours) = wanted.iter().find(|ours| ours.name == library) else { continue };
        let here = ours.built.package_id.rsplit(['@', '#']).next().unwrap_or(version);
        if here != version {
            let warning = tr!(
                "warning: {package} is {here} here, but {version} on {site}.",
                "警告: {package} は手元では {here} ですが、{site} では {version} です。"
            );
            eprintln!("{warning}");
        }
        manifest += &format!("{package} = {{ version='={version}', features={features:?} }}\n");
        used.push((library, format!("#{package}@{version}")));
    }
    if used.is_empty() {
        return Ok(Vec::new());
    }
    let built = build_manifest(&manifest, problem, toolchain)?;
    let find = |id: &str| built.iter().find(|library| library.package_id.ends_with(id)).cloned();
    Ok(used.into_iter().filter_map(|(name, id)| Some((name, find(&id)?))).collect())
}

fn build_manifest(manifest: &str, problem: &Problem, rustc: &Toolchain) -> Result<Vec<Artifact>> {
    let cache = target_folder(&problem.root).join("judge-crates").join(&rustc.version);
    let package = cache.join("for").join(&problem.name);
    let path = package.join("Cargo.toml");
    let mut build = cargo(&problem.root, "build");
    if fs::read_to_string(&path).is_ok_and(|old| old == manifest) {
        build.arg("--quiet");
    } else {
        fs::create_dir_all(&package)?;
        // The workspace's lock file spares downloads of other versions.
        fs::copy(problem.root.join("Cargo.lock"), package.join("Cargo.lock"))?;
        fs::write(package.join("lib.rs"), "")?;
        fs::write(&path, manifest)?;
    }
    build.arg("--release").arg("--manifest-path").arg(path).arg("--target-dir").arg(cache);
    artifacts(build.env("RUSTC", &rustc.program))
}
