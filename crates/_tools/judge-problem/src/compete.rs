//! cargo-compete's `testcases/a.yml`, which has the samples, the limit and the comparison.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use judge_lang::tr;
use yaml_rust2::parser::Parser;
use yaml_rust2::{Event, Yaml, YamlLoader};

use crate::files::{cannot_read, entries, read_text, stem_of};
use crate::samples::{Case, Sample, Suite};

const MOST_NESTING: usize = 16;

impl Suite {
    /// Reads one of cargo-compete's files.
    pub fn of_cargo_compete(path: &Path) -> Result<Suite> {
        read(path, &read_text(path)?).with_context(|| cannot_read(path))
    }
}

fn read(path: &Path, text: &str) -> Result<Suite> {
    ensure_plain(text)?;
    let documents = YamlLoader::load_from_str(text)?;
    let document = documents.first().unwrap_or(&Yaml::Null);
    let is_interactive = document["type"].as_str() == Some("Interactive");
    ensure!(
        is_interactive || !document["cases"].is_badvalue(),
        tr!(
            "it has no `cases`, so it is not a file of cargo-compete's",
            "`cases` がありません。cargo-compete のファイルではないようです"
        )
    );
    let mut cases = Vec::new();
    for (number, case) in (1..).zip(document["cases"].as_vec().into_iter().flatten()) {
        let name = scalar(&case["name"]).unwrap_or(format!("case{number}"));
        let input = scalar(&case["in"])
            .with_context(|| tr!("{name} has no `in`", "{name} に `in` がありません"))?;
        cases.push(Case { name, input, expected: scalar(&case["out"]) });
    }
    // What its usual `extend` names: `a/in/NAME.txt` and `a/out/NAME.txt`.
    let more = path.with_extension("");
    for input in entries(&more.join("in")) {
        let name = stem_of(&input);
        let expected = read_text(&more.join(format!("out/{name}.txt"))).ok();
        cases.push(Case { name, input: read_text(&input)?, expected });
    }
    let samples = cases.into_iter().map(|case| Sample::Listed(path.into(), case)).collect();
    Ok(Suite { samples, settings: settings(document), is_interactive })
}

fn settings(document: &Yaml) -> Vec<(&'static str, String)> {
    let comparison = &document["match"];
    let error = |kind| scalar(&comparison["Float"][kind])?.parse::<f64>().ok();
    let tolerance =
        ["absolute_error", "relative_error"].into_iter().filter_map(error).reduce(f64::max);
    let settings = [
        ("timeout", scalar(&document["timelimit"]).and_then(seconds).map(|time| time.to_string())),
        ("tolerance", tolerance.map(|error| error.to_string())),
        ("several-answers", (!comparison["Checker"].is_badvalue()).then(|| "true".into())),
        ("spacing", (comparison.as_str() == Some("SplitWhitespace")).then(|| "any".into())),
    ];
    settings.into_iter().filter_map(|(key, value)| Some((key, value?))).collect()
}

/// From a time such as `2s 500ms`.
fn seconds(time: String) -> Option<f64> {
    let part = |part: &str| {
        let units = [("ms", 0.001), ("s", 1.0), ("m", 60.0)].into_iter();
        units
            .filter_map(|(unit, size)| Some(part.strip_suffix(unit)?.parse::<f64>().ok()? * size))
            .next()
    };
    time.split_whitespace().map(part).sum()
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
