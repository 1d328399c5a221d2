//! `make test-judges`: every Rust solver's bundle, with its judge's own compiler.

use judge_bundle::RustBundler;
use judge_problem::{Site, Workspace};
use judge_runner::{Judge, build};
use rstest::rstest;

/// A problem with flags of its own is held to both judges, and any other to its own.
#[rstest]
fn every_solver_is_bundled(#[values(Site::Paiza, Site::Atcoder)] site: Site) {
    let workspace = Workspace::find().unwrap();
    let version = site.language("rust").version;
    for name in workspace.problems() {
        let mut problem = workspace.problem(Some(&name), &Vec::new()).unwrap();
        let has_this_compiler = problem.settings.site.language("rust").version == version;
        if problem.has_own_flags() {
            problem.settings.site = site;
        } else if !has_this_compiler || problem.is_template() || !problem.is_solved_in_rust() {
            continue;
        }
        build::run_setting(&problem).unwrap();
        let bundler = RustBundler::new(&problem, Judge::of(&problem).unwrap().patient()).unwrap();
        let each = bundler.variants().iter().map(|name| Some(name.as_str()));
        for variant in each.chain(bundler.variants().is_empty().then_some(None)) {
            let report = bundler.bundle(variant).expect(&name).report;
            assert!(report.contains(&format!("rustc {version}")), "install {version}: {report}");
            println!("ok: {report}");
        }
    }
}
