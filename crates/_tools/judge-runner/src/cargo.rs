//! Builds one target of a problem, and adds the judge's crates that it turns out to need.

use std::io::{self, BufRead, BufReader, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::process::{ChildStderr, Command, Stdio};
use std::sync::mpsc;
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use jzon::JsonValue;

use crate::site::Site;

/// A build that is over sooner prints only the compiler's own messages.
const QUIET_FOR: Duration = Duration::from_millis(1500);
/// rustc's codes for a path that starts with no known name.
const UNRESOLVED: [&str; 3] = ["E0432", "E0433", "E0463"];

/// A cargo command, in the workspace at `root`.
pub fn cargo(root: &Path, subcommand: &str) -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    command.current_dir(root).arg(subcommand);
    command
}

/// One binary or example of a package.
pub struct Target<'a> {
    pub root: &'a Path,
    pub folder: &'a Path,
    pub package: &'a str,
    /// Such as `--bin=name`.
    pub flag: String,
}

#[derive(Default)]
struct Build {
    executable: Option<PathBuf>,
    messages: String,
    unknown_names: Vec<String>,
}

impl Target<'_> {
    /// Builds it as `cargo run` does, and gives its path.
    pub fn build(&self, site: Site) -> Result<PathBuf> {
        let mut build = self.try_build()?;
        if build.executable.is_none() {
            build = self.with_missing_crates(build, site)?;
        }
        eprint!("{}", build.messages);
        build.executable.context("the build failed")
    }

    /// The manifest changes only if that makes the build pass.
    fn with_missing_crates(&self, mut build: Build, site: Site) -> Result<Build> {
        let files = [self.folder.join("Cargo.toml"), self.root.join("Cargo.lock")];
        let before = files.each_ref().map(fs::read);
        let mut added = Vec::new();
        while build.executable.is_none() {
            let wanted = build.unknown_names.iter().filter_map(|name| self.to_add(name, site));
            let wanted = wanted.unique().filter(|it| !added.contains(it)).collect_vec();
            if wanted.is_empty() || wanted.iter().any(|args| self.add(args).is_err()) {
                break;
            }
            added.extend(wanted);
            build = self.try_build()?;
        }
        if build.executable.is_some() {
            let names = added.iter().map(|args| args[0].replace("@=", " ")).join(", ");
            eprintln!("Added {names} to the manifest of {}.", self.package);
        } else {
            for (file, text) in files.iter().zip(before) {
                if let Some(text) =
                    text.ok().filter(|old| fs::read(file).is_ok_and(|now| now != *old))
                {
                    fs::write(file, text)?;
                }
            }
        }
        Ok(build)
    }

    /// The arguments for `cargo add`, if `library` is the judge's or one of the workspace's.
    fn to_add(&self, library: &str, site: Site) -> Option<Vec<String>> {
        let is_member =
            |name: &String| self.root.join("crates").join(name).join("src/lib.rs").is_file();
        let member = [library.to_string(), library.replace('_', "-")].into_iter().find(is_member);
        member.map(|name| vec![name]).or_else(|| {
            let known = site.crates().into_iter().find(|known| known.library == library)?;
            let features = known.features.iter().map(|feature| format!("--features={feature}"));
            Some(
                [format!("{}@={}", known.package, known.version)]
                    .into_iter()
                    .chain(features)
                    .collect(),
            )
        })
    }

    fn add(&self, args: &[String]) -> Result<()> {
        let mut add = cargo(self.root, "add");
        ensure!(add.args(["--quiet", "--package", self.package]).args(args).status()?.success());
        Ok(())
    }

    fn try_build(&self) -> Result<Build> {
        let style =
            if io::stderr().is_terminal() { "json-diagnostic-rendered-ansi" } else { "json" };
        let mut command = cargo(self.root, "build");
        command.args(["--package", self.package, &self.flag, "--message-format", style]);
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().context("cannot run cargo")?;
        let (Some(mut stdout), Some(stderr)) = (child.stdout.take(), child.stderr.take()) else {
            bail!("cannot read from cargo");
        };
        let progress = thread::spawn(|| show_if_slow(stderr));
        let mut json = String::new();
        stdout.read_to_string(&mut json)?;
        let (status, held_back) = (child.wait()?, progress.join().unwrap_or_default());

        let mut build = Build::default();
        // Most lines are about dependencies that were built long ago.
        for line in json.lines().filter(|line| !line.contains(r#""executable":null"#)) {
            build.note(&jzon::parse(line).unwrap_or(JsonValue::Null));
        }
        if !status.success() {
            build.executable = None;
            build.messages += &held_back;
        }
        Ok(build)
    }
}

impl Build {
    fn note(&mut self, event: &JsonValue) {
        if let Some(path) = event["executable"].as_str() {
            self.executable = Some(path.into());
        }
        let message = &event["message"];
        self.messages += message["rendered"].as_str().unwrap_or_default();
        if message["code"]["code"].as_str().is_some_and(|code| UNRESOLVED.contains(&code)) {
            let quoted = message["message"].as_str().unwrap_or_default().split('`').skip(1);
            let roots =
                quoted.step_by(2).filter_map(|path| path.trim_start_matches(':').split(':').next());
            self.unknown_names.extend(roots.map(String::from));
        }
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
