//! The one type for a problem, wherever it was found.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use itertools::Itertools;
use judge_lang::{pick, tr};
use judge_notation::{Format, Reading, text};

use crate::config::Config;
use crate::files::{cannot_read, shown_from};
use crate::language::{Languages, Source};
use crate::provider::Provider;
use crate::samples::{Case, Sample, answer_beside};
use crate::settings::{Given, Role, Settings};

/// A problem's programs, samples, format and settings.
#[derive(Clone, Default)]
pub struct Problem {
    /// What a user types for it: a package's name, or the path of a source file.
    pub name: String,
    /// The folder of its programs.
    pub folder: PathBuf,
    /// What is stored, with what the command line gave in its place.
    pub settings: Settings,
    /// What the command line gave.
    pub given: Given,
    /// The table of languages, with the user's changes.
    pub languages: Languages,
    /// What a legal input is, if that is known.
    pub format: Option<Format>,
    /// The file that holds the format, or would.
    pub format_file: PathBuf,
    /// Where a new sample goes, as `NAME.in` and `NAME.out`.
    pub sample_folder: PathBuf,
    /// Its samples, not yet read.
    pub sample_list: Vec<Sample>,
    /// Solvers that answer where the reference is too slow, or where there is none.
    pub other_references: Vec<Provider>,
    /// Where a brute force is found with no setting, less its extension.
    pub brute_force: PathBuf,
    /// What the user should know: files that look like samples or solutions, but are not run.
    pub warnings: Vec<String>,
    /// The files that have a role by their names.
    pub(crate) found: HashMap<Role, Vec<Source>>,
    /// The folder that reports give paths from.
    pub(crate) base: PathBuf,
}

impl Problem {
    /// With its settings, but no samples or programs yet. `given` was typed in `base`.
    pub(crate) fn new(config: Config, given: &Given, base: &Path) -> Result<Problem> {
        let Config { mut settings, mut languages, .. } = config;
        settings.take(given, base)?;
        for (language, typed) in &settings.tools {
            languages.row(language).choose_tool(typed)?;
        }
        let (given, base) = (given.clone(), base.into());
        Ok(Problem { settings, languages, given, base, ..Problem::default() })
    }

    /// `path` as the user would type it.
    pub fn shown(&self, path: &Path) -> String {
        shown_from(&self.base, path)
    }

    /// Whether the command line gave this key.
    pub fn is_given(&self, key: &str) -> bool {
        self.given.iter().any(|(given, _)| given == key)
    }

    /// The time that a case may take.
    pub fn time_limit(&self) -> Duration {
        let language = self.source_of(Role::Cmd).map(|it| it.language.name).unwrap_or_default();
        let usual = Duration::from_secs(self.settings.site.language(&language).seconds);
        self.settings.timeout.unwrap_or(usual)
    }

    /// The memory that a case may take, in bytes.
    pub fn memory_limit(&self) -> u64 {
        self.settings.memory.unwrap_or(self.settings.site.facts().memory_mib << 20)
    }

    /// The setting for `role`, or else the file that is named for it.
    pub fn provider(&self, role: Role) -> Result<Option<Provider>> {
        if let Some(typed) = self.settings.commands.get(&role) {
            return Provider::of(typed, &self.folder, &self.languages).map(Some);
        }
        let found = self.found.get(&role).map_or(&[][..], Vec::as_slice);
        if found.len() > 1 {
            let mut files = found.iter().map(|source| self.shown(&source.path));
            let (files, key) = (files.join(pick(" and ", " と ")), role.key());
            bail!(tr!(
                "{files} are both named as the {key}: rename one",
                "{files} がどちらも {key} 用の名前です。片方の名前を変えてください"
            ));
        }
        Ok(found.first().cloned().map(Provider::from))
    }

    /// Whether a setting or a file provides `role`.
    pub fn has(&self, role: Role) -> bool {
        self.settings.has(role) || self.found.contains_key(&role)
    }

    /// The source file behind `role`, if it is one. Of a solver with flags of its own, this is the
    /// file that is submitted.
    pub fn source_of(&self, role: Role) -> Option<Source> {
        let source = self.provider(role).ok()??.source()?;
        let is_solver = role == Role::Cmd && self.is_solved_in_rust();
        Some(if is_solver { Source { path: self.solution_path(), ..source } } else { source })
    }

