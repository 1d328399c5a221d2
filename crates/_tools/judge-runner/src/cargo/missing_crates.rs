//! Adds the judge's crates that a solver turns out to need.

use std::fs;
use std::path::Path;

use anyhow::Result;
use itertools::Itertools;
use judge_problem::{JudgeCrate, Site, caution, files};

use super::build::{Build, CargoTarget};
use super::{UNRESOLVED_PATH, cargo};

/// A crate of the workspace, or the judge's version of one.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Dependency {
    /// As the user is told of it.
    name: String,
    /// For `cargo add`.
    arguments: Vec<String>,
}

impl CargoTarget {
    /// With no flags for rustc, it is built as `cargo run` builds it. The manifest changes only if
    /// that makes the build pass.
    pub fn build_for(&self, site: Site, root: &Path, flags: &[String]) -> Result<Build> {
        let attempt = || {
            let mut command = cargo(root, if flags.is_empty() { "build" } else { "rustc" });
            Build::run_quietly(command.args(["--package", &self.package, &self.flag]), flags)
        };
        let (mut build, mut added) = (attempt()?, Vec::new());
        let files = [self.folder.join("Cargo.toml"), root.join("Cargo.lock")];
        let before = files.each_ref().map(|file| fs::read(file).ok());
        while build.has_failed {
            let wanted = unknown_names(&build).filter_map(|name| providing(name, site, root));
            let wanted = wanted.unique().filter(|wanted| !added.contains(wanted)).collect_vec();
            if wanted.is_empty() || !wanted.iter().all(|dependency| self.add(dependency, root)) {
                for (file, old) in files.iter().zip(before) {
                    let is_changed = |old: &Vec<u8>| fs::read(file).is_ok_and(|now| now != *old);
                    old.filter(is_changed).map(|old| files::replace(file, old)).transpose()?;
                }
                return Ok(build);
            }
            added.extend(wanted);
            build = attempt()?;
        }
        if !added.is_empty() {
            let (names, package) = (added.iter().map(|it| &it.name).join(", "), &self.package);
            caution!(
                "Added {names} to the manifest of {package}.",
                "{package} の Cargo.toml に {names} を追加しました。"
            );
        }
        Ok(build)
    }

    fn add(&self, dependency: &Dependency, root: &Path) -> bool {
        let mut add = cargo(root, "add");
        add.args(["--quiet", "--package", &self.package]).args(&dependency.arguments);
        add.status().is_ok_and(|status| status.success())
    }
}

/// The first name of each path that rustc could not resolve.
fn unknown_names(build: &Build) -> impl Iterator<Item = &str> {
    let errors = build.diagnostics.iter().filter(|error| UNRESOLVED_PATH.contains(&&*error.code));
    let paths = errors.flat_map(|error| error.message.split('`').skip(1).step_by(2));
    paths.filter_map(|path| path.trim_start_matches(':').split(':').next())
}

fn providing(library: &str, site: Site, root: &Path) -> Option<Dependency> {
    let is_member = |name: &String| root.join("crates").join(name).join("src/lib.rs").is_file();
    if let Some(name) = [library.into(), library.replace('_', "-")].into_iter().find(is_member) {
        return Some(Dependency { arguments: vec![name.clone()], name });
    }
    let JudgeCrate { package, version, features, .. } =
        site.crates().into_iter().find(|known| known.library == library)?;
    let mut arguments = vec![format!("{package}@={version}")];
    arguments.extend(features.iter().map(|feature| format!("--features={feature}")));
    Some(Dependency { name: format!("{package} {version}"), arguments })
}
