//! Compiles a bundle as its judge would, as near as this machine can.

use std::env;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use judge_lang::tr;
use judge_problem::files::{self, cache_folder, cannot_run, read_text};
use judge_problem::{JudgeCrate, Site, caution};
use judge_runner::build::folder_for;
use judge_runner::cargo::{Artifact, UNRESOLVED_PATH, cargo};

use super::code::RustCode;
use super::crates::{Crate, CrateGraph, artifacts};
use super::editions::{self, OTHER_DROP_TIME, OTHER_ITERATOR};
use super::link::Linked;
use super::load;
use super::rustc::{Edition, Remark, Rustc, RustcTask};
use crate::version::{self, answer};

const MANIFEST: &str = "\
lib.path = 'lib.rs'
workspace.resolver = '3'
[package]
name = 'judge-crates'
edition = '2024'
[dependencies]
";

/// The rustc that is nearest to the judge's, for one linked text.
pub struct JudgesRustc<'a> {
    graph: &'a CrateGraph<'a>,
    linked: &'a Linked<'a>,
    program: String,
    /// Such as `1.70.0`.
    pub version: String,
}

impl<'a> JudgesRustc<'a> {
    /// The judge's version of rustc if it is installed, or else the usual one.
    pub fn find(graph: &'a CrateGraph, linked: &'a Linked) -> Result<Self> {
        let wanted = graph.site.language("rust").version;
        let variable = if graph.site == Site::Atcoder { "ATCODER_RUSTC" } else { "PAIZA_RUSTC" };
        let given = env::var(variable).ok().filter(|path| !path.is_empty());
        let program = given.or_else(|| from_rustup(wanted)).unwrap_or(graph.rustc.clone());
        let version =
            version::of(&mut Command::new(&program)).with_context(|| cannot_run(&program))?;
        Ok(JudgesRustc { graph, linked, program, version })
    }

    /// Builds `code` into the file `program`. Gives the text as it was mended for the judge.
    pub fn build(&self, code: &RustCode, program: &Path) -> Result<String> {
        load::refuse_other_includes(code)?;
        let (site, ours) = (self.graph.site, &self.linked.rustc);
        let built = self.judges_crates(&self.crates_named_in(code))?;
        let libraries = built.iter().map(|(name, library)| (name.as_str(), library));
        let judges = &Rustc::new(&self.program, self.graph, libraries);

        if let Some(edition) = site.facts().edition {
            self.pass(code, judges, edition.parse()?, RustcTask::Build(program))?;
            return Ok(code.text.clone());
        }
        let code = editions::downgrade(code, ours, judges)?;
        self.pass(&code, judges, 2015, RustcTask::Build(program))?;
        self.pass(&code, judges, 2021, RustcTask::Check)?;
        // Only a newer rustc knows edition 2024, and how the older ones differ from it.
        self.pass(&code, ours, 2024, RustcTask::Check)?;
        self.pass(&code, ours, 2018, RustcTask::Lint(&[OTHER_ITERATOR, OTHER_DROP_TIME].concat()))?;
        Ok(code.text)
    }

    /// The crates outside the bundle that it may still use.
    fn crates_named_in(&self, code: &RustCode) -> Vec<&Crate> {
        let (tokens, external) = (code.tokens(), &self.linked.external);
        let named = Vec::from_iter(external.iter().copied().filter(|used| tokens.has(&used.name)));
        // What a procedural macro writes may name any of the others.
        let has_macro = named.iter().any(|used| used.built.kind == "proc-macro");
        if has_macro { external.clone() } else { named }
    }

    /// One run of a compiler, which the bundle must pass.
    fn pass(
        &self,
        code: &RustCode,
        rustc: &Rustc,
        edition: Edition,
        task: RustcTask,
    ) -> Result<()> {
        let remarks = rustc.run(&code.text, edition, task)?;
        match remarks.iter().find(|remark| remark.is_error) {
            Some(error) => Err(error.refusal(code, &self.cause(error, edition))),
            None => editions::refuse_other_meanings(code, &remarks),
        }
    }

    fn cause(&self, error: &Remark, edition: Edition) -> String {
        let (site, version) = (self.graph.site, &self.version);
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

    /// Builds the judge's versions of those of these crates that it has, and names each.
    fn judges_crates(&self, wanted: &[&Crate]) -> Result<Vec<(String, Artifact)>> {
        let site = self.graph.site;
        let (mut manifest, mut used) = (MANIFEST.to_string(), Vec::new());
        for known in site.crates() {
            let JudgeCrate { package, library, version, .. } = &known;
            let Some(ours) = wanted.iter().find(|ours| ours.name == *library) else { continue };
            let here = ours.built.package_id.rsplit(['@', '#']).next().unwrap_or(version);
            if here != *version {
                caution!(
                    "warning: {package} is {here} here, but {version} on {site}.",
                    "警告: {package} は手元では {here} ですが、{site} では {version} です。"
                );
            }
            manifest += &known.manifest_line();
            used.push((library.clone(), format!("#{package}@{version}")));
        }
        if used.is_empty() {
            return Ok(Vec::new());
        }
        let built = self.build_manifest(&manifest)?;
        let find =
            |id: &str| built.iter().find(|library| library.package_id.ends_with(id)).cloned();
        Ok(used.into_iter().filter_map(|(name, id)| Some((name, find(&id)?))).collect())
    }

    fn build_manifest(&self, manifest: &str) -> Result<Vec<Artifact>> {
        let (package, _turn) = folder_for((manifest, &self.version))?;
        let path = package.join("Cargo.toml");
        let mut build = cargo(&self.graph.root, "build");
        if path.exists() {
            build.arg("--quiet");
        } else {
            // The solver's lock file spares downloads of other versions.
            let lock = read_text(&self.graph.root.join("Cargo.lock"))?;
            files::replace(&package.join("Cargo.lock"), lock)?;
            files::replace(&package.join("lib.rs"), "")?;
            files::replace(&path, manifest)?;
        }
        // A lone source file was built there too, so its crates may be compiled already.
        let built = cache_folder()?.join("rust");
        build.arg("--release").arg("--manifest-path").arg(path).arg("--target-dir").arg(built);
        artifacts(build.env("RUSTC", &self.program))
    }
}

fn from_rustup(version: &str) -> Option<String> {
    // Asking for a toolchain that is not listed would make rustup download it.
    let list = answer(Command::new("rustup").args(["toolchain", "list"]))?;
    let name = list.split_whitespace().find(|name| name.starts_with(version))?;
    answer(Command::new("rustup").args(["which", "--toolchain", name, "rustc"]))
}
