//! Runs the compiler on a text, and gives what it says.

use std::iter::successors;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, anyhow, ensure};
use itertools::Itertools;
use judge_problem::files::{self, cannot_run};
use judge_runner::cargo::Artifact;
use jzon::JsonValue;

use super::code::{RustCode, TextEdit};
use super::crates::CrateGraph;

/// The name under which the compiler sees a bundle.
const FILE: &str = "main.rs";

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
    /// The code may use each of the libraries under its name.
    pub fn new<'a>(
        program: &str,
        graph: &CrateGraph,
        libraries: impl Iterator<Item = (&'a str, &'a Artifact)>,
    ) -> Self {
        // A judge whose flags are known builds for release.
        let known = graph.site.facts().cfg.map(|name| ["--cfg", name, "-Cdebug-assertions=off"]);
        let mut args = Vec::from_iter(known.into_iter().flatten().map(String::from));
        for (name, library) in libraries {
            let file = &library.files[0];
            args.push(format!("--extern={name}={}", file.display()));
            args.push(format!("-Ldependency={}", file.with_file_name("").display()));
        }
        Rustc { program: program.into(), args, work: graph.work.clone() }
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
        let output = rustc.output().with_context(|| cannot_run(program))?;
        let stderr = String::from_utf8_lossy(&output.stderr);
        let said = stderr.lines().flat_map(jzon::parse).filter(|json| json.has_key("spans"));
        let remarks = said.map(|json| Remark::of(&json)).collect_vec();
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

impl Remark {
    fn of(json: &JsonValue) -> Self {
        let spans = &json["spans"];
        let primary = || spans.members().filter(|span| span["is_primary"] == true);
        let calls = successors(primary().next(), |span| Some(&span["expansion"]["span"]));
        let calls = calls.take_while(|span| span.is_object());
        let edits = |help: &JsonValue| help["spans"].members().filter_map(sure_edit).collect_vec();
        let mut fixes = json["children"].members().map(edits);
        Remark {
            code: json["code"]["code"].to_string(),
            // The closing "aborting due to 2 errors" has no place.
            is_error: json["level"] == "error" && !spans.is_empty(),
            message: json["message"].to_string(),
            about: primary().filter_map(bytes_of).collect(),
            related: spans.members().filter_map(bytes_of).collect(),
            fix: fixes.find(|edits| !edits.is_empty()).unwrap_or_default(),
            byte: calls.filter_map(bytes_of).last().map_or(0, |call| call.start),
            rendered: json["rendered"].to_string(),
        }
    }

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

/// The bytes that a span points to, if they are the bundle's.
fn bytes_of(span: &JsonValue) -> Option<Range<usize>> {
    let bytes = span["byte_start"].as_usize()?..span["byte_end"].as_usize()?;
    (span["file_name"] == FILE).then_some(bytes)
}

fn sure_edit(span: &JsonValue) -> Option<TextEdit> {
    let edit = TextEdit::replace(bytes_of(span)?, span["suggested_replacement"].as_str()?);
    (span["suggestion_applicability"] == "MachineApplicable").then_some(edit)
}
