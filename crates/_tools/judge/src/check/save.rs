//! `SAVE`: a failing case becomes a sample.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use judge_runner::Case;

pub fn case_name(text: &str) -> Result<PathBuf> {
    let name = text.strip_suffix(".in").unwrap_or(text);
    ensure!(
        !name.ends_with(['/', '.']),
        "expected a name for the case, as in samples/PROBLEM/my-bug"
    );
    judge_runner::user_path(name)
}

/// Writes `name.in` and `name.out`, unless either exists, and says what it did.
pub fn save(case: &Case, name: &Path) -> Result<String> {
    let [input, output] = [".in", ".out"].map(|extension| {
        let mut path = name.as_os_str().to_owned();
        path.push(extension);
        PathBuf::from(path)
    });
    for path in [&input, &output] {
        ensure!(path.symlink_metadata().is_err(), "{} already exists", path.display());
    }
    create(&input, &case.input)?;
    let Some(expected) = &case.expected else {
        return Ok(format!(
            "Saved {}. Its answer is unknown: write it in {}.",
            input.display(),
            output.display()
        ));
    };
    create(&output, expected).inspect_err(|_| drop(fs::remove_file(&input)))?;
    Ok(format!("Saved {} and {}.", input.display(), output.display()))
}

fn create(path: &Path, text: &str) -> Result<()> {
    let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
    let written = folder.and_then(|()| File::create_new(path)?.write_all(text.as_bytes()));
    written.with_context(|| format!("cannot write {}", path.display()))
}
