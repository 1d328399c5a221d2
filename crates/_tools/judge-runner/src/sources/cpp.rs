//! Builds a C++ file, unless it and its headers are as they were.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Stdio;

use anyhow::{Result, ensure};
use itertools::Itertools;
use judge_lang::tr;

use super::language::Language;
use super::{fingerprint, own_folder};

/// These follow the usual flags, and so override them.
const SANITIZERS: [&str; 6] = [
    "-O0",
    "-g",
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=all",
    "-D_GLIBCXX_DEBUG",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE",
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Build {
    Optimised,
    Sanitized,
}

pub fn build(source: &Path, root: &Path, build: Build) -> Result<PathBuf> {
    let mut compiler = Language::Cpp.tool()?;
    compiler.arg(source).stdin(Stdio::null());
    if build == Build::Sanitized {
        compiler.args(SANITIZERS).stderr(Stdio::null());
    }
    let (folder, _turn) = own_folder(root, format!("{compiler:?}"))?;
    let [program, unfinished, rule, stamp] =
        ["program", "unfinished", "rule", "stamp"].map(|name| folder.join(name));
    let contents = || {
        let rule = fs::read_to_string(&rule).unwrap_or_default();
        let files = [source.into()].into_iter().chain(prerequisites(&rule));
        fingerprint(files.map(|file| fs::read(file).ok()).collect_vec())
    };
    if program.is_file() && fs::read_to_string(&stamp).is_ok_and(|old| old == contents()) {
        return Ok(program);
    }
    let text = fs::read(source)?;
    let status = compiler.args(["-MMD", "-MF"]).arg(&rule).arg("-o").arg(&unfinished).status()?;
    let shown = source.strip_prefix(root).unwrap_or(source).display();
    ensure!(status.success(), tr!("{shown} does not compile", "{shown} をコンパイルできません"));
    // Another check may be running the old one.
    fs::rename(unfinished, &program)?;
    let was_edited_meanwhile = fs::read(source)? != text;
    fs::write(stamp, if was_edited_meanwhile { String::new() } else { contents() })?;
    Ok(program)
}

/// The files in a rule for make, as the compiler writes it.
fn prerequisites(rule: &str) -> Vec<PathBuf> {
    let words = rule.replace("\\\n", " ").replace("\\ ", "\0");
    words.split_ascii_whitespace().skip(1).map(|word| word.replace('\0', " ").into()).collect()
}
