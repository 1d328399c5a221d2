//! Builds one target of a problem.

use std::io::{self, BufRead, BufReader, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::process::{ChildStderr, Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use judge_lang::tr;

use super::{Diagnostic, Message, cargo, messages};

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
    /// `None` if it failed.
    pub executable: Option<PathBuf>,
    pub diagnostics: Vec<Diagnostic>,
    /// What cargo itself said of a failure.
    complaint: String,
}

impl CargoTarget {
    /// With no flags for rustc, it is built as `cargo run` builds it.
    pub fn build(&self, root: &Path, flags: &[String]) -> Result<Build> {
        let mut command = cargo(root, if flags.is_empty() { "build" } else { "rustc" });
        command.args(["--package", &self.package, &self.flag]);
        Build::of(&mut command, flags.iter().map(String::as_str))
    }
}

impl Build {
    /// Runs a `cargo build` or a `cargo rustc` that makes one program.
    pub fn of<'a>(command: &mut Command, flags: impl Iterator<Item = &'a str>) -> Result<Build> {
        let style =
            if io::stderr().is_terminal() { "json-diagnostic-rendered-ansi" } else { "json" };
        command.args(["--message-format", style, "--"]).args(flags);
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let cannot_run = || {
            tr!(
                "cannot run cargo, which Rust files need: get it from https://rustup.rs",
                "cargo を実行できません（Rust の実行に必要です）。https://rustup.rs から入れてください"
            )
        };
        let mut child = command.spawn().with_context(cannot_run)?;
        let (Some(mut stdout), Some(stderr)) = (child.stdout.take(), child.stderr.take()) else {
            bail!(cannot_run());
        };
        let progress = thread::spawn(|| show_if_slow(stderr));
        let mut json = String::new();
        stdout.read_to_string(&mut json)?;
        let (status, held_back) = (child.wait()?, progress.join().unwrap_or_default());

        let mut build = Build::default();
        for message in messages(&json) {
            match message {
                Message::Artifact(built) => {
                    build.executable = built.executable.or(build.executable)
                }
                Message::Diagnostic(diagnostic) => build.diagnostics.push(diagnostic),
            }
        }
        Ok(if status.success() {
            build
        } else {
            Build { executable: None, complaint: held_back, ..build }
        })
    }

    /// Shows what the compiler said.
    pub fn show(&self) {
        self.diagnostics.iter().for_each(|diagnostic| eprint!("{}", diagnostic.rendered));
        eprint!("{}", self.complaint);
    }

    /// Shows what the compiler said, and gives the program's path.
    pub fn finish(self) -> Result<PathBuf> {
        self.show();
        self.executable.with_context(|| tr!("the build failed", "ビルドに失敗しました"))
    }
}

/// Passes cargo's progress on once the build has proved slow. Gives what it did not pass on.
fn show_if_slow(stderr: ChildStderr) -> String {
    let (sender, lines) = mpsc::channel();
    thread::spawn(move || {
        BufReader::new(stderr)
            .lines()
            .map_while(Result::ok)
            .try_for_each(|line| sender.send(line + "\n"))
    });
    let (start, mut held_back) = (Instant::now(), String::new());
    loop {
        match lines.recv_timeout(QUIET_FOR.saturating_sub(start.elapsed())) {
            Ok(line) => held_back += &line,
            Err(mpsc::RecvTimeoutError::Disconnected) => return held_back,
            Err(mpsc::RecvTimeoutError::Timeout) => break,
        }
    }
    eprint!("{held_back}");
    lines.iter().for_each(|line| eprint!("{line}"));
    String::new()
}
