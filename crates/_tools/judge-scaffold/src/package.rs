//! A problem's crate in the workspace: the names that it may have, and its files.

use std::fs;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use judge_lang::{pick, tr};
use judge_notation::Format;
use judge_problem::{MAX_NAME_LENGTH, Workspace, is_same_name};

use crate::changes::Changes;
use crate::reading::{Crates, Stub};

/// Rust's keywords, and the names that Cargo or the compiler keep for themselves.
const RESERVED: &str = "abstract alloc as async await become box break build const continue core \
    crate deps do dyn else enum examples extern false final fn for gen if impl in incremental let \
    loop macro match mod move mut override priv proc_macro pub ref return self static std struct \
    super test trait true try type typeof unsafe unsized use virtual where while yield";

/// The name in lower case, or why no new problem can have it.
pub(crate) fn free_name(workspace: &Workspace, typed: &str) -> Result<String> {
    let is_word = |word: &str| !word.is_empty() && word.chars().all(|c| c.is_ascii_alphanumeric());
    ensure!(
        typed.starts_with(|c: char| c.is_ascii_alphabetic())
            && typed.split(['-', '_']).all(is_word)
            && typed.len() <= MAX_NAME_LENGTH,
        tr!(
            "expected a name such as abc007-c, found {typed:?}: start with a letter, and use up \
             to {MAX_NAME_LENGTH} letters, digits and single hyphens or underscores",
            "abc007-c のような名前を指定してください（指定された値: {typed:?}）。\
             名前は英字で始め、{MAX_NAME_LENGTH} 文字以内にします。\
             使えるのは英数字と、連続しないハイフンやアンダースコアです"
        )
    );
    let name = typed.to_ascii_lowercase();
    let is_this_name = |other: &str| is_same_name(other, &name);
    ensure!(
        !RESERVED.split_whitespace().any(is_this_name),
        tr!("Rust keeps the name {name} for itself", "{name} は Rust が予約している名前です")
    );
    let lock = fs::read_to_string(workspace.root.join("Cargo.lock")).unwrap_or_default();
    let folders = ["crates", "crates/_tools"].map(|folder| workspace.names_in(folder)).concat();
    // The lock file may still have a problem that the user has deleted.
    let is_declared = |line: &str| {
        let manifest = |folder| workspace.root.join("crates").join(folder).join("Cargo.toml");
        let mut manifests = folders.iter().flat_map(|folder| fs::read_to_string(manifest(folder)));
        manifests.any(|text| text.contains(line))
    };
    let locked = lock.split("[[package]]").filter_map(|entry| {
        let line = entry.trim_start().lines().next()?;
        let other = line.strip_prefix("name = \"")?.strip_suffix('"')?;
        (is_this_name(other) && (entry.contains("source = ") || is_declared(line))).then_some(other)
    });
    ensure!(
        !locked.chain(folders.iter().map(String::as_str)).any(is_this_name),
        tr!(
            "the name is taken: the workspace already has or uses a crate called {name}",
            "この名前は使えません。ワークスペースにはすでに {name} というクレートがあります"
        )
    );
    Ok(name)
}

/// Writes the crate, and adopts a folder of samples that has its name already.
pub(crate) fn create(
    changes: &mut Changes,
    workspace: &Workspace,
    name: &str,
    settings: &str,
    heading: &[String],
    format: Option<&Format>,
) -> Result<()> {
    let [code, samples] = workspace.folders(name);
    let named = |template: &str| template.replace("PROBLEM", name);
    let stub =
        Stub { language: "rust", crates: Crates::Workspace, template: None, heading, format };
    let solver = Some(stub.write()).filter(|it| it.reads_input).map(|it| it.text);
    let editorial = pick(
        "link to the statement here, then give the idea and why it is right.",
        "ここに問題へのリンクと、解法、それが正しい理由を書きます。",
    );
    let plain = named(include_str!("../template/src/main.rs")).replace("EDITORIAL", editorial);
    let manifest = named(include_str!("../template/manifest.toml")).replace("SETTINGS", settings);
    let files = [
        ("Cargo.toml", manifest),
        ("build.rs", named(include_str!("../template/build.rs"))),
        ("tests/samples.rs", named(include_str!("../template/tests/samples.rs"))),
        ("src/main.rs", solver.unwrap_or(plain)),
    ];
    files.iter().try_for_each(|(path, text)| changes.create_file(&code.join(path), text))?;
    match workspace.names_in("samples").into_iter().find(|spelt| is_same_name(spelt, name)) {
        _ if samples.is_dir() => Ok(()),
        Some(spelt) => changes.rename(&samples.with_file_name(spelt), &samples),
        // Git keeps no empty folder.
        None => changes.create_file(&samples.join(".gitkeep"), ""),
    }
}

/// Adds the new crates to `Cargo.lock`.
pub(crate) fn lock(workspace: &Workspace) -> Result<()> {
    let failed = || tr!("cannot update Cargo.lock", "Cargo.lock を更新できません");
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["update", "--quiet", "--workspace", "--offline"]).current_dir(&workspace.root);
    ensure!(cargo.status().with_context(failed)?.success(), failed());
    Ok(())
}
