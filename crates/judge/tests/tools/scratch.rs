//! A workspace to experiment in: the real shared crates, and none of the real problems.

use std::fs::{self, File};
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;
use test_kit::Run;

const SHARED_CRATES: [&str; 5] = ["game-table", "grid-bfs", "judge-io", "solver-cli", "test-kit"];

/// Scratch workspaces take turns to build here, so that dependencies are compiled once.
const BUILD_FOLDER: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/scratch");

pub struct Scratch {
    folder: TempDir,
    _turn: File,
}

impl Scratch {
    /// A workspace in which `judge new` has made `problem`.
    pub fn with(problem: &str) -> Self {
        let turn = File::create(format!("{BUILD_FOLDER}.lock")).unwrap();
        turn.lock().unwrap();
        let scratch = Scratch { folder: tempfile::tempdir().unwrap(), _turn: turn };
        let real = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        for folder in ["crates", "samples"] {
            fs::create_dir(scratch.path(folder)).unwrap();
        }
        fs::copy(real.join("Cargo.toml"), scratch.path("Cargo.toml")).unwrap();
        // Only the registry's crates stay locked: a user may have a problem of any name.
        let lock = fs::read_to_string(real.join("Cargo.lock")).unwrap();
        let is_member = |entry: &str| entry.starts_with("[[") && !entry.contains("\nsource = ");
        scratch.write(
            "Cargo.lock",
            &lock.split_inclusive("\n\n").filter(|it| !is_member(it)).collect::<String>(),
        );
        for name in SHARED_CRATES {
            symlink(real.join("crates").join(name), scratch.path("crates").join(name)).unwrap();
        }
        scratch.judge(&["new", problem]).success();
        scratch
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

    pub fn command(&self, program: &str, args: &[&str]) -> Command {
        let mut command = Command::new(program);
        command.args(args).current_dir(self.folder.path());
        command.env("CARGO_TARGET_DIR", BUILD_FOLDER);
        command
    }

    pub fn judge(&self, args: &[&str]) -> Run {
        Run::of(&mut self.command(env!("CARGO_BIN_EXE_judge"), args), "")
    }
}
