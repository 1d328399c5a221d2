//! The modules that a Python script imports and the judge will not have. No sample need reach the line.

use anyhow::{Result, bail};
use itertools::Itertools;
use judge_lang::tr;
use judge_problem::{Problem, Site, Source, caution};
use judge_runner::build::tool_command;

/// Refuses a script that needs another file of the user's, and names what it may need.
/// One that is too broken to scan has no imports: running it will show what is wrong.
pub fn check(source: &Source, problem: &Problem) -> Result<()> {
    let (shown, site) = (problem.shown(&source.path), problem.settings.site);
    let mut python = tool_command(source, site)?;
    // From here, and without PYTHONPATH, the script can import only what is installed.
    python.current_dir("/").args(["-E", "-c", include_str!("imports.py")]).arg(&source.path);
    let found = String::from_utf8_lossy(&python.output()?.stdout).into_owned();
    let libraries = site.language(&source.language.name).libraries;
    for (line, need, name) in found.split_whitespace().tuples() {
        match need {
            _ if libraries.iter().any(|library| library.name == name) => {}
            "always" => bail!(tr!(
                "{shown}:{line}: the judge gets one file, and will not have `{name}`: \
                 copy what you need from it into this file",
                "{shown}:{line}: ジャッジに送れるのは 1 ファイルだけなので、`{name}` は使えません。\
                 必要な部分をこのファイルにコピーしてください"
            )),
            "maybe" => caution!(
                "warning: {shown}:{line}: the judge will not have `{name}`.",
                "警告: {shown}:{line}: ジャッジには `{name}` がありません。"
            ),
            _ => warn_of_library(&shown, line.parse()?, name, site),
        }
    }
    Ok(())
}

/// No judge's whole list of libraries is known.
pub fn warn_of_library(shown: &str, line: usize, name: &str, site: Site) {
    caution!(
        "warning: {shown}:{line}: it is not known whether {site} has the library `{name}`.",
        "警告: {shown}:{line}: ライブラリ `{name}` が {site} にあるかどうかは不明です。"
    );
}
