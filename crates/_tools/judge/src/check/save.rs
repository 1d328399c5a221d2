//! `SAVE`: a failing case becomes a sample.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use judge_lang::{pick, tr};
use judge_runner::Case;

pub fn case_name(text: &str) -> Result<PathBuf> {
    let name = text.strip_suffix(".in").unwrap_or(text);
    ensure!(
        !name.ends_with(['/', '.']),
        pick(
            "expected a name for the case, as in samples/PROBLEM/my-bug",
            "samples/問題名/my-bug のように、ケースの名前を指定してください"
        )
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
        ensure!(
            path.symlink_metadata().is_err(),
            tr!("{} already exists", "{} はすでにあります", path.display())
        );
    }
    create(&input, &case.input)?;
    let Some(expected) = &case.expected else {
        return Ok(tr!(
            "Saved {}. Its answer is unknown: write it in {}.",
            "{} を保存しました。正しい出力は不明なので、{} に書いてください。",
            input.display(),
            output.display()
        ));
    };
    create(&output, expected).inspect_err(|_| drop(fs::remove_file(&input)))?;
    Ok(tr!("Saved {} and {}.", "{} と {} を保存しました。", input.display(), output.display()))
}

fn create(path: &Path, text: &str) -> Result<()> {
    let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
    let written = folder.and_then(|()| File::create_new(path)?.write_all(text.as_bytes()));
    written.with_context(|| tr!("cannot write {}", "{} に書き込めません", path.display()))
}
