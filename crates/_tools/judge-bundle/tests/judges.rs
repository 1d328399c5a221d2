//! `make test-judges`: every Rust solver's bundle, with its judge's own compiler.

use judge_problem::files::{entries, stem_of};
use judge_problem::{Site, Workspace};
use rstest::rstest;

/// A problem with flags of its own is held to both judges, and any other to its own.
#[rstest]
fn every_solver_is_bundled(#[values(Site::Paiza, Site::Atcoder)] site: Site) {
    let workspace = Workspace::find().unwrap();
    let version = site.language("rust").version;
    for name in workspace.problems() {
        let mut problem =
            workspace.problem(Some(&name), &vec![("timeout".into(), "100".into())]).unwrap();
        let has_this_compiler = problem.settings.site.language("rust").version == version;
        if problem.has_own_flags() {
            problem.settings.site = site;
        } else if !has_this_compiler || problem.is_template() || !problem.is_solved_in_rust() {
            continue;
        }
        let files = entries(&problem.folder.join("src/variants"));
        let variants = Vec::from_iter(files.iter().map(|it| stem_of(it)).filter(|it| it != "mod"));
        let each = variants.iter().map(|name| Some(name.as_str()));
        for variant in each.chain(variants.is_empty().then_some(None)) {
            let report = judge_bundle::bundle(&problem, variant).expect(&name).report;
            assert!(report.contains(&format!("rustc {version}")), "install {version}: {report}");
            println!("ok: {report}");
        }
    }
}
