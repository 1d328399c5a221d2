//! What a problem's tests would pass over in silence.

use std::path::Path;

use judge_lang::tr;
use judge_problem::Problem;
use judge_problem::files::read_text;

/// `test_sources` are the first files of the problem's test programs.
pub fn of(problem: &Problem, test_sources: &[&Path]) -> Vec<String> {
    let no_sample = lacks_samples(problem).map(|lack| tr!("warning: {lack}", "警告: {lack}"));
    // With no test program, it either did not build or is tested without Rust.
    let unused = unused_unit_tests(problem, test_sources).filter(|_| !test_sources.is_empty());
    no_sample.into_iter().chain(unused).chain(problem.warnings.clone()).collect()
}

pub fn lacks_samples(problem: &Problem) -> Option<String> {
    let name = &problem.name;
    problem.sample_list.is_empty().then(|| {
        tr!(
            "{name} has no sample: put NAME.in and NAME.out in samples/{name}.",
            "{name} にはサンプルがありません。samples/{name} に NAME.in と NAME.out を置いてください。"
        )
    })
}

/// A shipped problem's manifest turns them off, to save building a program that holds no test.
fn unused_unit_tests(problem: &Problem, test_sources: &[&Path]) -> Option<String> {
    let main = problem.folder.join("src/main.rs");
    let has_tests = read_text(&main).is_ok_and(|text| text.contains("#[test]"));
    (has_tests && !test_sources.contains(&main.as_path())).then(|| {
        tr!(
            "warning: the tests in {} are not run. Remove `test = false` from its Cargo.toml.",
            "警告: {} の中のテストは実行されません。Cargo.toml の `test = false` を消してください。",
            problem.shown(&main)
        )
    })
}
