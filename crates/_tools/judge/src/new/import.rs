//! Samples that another tool has downloaded, as pages that have no statement.

use std::path::Path;

use anyhow::{Result, ensure};
use itertools::{Itertools, chain};
use judge_lang::tr;
use judge_problem::files::{entries, name_of, read_text, shown, stem_of};
use judge_problem::{Case, Sample, Suite, answer_beside};
use judge_statement::{Page, PageSample, Tolerance};

/// The task in a folder or a `.yml` file or, in a contest's folder, each task.
pub fn pages(path: &Path) -> Result<Vec<Page>> {
    let own = if path.is_dir() { Suite::in_folder(path) } else { Suite::of_cargo_compete(path)? };
    if !own.samples.is_empty() || !path.is_dir() {
        return Ok(vec![page(own)?]);
    }
    let mut tasks = Vec::new();
    for task in chain!(entries(path), entries(&path.join("test")), entries(&path.join("testcases")))
    {
        let is_listed = task.parent() != Some(path) || is_label(&stem_of(&task));
        let (name, suite) = if is_list(&task) && is_listed {
            (stem_of(&task), Suite::of_cargo_compete(&task)?)
        } else {
            (name_of(&task), Suite::in_folder(&task))
        };
        if !suite.samples.is_empty() || suite.is_interactive {
            tasks.push((name, suite));
        }
    }
    let (folder, expected) =
        (shown(path), "sample-1.in, test/sample-1.in, tests/sample-1.in, in_1.txt");
    ensure!(
        !tasks.is_empty(),
        tr!(
            "found no sample in {folder}: expected {expected} or testcases/a.yml",
            "{folder} にサンプルがありません。探したのは {expected}, testcases/a.yml です"
        )
    );
    let are_distinct = tasks.iter().map(|(name, _)| label(name).to_lowercase()).all_unique();
    let labelled = |(name, suite): (String, Suite)| {
        let label = if are_distinct { label(&name) } else { words(&name).join("-") };
        let mut page = page(suite)?;
        page.label = Some(label).filter(|label| !label.is_empty());
        Ok(page)
    };
    tasks.into_iter().map(labelled).collect()
}

/// Whether the file is named as cargo-compete's are.
pub fn is_list(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "yml" || extension == "yaml")
}

fn page(suite: Suite) -> Result<Page> {
    let mut page = Page::default();
    page.judging.interactive = suite.is_interactive;
    for (key, value) in suite.settings {
        match (key, value.parse()) {
            ("timeout", Ok(seconds)) => page.limits.timeout = Some(seconds),
            ("tolerance", Ok(error)) => page.judging.tolerance = Tolerance::Either(error),
            ("several-answers", _) => page.judging.several_answers = true,
            _ => {}
        }
    }
    for sample in suite.samples {
        let Case { name, input, expected } = match sample {
            Sample::Listed(_, case) => case,
            Sample::File(path) => Case {
                name: shown(&path),
                input: read_text(&path)?,
                expected: answer_beside(&path)?,
            },
        };
        match expected {
            Some(output) => page.samples.push(PageSample::verbatim(&input, &output)),
            None => page.unread_samples.push(name),
        }
    }
    Ok(page)
}

/// `E` for `E-Maze`, `c` for `c_dp` or `dp_c`, and `ab` for `typical90_ab`. Any other name is kept.
fn label(name: &str) -> String {
    match words(name)[..] {
        [first, ..] if is_label(first) => first.to_owned(),
        [.., last] if is_label(last) => last.to_owned(),
        [contest, last] if contest.ends_with(char::is_numeric) && last.len() <= 3 => {
            last.to_owned()
        }
        ref all => all.join("-"),
    }
}

/// Such as `a`, `F2`, `001` or `Ex`.
fn is_label(word: &str) -> bool {
    word.trim_end_matches(char::is_numeric).len() <= 1 || word.eq_ignore_ascii_case("ex")
}

fn words(name: &str) -> Vec<&str> {
    name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect()
}
