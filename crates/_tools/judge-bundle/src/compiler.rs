//! A judge's compiler and crates, as near as this machine has them.

use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, bail};
use judge_runner::{JudgeCrate, Site, cargo};
use rayon::prelude::*;
use tempfile::TempDir;

use crate::editions::{self, MEANINGS};
use crate::graph::{Crate, Graph, artifacts, extern_args};
use crate::link::Outside;
use crate::rustc::{self, Rustc};
use crate::source::Source;

const BUILD: &str = "--emit=link -O";
const MANIFEST: &str = "lib.path = 'lib.rs'\nworkspace.resolver = '3'\n[package]\n\
                        name = 'judge-crates'\nedition = '2024'\n[dependencies]\n";

pub struct Compiler {
    program: String,
    pub version: String,
    /// How to get the judge's own version, unless this is it.
    pub advice: Option<String>,
}

impl Compiler {
    /// The judge's version of rustc if it is installed, or else the usual one.
    pub fn find(site: Site) -> Result<Self> {
        let wanted = if site == Site::Paiza { "1.70" } else { "1.89" };
        let variable = format!("{site}_RUSTC").to_uppercase();
        let given = env::var(&variable).ok().filter(|it| !it.is_empty());
        let program = given.or_else(|| from_rustup(wanted)).unwrap_or_else(rustc::usual);
        let version = ask(&program, &["-V"]).and_then(|it| it.split(' ').nth(1).map(String::from));
        let version = version.with_context(|| format!("cannot run {program}"))?;
        let advice = format!(
            "For {site}'s rustc, run `rustup toolchain install {wanted}` or set {variable}."
        );
        Ok(Compiler { advice: (!version.starts_with(wanted)).then_some(advice), program, version })
    }

    /// Mends and compiles a bundle as its judge needs. Gives a folder with the program `main`.
    pub fn build(&self, graph: &Graph, source: &mut Source, outside: &Outside) -> Result<TempDir> {
        let ((external, usual), tokens, site) = (outside, source.tokens(), graph.site);
        let has_cfg = |at| tokens.attribute(at, "cfg").is_some();
        let mut reads = tokens.find("include|include_str|include_bytes|env ! (|[|{");
        if let Some(at) = reads.find(|&at| !tokens.parents(at).chain([at]).any(has_cfg)) {
            let place = &source.origin(tokens[at].range.start).place;
            bail!("{place}: cannot bundle `{}!`: the judge gets one file", tokens[at].text);
        }
        // What a procedural macro writes may name the other crates.
        let all = external.iter().any(|it| it.built.target.is_proc_macro() && tokens.has(&it.name));
        let mut named = external.clone();
        named.retain(|it| all || tokens.has(&it.name));
        let judges = Rustc::new(&self.program, site, self.externs(graph, &named)?)?;
        let mut runs = vec![(&judges, "2024", BUILD)];
        if site == Site::Paiza {
            editions::downgrade(source, usual, &judges)?;
            runs = vec![(&judges, "2015", BUILD), (&judges, "2018", ""), (&judges, "2021", "")];
            // Only a newer rustc knows edition 2024, and how the older ones differ from it.
            runs.extend([(usual, "2024", ""), (usual, "2018", MEANINGS)]);
        }
        named.retain(|it| site.crates().iter().all(|known| known.library != it.name));
        let passes = |&(rustc, edition, flags): &(&Rustc, &str, &str)| {
            let remarks = rustc.run(source, edition, flags)?;
            let Some(error) = remarks.iter().find(|it| it.is_error()) else {
                return editions::refuse_other_meanings(source, &remarks);
            };
            let (said, version) = (&error.0.message, &self.version);
            let mut words = said.split(['`', ':']).filter(|_| error.is("E0432 E0433 E0463"));
            let cause = match words.find(|word| named.iter().any(|it| it.name == *word)) {
                Some(name) => format!("cannot bundle the crate `{name}` for {site}"),
                None => format!("{said}\n{site} needs code for rustc {version}, edition {edition}"),
            };
            Err(error.refusal(source, &cause))
        };
        runs.par_iter().map(passes).find_first(Result::is_err).transpose()?;
        Ok(judges.folder)
    }

    /// Builds the judge's versions of those crates that it has. Cargo keeps them for next time.
    fn externs(&self, graph: &Graph, named: &[&Crate]) -> Result<Vec<String>> {
        let (Graph { problem, site, target, .. }, mut used) = (graph, Vec::new());
        let mut manifest = MANIFEST.to_string();
        for JudgeCrate { package, library, version, features } in site.crates() {
            let Some(ours) = named.iter().find(|it| it.name == library) else { continue };
            manifest += &format!("{package} = {{ version='={version}', features={features:?} }}\n");
            let here = ours.built.package_id.repr.rsplit(['@', '#']).next().unwrap_or(version);
            if here != version {
                eprintln!("warning: {package} is {here} here, but {version} on {site}.");
            }
            used.push((library, format!("#{package}@{version}")));
        }
        if used.is_empty() {
            return Ok(Vec::new());
        }
        let cache = target.join("judge-crates").join(&self.version);
        let file = cache.join("for").join(&problem.name).join("Cargo.toml");
        let is_known = fs::read_to_string(&file).is_ok_and(|old| old == manifest);
        if !is_known {
            fs::create_dir_all(file.with_file_name(""))?;
            // The workspace's lock file spares downloads of other versions.
            fs::copy(problem.root.join("Cargo.lock"), file.with_extension("lock"))?;
            fs::write(file.with_file_name("lib.rs"), "").and(fs::write(&file, manifest))?;
        }
        let mut build = cargo(&problem.root, "build");
        build.arg("--release").arg("--manifest-path").arg(file).arg("--target-dir").arg(cache);
        let built = artifacts(build.args(is_known.then_some("-q")).env("RUSTC", &self.program))?;
        let library = |id| built.iter().find(|it| it.package_id.repr.ends_with(id));
        let args = used.iter().filter_map(|(name, id)| Some(extern_args(name, library(id)?)));
        Ok(args.flatten().collect())
    }
}

fn ask(program: &str, args: &[&str]) -> Option<String> {
    String::from_utf8(Command::new(program).args(args).output().ok()?.stdout).ok()
}

fn from_rustup(version: &str) -> Option<String> {
    // Asking for a toolchain that is not listed would make rustup download it.
    let list = ask("rustup", &["toolchain", "list"])?;
    let name = list.split_whitespace().find(|name| name.starts_with(version))?;
    Some(ask("rustup", &["which", "--toolchain", name, "rustc"])?.trim().into())
}
