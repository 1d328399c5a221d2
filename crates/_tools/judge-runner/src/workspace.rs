//! The workspace's problems, and which one is meant.

use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, fs};

use anyhow::{Context, Result};

use crate::problem::Problem;
use crate::settings::Given;

/// The folder that holds `crates/` and `samples/`.
#[derive(Clone, Debug)]
pub struct Workspace {
    /// Its absolute path.
    pub root: PathBuf,
}

impl Workspace {
    /// The workspace round the current folder.
    pub fn find() -> Result<Self> {
        let here = env::current_dir()?;
        let is_root = |it: &&Path| it.join("crates").is_dir() && it.join("Cargo.toml").is_file();
        let root = here.ancestors().find(is_root).context("this folder is not in the workspace")?;
        Ok(Workspace { root: root.into() })
    }

    /// The names of the problems, in order. A problem has a folder of samples, or settings.
    pub fn problems(&self) -> Vec<String> {
        let is_problem = |name: &String| {
            let [code, samples] = self.folders(name);
            let manifest = fs::read_to_string(code.join("Cargo.toml"));
            manifest.is_ok_and(|text| samples.is_dir() || text.contains("[package.metadata.judge]"))
        };
        self.names_in("crates").into_iter().filter(is_problem).collect()
    }

    /// The problem that `name` means, whatever its case: `ABC176_D` finds `abc176-d`.
    pub fn named(&self, name: &str) -> Option<String> {
        self.problems().into_iter().find(|known| is_same_name(known, name))
    }

    /// Opens the problem that `name` means. With no name, takes the one edited last and says so.
    pub fn problem(&self, name: Option<&str>, given: &Given) -> Result<Problem> {
        let name = match name.filter(|name| !name.is_empty()) {
            Some(name) => self.named(name).with_context(|| {
                format!("expected P= one of {}, found {name:?}", self.problems().join(", "))
            })?,
            None => {
                let edited =
                    |name: &String| self.folders(name).iter().map(|it| last_edit(it)).max();
                let last = self.problems().into_iter().max_by_key(edited);
                let last = last.context("there is no problem yet: make new P=NAME")?;
                eprintln!("Taking {last}, the problem that was edited last.");
                last
            }
        };
        Problem::open(&self.folders(&name)[0], given)
    }

    /// Where a problem's crate and its samples belong.
    pub fn folders(&self, name: &str) -> [PathBuf; 2] {
        ["crates", "samples"].map(|top| self.root.join(top).join(name))
    }

    pub(crate) fn names_in(&self, top: &str) -> Vec<String> {
        let entries = fs::read_dir(self.root.join(top)).into_iter().flatten().flatten();
        let mut names: Vec<_> = entries.flat_map(|entry| entry.file_name().into_string()).collect();
        names.sort();
        names
    }
}

/// To the compiler, a-b and a_b are one name, and some file systems ignore case.
pub(crate) fn is_same_name(one: &str, other: &str) -> bool {
    one.replace('-', "_").eq_ignore_ascii_case(&other.replace('-', "_"))
}

fn last_edit(folder: &Path) -> Option<SystemTime> {
    let entries = fs::read_dir(folder).ok()?.flatten();
    let visible = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    let edit = |entry: fs::DirEntry| match entry.metadata().ok()? {
        data if data.is_dir() => last_edit(&entry.path()),
        data => data.modified().ok(),
    };
    visible.filter_map(edit).max()
}
