//! Finds a problem in a user's own folder, from its source file.
//!
//! A folder holds one problem, which all of its sources share, or one for each task of a contest.

use std::path::{Component, Path, PathBuf};
use std::{env, fs, path};

use anyhow::{Context, Result, ensure};
use itertools::{Itertools, chain};
use judge_lang::tr;
use judge_notation::Format;

use crate::config::{Config, is_own};
use crate::files::{bundle_record, entries, last_edit, name_of, read_text, shown, stem_of};
use crate::language::{Languages, Source};
use crate::problem::Problem;
use crate::provider::missing;
use crate::samples::{Sample, Suite, pairs_in};
use crate::settings::{Given, Role, Settings};
use crate::table;
use crate::terminal::setting;

/// How the file with a problem's settings and format ends, as in `main.problem.toml`.
pub const PROBLEM_FILE: &str = ".problem.toml";

/// Where a source file's problem is, or would be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// The source's folder, or its Cargo package's.
    pub folder: PathBuf,
    /// What the problem's files are named for: `main`, or `a`.
    pub key: String,
    /// Whether it is one of several problems in the folder.
    pub is_apart: bool,
}

impl Place {
    /// The place that `source` belongs to. The file need not exist.
    pub fn of(source: &Path) -> Result<Place> {
        let source = absolute(source)?;
        let (folder, stem) = (folder_of(&source), stem_of(&source));
        let place = |key: &str| {
            let mut place = Place { folder: folder.clone(), key: key.into(), is_apart: false };
            place.is_apart = place.has_own_samples() || is_task(key, &folder);
            place
        };
        let keys = entries(&folder)
            .into_iter()
            .filter_map(|path| name_of(&path).strip_suffix(PROBLEM_FILE).map(String::from));
        let (apart, shared): (Vec<_>, Vec<_>) =
            keys.map(|key| place(&key)).partition(|place| place.is_apart);
        // `a_brute.py` and `slow_a.py` belong to `a`.
        let ends = [
            stem.rsplit_once(['_', '-']).map(|it| it.0),
            stem.split_once(['_', '-']).map(|it| it.1),
        ];
        let mut named = chain([&*stem], ends.into_iter().flatten()).map(place);
        let exists = |place: &Place| place.file().is_file() || place.has_own_samples();
        let has_shared_samples = !Suite::in_folder(&folder).samples.is_empty();
        let own = place(&stem);
        Ok(named.find(exists).or(shared.into_iter().next()).unwrap_or_else(|| match &apart[..] {
            [] if has_shared_samples => Place { is_apart: false, ..own },
            [only] if !own.is_apart && !has_shared_samples => only.clone(),
            _ => own,
        }))
    }

    /// A place for `source` alone, where the one that it belongs to has another task.
    pub fn apart(source: &Path) -> Result<Place> {
        let source = absolute(source)?;
        Ok(Place { folder: folder_of(&source), key: stem_of(&source), is_apart: true })
    }

    /// The file with its settings and its format.
    pub fn file(&self) -> PathBuf {
        self.folder.join(format!("{}{PROBLEM_FILE}", self.key))
    }

    /// Where new samples go. oj reads `test`, and `test/a` with `-d test/a`.
    pub fn sample_folder(&self) -> PathBuf {
        if self.is_apart { self.own_samples() } else { self.folder.join("test") }
    }

    fn has_own_samples(&self) -> bool {
        self.own_samples().is_dir() || self.list().is_file()
    }

    fn own_samples(&self) -> PathBuf {
        self.folder.join("test").join(&self.key)
    }

    fn list(&self) -> PathBuf {
        self.folder.join(format!("testcases/{}.yml", self.key))
    }

    /// Its samples, in the layout of whichever tool downloaded them.
    pub fn suite(&self) -> Result<Suite> {
        let mut suite = match (self.list(), self.own_samples()) {
            (list, _) if list.is_file() => Suite::of_cargo_compete(&list)?,
            (_, own) if own.is_dir() => Suite::default(),
            _ => Suite::in_folder(&self.folder),
        };
        suite.samples.extend(pairs_in(&self.own_samples()).into_iter().map(Sample::File));
        Ok(suite)
    }

    /// Opens its problem, with no program to judge yet.
    pub fn open(&self, given: &Given) -> Result<Problem> {
        let (mut config, suite, file) = (Config::of(&self.folder)?, self.suite()?, self.file());
        for (key, value) in &suite.settings {
            config.settings.set(key, value, &self.folder).with_context(|| setting(key))?;
        }
        let format = (file.exists().then(|| read_text(&file)).transpose()?)
            .map(|text| self.read(&text, &mut config.settings).with_context(|| shown(&file)));
        let mut problem = Problem {
            folder: self.folder.clone(),
            format: format.transpose()?.flatten(),
            format_file: file,
            sample_folder: self.sample_folder(),
            sample_list: suite.samples,
            ..Problem::new(config, given, &env::current_dir()?)?
        };
        let brute = if self.is_apart { format!("{}_brute", self.key) } else { "brute".into() };
        problem.brute_force = self.folder.join(brute);
        for source in sources_in(&self.folder, &problem.languages) {
            if let Some(role) = role_of(&source.path).filter(|_| self.has(&source.path)) {
                problem.found.entry(role).or_default().push(source);
            }
        }
        Ok(problem)
    }

    /// Whether `source` is one of its problem's programs.
    pub fn has(&self, source: &Path) -> bool {
        Place::of(source).is_ok_and(|its| *self == its || !(self.is_apart || its.is_apart))
    }

