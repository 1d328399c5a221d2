//! The folders of the user's cache, in which builds are kept.

use std::fs::{self, File};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};
use judge_problem::files::{self, cache_folder, cannot_write};

/// No check lasts this long, so a build of an earlier edit is then of no use.
const KEPT_FOR: Duration = Duration::from_secs(3600);

/// A folder in the cache for what is made from `what`, and the lock that lets us write there.
pub fn folder_for(what: impl Hash) -> Result<(PathBuf, File)> {
    let folder = cache_folder()?.join(fingerprint(what));
    let turn = fs::create_dir_all(&folder).and_then(|()| File::open(&folder));
    let turn = turn.and_then(|turn| turn.lock().map(|()| turn));
    Ok((folder.clone(), turn.with_context(|| cannot_write(&folder))?))
}

/// Each edit has a folder of its own, as another check may still be running the last one.
pub fn folder_for_text(what: impl Hash, text: &str) -> Result<(PathBuf, File)> {
    let (edits, turn) = folder_for(what)?;
    let folder = edits.join(fingerprint(text));
    for other in files::entries(&edits).iter().filter(|other| **other != folder) {
        if files::last_edit(other).is_none_or(|time| time.elapsed().is_ok_and(|age| age > KEPT_FOR))
        {
            let _ = fs::remove_dir_all(other);
        }
    }
    fs::create_dir_all(&folder).with_context(|| cannot_write(&folder))?;
    Ok((folder, turn))
}

pub fn fingerprint(what: impl Hash) -> String {
    format!("{:016x}", BuildHasherDefault::<DefaultHasher>::new().hash_one(what))
}
