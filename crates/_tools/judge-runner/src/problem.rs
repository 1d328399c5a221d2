//! A problem as it lies on disk: its manifest, its `input.txt` and its samples.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use anyhow::{Context, Result};
use judge_lang::{pick, tr};
use judge_notation::{Format, Reading, text};

use crate::process::Program;
use crate::samples::{self, Case, read_text};
use crate::settings::{Given, Role, Settings};
use crate::site::is_same_task;

/// One folder in `crates/`, and one in `samples/`.
#[derive(Clone)]
pub struct Problem {
    /// The package's name.
    pub name: String,
    /// The workspace's folder.
    pub root: PathBuf,
    /// The crate's folder.
    pub folder: PathBuf,
    /// What is stored, with what make was given in its place.
    pub settings: Settings,
    /// Its `input.txt`, if it has one.
    pub format: Option<Format>,
    /// What make was given.
    pub given: Given,
    pub(crate) stored: Settings,
    pub(crate) solver: OnceLock<Program>,
    /// A shipped problem for the same task. It lends what this one lacks, and is the reference.
    pub(crate) twin: Option<Box<Problem>>,
    /// The lock that keeps another check from running `build` until we are done.
    pub(crate) build_turn: Arc<OnceLock<File>>,
}

impl Problem {
    /// Reads the crate in `folder`, which is two levels below the workspace's root.
    pub fn open(folder: &Path, given: &Given) -> Result<Self> {
        let root = folder.ancestors().nth(2).context(pick(
            "the problem is not in a workspace",
            "問題がワークスペースの中にありません",
        ))?;
        let shown = |name: &str| folder.strip_prefix(root).unwrap_or(folder).join(name);
        let manifest = read_text(&folder.join("Cargo.toml"))?;
        let (name, stored) = Settings::stored(&manifest, folder)
            .with_context(|| shown("Cargo.toml").display().to_string())?;
        let mut settings = stored.clone();
        for (key, value) in given {
            settings
                .set(key, value, root)
                .with_context(|| key.replace("site", "judge").replace('-', "_").to_uppercase())?;
        }
        let description = Some(folder.join("input.txt")).filter(|path| path.exists());
        let format = text::description(&description.map_or(Ok(Vec::new()), fs::read)?)
            .with_context(|| shown("input.txt").display().to_string())?;
        let twin = twin_of(&settings, root).map(Box::new);
        let format = format.or_else(|| twin.as_ref()?.format.clone());
        let (root, folder) = (root.into(), folder.into());
        let (solver, build_turn) = Default::default();
        Ok(Problem {
            name,
            root,
            folder,
            settings,
            format,
            given: given.clone(),
            stored,
            solver,
            twin,
            build_turn,
        })
    }

    /// `path` as a user at the root would type it.
    pub fn shown(&self, path: &Path) -> String {
        path.strip_prefix(&self.root).unwrap_or(path).display().to_string()
    }

    /// `samples/NAME`
    pub fn sample_folder(&self) -> PathBuf {
        self.root.join("samples").join(&self.name)
    }

    /// Each `NAME.in`, in order of name.
    pub fn sample_paths(&self) -> Vec<PathBuf> {
        samples::inputs_in(&self.sample_folder())
    }

    /// Every sample, in order of name.
    pub fn samples(&self) -> Result<Vec<Case>> {
        self.sample_paths().iter().map(|path| self.case(path)).collect()
    }

    /// The input at `path`, with the `.out` file beside it if there is one.
    pub fn case(&self, path: &Path) -> Result<Case> {
        let name = self.shown(path);
        let bytes =
            fs::read(path).with_context(|| tr!("cannot read {name}", "{name} を読み込めません"))?;
        // A sample may show that `input.txt` is wrong, so one that does not fit is still run.
        let input = (self.tidy(&mut bytes.as_slice(), false))
            .or_else(|_| text::clean(&mut bytes.as_slice(), None, Reading::default(), &mut drop))
            .with_context(|| tr!("cannot read {name}", "{name} を読み込めません"))?;
        Ok(Case { name, input, expected: samples::answer_beside(path)? })
    }

    /// An input as the judge would send it. Its shape must fit `input.txt`, but not its bounds.
    pub fn tidy(&self, bytes: &mut dyn Read, typed: bool) -> Result<String> {
        let reading = Reading { typed, unchecked: true };
        text::clean(bytes, self.format.as_ref(), reading, &mut drop)
    }

    /// A warning about files that look like samples, but are not run.
    pub fn strays(&self) -> Option<String> {
        let mut strays = samples::strays_in(&self.sample_folder());
        strays.extend(samples::foreign_samples(&self.folder).into_iter().map(|pair| pair.0));
        let names: Vec<String> = strays.iter().map(|path| self.shown(path)).collect();
        let (names, folder) = (names.join(", "), self.shown(&self.sample_folder()));
        (!strays.is_empty()).then(|| {
            tr!("warning: not run: {names}. A sample is NAME.in beside NAME.out, in {folder}.", "警告: {names} は実行されません。サンプルは NAME.in と NAME.out の組にして {folder} に置いてください。")
        })
    }

    /// The file that is submitted.
    pub fn solution_path(&self) -> PathBuf {
        self.folder.join(self.settings.solution.as_deref().unwrap_or("src/main.rs".as_ref()))
    }

    /// Whether the manifest holds a command for `role`.
    pub fn stores(&self, role: Role) -> bool {
        self.stored.has(role)
    }

    /// Such a problem may solve more than its judge sets, and have samples that show it.
    pub fn has_own_flags(&self) -> bool {
        self.settings.solution.is_some()
    }
}

/// The trusted problem whose `url` names the same task.
fn twin_of(settings: &Settings, root: &Path) -> Option<Problem> {
    let url = settings.url.as_ref().filter(|_| !settings.trusted)?;
    let is_twin = |folder: &PathBuf| {
        let stored =
            read_text(&folder.join("Cargo.toml")).and_then(|text| Settings::stored(&text, folder));
        stored.is_ok_and(|(_, other)| {
            other.trusted && other.url.is_some_and(|its| is_same_task(url, &its))
        })
    };
    let folders = fs::read_dir(root.join("crates")).ok()?.flatten().map(|entry| entry.path());
    Problem::open(&folders.filter(is_twin).min()?, &Given::new()).ok()
}
