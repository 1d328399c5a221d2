//! `make new`: a crate and a folder of samples for the user's next problem.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::cargo::cargo;
use crate::site::Site;
use crate::workspace::{Workspace, is_same_name};

/// Rust's keywords, and the names that Cargo or the compiler keep for themselves.
const RESERVED: &str = "abstract alloc as async await become box break build const continue core \
    crate deps do dyn else enum examples extern false final fn for gen if impl in incremental let \
    loop macro match mod move mut override priv proc_macro pub ref return self static std struct \
    super test trait true try type typeof unsafe unsized use virtual where while yield";
const MAX_NAME_LENGTH: usize = 50;

/// What is known of a new problem. What is not known comes from the template.
#[derive(Clone, Debug, Default)]
pub struct Draft {
    /// Its judge.
    pub site: Site,
    /// The statement's link.
    pub url: Option<String>,
    /// In seconds.
    pub timeout: Option<f64>,
    /// In MiB.
    pub memory: Option<u64>,
    /// The error that an answer may have.
    pub tolerance: Option<f64>,
    /// The text of `src/main.rs`.
    pub solver: Option<String>,
    /// The text of `input.txt`.
    pub input_txt: Option<String>,
    /// Each sample's input and answer.
    pub samples: Vec<(String, String)>,
}

/// Makes the problem, or else changes nothing. Gives its name as the workspace spells it.
///
/// A folder of samples that has the name already is adopted, and nothing in it is overwritten.
pub fn create(workspace: &Workspace, name: &str, draft: &Draft) -> Result<String> {
    let name = checked_name(workspace, name)?;
    let [code, samples] = workspace.folders(&name);
    let mut changes = Changes::default();
    changes.create_folder(&code)?;
    match workspace.names_in("samples").into_iter().find(|it| is_same_name(it, &name)) {
        _ if samples.is_dir() => {}
        Some(spelt) => changes.rename(&samples.with_file_name(spelt), &samples)?,
        None => {
            changes.create_folder(&samples)?;
            // Git keeps no empty folder.
            changes.create_file(&samples.join(".gitkeep"), "")?;
        }
    }
    let named = |template: &str| template.replace("PROBLEM", &name);
    let solver = named(include_str!("../../template/src/main.rs"));
    let manifest = named(include_str!("../../template/manifest.toml"));
    let files = [
        ("Cargo.toml", Some(manifest.replace("SETTINGS", &draft.settings()?))),
        ("build.rs", Some(named(include_str!("../../template/build.rs")))),
        ("input.txt", draft.input_txt.clone()),
        ("src/main.rs", Some(draft.solver.clone().unwrap_or(solver))),
        ("tests/samples.rs", Some(named(include_str!("../../template/tests/samples.rs")))),
    ];
    for (path, text) in files {
        let Some(text) = text else { continue };
        fs::create_dir_all(code.join(path).parent().unwrap_or(&code))?;
        fs::write(code.join(path), text)?;
    }
    changes.add_samples(&samples, &draft.samples)?;
    let update =
        cargo(&workspace.root, "update").args(["--quiet", "--workspace", "--offline"]).status()?;
    ensure!(update.success(), "cannot add {name} to Cargo.lock");
    changes.keep();
    Ok(name)
}

/// Adds the samples whose inputs a problem lacks, or else changes nothing. Gives their paths.
pub fn add_samples(folder: &Path, samples: &[(String, String)]) -> Result<Vec<PathBuf>> {
    let mut changes = Changes::default();
    if !folder.is_dir() {
        changes.create_folder(folder)?;
    }
    let added = changes.add_samples(folder, samples)?;
    changes.keep();
    Ok(added)
}

impl Draft {
    fn settings(&self) -> Result<String> {
        let is_plain = |c: char| c.is_ascii_graphic() && !matches!(c, '"' | '\\');
        ensure!(
            self.url.iter().all(|url| url.chars().all(is_plain)),
            "the link is not a plain URL"
        );
        let lines = [
            Some(format!("site = \"{}\" # atcoder or paiza", self.site)),
            self.url.as_ref().map(|url| format!("url = \"{url}\"")),
            self.timeout.map(|seconds| format!("timeout = {seconds}")),
            self.memory.map(|mib| format!("memory = {mib}")),
            self.tolerance.map(|error| format!("tolerance = {error:e}")),
        ];
        Ok(lines.into_iter().flatten().map(|line| line + "\n").collect())
    }
}

