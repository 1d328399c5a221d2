//! Samples that another tool has downloaded: oj, atcoder-cli, atcoder-tools or cargo-compete.

use anyhow::{Context, Result, bail, ensure};
use judge_lang::tr;
use judge_runner::{foreign_samples, read_text};
use judge_statement::{Page, Sample, Tolerance};
use std::fs;
use std::path::{Path, PathBuf};
use yaml_rust2::parser::Parser;
use yaml_rust2::{Event, Yaml, YamlLoader};

/// A longer name of a folder or a file is not that of a contest's task.
const MOST_LABEL_BYTES: usize = 3;
const MOST_NESTING: usize = 16;

/// The task in the folder or, in a contest's folder, each task.
pub(crate) fn pages(folder: &Path) -> Result<Vec<Page>> {
    if !foreign_samples(folder).is_empty() {
        return Ok(vec![pairs(folder)?]);
    }
    let mut pages = Vec::new();
    for path in [entries(folder), entries(&folder.join("testcases"))].concat() {
        let is_kept_as_one = path.parent().is_some_and(|parent| parent.ends_with("testcases"));
        let label = label(&path);
        let mut page = if is_suite(&path) && (is_kept_as_one || label.is_some()) {
            suite(&path, &read_text(&path)?)?
        } else if label.is_some() && !foreign_samples(&path).is_empty() {
            pairs(&path)?
        } else {
            continue;
        };
        page.label = label;
        pages.push(page);
    }
    let expected = "sample-1.in, test/sample-1.in, tests/sample-1.in, in_1.txt";
    ensure!(
        !pages.is_empty(),
        tr!(
            "found no sample in {}: expected {expected} or testcases/a.yml",
            "{} にサンプルがありません。探したのは {expected}, testcases/a.yml です",
            folder.display()
        )
    );
    Ok(pages)
}

/// Whether the file is named as cargo-compete's are.
pub(crate) fn is_suite(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "yml" || extension == "yaml")
}

/// One of cargo-compete's files, which has the limit and the comparison too.
pub(crate) fn suite(path: &Path, text: &str) -> Result<Page> {
    let failed = || tr!("cannot read {}", "{} を読めません", path.display());
    ensure_plain(text).with_context(failed)?;
    let documents = YamlLoader::load_from_str(text).with_context(failed)?;
    let suite = documents.first().unwrap_or(&Yaml::Null);
    let mut page = Page::default();
    page.judging.interactive = suite["type"].as_str() == Some("Interactive");
    page.judging.several_answers = !suite["match"]["Checker"].is_badvalue();
    let error = |kind| {
        scalar(&suite["match"]["Float"][kind])?
            .parse::<f64>()
            .ok()
            .filter(|error| (0.0..1.0).contains(error))
    };
    page.judging.tolerance = match (error("absolute_error"), error("relative_error")) {
        (Some(absolute), Some(relative)) => Tolerance::Either(absolute.max(relative)),
        (Some(error), None) | (None, Some(error)) => Tolerance::OneKind(error),
        (None, None) if suite["match"]["Float"].is_badvalue() => Tolerance::None,
        (None, None) => Tolerance::Unread,
    };
    if let Some(time) = scalar(&suite["timelimit"]) {
        page.limits.set_time(&format!("timelimit: {time}"));
    }
    for (number, case) in (1..).zip(suite["cases"].as_vec().into_iter().flatten()) {
        match scalar(&case["in"]).zip(scalar(&case["out"])) {
            Some((input, output)) => page.samples.push(Sample::verbatim(&input, &output)),
            None => {
                page.unread_samples.push(scalar(&case["name"]).unwrap_or(format!("case {number}")))
            }
        }
    }
    if suite["cases"].is_badvalue() && !page.judging.interactive {
        bail!(tr!(
            "{} has no `cases`, so it is not a file of cargo-compete's",
            "{} には `cases` がありません。cargo-compete のファイルではないようです",
            path.display()
        ));
    }
    Ok(page)
}

/// Aliases can grow without end when they are expanded, and nesting can fill the stack.
fn ensure_plain(yaml: &str) -> Result<()> {
    let (mut parser, mut depth) = (Parser::new_from_str(yaml), 0);
    loop {
        let (event, at) = parser.next_token()?;
        match event {
            Event::StreamEnd => return Ok(()),
            Event::SequenceStart(..) | Event::MappingStart(..) => depth += 1,
            Event::SequenceEnd | Event::MappingEnd => depth -= 1,
            _ => {}
        }
        ensure!(
            depth <= MOST_NESTING && !matches!(event, Event::Alias(_)),
            tr!(
                "line {}: aliases, and nesting deeper than {MOST_NESTING}, are not read",
                "{} 行目: エイリアスと、{MOST_NESTING} 段より深い入れ子は読めません",
                at.line()
            )
        );
    }
}

fn scalar(value: &Yaml) -> Option<String> {
    match value {
        Yaml::String(text) | Yaml::Real(text) => Some(text.clone()),
        Yaml::Integer(number) => Some(number.to_string()),
        _ => None,
    }
}

fn pairs(folder: &Path) -> Result<Page> {
    let mut page = Page::default();
    for (input, output) in foreign_samples(folder) {
        if output.exists() {
            page.samples.push(Sample::verbatim(&read_text(&input)?, &read_text(&output)?));
        } else {
            page.unread_samples.push(input.strip_prefix(folder)?.display().to_string());
        }
    }
    Ok(page)
}

/// `a` from `a`, `a.yml` or `abc300_a`.
fn label(path: &Path) -> Option<String> {
    let word = path.file_stem()?.to_str()?.rsplit(['_', '-']).next()?;
    let is_short = (1..=MOST_LABEL_BYTES).contains(&word.len());
    (is_short && word.chars().all(|c| c.is_ascii_alphanumeric())).then(|| word.to_owned())
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten();
    let visible = paths.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    let mut paths: Vec<PathBuf> = visible.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}