    /// The file or the command that has `role`, as a report names it.
    pub fn name_of(&self, role: Role) -> Option<String> {
        let provider = self.source_of(role).map(Provider::from).or(self.provider(role).ok()?);
        Some(self.describe(&provider?))
    }

    /// How a report names a program.
    pub fn describe(&self, provider: &Provider) -> String {
        match provider {
            Provider::Command(typed) => typed.text.clone(),
            Provider::File(source) => self.shown(&source.path),
        }
    }

    /// Whether the program to judge is the `src/main.rs` of the problem's own crate.
    pub fn is_solved_in_rust(&self) -> bool {
        let source = self.provider(Role::Cmd).ok().flatten().and_then(Provider::source);
        source.is_some_and(|source| source.path == self.folder.join("src/main.rs"))
    }

    /// The file of that crate which is submitted.
    pub fn solution_path(&self) -> PathBuf {
        self.folder.join(self.settings.solution.as_deref().unwrap_or("src/main.rs".as_ref()))
    }

    /// Such a problem may solve more than its judge sets, and have samples that show it.
    pub fn has_own_flags(&self) -> bool {
        self.settings.solution.is_some()
    }

    /// Whether the program and the reference are one file, and so must always agree.
    pub fn is_its_own_reference(&self) -> bool {
        let file = |role| self.source_of(role)?.path.canonicalize().ok();
        file(Role::Cmd).is_some_and(|program| file(Role::Ref) == Some(program))
    }

    /// The `?` lines that an input made from the format may break. A validator answers for them.
    pub fn unenforced(&self) -> &[String] {
        self.format.as_ref().filter(|_| !self.has(Role::Validator)).map_or(&[], Format::unenforced)
    }

    /// Every sample, in order.
    pub fn samples(&self) -> Result<Vec<Case>> {
        self.sample_list.iter().map(|sample| self.read(sample)).collect()
    }

    /// How a report names a sample.
    pub fn name_of_sample(&self, sample: &Sample) -> String {
        match sample {
            Sample::File(path) => self.shown(path),
            Sample::Listed(path, case) => format!("{} ({})", self.shown(path), case.name),
        }
    }

    /// A sample may show that the format is wrong, so one that does not fit is still read.
    pub fn read(&self, sample: &Sample) -> Result<Case> {
        let cleaned = |bytes: &[u8]| {
            (self.tidy(&mut &*bytes, false))
                .or_else(|_| text::clean(&mut &*bytes, None, Reading::default(), &mut drop))
        };
        let name = self.name_of_sample(sample);
        Ok(match sample {
            Sample::File(path) => {
                let input = fs::read(path).map_err(Into::into).and_then(|bytes| cleaned(&bytes));
                let input = input.with_context(|| cannot_read(path))?;
                Case { name, input, expected: answer_beside(path)? }
            }
            Sample::Listed(path, Case { input, expected, .. }) => Case {
                name,
                input: cleaned(input.as_bytes()).with_context(|| cannot_read(path))?,
                expected: expected.clone(),
            },
        })
    }

    /// What `--case` means: a file, or the name or the number of a sample. Unlike a sample, it
    /// must have the format's shape.
    pub fn case_named(&self, typed: &Path) -> Result<Case> {
        let word = typed.to_string_lossy();
        let word = word.trim_end_matches(".in");
        let names = ["", "sample-", "sample", "in_"].map(|start| format!("{start}{word}"));
        let named = |name: &String| self.sample_list.iter().find(|sample| sample.name() == *name);
        let nth = || self.sample_list.get(word.parse::<usize>().ok()?.checked_sub(1)?);
        let is_file = typed.exists() && !typed.is_dir();
        let path = match names.iter().find_map(named).or_else(nth).filter(|_| !is_file) {
            Some(sample @ Sample::Listed(..)) => return self.read(sample),
            Some(Sample::File(path)) => path,
            None => typed,
        };
        let name = self.shown(path);
        let input =
            File::open(path).map_err(Into::into).and_then(|mut it| self.tidy(&mut it, false));
        Ok(Case {
            input: input.with_context(|| name.clone())?,
            name,
            expected: answer_beside(path)?,
        })
    }

    /// An input as the judge would send it. Its shape must fit the format, but not its bounds.
    pub fn tidy(&self, bytes: &mut dyn Read, typed: bool) -> Result<String> {
        let reading = Reading { typed, unchecked: true };
        text::clean(bytes, self.format.as_ref(), reading, &mut drop)
    }
}
