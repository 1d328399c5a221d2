//! `make bundle`: a solver and what it needs, as one file that a judge accepts.
//!
//! `parse` reads a crate into files, `crates` picks the parts that are needed, `rewrite` mends
//! their paths, `text` splices them together and `verify` compiles and runs the result.

mod crates;
mod file;
mod items;
mod macros;
mod parse;
mod rewrite;
mod site;
mod text;
mod verify;
mod words;
pub mod workspace;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use self::site::Site;
use self::text::Bundle;
use self::verify::Compiler;
use self::workspace::{Problem, Workspace};
use judge::say;

/// How every bundle begins, and so how we know that a file may be replaced.
const MARK: &str = "// Written by `make bundle`";

#[derive(clap::Args)]
pub struct Options {
    problem: String,
    /// One of the problem's algorithms [default: the one that the solver uses]
    #[arg(long)]
    variant: Option<String>,
    /// The judge that will compile it [default: the problem's own]
    #[arg(long, ignore_case = true)]
    judge: Option<Site>,
    /// The file to write [default: target/bundle/PROBLEM.rs]
    #[arg(long, value_parser = judge::user_path)]
    out: Option<PathBuf>,
}

pub fn run(workspace: &Workspace, options: &Options) -> Result<()> {
    let problem = workspace.problem(&options.problem)?;
    let site = options.judge.map_or_else(|| Site::of(problem), Ok)?;
    let variant = options.variant.as_deref().or(problem.setting("default-variant"));
    let default = workspace.target().join(format!("bundle/{}.rs", problem.name()));
    let out = options.out.as_ref().unwrap_or(&default);
    let shown = workspace.relative(out).display();
    ensure!(may_replace(out), "{shown} exists and is not a bundle: remove it, or give another OUT");
    if let Some(variant) = variant {
        let known = crates::variants(problem)?;
        ensure!(!known.is_empty(), "{} has no variants: leave VARIANT out", problem.name());
        ensure!(
            known.iter().any(|known| known == variant),
            "expected VARIANT= one of {}, found {variant:?}",
            known.join(", ")
        );
    }

    let bundle = assemble(problem, variant, site)?;
    let compiler = Compiler::find(workspace, site)?;
    let samples = compiler.verify(problem, &bundle)?;
    let folder = out.parent().map_or(Ok(()), fs::create_dir_all);
    folder
        .and_then(|()| fs::write(out, &bundle.text))
        .with_context(|| format!("cannot write {shown}"))?;

    say!("Wrote {shown}: {}", report(problem, variant, site, &bundle, &compiler, samples));
    if !compiler.is_the_judges() {
        let version = site.rust_version();
        say!("To hold it to rustc {version} too, first run: rustup toolchain install {version}");
    }
    Ok(())
}

/// The shared command line's problems are held to both judges, and a user's to its own.
pub fn test_judges(workspace: &Workspace) -> Result<()> {
    for site in [Site::Paiza, Site::Atcoder] {
        let compiler = Compiler::find(workspace, site)?;
        let (version, variable) = (site.rust_version(), site.variable());
        ensure!(
            compiler.is_the_judges(),
            "{site} needs rustc {version}: run `rustup toolchain install {version}`, \
             or set {variable} to its path"
        );
        for problem in workspace.problems() {
            if !problem.has_shared_cli() && Site::of(problem)? != site {
                continue;
            }
            let variants = crates::variants(problem)?;
            let only = variants.is_empty().then_some(None);
            for variant in variants.iter().map(|name| Some(name.as_str())).chain(only) {
                let failed = || title(problem, variant, site);
                let bundle = assemble(problem, variant, site).with_context(failed)?;
                let samples = compiler.verify(problem, &bundle).with_context(failed)?;
                say!("ok: {}", report(problem, variant, site, &bundle, &compiler, samples));
            }
        }
    }
    Ok(())
}

fn assemble(problem: Problem<'_>, variant: Option<&str>, site: Site) -> Result<Bundle> {
    let crates = crates::gather(problem, variant, site)?;
    Bundle::new(
        format!("{MARK}: {}.\n#![allow(unused)]\n\n", title(problem, variant, site)),
        &crates,
        site,
    )
}

fn may_replace(path: &Path) -> bool {
    !path.is_file()
        || fs::read(path).is_ok_and(|old| old.is_empty() || old.starts_with(MARK.as_bytes()))
}

fn title(problem: Problem<'_>, variant: Option<&str>, site: Site) -> String {
    let variant = variant.map(|name| format!(" ({name})")).unwrap_or_default();
    format!("{}{variant} for {site}", problem.name())
}

fn report(
    problem: Problem<'_>,
    variant: Option<&str>,
    site: Site,
    bundle: &Bundle,
    compiler: &Compiler,
    samples: usize,
) -> String {
    let (title, size) = (title(problem, variant, site), bundle.text.len() as f64 / 1e3);
    let samples = match samples {
        0 => "has no samples to run".to_string(),
        1 => "passes its sample".to_string(),
        _ => format!("passes {samples} samples"),
    };
    format!("{title}, {size:.1} KB. It builds with rustc {} and {samples}.", compiler.version)
}
