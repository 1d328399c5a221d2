//! Writes a bundle, and loses nothing that the user wrote.

use std::io::{self, Write};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use judge_lang::tr;
use judge_problem::files::{self, cache_folder, cannot_write};
use judge_problem::terminal::setting;
use judge_problem::{Problem, Workspace, absolute, caution, tell};

use crate::bundle::{self, Bundle, MARK};

impl Bundle {
    /// Writes it, and says so. `given` is the user's path, or `-` for standard output.
    pub fn deliver(&self, problem: &Problem, given: Option<&Path>) -> Result<()> {
        let Bundle { bytes, report, .. } = self;
        if given == Some("-".as_ref()) {
            let is_closed = |error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe;
            let printed = io::stdout().write_all(bytes).and_then(|()| io::stdout().flush());
            printed.or_else(|error| if is_closed(&error) { Ok(()) } else { Err(error) })?;
            caution!("Printed {report}", "出力しました: {report}");
            return Ok(());
        }
        let path = given.map_or_else(|| self.usual(problem), absolute)?;
        // A device or a pipe must not be replaced, and has nothing to lose.
        match path.exists() && !path.is_file() {
            true => fs::write(&path, bytes).with_context(|| cannot_write(&path))?,
            false => self.write(problem, &path, given.is_some())?,
        }
        let shown = problem.shown(&path);
        tell!("Wrote {shown}: {report}", "{shown} に書き出しました: {report}");
        Ok(())
    }

    /// The place that litters least.
    fn usual(&self, problem: &Problem) -> Result<PathBuf> {
        let workspace = Workspace::around(&problem.folder);
        Ok(match workspace.filter(|it| it.holding(&problem.folder).is_some()) {
            Some(Workspace { root }) => {
                let target = root.join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()));
                target.join(format!("bundle/{}.{}", problem.name, bundle::extension(&self.source)))
            }
            None => {
                let key = crc32fast::hash(self.source.path.as_os_str().as_encoded_bytes());
                cache_folder()?
                    .join(format!("bundle/{key:08x}/{}", bundle::file_name(&self.source)))
            }
        })
    }

    fn write(&self, problem: &Problem, path: &Path, is_given: bool) -> Result<()> {
        let (new, shown, out) = (&self.bytes[..], problem.shown(path), setting("out"));
        ensure!(
            !is_same_file(path, &self.source.path),
            tr!(
                "{shown} is the source itself: give another {out}",
                "{shown} は元のソースファイルそのものです。{out} に別の名前を指定してください"
            )
        );
        // Most bundles have no checksum of their own, so a copy of each is kept.
        let record = files::bundle_record(path)?;
        if !path.exists() {
            return files::create(path, new).and_then(|()| files::replace(&record, new));
        }
        let (old, written) =
            (fs::read(path).with_context(|| cannot_write(path))?, fs::read(&record).ok());
        if old == new {
            return Ok(());
        }
        let text = String::from_utf8_lossy(&old);
        if !old.is_empty() && !bundle::fits_its_checksum(&text) && written.as_ref() != Some(&old) {
            // An edit of a Rust bundle keeps its first line.
            let was_plain = written.is_some_and(|it| !String::from_utf8_lossy(&it).contains(MARK));
            ensure!(
                text.contains(MARK) || was_plain || !is_given,
                tr!(
                    "{shown} exists and is not a bundle: give another {out}",
                    "{shown} はすでにあり、提出用ファイルではありません。{out} に別の名前を指定してください"
                )
            );
            self.keep(problem, path, &old)?;
        }
        files::replace(&path.canonicalize()?, new).and_then(|()| files::replace(&record, new))
    }

    fn keep(&self, problem: &Problem, path: &Path, edited: &[u8]) -> Result<()> {
        let extension = bundle::extension(&self.source);
        let place = |number| path.with_extension(format!("edited-{number}.{extension}"));
        let number = 1 + (1..).take_while(|&taken| place(taken).symlink_metadata().is_ok()).count();
        files::create(&place(number), edited)?;
        let kept = problem.shown(&place(number));
        tell!(
            "Kept your edited bundle as {kept}.",
            "編集されていた提出用ファイルは、{kept} として残しました。"
        );
        Ok(())
    }
}

/// Also through a link, or in another letter case.
fn is_same_file(one: &Path, other: &Path) -> bool {
    let identity = |path: &Path| path.metadata().map(|file| (file.dev(), file.ino())).ok();
    identity(one).is_some() && identity(one) == identity(other)
}
