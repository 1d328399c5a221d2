//! `make test-judges`: every Rust solver's bundle, with its judge's own compiler.

use std::sync::Mutex;
use std::{panic, thread};

use anyhow::{Context, Result, bail};
use judge_runner::{Problem, Site, Workspace, say};

use crate::bundler::Bundler;

/// Each has a compiler of its own.
const BOTH: [Site; 2] = [Site::Paiza, Site::Atcoder];

pub fn test_judges(workspace: &Workspace) -> Result<()> {
    let jobs = Mutex::new(jobs(workspace)?.into_iter());
    let next = || jobs.lock().ok()?.next();
    let work = || {
        while let Some(problem) = next() {
            let (name, site) = (&problem.name, problem.settings.site);
            test(&problem).with_context(|| format!("{name} for {site}"))?;
        }
        Ok(())
    };
    thread::scope(|scope| {
        let cores = thread::available_parallelism()?.get();
        let workers = Vec::from_iter((0..cores).map(|_| scope.spawn(work)));
        let mut ends = workers.into_iter().map(|worker| worker.join());
        ends.try_for_each(|end| end.unwrap_or_else(|payload| panic::resume_unwind(payload)))
    })
}

/// A problem with flags of its own is held to both judges, and any other to its own.
fn jobs(workspace: &Workspace) -> Result<Vec<Problem>> {
    let mut jobs = Vec::new();
    for name in workspace.problems() {
        let mut problem = workspace.problem(Some(&name), &Vec::new())?;
        if problem.is_template() || !problem.is_solved_in_rust() {
            continue;
        }
        let sites = if problem.has_own_flags() { BOTH.into() } else { vec![problem.settings.site] };
        for site in sites {
            problem.settings.site = site;
            jobs.push(problem.clone());
        }
    }
    Ok(jobs)
}

fn test(problem: &Problem) -> Result<()> {
    problem.run_build()?;
    let bundler = Bundler::new(problem, problem.judge()?.patient())?;
    if let Some(advice) = bundler.toolchain.advice() {
        bail!(advice);
    }
    let variants = &bundler.solver.variants;
    let each = variants.iter().map(|name| Some(name.as_str()));
    for variant in each.chain(variants.is_empty().then_some(None)) {
        say!("ok: {}", bundler.bundle(variant)?.report);
    }
    Ok(())
}
