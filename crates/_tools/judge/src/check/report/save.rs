//! A failing case becomes a sample.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use anyhow::{Result, ensure};
use judge_lang::{pick, tr};
use judge_problem::files::{cache_folder, create, shown, user_path};
use judge_problem::terminal::setting_to;
use judge_problem::{Case, Problem};

use crate::check::finding::Finding;

/// A report does not show the whole of a longer input.
const SHOWN: usize = 1000;

pub fn case_name(text: &str) -> Result<PathBuf> {
    let name = text.strip_suffix(".in").unwrap_or(text);
    ensure!(
        !name.ends_with(['/', '.']),
        pick(
            "expected a name for the case, as in test/my-bug",
            "test/my-bug のように、ケースの名前を指定してください"
        )
    );
    user_path(name)
}

/// A name for a case that Ctrl-C would otherwise lose.
pub fn in_the_cache() -> Result<PathBuf> {
    Ok(cache_folder()?.join(format!("failures/{}", UNIX_EPOCH.elapsed()?.as_millis())))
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
            tr!("{} already exists", "{} はすでにあります", shown(path))
        );
    }
    create(&input, &case.input)?;
    let Some(expected) = &case.expected else {
        return Ok(tr!(
            "Saved {}. Its answer is unknown: write it in {}.",
            "{} を保存しました。正しい出力は不明なので、{} に書いてください。",
            shown(&input),
            shown(&output)
        ));
    };
    create(&output, expected).inspect_err(|_| drop(fs::remove_file(&input)))?;
    Ok(tr!("Saved {} and {}.", "{} と {} を保存しました。", shown(&input), shown(&output)))
}

pub fn advice(problem: &Problem, finding: &Finding, is_saved: bool) -> Option<String> {
    if is_saved {
        return (!finding.is_sure()).then(|| tr!(
            "A saved case is trusted like an official sample. If the doubt above proves right, delete it.",
            "保存したケースは、公式のサンプルと同じく正しいものとして扱われます。上の点を確かめ、問題があれば削除してください。"
        ));
    }
    let name = if finding.is_slow() { "slow" } else { "my-bug" };
    let save = setting_to("save", &problem.shown(&problem.sample_folder.join(name)));
    (finding.is_slow() || finding.trial.case.input.len() > SHOWN).then(|| {
        tr!("To keep this input, add {save}.", "この入力を残すには、{save} を付けてください。")
    })
}
