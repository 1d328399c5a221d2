//! `make new`: a crate and a folder of samples for the user's next problem.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::workspace::Workspace;

/// Each file of a new crate, with `PROBLEM` where its name goes.
const TEMPLATE: [(&str, &str); 4] = [
    ("Cargo.toml", include_str!("../template/manifest.toml")),
    ("build.rs", include_str!("../template/build.rs")),
    ("src/main.rs", include_str!("../template/src/main.rs")),
    ("tests/samples.rs", include_str!("../template/tests/samples.rs")),
];

/// Names that Cargo or the compiler keep for themselves, beside Rust's keywords.
const RESERVED: [&str; 10] = [
    "alloc",
    "build",
    "core",
    "deps",
    "examples",
    "gen",
    "incremental",
    "proc_macro",
    "std",
    "test",
];
const MAX_NAME_LENGTH: usize = 50;

pub fn run(workspace: &Workspace, name: &str) -> Result<()> {
    check_name(workspace, name)?;
    let [code, samples] = ["crates", "samples"].map(|top| workspace.root().join(top).join(name));
    for folder in [&code, &samples] {
        let shown = workspace.relative(folder).display();
        ensure!(folder.symlink_metadata().is_err(), "the name is taken: {shown} already exists");
    }
    with_new_folder(&code, || {
        with_new_folder(&samples, || {
            // Git keeps no empty folder.
            fs::write(samples.join(".gitkeep"), "")?;
            for (path, text) in TEMPLATE {
                let path = code.join(path);
                fs::create_dir_all(path.parent().unwrap_or(&code))?;
                fs::write(path, text.replace("PROBLEM", name))?;
            }
            let update = workspace.cargo("update").args(["--workspace", "--offline"]).status()?;
            ensure!(update.success(), "cannot add {name} to Cargo.lock");
            Ok(())
        })
    })?;
    say!("Write the solver in crates/{name}/src/main.rs,");
    say!("put sample-1.in and sample-1.out in samples/{name},");
    say!("and run: make test P={name}");
    Ok(())
}

fn check_name(workspace: &Workspace, name: &str) -> Result<()> {
    let is_word = |word: &str| {
        !word.is_empty() && word.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit())
    };
    ensure!(
        name.starts_with(|c: char| c.is_ascii_lowercase())
            && name.split(['-', '_']).all(is_word)
            && name.len() <= MAX_NAME_LENGTH,
        "expected P= a name such as abc007-c, found {name:?}: start with a letter, and use up to \
         {MAX_NAME_LENGTH} lower-case letters, digits and single hyphens or underscores"
    );
    // To the compiler, a-b and a_b are one name.
    let in_code = name.replace('-', "_");
    let is_keyword = syn::parse_str::<syn::Ident>(&in_code).is_err();
    ensure!(!is_keyword && !RESERVED.contains(&&*in_code), "Rust keeps the name {name} for itself");
    let lock = fs::read_to_string(workspace.root().join("Cargo.lock")).unwrap_or_default();
    ensure!(
        !lock.replace('-', "_").contains(&format!("name = \"{in_code}\"")),
        "the name is taken: the workspace already has or uses a crate called {name}"
    );
    Ok(())
}

/// Makes `folder`, and takes it away again if `fill` fails.
fn with_new_folder(folder: &Path, fill: impl FnOnce() -> Result<()>) -> Result<()> {
    fs::create_dir(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    fill().inspect_err(|_| drop(fs::remove_dir_all(folder)))
}
