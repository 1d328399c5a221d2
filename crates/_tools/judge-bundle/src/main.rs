//! `make bundle` and `make test-judges`. `bundler` has the steps, in order.

mod bundler;
mod compiler;
mod editions;
mod graph;
mod link;
mod load;
mod macros;
mod paths;
mod prune;
mod rustc;
mod save;
mod source;
mod tokens;
mod verify;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use clap::Parser;
use itertools::{Itertools, iproduct};
use judge_runner::{Role, Site};
use judge_runner::{SettingFlags, Workspace, say};
use rayon::iter::{ParallelBridge, ParallelIterator};

use crate::bundler::Bundler;

/// Writes a solver as one source file for a judge
#[derive(Parser)]
struct Options {
    /// The problem [default: the one that was edited last]
    problem: Option<String>,
    /// One of the problem's algorithms [default: the one that the solver uses]
    #[arg(long)]
    variant: Option<String>,
    /// The file to write, or - to print [default: target/bundle/PROBLEM.rs]
    #[arg(long, value_parser = judge_runner::user_path)]
    out: Option<PathBuf>,
    /// Write nothing, but try every bundle with the judges' own compilers
    #[arg(long, exclusive = true)]
    test_judges: bool,
    #[command(flatten)]
    settings: SettingFlags,
}

fn main() -> ExitCode {
    let options = Options::parse();
    let run = |it| if options.test_judges { test_judges(&it) } else { bundle(&it, &options) };
    judge_runner::finish(Workspace::find().and_then(run).map(|()| ExitCode::SUCCESS))
}

fn bundle(workspace: &Workspace, options: &Options) -> Result<()> {
    let problem = workspace.problem(options.problem.as_deref(), &options.settings.given())?;
    let bundler = Bundler::new(&problem, false)?;
    let (text, report) = bundler.bundle(options.variant.as_deref())?;
    let usual = bundler.graph.target.join(format!("bundle/{}.rs", problem.name));
    let out = options.out.as_ref().unwrap_or(&usual);
    bundler.compiler.advice.filter(|_| !usual.exists()).inspect(|advice| eprintln!("{advice}"));
    if out.as_os_str() == "-" {
        say!("{}", text.trim_end());
        eprintln!("Printed {report}");
    } else {
        let kept = save::write(out, &text, *out == usual)?;
        kept.inspect(|it| say!("Kept your edited bundle as {}.", problem.shown(it)));
        say!("Wrote {}: {report}", problem.shown(out));
    }
    Ok(())
}

/// A problem with flags of its own is held to both judges, and any other to its own.
fn test_judges(workspace: &Workspace) -> Result<()> {
    let test = |name: &str, site: Site| {
        let mut problem = workspace.problem(Some(name), &Vec::new())?;
        let is_meant = problem.settings.site == site || problem.has_own_flags();
        if is_meant && !problem.is_template() && !problem.settings.has(Role::Cmd) {
            problem.settings.site = site;
            let bundler = Bundler::new(&problem, true)?;
            bundler.compiler.advice.iter().try_for_each(|advice| bail!("{advice}"))?;
            for variant in bundler.variants.iter().map(|it| Some(&**it)).pad_using(1, |_| None) {
                say!("ok: {}", bundler.bundle(variant)?.1);
            }
        }
        anyhow::Ok(())
    };
    let jobs = iproduct!(workspace.problems(), [Site::Paiza, Site::Atcoder]).par_bridge();
    jobs.try_for_each(|(name, site)| test(&name, site).context(format!("{name} for {site}")))
}
