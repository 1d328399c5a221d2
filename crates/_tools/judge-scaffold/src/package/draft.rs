//! What is known of a new problem, as the files of its crate.

use std::path::Path;

use anyhow::{Result, ensure};
use judge_lang::{pick, tr};
use toml::de::DeTable;

use judge_runner::{Language, Site, read_text};

/// What is known of a new problem. What is not known comes from the template.
#[derive(Clone, Debug, Default)]
pub struct Draft {
    /// Its judge.
    pub site: Site,
    /// The statement's link.
    pub url: Option<String>,
    /// What tells it from other tasks with the same link.
    pub title: Option<String>,
    /// In seconds.
    pub timeout: Option<f64>,
    /// In MiB.
    pub memory: Option<u64>,
    /// The error that an answer may have.
    pub tolerance: Option<f64>,
    /// Whether the judge takes `Yes` for `YES`.
    pub ignore_case: bool,
    /// Whether more than one output may be right.
    pub several_answers: bool,
    /// The language that the user will write in.
    pub language: Language,
    /// The text of each language's main file. Rust's is always written.
    pub solvers: Vec<(Language, String)>,
    /// The text of `input.txt`.
    pub input_txt: Option<String>,
    /// Each sample's input and answer.
    pub samples: Vec<(String, String)>,
}

impl Draft {
    /// Each file's path in the crate, and its text.
    pub(super) fn files(&self, name: &str) -> Result<Vec<(&'static str, String)>> {
        let named = |template: &str| template.replace("PROBLEM", name);
        let manifest = named(include_str!("../../template/manifest.toml"));
        let manifest = manifest.replace("SETTINGS", &self.settings()?);
        let mut files = vec![
            ("Cargo.toml", manifest),
            ("build.rs", named(include_str!("../../template/build.rs"))),
            ("tests/samples.rs", named(include_str!("../../template/tests/samples.rs"))),
        ];
        files.extend(self.input_txt.clone().map(|text| ("input.txt", text)));
        if self.solvers.iter().all(|(language, _)| *language != Language::Rust) {
            let editorial = pick(
                "link to the statement here, then give the idea and why it is right.",
                "ここに問題へのリンクと、解法、それが正しい理由を書きます。",
            );
            let solver = named(include_str!("../../template/src/main.rs"));
            files.push((Language::Rust.main_file(), solver.replace("EDITORIAL", editorial)));
        }
        let solvers = self.solvers.iter().cloned();
        files.extend(solvers.map(|(language, text)| (language.main_file(), text)));
        Ok(files)
    }

    fn settings(&self) -> Result<String> {
        let is_plain = |c: char| c.is_ascii_graphic() && !matches!(c, '"' | '\\');
        ensure!(
            self.url.iter().all(|url| url.chars().all(is_plain)),
            tr!("the link is not a plain URL", "リンクに、URL には使えない文字があります")
        );
        let lines = [
            self.title.as_deref().map(|title| format!("description = {}", quoted(title))),
            Some("[package.metadata.judge]".to_owned()),
            Some(format!("site = \"{}\"", self.site)),
            self.url.as_ref().map(|url| format!("url = \"{url}\"")),
            self.timeout.map(|seconds| format!("timeout = {seconds}")),
            self.memory.map(|mib| format!("memory = {mib}")),
            self.tolerance.map(|error| format!("tolerance = {error:e}")),
            self.ignore_case.then(|| "ignore-case = true".to_owned()),
            self.several_answers.then(|| "several-answers = true".to_owned()),
        ];
        Ok(lines.into_iter().flatten().map(|line| line + "\n").collect())
    }
}

/// The [`Draft::title`] of the problem in `folder`.
pub fn stored_title(folder: &Path) -> Option<String> {
    let manifest = read_text(&folder.join("Cargo.toml")).ok()?;
    let document = DeTable::parse(&manifest).ok()?;
    let title = document.get_ref().get("package")?.get_ref().get("description")?;
    title.get_ref().as_str().map(str::to_owned)
}

/// A TOML string that no text can break out of.
fn quoted(text: &str) -> String {
    let escaped = text.chars().map(|c| match c {
        '"' | '\\' => format!("\\{c}"),
        _ if c.is_control() => format!("\\u{:04x}", u32::from(c)),
        _ => c.to_string(),
    });
    format!("\"{}\"", escaped.collect::<String>())
}
