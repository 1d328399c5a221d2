//! Rust's row of the table, and the only one that knows cargo.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use judge_problem::files::{self, cache_folder, entries, name_of, read_text};
use judge_problem::{Site, Source, Warming, Workspace};

use super::cache::{fingerprint, folder_for};
use super::commands::{Purpose, does_not_compile, linked_server};
use crate::cargo::build::{Build, CargoTarget, cargo_target};
use crate::cargo::cargo;
use crate::process::Program;

/// Submissions from before AtCoder's 2025 update may need the older one.
const EDITIONS: [&str; 2] = ["2024", "2021"];
/// A static program starts sooner.
const STATIC: &str = "-Ctarget-feature=+crt-static";
/// So that a panic inside the standard library can be traced to the user's line.
const LINE_NUMBERS: [&str; 2] = ["-Cdebuginfo=line-tables-only", "-Cstrip=none"];

pub fn build(source: &Source, site: Site, purpose: Purpose) -> Result<Program> {
    let mut flags = source.language.compiler.as_ref().map_or(Vec::new(), |tool| tool.flags.clone());
    flags.extend(site.facts().cfg.map(|cfg| format!("--cfg={cfg}")));
    let checks = if purpose == Purpose::Judging { "on" } else { "off" };
    flags.extend([format!("-Coverflow-checks={checks}"), "-Cdebug-assertions=off".into()]);
    flags.extend(LINE_NUMBERS.map(String::from));
    let (path, target) = (&source.path, cargo_target(&source.path));
    let workspace = Workspace::around(path).filter(|_| target.is_some());
    let server = workspace.is_none().then(|| linked_server(source)).flatten();
    flags.extend(server.iter().map(|object| format!("-Clink-arg={object}")));
    let (_turn, build) = match (target, &workspace) {
        (Some(target), Some(Workspace { root })) => {
            // Built as `cargo run` builds it, it is often built already.
            let flags = if purpose == Purpose::Plain { &flags[..] } else { &[] };
            (lock(&root.join("Cargo.toml"))?, target.build_for(site, root, flags)?)
        }
        (Some(own), None) => (folder_for("rust")?.1, release(&own.folder, &own.flag, &flags)?),
        (None, _) => (folder_for("rust")?.1, lone(path, &flags)?),
    };
    if build.has_failed || purpose == Purpose::Judging || workspace.is_some() {
        build.show();
    }
    let built = build.executable().with_context(|| does_not_compile(path))?;
    // Two packages' `gen.rs` are built to one path, so each takes its own link to the result.
    let own = built.with_file_name(format!("judge-{}", fingerprint((path, purpose))));
    let new = own.with_extension("new");
    let _ = fs::remove_file(&new);
    let named = fs::hard_link(built, &new).and_then(|()| fs::rename(&new, &own));
    named.with_context(|| files::cannot_write(&own))?;
    Ok(Program::at(&own).kept_warm(Warming::Linked, server.map(|_| vec![own.into()])))
}

/// A `cargo build` of a source file that has been built, which finds its crates compiled already.
pub fn cargo_build(path: &Path) -> Result<Command> {
    let target = cargo_target(path);
    let is_member = target.is_some() && Workspace::around(path).is_some();
    let (folder, flag) = match target {
        Some(CargoTarget { folder, flag, .. }) => (folder, flag),
        None => (folder_for(path)?.0, "--bins".into()),
    };
    let mut command = cargo(&folder, "build");
    command.arg(flag);
    if !is_member {
        command.args(["--release", "--target-dir"]).arg(cache_folder()?.join("rust"));
        command.env("OUT_DIR", folder);
    }
    Ok(command)
}

fn lock(path: &Path) -> Result<File> {
    let turn = File::open(path).with_context(|| files::cannot_read(path))?;
    turn.lock()?;
    Ok(turn)
}

/// Builds outside the workspace share the cache, so that each crate is compiled once.
fn release(package: &Path, target: &str, flags: &[String]) -> Result<Build> {
    let build = |flags: &[String]| {
        let mut command = cargo(package, "rustc");
        command.args(["--release", target, "--target-dir"]).arg(cache_folder()?.join("rust"));
        Build::run_quietly(command.env("OUT_DIR", package), flags)
    };
    let link = cfg!(target_os = "linux").then(|| STATIC.to_string());
    let first = build(&[flags, link.as_slice()].concat())?;
    let cannot_link =
        first.diagnostics.iter().any(|error| error.message.starts_with("linking with"));
    if cannot_link { build(flags) } else { Ok(first) }
}

/// A file of no package, such as someone's accepted submission, gets one in the cache.
fn lone(source: &Path, flags: &[String]) -> Result<Build> {
    let folder = folder_for(source)?.0;
    let (name, workspace) = (format!("source-{}", name_of(&folder)), Workspace::find().ok());
    let dependencies = dependencies(&read_text(source)?, workspace.as_ref());
    if !folder.join("Cargo.toml").exists() {
        // `solver_cli::start!()` includes this, though the run will not use it.
        files::replace(&folder.join("input.txt"), "")?;
        // The workspace's lock file spares downloads of other versions.
        let _ = workspace.map(|it| fs::copy(it.root.join("Cargo.lock"), folder.join("Cargo.lock")));
    }
    let mut first_failure = None;
    for edition in EDITIONS {
        let package = format!("[workspace]\n[package]\nname = '{name}'\nedition = '{edition}'\n");
        let binary = format!("[[bin]]\nname = '{name}'\npath = {}\n", quoted(source));
        files::replace(
            &folder.join("Cargo.toml"),
            format!("{package}{binary}[dependencies]\n{dependencies}"),
        )?;
        let build = release(&folder, &format!("--bin={name}"), flags)?;
        if !build.has_failed {
            return Ok(build);
        }
        first_failure.get_or_insert(build);
    }
    Ok(first_failure.unwrap_or_default())
}

/// Lines of a manifest, for each of AtCoder's crates and of our libraries that the text names.
fn dependencies(text: &str, workspace: Option<&Workspace>) -> String {
    let starts_a_path = |library: &str| {
        let is_whole =
            |start: usize| !text[..start].ends_with(|c: char| c.is_alphanumeric() || c == '_');
        text.match_indices(&format!("{library}::")).any(|(start, _)| is_whole(start))
            || ["use", "crate"].iter().any(|word| text.contains(&format!("{word} {library}")))
    };
    let named = Site::Atcoder.crates().into_iter().filter(|known| starts_a_path(&known.library));
    let mut lines: String = named.map(|known| known.manifest_line()).collect();
    for folder in workspace.iter().flat_map(|workspace| entries(&workspace.root.join("crates"))) {
        let package = name_of(&folder);
        if folder.join("src/lib.rs").is_file() && starts_a_path(&package.replace('-', "_")) {
            lines += &format!("{} = {{ path = {} }}\n", quoted(package.as_ref()), quoted(&folder));
        }
    }
    lines
}

/// A JSON string is a TOML string too.
fn quoted(path: &Path) -> String {
    jzon::stringify(&*path.to_string_lossy())
}
