//! The modules that a script imports and the judge will not have. No sample need reach the line.

use anyhow::{Result, bail};
use itertools::Itertools;
use judge_lang::tr;
use judge_problem::{Problem, Site, Source, warn};
use judge_runner::build::tool_command;

/// How much a script needs a module.
enum Need {
    Always,
    /// It may do without, as when the import is in a `try`.
    Maybe,
    /// It is a package that the user has installed, and so the judge may have it too.
    Installed,
}

/// Refuses a script that needs another file of the user's, and names what it may need.
pub fn check(text: &[u8], source: &Source, problem: &Problem) -> Result<()> {
    let (shown, site) = (problem.shown(&source.path), problem.settings.site);
    let imports = match source.language.name.as_str() {
        "python" => in_python(source, site)?,
        "javascript" | "ruby" => by_relative_path(&String::from_utf8_lossy(text)),
        _ => Vec::new(),
    };
    let libraries = site.language(&source.language.name).libraries;
    for (line, name, need) in imports {
        match need {
            _ if libraries.iter().any(|library| library.name == name) => {}
            Need::Always => bail!(tr!(
                "{shown}:{line}: the judge gets one file, and will not have `{name}`: \
                 copy what you need from it into this file",
                "{shown}:{line}: ジャッジに送れるのは 1 ファイルだけなので、`{name}` は使えません。\
                 必要な部分をこのファイルにコピーしてください"
            )),
            Need::Maybe => warn!(
                "{}",
                tr!(
                    "warning: {shown}:{line}: the judge will not have `{name}`.",
                    "警告: {shown}:{line}: ジャッジには `{name}` がありません。"
                )
            ),
            Need::Installed => warn_of_library(&shown, line, &name, site),
        }
    }
    Ok(())
}

/// No judge's whole list of libraries is known.
pub fn warn_of_library(shown: &str, line: usize, name: &str, site: Site) {
    warn!(
        "{}",
        tr!(
            "warning: {shown}:{line}: it is not known whether {site} has the library `{name}`.",
            "警告: {shown}:{line}: ライブラリ `{name}` が {site} にあるかどうかは不明です。"
        )
    );
}

/// A file that is too broken to scan has none: running it will show what is wrong.
fn in_python(source: &Source, site: Site) -> Result<Vec<(usize, String, Need)>> {
    let mut python = tool_command(source, site)?;
    // From here, and without PYTHONPATH, the script can import only what is installed.
    python.current_dir("/").args(["-E", "-c", include_str!("imports.py")]).arg(&source.path);
    let found = String::from_utf8_lossy(&python.output()?.stdout).into_owned();
    let imports = found.split_whitespace().tuples().filter_map(|(line, need, name)| {
        let need = match need {
            "always" => Need::Always,
            "maybe" => Need::Maybe,
            _ => Need::Installed,
        };
        Some((line.parse().ok()?, name.into(), need))
    });
    Ok(imports.collect())
}

/// Each `require("./name")`, `from "./name"` and `require_relative "name"`.
fn by_relative_path(text: &str) -> Vec<(usize, String, Need)> {
    let depth = |line: &str| line.len() - line.trim_start().len();
    let is_condition =
        |word| matches!(word, "if" | "unless" | "else" | "elsif" | "try" | "begin" | "rescue");
    // The lines round this one, going by their indents.
    let (mut imports, mut blocks, mut is_comment) = (Vec::new(), Vec::new(), false);
    for (line, number) in text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty()) {
        let starts_with = |starts: &[&str]| starts.iter().any(|it| line.trim().starts_with(it));
        is_comment |= starts_with(&["/*", "=begin", "__END__"]);
        if is_comment || starts_with(&["//", "#"]) {
            is_comment &= !line.contains("*/") && !starts_with(&["=end"]);
            continue;
        }
        blocks.retain(|outer: &&str| depth(outer) < depth(line));
        blocks.push(line);
        for (before, name) in line.split(['"', '\'']).tuples() {
            let calls = |word| before.trim_end_matches([' ', '(']).ends_with(word);
            let is_relative = name.starts_with("./") || name.starts_with("../");
            if calls("require_relative")
                || is_relative && ["require", "from", "import"].into_iter().any(calls)
            {
                let mut words =
                    blocks.iter().flat_map(|it| it.split(|c: char| !c.is_alphanumeric()));
                let is_sure =
                    !words.any(is_condition) && !before.contains(['?', '&', '|', '/', '#']);
                imports.push((
                    number,
                    name.into(),
                    if is_sure { Need::Always } else { Need::Maybe },
                ));
            }
        }
    }
    imports
}
