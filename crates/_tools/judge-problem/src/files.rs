//! Reading and writing files. Every error names its path, and no write leaves half a file.

use std::env;
use std::fs::{self, File, Permissions};
use std::io::Write;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result};
use itertools::Itertools;
use judge_lang::{pick, tr};
use tempfile::NamedTempFile;

/// A text file, whatever its BOM and line ends.
pub fn read_text(path: &Path) -> Result<String> {
    let read = || judge_text::decode(File::open(path)?);
    read().with_context(|| cannot_read(path))
}

/// What to say when reading `path` fails.
pub fn cannot_read(path: &Path) -> String {
    tr!("cannot read {}", "{} を読み込めません", shown(path))
}

/// What to say when writing `path` fails.
pub fn cannot_write(path: &Path) -> String {
    tr!("cannot write {}", "{} に書き込めません", shown(path))
}

/// What to say when the program at `path` does not start.
pub fn cannot_run(path: impl AsRef<Path>) -> String {
    tr!("cannot run {}", "{} を実行できません", path.as_ref().display())
}

/// Writes a file that must not exist yet, and the folders above it.
pub fn create(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    let write =
        || written_beside(path, bytes.as_ref())?.persist_noclobber(path).map_err(|kept| kept.error);
    write().map(drop).with_context(|| cannot_write(path))
}

/// Writes a file in the place of any that is there. A failure leaves the old one whole.
pub fn replace(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    let write = || written_beside(path, bytes.as_ref())?.persist(path).map_err(|kept| kept.error);
    write().map(drop).with_context(|| cannot_write(path))
}

fn written_beside(path: &Path, bytes: &[u8]) -> std::io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    let mut file =
        tempfile::Builder::new().permissions(Permissions::from_mode(0o666)).tempfile_in(folder)?;
    file.as_file_mut().write_all(bytes)?;
    Ok(file)
}

/// Where builds go: `judge` in the user's cache folder. It can be deleted at any time.
pub fn cache_folder() -> Result<PathBuf> {
    let chosen = env::var_os("XDG_CACHE_HOME").map(PathBuf::from).filter(|path| path.is_absolute());
    let cache = chosen.or_else(|| Some(env::home_dir()?.join(".cache"))).context(pick(
        "there is no cache folder: set HOME or XDG_CACHE_HOME",
        "キャッシュ用のフォルダがありません。HOME か XDG_CACHE_HOME を設定してください",
    ))?;
    Ok(cache.join("judge"))
}

/// Where the cache keeps a copy of the bundle that was last written to the absolute `path`.
pub fn bundle_record(path: &Path) -> Result<PathBuf> {
    Ok(cache_folder()?.join(format!("written{}.copy", path.display())))
}

/// Not every shell expands the tilde in `OUT=~/main.rs`.
pub fn user_path(text: &str) -> Result<PathBuf> {
    Ok(match text.strip_prefix("~/").zip(env::home_dir()) {
        Some((rest, home)) => home.join(rest),
        None => text.into(),
    })
}

/// `path` as the user would type it, from where they stand.
pub fn shown(path: &Path) -> String {
    shown_from(&env::current_dir().unwrap_or_default(), path)
}

pub(crate) fn shown_from(base: &Path, path: &Path) -> String {
    let from = |(steps, above): (usize, &Path)| {
        let below = path.strip_prefix(above).ok().filter(|_| steps == 0 || above != Path::new("/"));
        Some(Path::new(&"../".repeat(steps)).join(below?))
    };
    let short = base.ancestors().take(2).enumerate().find_map(from).unwrap_or(path.into());
    let text = if short.as_os_str().is_empty() { ".".into() } else { short.to_string_lossy() };
    crate::terminal::printable(&text).replace('\n', "\\n")
}

/// What is in `folder`, in order, but for hidden files such as the `._NAME.in` that macOS leaves.
pub fn entries(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    paths.filter(|path| !name_of(path).starts_with('.')).sorted().collect()
}

/// The last part of `path`.
pub fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// The same without its extension.
pub fn stem_of(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// When the file, or any file in the folder, was last saved.
pub fn last_edit(path: &Path) -> Option<SystemTime> {
    if path.symlink_metadata().ok()?.is_dir() {
        return entries(path).iter().filter_map(|inner| last_edit(inner)).max();
    }
    path.metadata().ok()?.modified().ok()
}

/// The file that a shell would run for `name`.
pub fn in_path(name: &Path) -> Option<PathBuf> {
    let folders = env::var_os("PATH").unwrap_or_default();
    env::split_paths(&folders).map(|folder| folder.join(name)).find(|path| path.is_file())
}
