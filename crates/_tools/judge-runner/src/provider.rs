//! Which setting or file provides each of a problem's programs.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use itertools::{Itertools, iproduct};
use judge_lang::{pick, tr};

use crate::problem::Problem;
use crate::settings::{Role, Typed};
use crate::sources::{Language, Source};
use crate::tool::user_path;

/// Where cargo finds more programs in a crate, and its flag for building one.
const PLACES: [(&str, &str); 2] = [("examples", "--example"), ("src/bin", "--bin")];

/// Where a program comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Provider {
    /// A setting that is a command line.
    Command(Typed),
    /// A setting that is no more than an interpreter and a Python file.
    PythonCommand { interpreter: String, file: PathBuf, typed: Typed },
    /// A source file, and the folder that it runs in.
    File(Source, PathBuf),
    /// A target of the problem's crate, with the flag that makes cargo build it.
    Target { flag: String, file: PathBuf },
}

impl Provider {
    /// Its source file, as far as that is known.
    pub fn source(&self) -> Option<Source> {
        match self {
            Provider::Command(_) => None,
            Provider::File(source, _) => Some(source.clone()),
            Provider::PythonCommand { file, .. } | Provider::Target { file, .. } => {
                Source::at(file.clone())
            }
        }
    }
}

/// What a helper's file is called, as in `brute.py`. In Rust, only the last word of the name counts.
fn names(role: Role) -> &'static [&'static str] {
    match role {
        Role::Gen => &["gen", "generator"],
        Role::Ref => &["ref", "reference", "brute"],
        Role::Checker => &["checker"],
        Role::Interactor => &["interactor"],
        Role::Validator => &["validator"],
        Role::Cmd | Role::Build => &[],
    }
}

impl Problem {
    /// The setting for `role`, or else the file that is named for it. For [`Role::Cmd`], `None`
    /// means the Rust solver.
    pub(crate) fn provider(&self, role: Role) -> Result<Option<Provider>> {
        if let Some(typed) = self.settings.commands.get(&role) {
            return self.provider_of(typed).map(Some);
        }
        let beside_the_manifest = |source| Provider::File(source, self.folder.clone());
        if role == Role::Cmd {
            return Ok(self
                .other_solutions()
                .pop()
                .filter(|_| self.is_template())
                .map(beside_the_manifest));
        }
        let mut found = self.rust_helpers(role);
        if found.is_empty() {
            found.extend(self.sources_named(names(role)).map(beside_the_manifest));
        }
        if found.len() > 1 {
            let files =
                found.iter().map(|provider| self.describe(provider)).join(pick(" and ", " と "));
            let key = role.key();
            bail!(tr!(
                "{files} are both named as the {key}: rename one",
                "{files} がどちらも {key} 用の名前です。片方の名前を変えてください"
            ));
        }
        Ok(found.pop())
    }

    /// `main.py` and `main.cpp`, as far as they exist. The one that was edited last comes last.
    pub fn other_solutions(&self) -> Vec<Source> {
        let edited = |source: &Source| source.path.metadata().and_then(|data| data.modified()).ok();
        self.sources_named(&["main"]).sorted_by_key(edited).collect()
    }

    /// How a report names a program.
    pub(crate) fn describe(&self, provider: &Provider) -> String {
        match provider {
            Provider::Command(typed) | Provider::PythonCommand { typed, .. } => typed.text.clone(),
            Provider::File(Source { path: file, .. }, _) | Provider::Target { file, .. } => {
                self.shown(file)
            }
        }
    }

    pub(crate) fn provider_of(&self, typed: &Typed) -> Result<Provider> {
        let text = typed.text.trim();
        let path = user_path(text)?;
        let places = [&typed.folder, &self.folder].map(|folder| folder.join(&path));
        if let Some(source) = places.into_iter().find_map(Source::at) {
            // `./mine.py` may name its own interpreter, as any command may.
            let is_command = text.contains('/') && is_script(&source.path);
            return Ok(if is_command {
                Provider::Command(typed.clone())
            } else {
                Provider::File(source, typed.folder.clone())
            });
        }
        let words = plain_words(text).unwrap_or_default();
        if words.len() == 1 && Language::of(&path).is_some() && !is_in_path(text) {
            bail!(tr!("there is no file {text}", "{text} というファイルがありません"));
        }
        Ok(match &words[..] {
            [interpreter, file]
                if is_python(interpreter)
                    && Language::of(file.as_ref()) == Some(Language::Python) =>
            {
                Provider::PythonCommand {
                    interpreter: interpreter.clone(),
                    file: typed.folder.join(file),
                    typed: typed.clone(),
                }
            }
            _ => Provider::Command(typed.clone()),
        })
    }

    /// The Python and C++ files beside the manifest that have one of these names.
    fn sources_named(&self, names: &[&str]) -> impl Iterator<Item = Source> {
        let is_named = |source: &Source| {
            source.language != Language::Rust
                && names.iter().any(|name| source.path.file_stem() == Some(name.as_ref()))
        };
        paths_in(&self.folder).filter_map(Source::at).filter(is_named)
    }

    fn rust_helpers(&self, role: Role) -> Vec<Provider> {
        let mut found = Vec::new();
        for ((place, flag), word) in iproduct!(PLACES, names(role)) {
            for file in paths_in(&self.folder.join(place)) {
                let is_rust =
                    Language::of(&file) == Some(Language::Rust) || file.join("main.rs").is_file();
                let name = file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
                if is_rust && !name.starts_with('.') && name.rsplit(['_', '-']).next() == Some(word)
                {
                    found.push(Provider::Target { flag: format!("{flag}={name}"), file });
                }
            }
        }
        found
    }
}

fn paths_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).sorted()
}

fn is_script(path: &Path) -> bool {
    path.metadata().is_ok_and(|data| data.permissions().mode() & 0o111 != 0)
        && fs::read(path).is_ok_and(|text| text.starts_with(b"#!/"))
}

fn is_in_path(name: &str) -> bool {
    !name.contains('/') && crate::sources::in_path(name.as_ref()).is_some()
}

/// The words of a command line, unless the shell would do more than split it.
fn plain_words(line: &str) -> Option<Vec<String>> {
    shlex::split(line).filter(|_| !line.contains(|c| "$`*?[;|&<>(){}~=#\n".contains(c)))
}

/// Such as `python3`, `pypy3` or `/usr/bin/python3.12`.
fn is_python(command: &str) -> bool {
    let name = command.rsplit('/').next().unwrap_or_default();
    ["python", "pypy"].contains(&name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.'))
}
