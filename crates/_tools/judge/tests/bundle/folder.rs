//! A user's own folder, far from the workspace.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;
use test_kit::Run;

pub const PYTHON: &str = "print(2 * int(input()))\n";

/// It holds a problem that doubles a number.
pub struct Folder(TempDir);

impl Folder {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let folder = Folder(tempfile::tempdir().unwrap());
        for (name, text) in
            [("test/sample-1.in", "4\n"), ("test/sample-1.out", "8\n")].iter().chain(files)
        {
            folder.write(name, text);
        }
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Puts a script in `bin`.
    pub fn program(&self, name: &str, script: &str) {
        // A file that we write could still be open in another test's child, and then cannot run.
        self.write(&format!("bin/{name}.txt"), format!("#!/bin/sh\n{script}\n"));
        let mut install = Command::new("install");
        install.current_dir(self.path("bin")).args([&format!("{name}.txt"), name]);
        assert!(install.status().unwrap().success());
    }

    /// The names at its top, in order.
    pub fn listing(&self) -> Vec<String> {
        let entries = judge_problem::files::entries(self.0.path());
        entries.iter().map(|path| judge_problem::files::name_of(path)).collect()
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        judge_scratch::keep_apart(&mut command).current_dir(&self.0).env("LC_ALL", "C");
        command.env_remove(judge_problem::terminal::UNDER_MAKE);
        command
    }

    pub fn bundle(&self, args: &[&str]) -> Run {
        self.bundle_with(&[], args)
    }

    pub fn bundle_with(&self, variables: &[(&str, &str)], args: &[&str]) -> Run {
        let mut judge = self.command(env!("CARGO_BIN_EXE_judge"));
        judge.envs(variables.iter().copied()).args(["bundle", "--timeout=100"]);
        Run::of(judge.args(args), "")
    }
}
