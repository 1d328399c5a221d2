//! Writes a bundle, and loses nothing that the user wrote.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

const MARK: &str = "// Written by `make bundle`: ";

/// The code under a first line, whose checksum will tell whether the file was edited.
pub fn with_header(title: &str, code: &str) -> String {
    let sum = crc32fast::hash(format!("{title}{code}").as_bytes());
    format!("{MARK}{title}. Checksum {sum:08x}\n{code}")
}

fn is_as_written(text: &str) -> bool {
    let (line, code) = text.split_once('\n').unwrap_or_default();
    let (title, _) = line.trim_start_matches(MARK).split_once(". Checksum").unwrap_or_default();
    text.is_empty() || text == with_header(title, code)
}

/// Gives the place where an edited bundle was kept. Unless the path `is_ours`, a file that never
/// was a bundle is more likely a slip.
pub fn write(path: &Path, text: &str, is_ours: bool) -> Result<Option<PathBuf>> {
    let bytes = if path.is_file() { fs::read(path)? } else { Vec::new() };
    let old = String::from_utf8_lossy(&bytes);
    let is_bundle = is_ours || old.is_empty() || old.contains(MARK);
    ensure!(is_bundle, "{} exists and is not a bundle: give another OUT", path.display());
    let mut places = (1..).map(|number| path.with_extension(format!("edited-{number}.rs")));
    let kept = places.find(|it| it.symlink_metadata().is_err()).filter(|_| !is_as_written(&old));
    kept.iter().try_for_each(|kept| fs::copy(path, kept).map(drop))?;
    let written = path.parent().map_or(Ok(()), fs::create_dir_all).and(fs::write(path, text));
    written.with_context(|| format!("cannot write {}", path.display()))?;
    Ok(kept)
}
