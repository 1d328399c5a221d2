//! What all bundles share, whatever their language.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use judge_lang::tr;
use judge_problem::files::cannot_write;
use judge_problem::{Site, Source};
use judge_runner::build::folder_for;

/// Released bundles start with these words too, so they are the same in every language.
pub const MARK: &str = "// Written by `make bundle`: ";

/// A file that is ready to submit.
pub struct Bundle {
    /// The file.
    pub bytes: Vec<u8>,
    /// What it is, and what it passed.
    pub report: String,
    /// The first file of what is bundled.
    pub(crate) source: Source,
}

/// An empty folder to build the bundle of `source` in, and its lock. It is in the cache, so that
/// Ctrl-C leaves nothing elsewhere.
pub fn work_folder(source: &Path) -> Result<(PathBuf, File)> {
    let (above, turn) = folder_for(("bundle", source))?;
    let folder = above.join("alone");
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir(&folder).with_context(|| cannot_write(&folder))?;
    Ok((folder, turn))
}

/// What the judge calls the file, such as `Main.java`.
pub fn file_name(source: &Source) -> String {
    format!("{}.{}", source.language.main, extension(source))
}

pub fn extension(source: &Source) -> String {
    source.path.extension().unwrap_or_default().to_string_lossy().into()
}

/// Its length, as a report gives it.
pub fn lines(bytes: &[u8]) -> String {
    match String::from_utf8_lossy(bytes).lines().count() {
        1 => tr!("1 line", "1 行"),
        count => tr!("{count} lines", "{count} 行"),
    }
}

/// Rust code under a first line, whose checksum will tell whether the file was edited.
pub fn with_header(title: &str, code: &str) -> String {
    let sum = crc32fast::hash(format!("{title}{code}").as_bytes());
    format!("{MARK}{title}. Checksum {sum:08x}\n{code}")
}

pub fn fits_its_checksum(text: &str) -> bool {
    let (line, code) = text.split_once('\n').unwrap_or_default();
    let (title, _) = line.trim_start_matches(MARK).split_once(". Checksum").unwrap_or_default();
    text == with_header(title, code)
}

/// Refuses this many bytes if the site would.
pub fn ensure_within_limit(size: usize, site: Site) -> Result<()> {
    let Some(limit) = site.facts().source_limit else { return Ok(()) };
    let [kib, most] = [size, limit].map(|bytes| bytes.div_ceil(1024));
    ensure!(
        size <= limit,
        tr!(
            "{kib} KiB is over {site}'s {most} KiB",
            "ソースコードが {kib} KiB あり、{site} の上限 {most} KiB を超えています"
        )
    );
    Ok(())
}
