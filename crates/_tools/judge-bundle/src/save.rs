//! Writes a bundle, and loses nothing that the user wrote.

use std::fs;
use std::io::{self, Write};
use std::os::unix::fs::MetadataExt;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use judge_lang::tr;
use judge_runner::{Problem, Source, say, target_folder};

use crate::bundle::{self, Bundle};

/// Where a problem's bundle goes.
pub struct Output<'a> {
    problem: &'a Problem,
    /// The first file of what is bundled.
    source: &'a Path,
    extension: &'a str,
    /// `OUT`, if it is given.
    given: Option<&'a Path>,
}

/// What lies at the path already.
enum Old {
    NothingToLose,
    EditedBundle,
    /// Writing over it is more likely a slip than a wish.
    NeverABundle,
}

impl<'a> Output<'a> {
    pub fn new(problem: &'a Problem, source: &'a Source, given: Option<&'a Path>) -> Self {
        let extension = source.language.main_file().rsplit('.').next().unwrap_or_default();
        Output { problem, source: &source.path, extension, given }
    }

    /// The path if no `OUT` is given.
    pub fn usual(&self) -> PathBuf {
        self.folder().join(format!("{}.{}", self.problem.name, self.extension))
    }

    fn folder(&self) -> PathBuf {
        target_folder(&self.problem.root).join("bundle")
    }

    /// Writes or prints it, and says so.
    pub fn deliver(&self, Bundle { bytes, report }: &Bundle) -> Result<()> {
        let path = &self.given.map_or_else(|| self.usual(), PathBuf::from);
        if path.as_os_str() == "-" {
            io::stdout().write_all(bytes).or_else(ignore_a_closed_pipe)?;
            eprintln!("{}", tr!("Printed {report}", "出力しました: {report}"));
            return Ok(());
        }
        let shown = self.problem.shown(path);
        let cannot_write = || tr!("cannot write {shown}", "{shown} に書き込めません");
        // Until its folder is there, `new/../main.py` does not show what it would replace.
        make_folder_of(path).with_context(cannot_write)?;
        ensure!(
            !is_same_file(path, self.source),
            tr!(
                "{shown} is the source itself: give another OUT",
                "{shown} は元のソースファイルそのものです。OUT に別の名前を指定してください"
            )
        );
        match self.old(path, bytes).with_context(cannot_write)? {
            Old::NothingToLose => {}
            Old::EditedBundle => self.keep(path).with_context(cannot_write)?,
            Old::NeverABundle => bail!(tr!(
                "{shown} exists and is not a bundle: give another OUT",
                "{shown} はすでにあり、バンドルではありません。OUT に別の名前を指定してください"
            )),
        }
        fs::write(path, bytes).with_context(cannot_write)?;
        if !bundle::fits_its_checksum(&String::from_utf8_lossy(bytes)) {
            let record = self.record_of(path)?;
            make_folder_of(&record).and_then(|()| fs::write(record, bytes))?;
        }
        say!("{}", tr!("Wrote {shown}: {report}", "{shown} に書き出しました: {report}"));
        Ok(())
    }

    fn old(&self, path: &Path, new: &[u8]) -> Result<Old> {
        let bytes = if path.is_file() { fs::read(path)? } else { Vec::new() };
        let (text, record) =
            (String::from_utf8_lossy(&bytes), fs::read(self.record_of(path)?).ok());
        let is_as_written = bundle::fits_its_checksum(&text) || record.as_ref() == Some(&bytes);
        Ok(if bytes.is_empty() || bytes == new || is_as_written {
            Old::NothingToLose
        } else if bundle::has_header(&text) || record.is_some() || path == self.usual() {
            Old::EditedBundle
        } else {
            Old::NeverABundle
        })
    }

    /// A file that is submitted unchanged has no checksum. So a copy of it is kept here.
    fn record_of(&self, path: &Path) -> io::Result<PathBuf> {
        let key = crc32fast::hash(path::absolute(path)?.as_os_str().as_encoded_bytes());
        Ok(self.folder().join(format!(".written/{key:08x}")))
    }

    fn keep(&self, path: &Path) -> io::Result<()> {
        let place = |number| path.with_extension(format!("edited-{number}.{}", self.extension));
        let number = 1 + (1..).take_while(|&taken| place(taken).symlink_metadata().is_ok()).count();
        fs::copy(path, place(number))?;
        let kept = self.problem.shown(&place(number));
        let news = tr!(
            "Kept your edited bundle as {kept}.",
            "編集されていたバンドルは、{kept} として残しました。"
        );
        say!("{news}");
        Ok(())
    }
}

fn make_folder_of(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}

/// Also through a link, or in another letter case.
fn is_same_file(one: &Path, other: &Path) -> bool {
    let identity = |path: &Path| path.metadata().map(|file| (file.dev(), file.ino())).ok();
    identity(one).is_some() && identity(one) == identity(other)
}

fn ignore_a_closed_pipe(error: io::Error) -> io::Result<()> {
    if error.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(error) }
}
