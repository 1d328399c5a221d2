//! The files of this machine that a program needs, and that the judge will not have.
//!
//! Code that is too broken to scan needs nothing: running it will show what is wrong.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::Result;
use itertools::Itertools;
use judge_runner::{Language, Problem, Source};

/// A module, a header or a crate.
pub struct Need {
    pub name: String,
    pub line: usize,
    /// Whether the program may do without it, as when its `import` is in a `try`.
    pub is_optional: bool,
}

/// `alone` is a copy of the file in an empty folder.
pub fn of(source: &Source, alone: &Source, problem: &Problem) -> Result<Vec<Need>> {
    let text = String::from_utf8_lossy(&fs::read(&alone.path)?).into_owned();
    let mut needs = match source.language {
        Language::Python => modules(&source.path, &alone.path)?,
        Language::Cpp => headers(&alone.path, &text)?,
        Language::Rust => Vec::new(),
    };
    // People keep their own copies of these. The AtCoder Library is there for every language.
    let has_libraries = problem.settings.site.has_crate("ac-library-rs");
    needs.retain(|need| match need.name.split('/').next() {
        Some("bits") => false,
        Some("atcoder" | "boost") => !has_libraries,
        _ => true,
    });
    Ok(needs)
}

fn modules(path: &Path, alone: &Path) -> Result<Vec<Need>> {
    let mut python = Language::Python.tool()?;
    // From here, and without PYTHONPATH, the script can import only what is installed.
    python.current_dir(alone.with_file_name("")).arg("-E");
    let found = output(python.args(["-c", include_str!("local_imports.py")]).arg(path))?;
    let needs = found.split_whitespace().tuples().filter_map(|(line, when, name)| {
        Some(Need { name: name.into(), line: line.parse().ok()?, is_optional: when == "optional" })
    });
    Ok(needs.collect())
}

/// The preprocessor knows which `#include` counts, so one under `#ifdef LOCAL` does not.
fn headers(alone: &Path, text: &str) -> Result<Vec<Need>> {
    let mut compiler = Language::Cpp.tool()?;
    compiler.env_remove("CPATH").env_remove("CPLUS_INCLUDE_PATH");
    // This prints a rule for make. A header that is missing stands in it as the code spells it.
    let rule = output(compiler.args(["-M", "-MG"]).arg(alone))?.replace("\\ ", "\0");
    let files = rule.split_whitespace().map(|file| file.replace('\0', " "));
    let needs = files.filter_map(|name| {
        let spellings = [format!("\"{name}\""), format!("<{name}>")];
        let index = text.lines().position(|line| spellings.iter().any(|way| line.contains(way)))?;
        Some(Need { name, line: index + 1, is_optional: false })
    });
    Ok(needs.collect())
}

fn output(command: &mut Command) -> Result<String> {
    Ok(String::from_utf8_lossy(&command.output()?.stdout).into_owned())
}
