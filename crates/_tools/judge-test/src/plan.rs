//! Which packages are tested and how.

use std::path::{Path, PathBuf};

use anyhow::{Error, Result, bail, ensure};
use itertools::{Itertools, chain};
use judge_lang::tr;
use judge_problem::files::{entries, name_of};
use judge_problem::terminal::setting;
use judge_problem::{Given, Problem, Workspace};

use crate::warnings::lacks_samples;

pub struct Plan {
    pub root: PathBuf,
    pub given: Given,
    pub scope: Scope,
    /// The problems come first.
    pub packages: Vec<Package>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    /// Every package but the tools.
    All,
    One,
}

pub struct Package {
    pub name: String,
    pub folder: PathBuf,
    pub kind: Kind,
}

pub enum Kind {
    Problem(Problem),
    /// Its program is in another language, and it has no Rust of its own to build.
    ProblemWithoutRust(Problem),
    /// A problem with a mistake in its settings or its `input.txt`.
    Unreadable(Error),
    Library,
    Tool,
}

impl Plan {
    pub fn of(workspace: &Workspace, name: Option<&str>, given: &Given) -> Result<Self> {
        let (scope, packages) = match name {
            None => (Scope::All, all_but_tools(workspace, given)?),
            Some(name) => (Scope::One, vec![named(workspace, name, given)?]),
        };
        Ok(Plan { root: workspace.root.clone(), given: given.clone(), scope, packages })
    }

    /// Cargo's arguments for the packages that it must build, if there are any.
    pub fn cargo_selection(&self) -> Option<Vec<String>> {
        let is_built = |package: &&Package| {
            matches!(package.kind, Kind::Problem(_) | Kind::Library | Kind::Tool)
        };
        if self.scope == Scope::One {
            let package = self.packages.iter().find(is_built)?;
            return Some(vec![format!("--package={}", package.name)]);
        }
        // A user's library need not have its folder's name, so the others are named instead.
        let unbuilt = self.packages.iter().filter(|package| !is_built(package));
        let tools = packages_in(&self.root.join("crates/_tools"));
        let others = chain(&tools, unbuilt.map(|package| &package.name));
        let exclusions = others.map(|name| format!("--exclude={name}"));
        Some(chain(["--workspace".into()], exclusions).collect())
    }
}

impl Package {
    fn of_problem(problem: Problem) -> Self {
        let (name, folder) = (problem.name.clone(), problem.folder.clone());
        let has_own_tests = names_in(&folder.join("tests")).iter().any(|file| file != "samples.rs");
        let has_rust = problem.is_solved_in_rust() || !problem.is_template() || has_own_tests;
        let kind =
            if has_rust { Kind::Problem(problem) } else { Kind::ProblemWithoutRust(problem) };
        Package { name, folder, kind }
    }
}

fn all_but_tools(workspace: &Workspace, given: &Given) -> Result<Vec<Package>> {
    refuse_commands(given)?;
    let (crates, problems) = (workspace.root.join("crates"), workspace.problems());
    let package =
        |name: &String, kind| Package { name: name.clone(), folder: crates.join(name), kind };
    let mut packages = Vec::new();
    for name in &problems {
        packages.push(match workspace.problem(Some(name), given) {
            Ok(problem) => Package::of_problem(problem),
            // What make was given is wrong for every problem alike.
            Err(error) if workspace.problem(Some(name), &Given::new()).is_ok() => {
                return Err(error);
            }
            Err(error) => package(name, Kind::Unreadable(error)),
        });
    }
    let libraries = packages_in(&crates).into_iter().filter(|name| !problems.contains(name));
    packages.extend(libraries.map(|name| package(&name, Kind::Library)));
    Ok(packages)
}

fn named(workspace: &Workspace, name: &str, given: &Given) -> Result<Package> {
    for (place, kind) in [("crates", Kind::Library), ("crates/_tools", Kind::Tool)] {
        let place = workspace.root.join(place);
        if workspace.named(name).is_none() && packages_in(&place).iter().any(|known| known == name)
        {
            refuse_commands(given)?;
            return Ok(Package { name: name.into(), folder: place.join(name), kind });
        }
    }
    let problem = workspace.problem(Some(name), given)?;
    if let Some(lack) = lacks_samples(&problem) {
        bail!(chain([lack], problem.warnings).join("\n"));
    }
    Ok(Package::of_problem(problem))
}

/// Only the limits make sense for every problem at once.
fn refuse_commands(given: &Given) -> Result<()> {
    for (key, _) in given {
        let name = setting(key);
        ensure!(
            ["timeout", "memory", "python", "cxx"].contains(&key.as_str()),
            tr!(
                "{name} needs a problem: give P= too",
                "{name} を使うときは、P= で問題も指定してください"
            )
        );
    }
    Ok(())
}

fn packages_in(folder: &Path) -> Vec<String> {
    let is_package = |name: &String| folder.join(name).join("Cargo.toml").is_file();
    names_in(folder).into_iter().filter(is_package).collect()
}

/// In order, and without those that the workspace ignores.
fn names_in(folder: &Path) -> Vec<String> {
    entries(folder).iter().map(|path| name_of(path)).filter(|name| !name.starts_with('_')).collect()
}
