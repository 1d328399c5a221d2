//! A user's own folder, far from the workspace.

use std::fs;
use std::ops::Deref;
use std::process::Command;

use test_kit::Run;

use crate::folders::OwnFolder;

pub const PYTHON: &str = "print(2 * int(input()))\n";

/// It holds a problem that doubles a number.
pub struct Folder(OwnFolder);

impl Deref for Folder {
    type Target = OwnFolder;

    fn deref(&self) -> &OwnFolder {
        &self.0
    }
}

impl Folder {
    pub fn with(files: &[(&str, &str)]) -> Self {
        Folder(OwnFolder::doubling(files))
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
        let entries = judge_problem::files::entries(&self.path(""));
        entries.iter().map(|path| judge_problem::files::name_of(path)).collect()
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        crate::scratch::keep_apart(&mut command).current_dir(self.path("")).env("LC_ALL", "C");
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
