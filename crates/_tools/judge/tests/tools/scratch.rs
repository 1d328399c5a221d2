//! A workspace to experiment in: the real shared crates, and none of the real problems.

use std::fs::{self, File};
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::Command;

use judge_problem::terminal::UNDER_MAKE;
use judge_problem::{Settings, Workspace};
use judge_scaffold::{Changes, Home};
use tempfile::TempDir;

const SHARED_CRATES: &[&str] = &[
    "game-table",
    "grid-bfs",
    "judge-io",
    "solver-cli",
    "test-kit",
    "_tools/judge-notation",
    "_tools/judge-inputs",
    "_tools/judge-lang",
    "_tools/judge-problem",
    "_tools/judge-runner",
    "_tools/judge-test",
    "_tools/judge-text",
];

/// The root of the real workspace.
pub fn real_root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(3).unwrap()
}

/// Scratch workspaces take turns to build here, so that dependencies are compiled once.
fn build_folder() -> PathBuf {
    // A test program is `target/debug/deps/NAME`.
    let folder = std::env::current_exe().unwrap().ancestors().nth(3).unwrap().join("tmp/scratch");
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// A test has a cache of its own, and the same Python whether or not PyPy is installed.
pub fn keep_apart(command: &mut Command) -> &mut Command {
    command.env("XDG_CACHE_HOME", build_folder().join("cache")).env("PYPY", "no-pypy")
}

/// What a release's `make new` wrote for the problem `old`, with samples.
#[derive(Clone, Copy, Debug)]
pub enum StoredFormat {
    /// Commit 47ac292.
    One = 1,
    /// Commit 9fea106: also `input.txt`, and a helper in `examples/`.
    Two = 2,
    /// Commit 70a0d4e: also `main.py`, `main.cpp`, their helpers and more notation.
    Three = 3,
}

pub struct Scratch {
    folder: TempDir,
    /// The lock on the build folder.
    _turn: Option<File>,
}

impl Scratch {
    /// A workspace in which `make new` has made `problem`.
    pub fn with(problem: &str) -> Self {
        let turn = File::create(build_folder().with_extension("lock")).unwrap();
        turn.lock().unwrap();
        Scratch { _turn: Some(turn), ..Scratch::without_builds(problem) }
    }

    /// The same for a test that compiles no Rust, and so need not wait for its turn.
    pub fn without_builds(problem: &str) -> Self {
        let scratch = Scratch { folder: tempfile::tempdir().unwrap(), _turn: None };
        let real = real_root();
        for folder in ["crates/_tools", "samples"] {
            fs::create_dir_all(scratch.path(folder)).unwrap();
        }
        fs::copy(real.join("Cargo.toml"), scratch.path("Cargo.toml")).unwrap();
        // Only the registry's crates stay locked: a user may have a problem of any name.
        let lock = fs::read_to_string(real.join("Cargo.lock")).unwrap();
        let is_member = |entry: &str| entry.starts_with("[[") && !entry.contains("\nsource = ");
        scratch.write(
            "Cargo.lock",
            &lock.split_inclusive("\n\n").filter(|entry| !is_member(entry)).collect::<String>(),
        );
        for name in SHARED_CRATES {
            symlink(real.join("crates").join(name), scratch.path("crates").join(name)).unwrap();
        }
        let home = Home::named(&Workspace { root: scratch.folder.path().into() }, problem).unwrap();
        let mut changes = Changes::default();
        home.create(&mut changes, &Settings::default(), None).unwrap();
        home.register().unwrap();
        changes.keep();
        scratch
    }

    /// Adds every crate of the real workspace that this one has not, and the Makefile.
    pub fn link_the_other_crates(&self) {
        let real = real_root();
        fs::copy(real.join("Makefile"), self.path("Makefile")).unwrap();
        for folder in ["crates", "crates/_tools"] {
            for entry in fs::read_dir(real.join(folder)).unwrap().flatten() {
                // An error means that it is there already.
                let _ = symlink(entry.path(), self.path(folder).join(entry.file_name()));
            }
        }
    }

    /// Adds the problem `old`, just as a release stored it.
    pub fn add_stored_problem(&self, format: StoredFormat) {
        let stored = Path::new(env!("CARGO_MANIFEST_DIR"))
            .join(format!("tests/stored/format-{}/.", format as u8));
        assert!(
            Command::new("cp")
                .arg("-R")
                .args([&stored, self.folder.path()])
                .status()
                .unwrap()
                .success()
        );
        // Under its own name, cargo would take it for a package and leave it out of ours.
        fs::rename(self.path("crates/old/manifest.toml"), self.path("crates/old/Cargo.toml"))
            .unwrap();
    }

    pub fn path(&self, relative: &str) -> PathBuf {
        self.folder.path().join(relative)
    }

    pub fn read(&self, relative: &str) -> String {
        fs::read_to_string(self.path(relative)).unwrap()
    }

    pub fn write(&self, relative: &str, text: &str) {
        fs::create_dir_all(self.path(relative).parent().unwrap()).unwrap();
        fs::write(self.path(relative), text).unwrap();
    }

    pub fn sample(&self, problem: &str, input: &str, answer: &str) {
        self.write(&format!("samples/{problem}/sample-1.in"), input);
        self.write(&format!("samples/{problem}/sample-1.out"), answer);
    }

    /// Adds lines to the problem's `[package.metadata.judge]`.
    pub fn store(&self, problem: &str, settings: &str) {
        let (path, table) = (format!("crates/{problem}/Cargo.toml"), "[package.metadata.judge]");
        self.write(&path, &self.read(&path).replace(table, &format!("{table}\n{settings}")));
    }

    pub fn command(&self, program: &str, args: &[&str]) -> Command {
        let mut command = Command::new(program);
        command.args(args).current_dir(self.folder.path());
        command.env("CARGO_TARGET_DIR", build_folder()).env(UNDER_MAKE, "1");
        keep_apart(&mut command);
        command
    }
}
