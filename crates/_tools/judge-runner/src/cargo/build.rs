//! Runs a build, and finds the target that a source file is.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use judge_lang::tr;

use super::{Artifact, Diagnostic, cargo};

/// A build that is over sooner prints only the compiler's own messages.
const QUIET_FOR: Duration = Duration::from_millis(1500);

/// A program of a Cargo package.
#[derive(Clone, Debug)]
pub struct CargoTarget {
    /// The folder of its `Cargo.toml`.
    pub folder: PathBuf,
    /// The package's name.
    pub package: String,
    /// Such as `--bin=name`.
    pub flag: String,
}

/// The program that starts in the file at `path`, if a package has one.
pub fn cargo_target(path: &Path) -> Option<CargoTarget> {
    let folder = path.ancestors().find(|above| above.join("Cargo.toml").is_file())?;
    let said = cargo(folder, "metadata").args(["--no-deps", "--format-version=1"]).output().ok()?;
    let metadata = jzon::parse(&String::from_utf8_lossy(&said.stdout)).ok()?;
    let path = path.canonicalize().ok()?;
    metadata["packages"].members().find_map(|package| {
        package["targets"].members().find_map(|target| {
            let kind =
                target["kind"][0].as_str().filter(|kind| ["bin", "example"].contains(kind))?;
            (Path::new(target["src_path"].as_str()?).canonicalize().ok()? == path).then(|| {
                CargoTarget {
                    folder: folder.into(),
                    package: package["name"].to_string(),
                    flag: format!("--{kind}={}", target["name"]),
                }
            })
        })
    })
}

/// What came of a build.
#[derive(Default)]
pub struct Build {
    /// Whether cargo failed. Some targets may be built all the same.
    pub has_failed: bool,
    /// The targets that are built.
    pub artifacts: Vec<Artifact>,
    /// What the compiler said.
    pub diagnostics: Vec<Diagnostic>,
    /// What cargo itself said of a failure, if that has not been shown.
    complaint: String,
}

impl Build {
    /// Runs a `cargo build`, and lets it show its progress.
    pub fn run(command: &mut Command) -> Result<Build> {
        let output = command.arg("--message-format=json").stderr(Stdio::inherit()).output();
        Ok(Build::read(&output.with_context(cannot_run_cargo)?))
    }

    /// Runs a `cargo build`, or a `cargo rustc` with these flags. Only a slow one shows its progress.
    pub(crate) fn run_quietly(command: &mut Command, flags: &[String]) -> Result<Build> {
        let style =
            if io::stderr().is_terminal() { "json-diagnostic-rendered-ansi" } else { "json" };
        command.args(["--message-format", style, "--"]).args(flags);
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().with_context(cannot_run_cargo)?;
        let mut progress = child.stderr.take().with_context(cannot_run_cargo)?;
        let (running, end) = mpsc::channel::<()>();
        let held_back = thread::spawn(move || {
            if end.recv_timeout(QUIET_FOR) == Err(RecvTimeoutError::Timeout) {
                let _ = io::copy(&mut progress, &mut io::stderr());
            }
            io::read_to_string(progress).unwrap_or_default()
        });
        let build = Build::read(&child.wait_with_output()?);
        drop(running);
        let complaint = held_back.join().unwrap_or_default();
        Ok(if build.has_failed { Build { complaint, ..build } } else { build })
    }

    fn read(output: &Output) -> Build {
        let mut build = Build { has_failed: !output.status.success(), ..Build::default() };
        for json in String::from_utf8_lossy(&output.stdout).lines().flat_map(jzon::parse) {
            match json["reason"].as_str() {
                Some("compiler-artifact") => build.artifacts.push(Artifact::from(&json)),
                Some("compiler-message") => build.diagnostics.push(Diagnostic::from(&json)),
                _ => {}
            }
        }
        build
    }

    /// The program that it made, unless it failed.
    pub fn executable(&self) -> Option<&Path> {
        let last = self.artifacts.iter().rev().find_map(|built| built.executable.as_deref());
        last.filter(|_| !self.has_failed)
    }

    /// Shows what the compiler said.
    pub(crate) fn show(&self) {
        self.diagnostics.iter().for_each(|diagnostic| eprint!("{}", diagnostic.rendered));
        eprint!("{}", self.complaint);
    }
}

/// What to say when cargo does not start.
pub fn cannot_run_cargo() -> String {
    tr!(
        "cannot run cargo, which Rust files need: get it from https://rustup.rs",
        "cargo を実行できません（Rust の実行に必要です）。https://rustup.rs から入れてください"
    )
}
