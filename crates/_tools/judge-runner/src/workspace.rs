//! The workspace's problems, and which one is meant.

use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, fs};

use anyhow::{Context, Result};
use judge_lang::{pick, tr};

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
        let is_root =
            |folder: &&Path| folder.join("crates").is_dir() && folder.join("Cargo.toml").is_file();
        let root = here.ancestors().find(is_root).context(pick(
            "this folder is not in the workspace",
            "このフォルダはワークスペースの中にありません",
        ))?;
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
            Some(name) => self.named(name).or_else(|| self.of_this_contest(name)).with_context(|| {
                let known = self.problems().join(", ");
                tr!("expected P= one of {known}, found {name:?}", "{name:?} という問題はありません。P= には次のどれかを指定してください: {known}")
            })?,
            None => {
                let none = pick("there is no problem yet: make new P=NAME", "問題がまだありません。make new P=名前 で作れます");
                let last = self.edited_last().context(none)?;
                eprintln!("{}", tr!("Taking {last}, the problem that was edited last.", "最後に編集した問題 {last} を使います。"));
                last
            }
        };
        Problem::open(&self.folders(&name)[0], given)
    }

    /// `b` is `abc300-b`, if the problem that was edited last is of that contest.
    fn of_this_contest(&self, task: &str) -> Option<String> {
        let last = self.edited_last()?;
        let (contest, its_task) = last.rsplit_once(['-', '_'])?;
        // `grid-piece` is no task of a contest.
        let name = self.named(&format!("{contest}-{task}")).filter(|_| its_task.len() <= 3)?;
        eprintln!("{}", tr!("Taking {name}.", "{name} を使います。"));
        Some(name)
    }

    fn edited_last(&self) -> Option<String> {
        let edited =
            |name: &String| self.folders(name).iter().map(|folder| last_edit(folder)).max();
        self.problems().into_iter().max_by_key(edited)
    }

    /// Where a problem's crate and its samples belong.
    pub fn folders(&self, name: &str) -> [PathBuf; 2] {
        ["crates", "samples"].map(|top| self.root.join(top).join(name))
    }

    /// The names of the folders in one of its own folders.
    pub fn names_in(&self, top: &str) -> Vec<String> {
        let entries = fs::read_dir(self.root.join(top)).into_iter().flatten().flatten();
        let mut names: Vec<_> = entries.flat_map(|entry| entry.file_name().into_string()).collect();
        names.sort();
        names
    }
}

/// To the compiler, a-b and a_b are one name, and some file systems ignore case.
pub fn is_same_name(one: &str, other: &str) -> bool {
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

/// The most characters that a problem's name may have.
pub const MAX_NAME_LENGTH: usize = 50;
