//! Runs the compiler on a text, and gives what it says.

use std::ops::Range;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, anyhow, ensure};
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel, DiagnosticSpan};
use judge_runner::Site;
use tempfile::TempDir;

use crate::source::Source;

pub struct Rustc {
    program: String,
    args: Vec<String>,
    /// Holds the program `main`, once that is built.
    pub folder: TempDir,
}

/// One error or warning.
pub struct Remark(pub Diagnostic);

impl Remark {
    /// Whether it has one of these codes, such as `E0432` or `dead_code`.
    pub fn is(&self, codes: &str) -> bool {
        self.0.code.as_ref().is_some_and(|it| codes.split(' ').any(|code| code == it.code))
    }

    pub fn is_error(&self) -> bool {
        self.0.level == DiagnosticLevel::Error && !self.0.spans.is_empty()
    }

    /// The bytes that it is about.
    pub fn ranges(&self) -> impl Iterator<Item = Range<usize>> {
        self.0.spans.iter().filter(|it| it.is_primary).filter_map(bytes)
    }

    /// An error at its line, or within a macro, at the line that called that macro.
    pub fn refusal(&self, source: &Source, cause: &str) -> anyhow::Error {
        let span = self.0.spans.iter().find(|it| it.is_primary);
        let calls = std::iter::successors(span, |it| Some(&it.expansion.as_ref()?.span));
        let start = calls.filter_map(bytes).last().map_or(0, |range| range.start);
        let detail = self.0.rendered.as_deref().unwrap_or_default();
        anyhow!("{}: {cause} (see docs/bundle.md):\n\n{detail}", source.origin(start).place)
    }
}

/// The bytes of a span, unless it is in another crate.
pub fn bytes(span: &DiagnosticSpan) -> Option<Range<usize>> {
    (span.file_name == "main.rs").then_some(span.byte_start as usize..span.byte_end as usize)
}

/// The rustc that Cargo uses.
pub fn usual() -> String {
    env::var("RUSTC").unwrap_or("rustc".into())
}

impl Rustc {
    pub fn new(program: &str, site: Site, mut args: Vec<String>) -> Result<Self> {
        let release = ["--cfg=atcoder", "-Cdebug-assertions=off"].map(String::from);
        args.extend(release.into_iter().filter(|_| site == Site::Atcoder));
        Ok(Rustc { program: program.into(), args, folder: tempfile::tempdir()? })
    }

    /// Checks the text, unless `flags` has an `--emit`. A flag `+name` shows that lint.
    pub fn run(&self, source: &Source, edition: &str, flags: &str) -> Result<Vec<Remark>> {
        let (folder, mut rustc) = (tempfile::tempdir()?, Command::new(&self.program));
        let out = if flags.contains("--emit=link") { &self.folder } else { &folder };
        fs::write(folder.path().join("main.rs"), &source.text)?;
        rustc.arg(folder.path().join("main.rs")).arg("--out-dir").arg(out.path()).args(&self.args);
        rustc.arg(format!("--remap-path-prefix={}=", folder.path().display()));
        rustc.args(["--error-format=json", "--edition", edition]);
        rustc.args((!flags.contains("--emit")).then_some("--emit=metadata"));
        let flags = flags.split_whitespace().map(|it| it.replace('+', "--force-warn="));
        let output = rustc.args(flags).output().context("cannot run rustc")?;
        let stderr = String::from_utf8_lossy(&output.stderr);
        let said = Vec::from_iter(stderr.lines().flat_map(serde_json::from_str).map(Remark));
        ensure!(output.status.success() || said.iter().any(Remark::is_error), "rustc: {stderr}");
        Ok(said)
    }
}