    /// Takes the settings from the text of its file, and gives the format.
    fn read(&self, text: &str, settings: &mut Settings) -> Result<Option<Format>> {
        let (mut format, before) = (None, (settings.commands.clone(), settings.tools.clone()));
        for entry in table::parse(text)? {
            if entry.key == "format" {
                // With these lines before it, an error names the line of the file.
                let text = entry.read(|text| Ok("\n".repeat(entry.line - 1) + text))?;
                format = Some(Format::parse(&text)?);
            } else {
                entry.read(|text| settings.set(&entry.key, text, &self.folder))?;
            }
        }
        ensure!(
            is_own(&self.file()) || before == (settings.commands.clone(), settings.tools.clone()),
            tr!(
                "it belongs to another user, so its commands are not run",
                "ほかのユーザーのファイルなので、書かれているコマンドは実行しません"
            )
        );
        Ok(format)
    }
}

impl Problem {
    /// The problem that the file at `path` solves, in a user's own folder.
    pub fn of_source(path: &Path, given: &Given) -> Result<Problem> {
        let (mut problem, path) = (Place::of(path)?.open(given)?, absolute(path)?);
        problem.name = shown(&path);
        let name = &problem.name;
        ensure!(path.is_file(), missing(name));
        match problem.languages.source(path) {
            Some(source) => drop(problem.found.insert(Role::Cmd, vec![source])),
            None => ensure!(
                problem.has(Role::Cmd),
                tr!(
                    "the language of {name} is not known: add it to judge.toml, or give a command with --cmd",
                    "{name} の言語が分かりません。judge.toml に追加するか、--cmd でコマンドを指定してください"
                )
            ),
        }
        Ok(problem)
    }
}

/// The solution that was edited last in `folder`, or else in the folders straight below it.
pub fn edited_last(folder: &Path, given: &Given) -> Result<Option<PathBuf>> {
    let (here, languages) = (env::current_dir()?, Config::of(folder)?.languages);
    let named = given.iter().map(|(_, value)| here.join(value));
    let others = named.chain(languages.iter().filter_map(|it| it.template.clone())).collect_vec();
    let solutions = |folder: &Path| {
        let paths = sources_in(folder, &languages).into_iter().map(|source| source.path);
        let paths = paths.filter(|path| role_of(path).is_none() && !others.contains(path));
        paths.filter(|path| !is_bundle(path)).collect_vec()
    };
    let mut paths = solutions(folder);
    // A template often lies above the tasks.
    if !paths.iter().any(|path| has_samples(path)) {
        paths.extend(entries(folder).iter().flat_map(|below| solutions(below)));
    }
    Ok(paths.into_iter().max_by_key(|path| (has_samples(path), last_edit(path))))
}

/// A bundle is newer than its source, but nobody has edited it.
fn is_bundle(path: &Path) -> bool {
    bundle_record(path).is_ok_and(|record| fs::read(record).ok() == fs::read(path).ok())
}

fn has_samples(source: &Path) -> bool {
    Place::of(source).is_ok_and(|place| {
        place.file().is_file() || place.suite().is_ok_and(|suite| !suite.samples.is_empty())
    })
}

fn sources_in(folder: &Path, languages: &Languages) -> Vec<Source> {
    let paths = ["", "src", "src/bin"].map(|below| entries(&folder.join(below))).concat();
    paths.into_iter().filter_map(|path| languages.source(path)).collect()
}

/// A helper's name starts or ends with its role, as in `brute.py` and `a_gen.cpp`.
pub fn role_of(source: &Path) -> Option<Role> {
    let stem = stem_of(source);
    let words = stem.split(['_', '-']).collect_vec();
    let is_label = |word: &&str| is_label(word) || *word == "main";
    match words[..] {
        [word, label] if is_label(&label) => Role::named_by(word),
        _ => Role::named_by(words.last()?),
    }
}

/// A package's programs are in `src`, and its samples beside its manifest.
fn folder_of(source: &Path) -> PathBuf {
    let folder = source.parent().unwrap_or(source);
    let is_package = |above: &&Path| {
        above.join("Cargo.toml").is_file()
            && [above.join("src"), above.join("src/bin")].iter().any(|it| it == folder)
    };
    folder.ancestors().find(is_package).unwrap_or(folder).into()
}

/// Whether a source is named for one task of a contest, as `a.py` is outside a folder `a`.
fn is_task(stem: &str, folder: &Path) -> bool {
    let last_word = |name: &str| name.rsplit(['_', '-']).next().unwrap_or_default().to_lowercase();
    let label = last_word(stem);
    is_label(&label) && last_word(&name_of(folder)) != label
}

/// Such as `a`, `Ex`, `f2`, `b079` or `abc300a`.
fn is_label(word: &str) -> bool {
    let letters = word.trim_end_matches(|c: char| c.is_ascii_digit());
    let before_last = word.chars().rev().nth(1);
    letters.len() <= 1
        || word.eq_ignore_ascii_case("ex")
        || before_last.is_some_and(|c| c.is_ascii_digit())
}

/// With no `..` in it, so that the folders above it are the real ones.
pub fn absolute(typed: &Path) -> Result<PathBuf> {
    let mut path = PathBuf::new();
    for part in path::absolute(typed)?.components() {
        if part == Component::ParentDir {
            path = path.canonicalize().unwrap_or(path);
            path.pop();
        } else {
            path.push(part);
        }
    }
    Ok(path)
}
