//! Builds a lone Rust file, such as someone's accepted submission, as the judge does.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use judge_lang::tr;

use super::{own_folder, target_folder};
use crate::cargo::build::Build;
use crate::cargo::cargo;
use crate::samples::read_text;
use crate::site::{JudgeCrate, Site};

/// Submissions from before AtCoder's 2025 update may need the older one.
const EDITIONS: [&str; 2] = ["2024", "2021"];

pub fn build(source: &Path, root: &Path) -> Result<PathBuf> {
    let (folder, _turn) = own_folder(root, source)?;
    let name = format!("source-{}", folder.file_name().unwrap_or_default().display());
    let dependencies = dependencies(&read_text(source)?, root);
    // The workspace's lock file spares downloads of other versions.
    if !folder.join("Cargo.lock").exists() {
        fs::copy(root.join("Cargo.lock"), folder.join("Cargo.lock"))?;
    }
    // `solver_cli::start!()` includes this, though the run will not use it.
    if !folder.join("input.txt").exists() {
        fs::write(folder.join("input.txt"), "")?;
    }
    let mut first_failure = None;
    for edition in EDITIONS {
        let package = format!("[workspace]\n[package]\nname = '{name}'\nedition = '{edition}'\n");
        let binary = format!("[[bin]]\nname = '{name}'\npath = {}\n", quoted(source));
        fs::write(
            folder.join("Cargo.toml"),
            format!("{package}{binary}[dependencies]\n{dependencies}"),
        )?;
        let mut command = cargo(&folder, "build");
        command.args(["--release", "--target-dir"]).arg(target_folder(root).join("sources/rust"));
        let build = Build::of(command.env("OUT_DIR", &folder))?;
        if let Some(program) = build.executable {
            return Ok(program);
        }
        first_failure.get_or_insert(build);
    }
    first_failure.iter().for_each(Build::show);
    let shown = source.strip_prefix(root).unwrap_or(source).display();
    bail!(tr!("{shown} does not compile", "{shown} をコンパイルできません"))
}

/// Lines of a manifest, for each of AtCoder's crates and of our libraries that the text names.
fn dependencies(text: &str, root: &Path) -> String {
    let starts_a_path = |library: &str| {
        let is_whole =
            |start: usize| !text[..start].ends_with(|c: char| c.is_alphanumeric() || c == '_');
        text.match_indices(&format!("{library}::")).any(|(start, _)| is_whole(start))
            || ["use", "crate"].iter().any(|word| text.contains(&format!("{word} {library}")))
    };
    let mut lines = String::new();
    for JudgeCrate { package, library, version, features } in Site::Atcoder.crates() {
        if starts_a_path(&library) {
            lines +=
                &format!("{package} = {{ version = '={version}', features = {features:?} }}\n");
        }
    }
    for entry in fs::read_dir(root.join("crates")).into_iter().flatten().flatten() {
        let package = entry.file_name().to_string_lossy().into_owned();
        if entry.path().join("src/lib.rs").is_file() && starts_a_path(&package.replace('-', "_")) {
            lines +=
                &format!("{} = {{ path = {} }}\n", quoted(package.as_ref()), quoted(&entry.path()));
        }
    }
    lines
}

/// A JSON string is a TOML string too.
fn quoted(path: &Path) -> String {
    jzon::stringify(&*path.to_string_lossy())
}
