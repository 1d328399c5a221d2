//! Samples, where our workspace and other tools keep them.

use std::path::{Path, PathBuf};

use anyhow::Result;
use itertools::{Itertools, chain};

use crate::files::{entries, name_of, read_text, stem_of};

/// An input, with its answer if that is known.
#[derive(Clone, Debug)]
pub struct Case {
    /// The sample's path, or the generator's seed and size.
    pub name: String,
    /// As a judge would send it.
    pub input: String,
    /// `None` where nothing can tell the right answer.
    pub expected: Option<String>,
}

/// A sample where it lies.
#[derive(Clone, Debug)]
pub enum Sample {
    /// The path of an input. Its answer is [beside it](answer_beside).
    File(PathBuf),
    /// One of the cases in a file of cargo-compete's.
    Listed(PathBuf, Case),
}

impl Sample {
    /// `sample-1`, `in_1`, or the name that its list gives it.
    pub fn name(&self) -> String {
        match self {
            Sample::File(path) => stem_of(path),
            Sample::Listed(_, case) => case.name.clone(),
        }
    }
}

/// The samples that another tool has downloaded, and what it knows of their problem.
#[derive(Clone, Debug, Default)]
pub struct Suite {
    /// In order.
    pub samples: Vec<Sample>,
    /// Settings, as keys and values.
    pub settings: Vec<(&'static str, String)>,
    /// Whether the program talks with the judge.
    pub is_interactive: bool,
}

impl Suite {
    /// What oj (`test/sample-1.in`), atcoder-cli (`tests/`) or atcoder-tools (`in_1.txt`) left in
    /// a task's folder.
    pub fn in_folder(folder: &Path) -> Suite {
        // A lone input beside the source is the user's scratch file.
        let beside = pairs_in(folder).into_iter().filter(|input| answer_path(input).is_file());
        let inputs =
            chain!(pairs_in(&folder.join("test")), pairs_in(&folder.join("tests")), beside);
        let metadata = read_text(&folder.join("metadata.json")).unwrap_or_default();
        let metadata = jzon::parse(&metadata).unwrap_or(jzon::Null);
        let (judge, mut settings) = (&metadata["judge"], Vec::new());
        if judge["judge_type"] == "decimal" {
            settings.extend(judge["diff"].as_f64().map(|error| ("tolerance", error.to_string())));
        }
        let seconds = metadata["timeout_ms"].as_f64().map(|milliseconds| milliseconds / 1000.0);
        settings.extend(seconds.map(|seconds| ("timeout", seconds.to_string())));
        Suite { samples: inputs.map(Sample::File).collect(), settings, is_interactive: false }
    }
}

/// `NAME.out` for `NAME.in`, and `out_1.txt` for `in_1.txt`.
fn answer_path(input: &Path) -> PathBuf {
    match name_of(input).strip_prefix("in_") {
        Some(rest) if rest.ends_with(".txt") => input.with_file_name(format!("out_{rest}")),
        _ => input.with_extension("out"),
    }
}

/// The answer that lies beside an input, if there is one.
pub fn answer_beside(input: &Path) -> Result<Option<String>> {
    let answer = answer_path(input);
    answer.symlink_metadata().is_ok().then(|| read_text(&answer)).transpose()
}

/// Every `NAME.in` in `folder`, in order of name.
pub fn inputs_in(folder: &Path) -> Vec<PathBuf> {
    entries(folder).into_iter().filter(|path| is_input(path)).collect()
}

/// Also atcoder-tools' inputs. `sample-2` comes before `sample-10`.
pub fn pairs_in(folder: &Path) -> Vec<PathBuf> {
    let is_numbered = |path: &Path| {
        let name = name_of(path);
        name.starts_with("in_") && name.ends_with(".txt")
    };
    let order = |path: &PathBuf| {
        let stem = stem_of(path);
        (stem.trim_end_matches(|c: char| c.is_ascii_digit()).to_string(), stem.len())
    };
    let inputs = entries(folder).into_iter().filter(|path| is_input(path) || is_numbered(path));
    inputs.sorted_by_key(order).collect()
}

/// What is in a folder of `NAME.in` files, and is neither run nor plainly something else.
pub fn strays_in(folder: &Path) -> Vec<PathBuf> {
    let is_stray = |path: &PathBuf| {
        let name = name_of(path).to_lowercase();
        let mut words = name.split(|c: char| !c.is_ascii_alphabetic());
        let looks_like_one =
            words.any(|word| ["in", "out", "input", "output", "ans"].contains(&word));
        let is_answer = name_of(path).ends_with(".out") && path.with_extension("in").is_file();
        let is_used = is_input(path) || is_answer;
        !is_used && (looks_like_one || name.ends_with(".txt") || path.is_dir())
    };
    entries(folder).into_iter().filter(is_stray).collect()
}

fn is_input(path: &Path) -> bool {
    name_of(path).ends_with(".in") && !path.is_dir()
}
