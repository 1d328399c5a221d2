//! A finished bundle.

use anyhow::{Result, ensure};
use judge_lang::tr;
use judge_runner::Site;

/// Released bundles start with these words too, so they are the same in every language.
const MARK: &str = "// Written by `make bundle`: ";

pub struct Bundle {
    pub bytes: Vec<u8>,
    /// What it is, and what it passed.
    pub report: String,
}

/// The code under a first line, whose checksum will tell whether the file was edited.
pub fn with_header(title: &str, code: &str) -> String {
    let sum = crc32fast::hash(format!("{title}{code}").as_bytes());
    format!("{MARK}{title}. Checksum {sum:08x}\n{code}")
}

pub fn has_header(text: &str) -> bool {
    text.contains(MARK)
}

pub fn fits_its_checksum(text: &str) -> bool {
    let (line, code) = text.split_once('\n').unwrap_or_default();
    let (title, _) = line.trim_start_matches(MARK).split_once(". Checksum").unwrap_or_default();
    text == with_header(title, code)
}

/// Refuses this many bytes if the site would.
pub fn ensure_within_limit(size: usize, site: Site) -> Result<()> {
    let Some(limit) = site.habits().source_limit else { return Ok(()) };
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
