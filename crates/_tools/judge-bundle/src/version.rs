//! A newer compiler or interpreter than the judge's accepts code that the judge does not.

use std::process::Command;

use anyhow::Result;
use judge_lang::tr;
use judge_problem::{Site, Source, warn};
use judge_runner::build::tool_command;

/// What a tool prints, if it succeeds.
pub fn answer(command: &mut Command) -> Option<String> {
    let output = command.output().ok().filter(|output| output.status.success())?;
    Some(String::from_utf8(output.stdout).ok()?.trim().into())
}

/// What a tool says that its version is, such as `1.70.0`. Clang's cannot be compared with GCC's.
pub fn of(tool: &mut Command) -> Option<String> {
    let banner = answer(tool.arg("--version"))?;
    let mut words = banner.split_whitespace().map(|word| word.trim_start_matches('v'));
    let word = words.find(|word| word.starts_with(|c: char| c.is_ascii_digit()))?;
    let version = word.split(|c: char| !c.is_ascii_digit() && c != '.').next();
    version.filter(|_| !banner.contains("clang")).map(String::from)
}

/// What checking with `ours` cannot catch, if the site has an older version.
pub fn caveat(tool: &str, ours: &str, language: &str, site: Site) -> Option<String> {
    let theirs = site.language(language).version;
    let numbers = |version: &str| {
        Vec::from_iter(version.split('.').take(2).filter_map(|number| number.parse::<u32>().ok()))
    };
    (!theirs.is_empty() && numbers(ours) > numbers(theirs)).then(|| {
        tr!(
            "note: {tool} {ours} cannot catch a function or syntax that {site}'s {theirs} lacks.",
            "注: {tool} {ours} で確認したため、{site} の {theirs} にない関数や構文を使っていても検出できません。"
        )
    })
}

pub fn warn_if_newer(source: &Source, site: Site) -> Result<()> {
    let language = &source.language;
    let Some(tool) = language.tool() else { return Ok(()) };
    let ours = of(&mut tool_command(source, site)?).unwrap_or_default();
    if let Some(caveat) = caveat(&tool.command, &ours, &language.name, site) {
        warn!("{caveat}");
    }
    Ok(())
}
