//! Runs the compiler on a text, and gives what it says.

use std::iter::successors;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, anyhow, ensure};
use itertools::Itertools;
use judge_lang::tr;
use judge_problem::files;
use judge_runner::cargo::{Artifact, Diagnostic, Message, Span, messages};

use super::code::{RustCode, TextEdit};
use super::crates::CrateGraph;

/// The name under which the compiler sees a bundle.
const FILE: &str = "main.rs";
/// The errors for a path that starts with no known crate or module, or leads nowhere.
pub const UNRESOLVED_PATH: &[&str] = &["E0432", "E0433", "E0463"];

/// Such as 2024.
pub type Edition = u16;

/// A compiler, with a judge's `cfg` and some libraries.
pub struct Rustc {
    program: String,
    args: Vec<String>,
    work: PathBuf,
}

#[derive(Clone, Copy)]
pub enum RustcTask<'a> {
    /// Stops once the names are resolved.
    Resolve,
    Check,
    /// The same, but no lint is an error.
    Warn,
    /// The same, with these lints and no others, for code that may have no `main`.
    Lint(&'a [&'a str]),
    /// Writes the program to this path.
    Build(&'a Path),
}

/// One error or warning.
pub struct Remark {
    /// Such as `E0432`, or the name of a lint.
    code: String,
    pub is_error: bool,
    pub message: String,
    /// The bytes that it is about.
    pub about: Vec<Range<usize>>,
    /// Those, and the others that it points to.
    pub related: Vec<Range<usize>>,
    /// What the compiler is sure would mend it.
    pub fix: Vec<TextEdit>,
    /// Where it is, or within a macro, where that macro was called.
    byte: usize,
    rendered: String,
}

impl Rustc {
    pub fn new(program: &str, graph: &CrateGraph) -> Self {
        // A judge whose flags are known builds for release.
        let known = graph.site.facts().cfg.map(|name| ["--cfg", name, "-Cdebug-assertions=off"]);
        let args = known.into_iter().flatten().map(String::from).collect();
        Rustc { program: program.into(), args, work: graph.work.clone() }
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

    pub fn run(&self, text: &str, edition: Edition, task: RustcTask) -> Result<Vec<Remark>> {
        let (folder, program) = (tempfile::tempdir_in(&self.work)?, &self.program);
        let file = folder.path().join(FILE);
        files::replace(&file, text)?;
        let mut rustc = Command::new(program);
        rustc.arg(file).args(&self.args).arg(format!("--edition={edition}"));
        rustc.arg(format!("--remap-path-prefix={}=", folder.path().display()));
        rustc.arg("--error-format=json").arg("--out-dir").arg(folder.path());
        match task {
            RustcTask::Resolve => rustc.arg("--emit=dep-info"),
            RustcTask::Check => rustc.arg("--emit=metadata"),
            RustcTask::Warn => rustc.args(["--emit=metadata", "--cap-lints=warn"]),
            RustcTask::Lint(lints) => rustc
                .args(["--emit=metadata", "--cap-lints=allow", "--crate-type=lib"])
                .args(lints.iter().flat_map(|lint| ["--force-warn", lint])),
            RustcTask::Build(path) => {
                rustc.arg("-O").arg(format!("--emit=link={}", path.display()))
            }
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
    pub fn probe(
        &self,
        code: &RustCode,
        marks: &[(usize, &str)],
        task: RustcTask,
    ) -> Result<Vec<Remark>> {
        let marks = marks.iter().copied().sorted().collect_vec();
        let marked = code.edited(marks.iter().map(|&(byte, mark)| TextEdit::insert(byte, mark)));
        // A byte of a mark becomes the byte that the mark stands before.
        let take_out = |byte: usize, &(at, mark): &(usize, &str)| {
            byte - byte.saturating_sub(at).min(mark.len())
        };
        let unmark = |byte: usize| marks.iter().fold(byte, take_out);
        let mut remarks = self.run(&marked.text, 2024, task)?;
        for bytes in remarks.iter_mut().flat_map(|remark| &mut remark.about) {
            *bytes = unmark(bytes.start)..unmark(bytes.end);
        }
        Ok(remarks)
    }
}

impl From<Diagnostic> for Remark {
    fn from(diagnostic: Diagnostic) -> Self {
        let Diagnostic { is_error, code, message, rendered, spans, children, .. } = diagnostic;
        let bytes = |span: &Span| (span.file == FILE).then(|| span.bytes.clone());
        let edit = |span: &Span| Some(TextEdit::replace(bytes(span)?, span.replacement.as_ref()?));
        let mut fixes =
            children.iter().map(|help| Vec::from_iter(help.spans.iter().flat_map(edit)));
        let primary = || spans.iter().filter(|span| span.is_primary);
        let calls = successors(primary().next(), |span| span.called_from.as_deref());
        Remark {
            // The closing "aborting due to 2 errors" has no place.
            is_error: is_error && !spans.is_empty(),
            about: primary().filter_map(bytes).collect(),
            related: spans.iter().filter_map(bytes).collect(),
            fix: fixes.find(|edits| !edits.is_empty()).unwrap_or_default(),
            byte: calls.filter_map(bytes).last().map_or(0, |call| call.start),
            code,
            message,
            rendered,
        }
    }
}

impl Remark {
    pub fn is(&self, codes: &[&str]) -> bool {
        codes.contains(&self.code.as_str())
    }

    /// What its message has between backticks.
    pub fn quoted(&self) -> impl Iterator<Item = &str> {
        self.message.split('`').skip(1).step_by(2)
    }

    /// An error that names the user's line and this cause, and then shows the compiler's words.
    pub fn refusal(&self, code: &RustCode, cause: &str) -> anyhow::Error {
        anyhow!("{}:\n\n{}", code.refusal(self.byte, cause), self.rendered)
    }
}
