//! Adds the judge's crates that a solver turns out to need.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use itertools::Itertools;
use judge_problem::{Site, caution, files};

use super::build::{Build, CargoTarget};
use super::cargo;

/// rustc's codes for a path that starts with no known name.
const UNRESOLVED: [&str; 3] = ["E0432", "E0433", "E0463"];

/// A crate of the workspace, or the judge's version of one.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Dependency {
    package: String,
    version: Option<&'static str>,
    features: Vec<&'static str>,
}

impl CargoTarget {
    /// Builds it, and gives its path. The manifest changes only if that makes the build pass.
    pub fn build_for(&self, site: Site, root: &Path, flags: &[String]) -> Result<PathBuf> {
        let mut build = self.build(root, flags)?;
        if build.executable.is_some() {
            return build.finish();
        }
        let files = [self.folder.join("Cargo.toml"), root.join("Cargo.lock")];
        let before = files.each_ref().map(|file| fs::read(file).ok());
        let mut added = Vec::new();
        while build.executable.is_none() {
            let wanted = unknown_names(&build).filter_map(|name| providing(name, site, root));
            let wanted = wanted.unique().filter(|wanted| !added.contains(wanted)).collect_vec();
            if wanted.is_empty() || !wanted.iter().all(|dependency| self.add(dependency, root)) {
                break;
            }
            added.extend(wanted);
            build = self.build(root, flags)?;
        }
        if build.executable.is_some() {
            let name =
                |added: &Dependency| [&*added.package].into_iter().chain(added.version).join(" ");
            let (names, package) = (added.iter().map(name).join(", "), &self.package);
            caution!(
                "Added {names} to the manifest of {package}.",
                "{package} の Cargo.toml に {names} を追加しました。"
            );
        } else {
            for (file, old) in files.iter().zip(before) {
                if let Some(old) = old.filter(|old| fs::read(file).is_ok_and(|now| now != *old)) {
                    files::replace(file, old)?;
                }
            }
        }
        build.finish()
    }

    fn add(&self, Dependency { package, version, features }: &Dependency, root: &Path) -> bool {
        let mut add = cargo(root, "add");
        add.args(["--quiet", "--package", &self.package]);
        add.arg(version.map_or(package.clone(), |version| format!("{package}@={version}")));
        add.args(features.iter().map(|feature| format!("--features={feature}")));
        add.status().is_ok_and(|status| status.success())
    }
}

/// The first name of each path that rustc could not resolve.
fn unknown_names(build: &Build) -> impl Iterator<Item = &str> {
    let errors = build.diagnostics.iter().filter(|error| UNRESOLVED.contains(&&*error.code));
    let paths = errors.flat_map(|error| error.message.split('`').skip(1).step_by(2));
    paths.filter_map(|path| path.trim_start_matches(':').split(':').next())
}

fn providing(library: &str, site: Site, root: &Path) -> Option<Dependency> {
    let is_member = |name: &String| root.join("crates").join(name).join("src/lib.rs").is_file();
    if let Some(package) =
        [library.to_string(), library.replace('_', "-")].into_iter().find(is_member)
    {
        return Some(Dependency { package, version: None, features: Vec::new() });
    }
    let known = site.crates().into_iter().find(|known| known.library == library)?;
    Some(Dependency {
        package: known.package.into(),
        version: Some(known.version),
        features: known.features,
    })
}
