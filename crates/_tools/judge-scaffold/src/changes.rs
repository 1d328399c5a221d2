//! Changes to the disk, which are undone unless they are kept.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use judge_problem::files::{self, cannot_read, cannot_write};

enum DiskChange {
    Folder(PathBuf),
    File(PathBuf),
    Appended { path: PathBuf, length: u64 },
    Renamed { from: PathBuf, to: PathBuf },
}

/// What has been written so far. None of it overwrites anything.
#[derive(Default)]
pub struct Changes(Vec<DiskChange>);

impl Changes {
    /// Creates the folder and those above it, as far as they are missing.
    pub fn create_folder(&mut self, path: &Path) -> Result<()> {
        let missing: Vec<_> = path.ancestors().take_while(|folder| !folder.is_dir()).collect();
        for folder in missing.into_iter().rev() {
            fs::create_dir(folder).with_context(|| cannot_write(folder))?;
            self.0.push(DiskChange::Folder(folder.into()));
        }
        Ok(())
    }

    pub(crate) fn create_file(&mut self, path: &Path, text: &str) -> Result<()> {
        path.parent().map(|folder| self.create_folder(folder)).transpose()?;
        files::create(path, text)?;
        self.0.push(DiskChange::File(path.into()));
        Ok(())
    }

    pub(crate) fn append(&mut self, path: &Path, text: &str) -> Result<()> {
        let old = fs::read_to_string(path).with_context(|| cannot_read(path))?;
        let (length, line_end) = (old.len() as u64, if old.ends_with('\n') { "" } else { "\n" });
        files::replace(path, old + line_end + text)?;
        self.0.push(DiskChange::Appended { path: path.into(), length });
        Ok(())
    }

    pub(crate) fn rename(&mut self, from: &Path, to: &Path) -> Result<()> {
        fs::rename(from, to).with_context(|| cannot_write(to))?;
        self.0.push(DiskChange::Renamed { from: from.into(), to: to.into() });
        Ok(())
    }

    /// Lets them all stand.
    pub fn keep(mut self) {
        self.0.clear();
    }
}

impl Drop for Changes {
    fn drop(&mut self) {
        for change in self.0.iter().rev() {
            let _ = match change {
                DiskChange::Folder(path) => fs::remove_dir(path),
                DiskChange::File(path) => fs::remove_file(path),
                DiskChange::Appended { path, length } => {
                    fs::File::options().write(true).open(path).and_then(|it| it.set_len(*length))
                }
                DiskChange::Renamed { from, to } => fs::rename(to, from),
            };
        }
    }
}
