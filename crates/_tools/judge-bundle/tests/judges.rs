//! `make test-judges`: every Rust solver's bundle, with its judge's own compiler.

use judge_bundle::Bundler;
use judge_runner::{Site, Workspace};
use rstest::rstest;

/// A problem with flags of its own is held to both judges, and any other to its own.
#[rstest]
fn every_solver_is_bundled(#[values(Site::Paiza, Site::Atcoder)] site: Site) {
    let workspace = Workspace { root: judge_scratch::real_root().into() };
    for name in workspace.problems() {
        let mut problem = workspace.problem(Some(&name), &Vec::new()).unwrap();
        let has_this_compiler = problem.settings.site.habits().rustc == site.habits().rustc;
        if problem.has_own_flags() {
            problem.settings.site = site;
        } else if !has_this_compiler || problem.is_template() || !problem.is_solved_in_rust() {
            continue;
        }
        let bundler = Bundler::new(&problem, problem.judge().unwrap().patient()).unwrap();
        assert_eq!(bundler.toolchain.advice(), None);
        let variants = &bundler.solver.variants;
        let each = variants.iter().map(|name| Some(name.as_str()));
        for variant in each.chain(variants.is_empty().then_some(None)) {
            println!("ok: {}", bundler.bundle(variant).expect(&name).report);
        }
    }
}
