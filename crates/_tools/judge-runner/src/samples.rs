//! Sample files: finding them, reading them, and naming those that would be missed.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use judge_lang::tr;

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

/// A text file, whatever its BOM and line ends. An error names the file.
pub fn read_text(path: &Path) -> Result<String> {
    let read = || judge_text::decode(File::open(path)?);
    read().with_context(|| tr!("cannot read {}", "{} を読み込めません", path.display()))
}

/// The `.out` file beside an input, if there is one.
pub fn answer_beside(input: &Path) -> Result<Option<String>> {
    let answer = input.with_extension("out");
    answer.symlink_metadata().is_ok().then(|| read_text(&answer)).transpose()
}

/// Every `NAME.in` in `folder`, in order of name.
pub fn inputs_in(folder: &Path) -> Vec<PathBuf> {
    entries(folder).into_iter().filter(|path| is_input(path)).collect()
}

/// What is in `folder`, and is neither run nor plainly something else.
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

/// The inputs that oj (`test/sample-1.in`), atcoder-cli (`tests/sample-1.in`) or atcoder-tools
/// (`in_1.txt`) left in `folder`, each with the path that its answer would have. `sample-2` comes
/// before `sample-10`.
pub fn foreign_samples(folder: &Path) -> Vec<(PathBuf, PathBuf)> {
    let pair = |input: PathBuf| {
        let answer = match name_of(&input).strip_prefix("in_") {
            _ if is_input(&input) => input.with_extension("out"),
            Some(rest) if rest.ends_with(".txt") => input.with_file_name(format!("out_{rest}")),
            _ => return None,
        };
        Some((input, answer))
    };
    let paths = ["", "test", "tests"].map(|below| entries(&folder.join(below))).concat();
    let mut pairs: Vec<_> = paths.into_iter().filter_map(pair).collect();
    pairs.sort_by_key(|(input, _)| input.as_os_str().len());
    pairs
}

/// rstest passes over hidden files too, such as the `._NAME.in` that macOS leaves.
fn entries(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut paths: Vec<PathBuf> = paths.filter(|path| !name_of(path).starts_with('.')).collect();
    paths.sort();
    paths
}

fn is_input(path: &Path) -> bool {
    name_of(path).ends_with(".in") && !path.is_dir()
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
