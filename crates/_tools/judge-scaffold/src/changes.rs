//! Changes to the disk, which are undone unless they are kept.

use std::path::Path;
use std::{fs, io};

use anyhow::{Context, Result};
use judge_problem::files::{self, cannot_read, cannot_write};

type Undo = Box<dyn FnOnce() -> io::Result<()>>;

/// What has been written so far. None of it overwrites anything.
#[derive(Default)]
pub struct Changes(Vec<Undo>);

impl Changes {
    /// Creates the folder and those above it, as far as they are missing.
    pub fn create_folder(&mut self, path: &Path) -> Result<()> {
        let missing: Vec<_> = path.ancestors().take_while(|folder| !folder.is_dir()).collect();
        for folder in missing.into_iter().rev().map(Path::to_owned) {
            fs::create_dir(&folder).with_context(|| cannot_write(&folder))?;
            self.0.push(Box::new(|| fs::remove_dir(folder)));
        }
        Ok(())
    }

    pub(crate) fn create_file(&mut self, path: &Path, text: &str) -> Result<()> {
        path.parent().map(|folder| self.create_folder(folder)).transpose()?;
        files::create(path, text)?;
        let path = path.to_owned();
        self.0.push(Box::new(|| fs::remove_file(path)));
        Ok(())
    }

    pub(crate) fn append(&mut self, path: &Path, text: &str) -> Result<()> {
        let old = fs::read_to_string(path).with_context(|| cannot_read(path))?;
        let (length, line_end) = (old.len() as u64, if old.ends_with('\n') { "" } else { "\n" });
        files::replace(path, old + line_end + text)?;
        let path = path.to_owned();
        self.0.push(Box::new(move || fs::File::options().write(true).open(path)?.set_len(length)));
        Ok(())
    }

    pub(crate) fn rename(&mut self, from: &Path, to: &Path) -> Result<()> {
        fs::rename(from, to).with_context(|| cannot_write(to))?;
        let (from, to) = (from.to_owned(), to.to_owned());
        self.0.push(Box::new(|| fs::rename(to, from)));
        Ok(())
    }

    /// Lets them all stand.
    pub fn keep(mut self) {
        self.0.clear();
    }
}

impl Drop for Changes {
    fn drop(&mut self) {
        for undo in self.0.drain(..).rev() {
            let _ = undo();
        }
    }
}