fn checked_name(workspace: &Workspace, typed: &str) -> Result<String> {
    let is_word = |word: &str| !word.is_empty() && word.chars().all(|c| c.is_ascii_alphanumeric());
    ensure!(
        typed.starts_with(|c: char| c.is_ascii_alphabetic())
            && typed.split(['-', '_']).all(is_word)
            && typed.len() <= MAX_NAME_LENGTH,
        "expected P= a name such as abc007-c, found {typed:?}: start with a letter, and use up to \
         {MAX_NAME_LENGTH} letters, digits and single hyphens or underscores"
    );
    let name = typed.to_ascii_lowercase();
    let is_it = |other: &str| is_same_name(other, &name);
    ensure!(!RESERVED.split_whitespace().any(is_it), "Rust keeps the name {name} for itself");
    let lock = fs::read_to_string(workspace.root.join("Cargo.lock")).unwrap_or_default();
    let locked = lock.lines().filter_map(|line| line.strip_prefix("name = \"")?.strip_suffix('"'));
    let folders = workspace.names_in("crates");
    ensure!(
        !locked.chain(folders.iter().map(String::as_str)).any(is_it),
        "the name is taken: the workspace already has or uses a crate called {name}"
    );
    Ok(name)
}

enum Change {
    Folder(PathBuf),
    File(PathBuf),
    Renamed { from: PathBuf, to: PathBuf },
}

/// Changes to the disk, which are undone unless they are kept.
#[derive(Default)]
struct Changes(Vec<Change>);

impl Changes {
    fn create_folder(&mut self, path: &Path) -> Result<()> {
        fs::create_dir(path).with_context(|| format!("cannot create {}", path.display()))?;
        self.0.push(Change::Folder(path.into()));
        Ok(())
    }

    fn create_file(&mut self, path: &Path, text: &str) -> Result<()> {
        let failed = || format!("cannot write {}", path.display());
        let mut file = File::create_new(path).with_context(failed)?;
        self.0.push(Change::File(path.into()));
        file.write_all(text.as_bytes()).with_context(failed)
    }

    fn rename(&mut self, from: &Path, to: &Path) -> Result<()> {
        fs::rename(from, to).with_context(|| format!("cannot rename {}", from.display()))?;
        self.0.push(Change::Renamed { from: from.into(), to: to.into() });
        Ok(())
    }

    /// Each keeps its own number where that is free.
    fn add_samples(&mut self, folder: &Path, samples: &[(String, String)]) -> Result<Vec<PathBuf>> {
        let known = crate::inputs_in(folder);
        let known: Vec<String> = known.iter().flat_map(|it| crate::read_text(it)).collect();
        let mut added = Vec::new();
        for (number, (input, answer)) in (1..).zip(samples) {
            if known.iter().any(|known| crate::same_answer(known, input)) {
                continue;
            }
            let pair = |n: u32| ["in", "out"].map(|end| folder.join(format!("sample-{n}.{end}")));
            let is_free =
                |paths: &[PathBuf; 2]| paths.iter().all(|it| it.symlink_metadata().is_err());
            let [input_path, answer_path] =
                (number..).map(pair).find(is_free).context("no free name")?;
            self.create_file(&input_path, input)?;
            self.create_file(&answer_path, answer)?;
            added.push(input_path);
        }
        Ok(added)
    }

    fn keep(mut self) {
        self.0.clear();
    }
}

impl Drop for Changes {
    fn drop(&mut self) {
        for change in self.0.iter().rev() {
            let _ = match change {
                Change::Folder(path) => fs::remove_dir_all(path),
                Change::File(path) => fs::remove_file(path),
                Change::Renamed { from, to } => fs::rename(to, from),
            };
        }
    }
}
