//! Compiles a bundle as its judge would, as near as this machine can.

use std::path::Path;
use std::process::Command;
use std::{env, panic, thread};

use anyhow::{Context, Result};
use judge_lang::tr;
use judge_problem::files::{self, cache_folder, read_text};
use judge_problem::{JudgeCrate, Site, warn};
use judge_runner::build::folder_for;
use judge_runner::cargo::{Artifact, cargo};

use super::code::Code;
use super::crates::{Crate, CrateGraph, artifacts};
use super::editions::{self, OTHER_DROP_TIME, OTHER_ITERATOR};
use super::link::Linked;
use super::load;
use super::rustc::{Edition, Remark, Rustc, RustcTask, UNRESOLVED_PATH};
use crate::version::{self, answer};

const MANIFEST: &str = "\
lib.path = 'lib.rs'
workspace.resolver = '3'
[package]
name = 'judge-crates'
edition = '2024'
[dependencies]
";

pub struct Compiler<'a> {
    pub graph: &'a CrateGraph<'a>,
    pub toolchain: &'a Toolchain,
    pub linked: &'a Linked<'a>,
}

/// One run of a compiler, which the bundle must pass.
struct CompilerRun<'a>(&'a Rustc, Edition, RustcTask<'a>);

impl Compiler<'_> {
    /// Builds `code` into the file `program`. Gives the text as it was mended for the judge.
    pub fn build(&self, code: &Code, program: &Path) -> Result<String> {
        load::refuse_other_includes(code)?;
        let (site, ours) = (self.graph.site, &self.linked.rustc);
        let named = self.crates_named_in(code);
        let built = judges_crates(&named, self.graph, self.toolchain)?;
        let libraries = built.iter().map(|(name, library)| (name.as_str(), library));
        let judges = &Rustc::new(&self.toolchain.program, self.graph).with(libraries);

        if let Some(edition) = site.facts().edition {
            self.pass_all(
                code,
                &[CompilerRun(judges, edition.parse()?, RustcTask::Build(program))],
            )?;
            return Ok(code.text.clone());
        }
        let code = editions::downgrade(code, ours, judges)?;
        let other_meanings = [OTHER_ITERATOR, OTHER_DROP_TIME].concat();
        let passes = [
            CompilerRun(judges, 2015, RustcTask::Build(program)),
            CompilerRun(judges, 2018, RustcTask::Check),
            CompilerRun(judges, 2021, RustcTask::Check),
            // Only a newer rustc knows edition 2024, and how the older ones differ from it.
            CompilerRun(ours, 2024, RustcTask::Check),
            CompilerRun(ours, 2018, RustcTask::Lint(&other_meanings)),
        ];
        self.pass_all(&code, &passes)?;
        Ok(code.text)
    }

    /// The crates outside the bundle that it may still use.
    fn crates_named_in(&self, code: &Code) -> Vec<&Crate> {
        let (tokens, external) = (code.tokens(), &self.linked.external);
        let named = Vec::from_iter(external.iter().copied().filter(|used| tokens.has(&used.name)));
        // What a procedural macro writes may name any of the others.
        let has_macro = named.iter().any(|used| used.built.kind == "proc-macro");
        if has_macro { external.clone() } else { named }
    }

    /// Runs them side by side, and reports the first that fails.
    fn pass_all(&self, code: &Code, passes: &[CompilerRun]) -> Result<()> {
        let text = code.text.as_str();
        let results: Vec<_> = thread::scope(|scope| {
            let start = |&CompilerRun(rustc, edition, task)| {
                scope.spawn(move || Rustc::run(rustc, text, edition, task))
            };
            let running = Vec::from_iter(passes.iter().map(start));
            running.into_iter().map(|run| run.join()).collect()
        });
        for (&CompilerRun(_, edition, _), result) in passes.iter().zip(results) {
            let remarks = result.unwrap_or_else(|payload| panic::resume_unwind(payload))?;
            if let Some(error) = remarks.iter().find(|remark| remark.is_error) {
                return Err(error.refusal(code, &self.cause(error, edition)));
            }
            editions::refuse_other_meanings(code, &remarks)?;
        }
        Ok(())
    }

    fn cause(&self, error: &Remark, edition: Edition) -> String {
        let (site, version) = (self.graph.site, &self.toolchain.version);
        let is_missing = |name: &&str| {
            self.linked.external.iter().any(|used| used.name == *name)
                && site.crates().iter().all(|known| known.library != *name)
        };
        let mut words = error.quoted().flat_map(|path| path.split("::"));
        match words.find(is_missing).filter(|_| error.is(UNRESOLVED_PATH)) {
            Some(name) => tr!(
                "cannot bundle the crate `{name}` for {site}",
                "クレート `{name}` は {site} にないため、提出用ファイルでは使えません"
            ),
            None => tr!(
                "{}\n{site} needs code for rustc {version}, edition {edition}",
                "{}\n{site} には、rustc {version}、エディション {edition} で通るコードが必要です",
                error.message
            ),
        }
    }
}

/// The rustc that is nearest to a judge's.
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

fn from_rustup(version: &str) -> Option<String> {
    // Asking for a toolchain that is not listed would make rustup download it.
    let list = answer(Command::new("rustup").args(["toolchain", "list"]))?;
    let name = list.split_whitespace().find(|name| name.starts_with(version))?;
    answer(Command::new("rustup").args(["which", "--toolchain", name, "rustc"]))
}

/// Builds the judge's versions of those of these crates that it has, and names each.
fn judges_crates(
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
