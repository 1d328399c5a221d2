//! Gathers the crates that a solver uses, and keeps what it mentions of them.
//!
//! Going by names alone may keep too much. Should it keep too little, the bundle fails to compile.

use std::collections::{HashMap, HashSet};

use anyhow::{Context, Result};
use cargo_metadata::{DependencyKind, Package, Target};

use super::file::File;
use super::parse::Parser;
use super::site::Site;
use super::words::{Role, Word};
use super::workspace::Problem;

const STAND_IN: &str = "proconio";

pub struct Crate<'a> {
    /// The module that holds it in the bundle. The binary has none: it is the bundle's root.
    pub module: Option<String>,
    pub root: File,
    /// By the name that its code uses.
    dependencies: HashMap<String, Dependency<'a>>,
}

#[derive(Clone, Copy)]
pub enum Dependency<'a> {
    Member(&'a Package, &'a Target),
    StandIn,
    OnTheJudge,
    Unavailable,
}

impl<'a> Dependency<'a> {
    /// The module that holds it in the bundle.
    pub fn module(self) -> Option<&'a str> {
        match self {
            Dependency::Member(_, library) => Some(&library.name),
            Dependency::StandIn => Some(STAND_IN),
            _ => None,
        }
    }
}

impl<'a> Crate<'a> {
    /// The crate that `word` names, if it names one.
    pub fn dependency(&self, file: &File, word: &Word) -> Option<Dependency<'a>> {
        if word.role == Role::Head { self.named(file, &word.name) } else { None }
    }

    /// The crate that `name` stands for in `file`, if any.
    pub fn named(&self, file: &File, name: &str) -> Option<Dependency<'a>> {
        self.dependencies.get(name).copied().filter(|_| !file.shadows(name))
    }
}

/// The binary, then the problem's own library, then shared crates, and last the stand-in.
pub fn gather<'a>(
    problem: Problem<'a>,
    variant: Option<&str>,
    site: Site,
) -> Result<Vec<Crate<'a>>> {
    let workspace = problem.workspace;
    let mut crates = vec![binary(problem, variant, site)?];
    loop {
        while keep_what_is_mentioned(&crates) {}
        let (module, root, dependencies) = match first_missing(&crates) {
            Some(Dependency::Member(package, library)) => {
                let parser = Parser { workspace, is_shared: package.id != problem.package.id };
                let root = parser.root(library.src_path.as_ref())?;
                (library.name.clone(), root, dependencies(problem, package, site))
            }
            Some(_) => {
                let text = include_str!("../../examples/proconio_stand_in.rs");
                let root =
                    Parser { workspace, is_shared: true }.text("proconio's stand-in", text)?;
                (STAND_IN.to_string(), root, HashMap::new())
            }
            None => break,
        };
        crates.push(Crate { module: Some(module), root, dependencies });
    }
    let own = library(problem.package).map(|library| library.name.as_str());
    crates[1..]
        .sort_by_key(|it| (it.module.as_deref() != own, it.module.as_deref() == Some(STAND_IN)));
    Ok(crates)
}

/// The names in `src/variants`, or none if the problem has no default variant.
pub fn variants(problem: Problem<'_>) -> Result<Vec<String>> {
    let Some(library) =
        library(problem.package).filter(|_| problem.setting("default-variant").is_some())
    else {
        return Ok(Vec::new());
    };
    let root = Parser { workspace: problem.workspace, is_shared: false }
        .root(library.src_path.as_ref())?;
    let part = root.parts.into_iter().find(|part| part.names[0] == "variants");
    let file = part.and_then(|part| part.file);
    Ok(file.iter().flat_map(File::modules).map(String::from).collect())
}

fn binary<'a>(problem: Problem<'a>, variant: Option<&str>, site: Site) -> Result<Crate<'a>> {
    let package = problem.package;
    let parser = Parser { workspace: problem.workspace, is_shared: false };
    let root = match library(package) {
        // The judge needs none of the command line.
        Some(Target { name, .. }) if problem.has_shared_cli() => {
            let variant = variant.map(|name| format!("variants::{name}::")).unwrap_or_default();
            let call = format!("judge_io::submit({name}::read, {name}::{variant}solve);");
            parser.text("the generated main", &format!("fn main() {{\n    {call}\n}}"))?
        }
        _ => {
            let main = package
                .targets
                .iter()
                .find(|target| target.is_bin() && target.name == problem.name());
            parser.root(main.context("the problem has no src/main.rs")?.src_path.as_ref())?
        }
    };
    let mut dependencies = dependencies(problem, package, site);
    dependencies
        .extend(library(package).map(|own| (own.name.clone(), Dependency::Member(package, own))));
    Ok(Crate { module: None, root, dependencies })
}

fn library(package: &Package) -> Option<&Target> {
    package.targets.iter().find(|target| target.is_lib())
}

fn dependencies<'a>(
    problem: Problem<'a>,
    package: &Package,
    site: Site,
) -> HashMap<String, Dependency<'a>> {
    let normal = package.dependencies.iter().filter(|it| it.kind == DependencyKind::Normal);
    let entry = |declared: &cargo_metadata::Dependency| {
        let name = declared.name.as_str();
        let member = problem.workspace.member(name).filter(|_| declared.path.is_some());
        let (name, dependency) = match member.and_then(|member| Some((member, library(member)?))) {
            Some((member, library)) => (library.name.as_str(), Dependency::Member(member, library)),
            None if site.crates().iter().any(|&(known, _)| known == name) => {
                (name, Dependency::OnTheJudge)
            }
            None if name == STAND_IN => (name, Dependency::StandIn),
            None => (name, Dependency::Unavailable),
        };
        (declared.rename.as_deref().unwrap_or(name).replace('-', "_"), dependency)
    };
    normal.map(entry).collect()
}

fn first_missing<'a>(crates: &[Crate<'a>]) -> Option<Dependency<'a>> {
    let is_gathered = |module| crates.iter().any(|it| it.module.as_deref() == Some(module));
    for user in crates {
        for file in user.root.kept_files() {
            let mut used = file.kept_words().filter_map(|word| user.dependency(file, word));
            if let Some(missing) =
                used.find(|it| it.module().is_some_and(|name| !is_gathered(name)))
            {
                return Some(missing);
            }
        }
    }
    None
}

/// One round of keeping the parts that kept code mentions. Says whether it found any.
fn keep_what_is_mentioned(crates: &[Crate<'_>]) -> bool {
    let files: Vec<&File> = crates.iter().flat_map(|it| it.root.kept_files()).collect();
    let (mut called, mut in_paths) = (HashSet::new(), HashSet::new());
    for file in &files {
        // Only a path reaches into another file's modules, unless a glob has opened them.
        let has_glob = file.kept_words().any(|word| word.name == "*");
        let mut previous = "";
        for word in file.kept_words() {
            if word.follows_dot || word.is_macro_call {
                called.insert(&word.name);
            }
            // `std::marker` is no mention of a module of ours called `marker`.
            if has_glob || word.role != Role::Alone && previous != "std" {
                in_paths.insert(&word.name);
            }
            previous = &word.name;
        }
    }
    let mut found = false;
    for file in &files {
        let here: HashSet<&String> = file.kept_words().map(|word| &word.name).collect();
        for part in file.parts.iter().filter(|part| !part.is_kept.get()) {
            let is_called = |name| !part.is_module && called.contains(name);
            if part
                .names
                .iter()
                .any(|name| here.contains(name) || in_paths.contains(name) || is_called(name))
            {
                part.is_kept.set(true);
                found = true;
            }
        }
    }
    found
}
