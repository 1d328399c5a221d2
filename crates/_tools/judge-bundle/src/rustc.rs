//! Runs the compiler on a text, and gives what it says.

use std::path::Path;
use std::process::Command;
use std::str::FromStr;
use std::{env, fmt, fs};

use anyhow::{Context, Result, ensure};
use judge_lang::tr;
use judge_runner::Site;
use judge_runner::cargo::{Artifact, Message, messages};

use crate::remark::{FILE, Remark};

/// A compiler, with a judge's `cfg` and some libraries.
pub struct Rustc {
    program: String,
    args: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Edition {
    E2015 = 2015,
    E2018 = 2018,
    E2021 = 2021,
    E2024 = 2024,
}

#[derive(Clone, Copy)]
pub enum Task<'a> {
    /// Stops once the names are resolved.
    Resolve,
    Check,
    /// The same, but no lint is an error.
    Warn,
    /// The same, with these lints and no others.
    Lint(&'a [&'a str]),
    /// Writes the program to this path.
    Build(&'a Path),
}

/// The rustc that Cargo uses.
pub fn usual() -> String {
    env::var("RUSTC").unwrap_or("rustc".into())
}

impl Rustc {
    pub fn new(program: &str, site: Site) -> Self {
        // A judge whose flags are known builds for release.
        let known = site.habits().cfg.map(|name| ["--cfg", name, "-Cdebug-assertions=off"]);
        let args = known.into_iter().flatten().map(String::from).collect();
        Rustc { program: program.into(), args }
    }

    /// Lets the code use these libraries, each under its name.
    pub fn with<'a>(mut self, libraries: impl Iterator<Item = (&'a str, &'a Artifact)>) -> Self {
        for (name, library) in libraries {
            let file = &library.files[0];
            self.args.push(format!("--extern={name}={}", file.display()));
            self.args.push(format!("-Ldependency={}", file.with_file_name("").display()));
        }
        self
    }

    /// Takes code that has no `main`.
    pub fn for_a_library(mut self) -> Self {
        self.args.push("--crate-type=lib".into());
        self
    }

    pub fn run(&self, text: &str, edition: Edition, task: Task) -> Result<Vec<Remark>> {
        let (folder, program) = (tempfile::tempdir()?, &self.program);
        let file = folder.path().join(FILE);
        fs::write(&file, text)?;
        let mut rustc = Command::new(program);
        rustc.arg(file).args(&self.args).arg(format!("--edition={edition}"));
        rustc.arg(format!("--remap-path-prefix={}=", folder.path().display()));
        rustc.arg("--error-format=json").arg("--out-dir").arg(folder.path());
        match task {
            Task::Resolve => rustc.arg("--emit=dep-info"),
            Task::Check => rustc.arg("--emit=metadata"),
            Task::Warn => rustc.args(["--emit=metadata", "--cap-lints=warn"]),
            Task::Lint(lints) => rustc
                .args(["--emit=metadata", "--cap-lints=allow"])
                .args(lints.iter().flat_map(|lint| ["--force-warn", lint])),
            Task::Build(path) => rustc.arg("-O").arg(format!("--emit=link={}", path.display())),
        };
        let cannot_run = || tr!("cannot run {program}", "{program} を実行できません");
        let output = rustc.output().with_context(cannot_run)?;
        let stderr = String::from_utf8_lossy(&output.stderr);
        let remarks = Vec::from_iter(messages(&stderr).filter_map(|message| match message {
            Message::Diagnostic(diagnostic) => Some(Remark::from(diagnostic)),
            Message::Artifact(_) => None,
        }));
        let is_explained = output.status.success() || remarks.iter().any(|remark| remark.is_error);
        ensure!(is_explained, "rustc: {stderr}");
        Ok(remarks)
    }

    /// Runs on the text with a mark put in at each of these bytes. What the remarks are `about` is
    /// given as bytes of the text without them.
    pub fn probe(&self, text: &str, marks: &[(usize, &str)], task: Task) -> Result<Vec<Remark>> {
        let mut marks = marks.to_vec();
        marks.sort_by_key(|&(byte, _)| byte);
        // For each byte of the marked text, the one that it has come from or stands before.
        let (mut marked, mut unmarked, mut done) = (String::new(), Vec::new(), 0);
        for (byte, mark) in marks.into_iter().chain([(text.len(), "\n")]) {
            marked.extend([&text[done..byte], mark]);
            unmarked.extend(done..byte);
            unmarked.resize(marked.len(), byte);
            done = byte;
        }
        let unmark = |byte: usize| unmarked.get(byte).copied().unwrap_or(text.len());
        let mut remarks = self.run(&marked, Edition::E2024, task)?;
        for bytes in remarks.iter_mut().flat_map(|remark| &mut remark.about) {
            *bytes = unmark(bytes.start)..unmark(bytes.end);
        }
        Ok(remarks)
    }
}

impl Edition {
    pub const ALL: [Edition; 4] = [Edition::E2015, Edition::E2018, Edition::E2021, Edition::E2024];
}

impl fmt::Display for Edition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", *self as u16)
    }
}

impl FromStr for Edition {
    type Err = anyhow::Error;

    fn from_str(year: &str) -> Result<Self> {
        let known = Edition::ALL.into_iter().find(|edition| edition.to_string() == year);
        known.with_context(|| {
            tr!("cannot bundle code of edition {year}", "エディション {year} はバンドルできません")
        })
    }
}
