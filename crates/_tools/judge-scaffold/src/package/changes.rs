//! Changes to the disk, which are undone unless they are kept.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use judge_lang::tr;

enum Change {
    Folder(PathBuf),
    File(PathBuf),
    Renamed { from: PathBuf, to: PathBuf },
}

#[derive(Default)]
pub(super) struct Changes(Vec<Change>);

impl Changes {
    /// Fails if the folder exists.
    pub fn create_folder(&mut self, path: &Path) -> Result<()> {
        let failed = || tr!("cannot create {}", "{} を作れません", path.display());
        fs::create_dir(path).with_context(failed)?;
        self.0.push(Change::Folder(path.into()));
        Ok(())
    }

    /// Fails if the file exists. Creates its folder if that is missing.
    pub fn create_file(&mut self, path: &Path, text: &str) -> Result<()> {
        if let Some(folder) = path.parent().filter(|folder| !folder.is_dir()) {
            self.create_folder(folder)?;
        }
        let failed = || tr!("cannot write {}", "{} に書き込めません", path.display());
        let mut file = File::create_new(path).with_context(failed)?;
        self.0.push(Change::File(path.into()));
        file.write_all(text.as_bytes()).with_context(failed)
    }

    pub fn rename(&mut self, from: &Path, to: &Path) -> Result<()> {
        let failed = || tr!("cannot rename {}", "{} の名前を変えられません", from.display());
        fs::rename(from, to).with_context(failed)?;
        self.0.push(Change::Renamed { from: from.into(), to: to.into() });
        Ok(())
    }

    pub fn keep(mut self) {
        self.0.clear();
    }
}

impl Drop for Changes {
    fn drop(&mut self) {
        for change in self.0.iter().rev() {
            let _ = match change {
                Change::Folder(path) => fs::remove_dir_all(path),
                Change::File(path) => fs::remove_file(path),
                Change::Renamed { from, to } => fs::rename(to, from),
            };
        }
    }
}
