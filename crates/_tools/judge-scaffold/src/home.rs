//! Where a problem keeps its settings, format, samples and sources, and how each is added.

use std::env;
use std::path::PathBuf;

use anyhow::Result;
use itertools::Itertools;
use judge_lang::pick;
use judge_notation::Format;
use judge_problem::files::read_text;
use judge_problem::{Given, Place, Problem, Settings, Source, Workspace};

use crate::changes::Changes;
use crate::package;
use crate::reading::{Crates, Stub};

/// Where a problem is, or is going to be.
#[derive(Clone, Debug)]
pub enum Home {
    /// The workspace's crate of this name.
    Crate(Workspace, String),
    /// A user's own folder.
    Folder(Place),
}

impl Home {
    /// The crate that has this name, or else a new one. Fails if none can have it.
    pub fn named(workspace: &Workspace, name: &str) -> Result<Home> {
        let name = workspace.named(name).map_or_else(|| package::free_name(workspace, name), Ok)?;
        Ok(Home::Crate(workspace.clone(), name))
    }

    /// The file that stores its settings. The problem exists once this does.
    pub fn settings_file(&self) -> PathBuf {
        match self {
            Home::Crate(workspace, name) => workspace.folders(name)[0].join("Cargo.toml"),
            Home::Folder(place) => place.file(),
        }
    }

    /// The problem as it is now. A crate must exist.
    pub fn open(&self) -> Result<Problem> {
        match self {
            Home::Crate(workspace, name) => {
                workspace.open(name, &Given::new(), &env::current_dir()?)
            }
            Home::Folder(place) => place.open(&Given::new()),
        }
    }

    /// Stores the settings. A crate also gets its Rust solver, which reads `format`.
    pub fn create(
        &self,
        changes: &mut Changes,
        settings: &Settings,
        format: Option<&Format>,
    ) -> Result<()> {
        let title =
            |key| settings.title.iter().map(|it| format!("{key} = {}\n", quoted(it))).join("");
        let keys = keys(settings);
        match self {
            Home::Crate(workspace, name) => {
                let table = format!("{}[package.metadata.judge]\n{keys}", title("description"));
                package::create(changes, workspace, name, &table, &self.heading(settings), format)
            }
            Home::Folder(place) => changes.create_file(&place.file(), &(keys + &title("title"))),
        }
    }

    /// Tells cargo of the crates that have been created. Once is enough for a whole workspace.
    pub fn register(&self) -> Result<()> {
        let Home::Crate(workspace, _) = self else { return Ok(()) };
        package::lock(workspace)
    }

    /// Stores the notation of a problem that has none.
    pub fn add_format(&self, changes: &mut Changes, text: &str) -> Result<()> {
        let file = self.settings_file();
        let is_literal =
            !text.contains("'''") && !text.contains(|c: char| c.is_control() && c != '\n');
        match self {
            Home::Crate(..) => changes.create_file(&file.with_file_name("input.txt"), text),
            _ if is_literal => changes.append(&file, &format!("\nformat = '''\n{text}'''\n")),
            _ => changes.append(&file, &format!("\nformat = {}\n", quoted(text))),
        }
    }

    /// Writes a source file. Gives whether it has code that reads the problem's format.
    pub fn add_source(
        &self,
        changes: &mut Changes,
        problem: &Problem,
        source: &Source,
    ) -> Result<bool> {
        let template = source.language.template.as_deref().map(read_text).transpose()?;
        let has_proconio =
            matches!(self, Home::Crate(..)) || problem.settings.site.has_crate("proconio");
        let stub = Stub {
            language: &source.language.name,
            crates: if has_proconio { Crates::Atcoder } else { Crates::None },
            template: template.as_deref(),
            heading: &self.heading(&problem.settings),
            format: problem.format.as_ref(),
        };
        let starter = stub.write();
        changes.create_file(&source.path, &starter.text).map(|()| starter.reads_input)
    }

    /// A solver of the workspace opens with an editorial. A user's own file has only the link.
    fn heading(&self, settings: &Settings) -> Vec<String> {
        let Home::Crate(_, name) = self else { return Vec::from_iter(settings.url.clone()) };
        let title = settings.url.as_ref().map_or(name.clone(), |url| format!("{name}: <{url}>"));
        let request = pick(
            "Give the idea here, and why it is right.",
            "ここに解法と、それが正しい理由を書きます。",
        );
        vec![title, String::new(), request.to_owned()]
    }
}

/// Whether one of the problem's samples has this input, in whichever tool's layout it lies.
pub fn has_input(problem: &Problem, input: &str) -> bool {
    let mut cases = problem.sample_list.iter().flat_map(|sample| problem.read(sample));
    let input = problem.tidy(&mut input.as_bytes(), false).unwrap_or_else(|_| input.to_owned());
    cases.any(|case| case.input.split_whitespace().eq(input.split_whitespace()))
}

/// Writes each input and answer that the problem lacks, under its own number where that is free.
/// Gives, for each, the path of its new input.
pub fn add_samples<'a>(
    changes: &mut Changes,
    problem: &Problem,
    samples: impl Iterator<Item = [&'a str; 2]>,
) -> Result<Vec<Option<PathBuf>>> {
    let folder = &problem.sample_folder;
    let pair = |number: u32| ["in", "out"].map(|end| folder.join(format!("sample-{number}.{end}")));
    let is_free = |paths: &[PathBuf; 2]| paths.iter().all(|path| path.symlink_metadata().is_err());
    let add = |(number, texts): (u32, [&str; 2])| {
        let paths = (number..).map(pair).find(is_free).filter(|_| !has_input(problem, texts[0]));
        for (path, text) in paths.iter().flatten().zip(texts) {
            changes.create_file(path, text)?;
        }
        Ok(paths.map(|[input, _]| input))
    };
    (1..).zip(samples).map(add).collect()
}

fn keys(settings: &Settings) -> String {
    let lines = [
        Some(format!("site = \"{}\"", settings.site)),
        settings.url.as_ref().map(|url| format!("url = {}", quoted(url))),
        settings.timeout.map(|time| format!("timeout = {}", time.as_secs_f64())),
        settings.memory.map(|bytes| format!("memory = {}", bytes >> 20)),
        settings.tolerance.map(|error| format!("tolerance = {error:e}")),
        settings.ignore_case.then(|| "ignore-case = true".to_owned()),
        settings.spacing.map(|spacing| format!("spacing = \"{spacing}\"")),
        settings.several_answers.then(|| "several-answers = true".to_owned()),
    ];
    lines.into_iter().flatten().map(|line| line + "\n").collect()
}

/// A JSON string is a TOML string too, once it has no DEL.
fn quoted(text: &str) -> String {
    jzon::stringify(text).replace('\x7f', "\\u007f")
}
