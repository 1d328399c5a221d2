//! A program that is one file already, such as `main.py`: the bundle is that file, once checked.

mod needs;

use std::fs;

use anyhow::{Context, Result, bail};
use judge_lang::{pick, tr};
use judge_runner::{Problem, Role, Source};

use self::needs::Need;
use crate::bundle::{self, Bundle};
use crate::verify::Verifier;

/// The file of the program to judge.
pub fn source(problem: &Problem) -> Result<Source> {
    let Some(source) = problem.source_of(Role::Cmd) else {
        // This names a file that is not there.
        problem.subject()?;
        bail!(pick(
            "only a Rust solver or a source file is bundled, and CMD is set to a command: \
             name the file alone, as in CMD=mine.cpp",
            "バンドルできるのは Rust のソルバーかソースファイルだけですが、CMD がコマンドになっています。\
             CMD=mine.cpp のように、ファイル名だけを指定してください",
        ));
    };
    Ok(source)
}

pub fn bundle(problem: &Problem, source: &Source) -> Result<Bundle> {
    let (shown, site) = (problem.shown(&source.path), problem.settings.site);
    let bytes = fs::read(&source.path);
    let bytes = bytes.with_context(|| tr!("cannot read {shown}", "{shown} を読み込めません"))?;
    bundle::ensure_within_limit(bytes.len(), site)?;

    // On the judge, it has no other file beside it.
    let folder = tempfile::tempdir()?;
    let name = source.path.file_name().unwrap_or_default();
    let alone = Source { path: folder.path().join(name), ..source.clone() };
    fs::write(&alone.path, &bytes)?;
    let needs = needs::of(source, &alone, problem)?;
    if let Some(Need { line, name, .. }) = needs.iter().find(|need| !need.is_optional) {
        bail!(tr!(
            "{shown}:{line}: the judge gets one file, and will not have `{name}`: \
             copy what you need from it into this file",
            "{shown}:{line}: ジャッジに送れるのは 1 ファイルだけなので、`{name}` は使えません。\
             必要な部分をこのファイルにコピーしてください"
        ));
    }

    let verifier = Verifier::with_samples(problem, problem.judge()?)?;
    let mut passed = verifier.verify(&problem.subject()?)?;
    for Need { line, name, .. } in &needs {
        let warning = tr!(
            "warning: {shown}:{line}: the judge will not have `{name}`.",
            "警告: {shown}:{line}: ジャッジには `{name}` がありません。"
        );
        eprintln!("{warning}");
    }
    if !needs.is_empty() {
        passed = verifier.verify(&alone.program(&problem.root)?)?;
    }
    let lines = String::from_utf8_lossy(&bytes).lines().count();
    let report = match lines {
        1 => tr!("{shown} as it is, 1 line. It {passed}.", "{shown} のまま、1 行です。{passed}。"),
        _ => tr!(
            "{shown} as it is, {lines} lines. It {passed}.",
            "{shown} のまま、{lines} 行です。{passed}。"
        ),
    };
    Ok(Bundle { bytes, report })
}
