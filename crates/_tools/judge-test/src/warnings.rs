//! What a problem's tests would pass over in silence.

use std::path::Path;

use judge_lang::tr;
use judge_problem::files::read_text;
use judge_problem::{Problem, Role};

/// `test_sources` are the first files of the problem's test programs.
pub fn of(problem: &Problem, test_sources: &[&Path]) -> Vec<String> {
    let no_sample = lacks_samples(problem).map(|lack| tr!("warning: {lack}", "警告: {lack}"));
    // With no test program, it either did not build or is tested without Rust.
    let unused = [unused_helpers(problem, test_sources), unused_unit_tests(problem, test_sources)];
    let unused = unused.into_iter().flatten().filter(|_| !test_sources.is_empty());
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

fn unused_helpers(problem: &Problem, test_sources: &[&Path]) -> Option<String> {
    let has_helper =
        [Role::Gen, Role::Ref, Role::Validator].iter().any(|&role| problem.settings.has(role));
    let has_small_inputs = test_sources.iter().any(|source| holds(source, "problem_tests!"));
    let name = &problem.name;
    (has_helper && !has_small_inputs).then(|| {
        tr!(
            "warning: the tests of {name} run only samples. make check uses GEN, REF and VALIDATOR.",
            "警告: {name} のテストはサンプルだけを実行します。\
             GEN、REF、VALIDATOR は make check で使われます。"
        )
    })
}

/// A shipped problem's manifest turns them off, to save building a program that holds no test.
fn unused_unit_tests(problem: &Problem, test_sources: &[&Path]) -> Option<String> {
    let main = problem.folder.join("src/main.rs");
    (holds(&main, "#[test]") && !test_sources.contains(&main.as_path())).then(|| {
        tr!(
            "warning: the tests in {} are not run. Remove `test = false` from its Cargo.toml.",
            "警告: {} の中のテストは実行されません。Cargo.toml の `test = false` を消してください。",
            problem.shown(&main)
        )
    })
}

fn holds(file: &Path, code: &str) -> bool {
    read_text(file).is_ok_and(|text| text.contains(code))
}
