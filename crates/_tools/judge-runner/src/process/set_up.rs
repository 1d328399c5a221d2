//! Failures that are this machine's, and no verdict on a program.

use anyhow::{Result, bail, ensure};
use judge_lang::tr;
use judge_problem::files::shown;
use judge_problem::{Site, Source};

/// What Python 3.9 says to what the judge's has, and contestants use.
const NEWER_PYTHON: [&str; 9] = [
    "'int' object has no attribute 'bit_count'",
    "'itertools' has no attribute 'pairwise'",
    "'itertools' has no attribute 'batched'",
    "'math' has no attribute 'cbrt'",
    "'math' has no attribute 'exp2'",
    "'math' has no attribute 'sumprod'",
    "_left() got an unexpected keyword argument 'key'",
    "_right() got an unexpected keyword argument 'key'",
    "'key' is an invalid keyword argument for bisect",
];

/// Fails if a compiler or an interpreter has said that it lacks one of the judge's libraries.
pub fn ensure_libraries(source: &Source, said: &str) -> Result<()> {
    let language = &source.language;
    let after = language.lacks.iter().flat_map(|mark| said.split(mark).skip(1));
    let names = Vec::from_iter(after.filter_map(|rest| rest.split(['\'', '/', '.', ':']).next()));
    // No other judge's list is known, and they have much the same.
    let mut libraries = Site::Atcoder.language(&language.name).libraries.iter();
    let Some(library) = libraries.find(|library| names.contains(&library.name)) else {
        return Ok(());
    };
    let (file, name, install) = (shown(&source.path), library.name, library.install);
    let then = if install.starts_with("git clone") {
        tr!(
            "\nThen add its folder in judge.toml, under [cpp]: flags = \"-I ac-library\"",
            "\nそのフォルダを judge.toml の [cpp] に flags = \"-I ac-library\" のように指定してください"
        )
    } else {
        String::new()
    };
    bail!(tr!(
        "{file} needs {name}, which is not installed here, so there is no verdict. To get it: {install}{then}",
        "{file} には {name} が必要ですが、このマシンにないため判定できません。入れ方: {install}{then}"
    ))
}

/// The same for a run. Python also stops before the first line at what it cannot read, and that
/// may be what only a newer version has.
pub fn ensure_started(source: &Source, stderr: &str) -> Result<()> {
    let error = stderr.trim_end().lines().last().unwrap_or_default();
    ensure_libraries(source, error)?;
    let is_unreadable = (stderr.contains("SyntaxError") || stderr.starts_with("  File \""))
        && !stderr.contains("Traceback");
    ensure!(
        !(source.language.is("python") && (is_unreadable || error.starts_with("ImportError: "))),
        tr!(
            "this Python cannot start {}, so there is no verdict\n{stderr}",
            "この Python では {} を開始できないため、判定できません\n{stderr}",
            shown(&source.path)
        )
    );
    ensure!(
        !NEWER_PYTHON.iter().any(|lack| error.contains(lack)),
        tr!(
            "{} needs a newer Python than this one, so there is no verdict\n{stderr}",
            "{} にはもっと新しい Python が必要なため、判定できません\n{stderr}",
            shown(&source.path)
        )
    );
    Ok(())
}
