//! What a problem stores in `[package.metadata.judge]`, and what make is given in its place.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use toml::de::{DeTable, DeValue};

use crate::program::Program;
use crate::site::Site;

/// Settings that make was given: a key as the manifest spells it, and its value.
pub type Given = Vec<(String, String)>;

/// `make test` hands each setting on in a variable, named with this and then the key.
pub const GIVEN_TO_TESTS: &str = "JUDGE_SETTING_";

/// A key of `[package.metadata.judge]`.
pub struct Key {
    pub name: &'static str,
    /// The flag that takes its place, and what `--help` says of that.
    pub flag: Option<(&'static str, &'static str)>,
}

const fn given(name: &'static str, help: &'static str) -> Key {
    Key { name, flag: Some((name, help)) }
}

const fn only_stored(name: &'static str) -> Key {
    Key { name, flag: None }
}

pub const KEYS: [Key; 17] = [
    Key { name: "site", flag: Some(("judge", "atcoder or paiza")) },
    given("timeout", "Seconds a case"),
    given("memory", "MiB of peak resident memory"),
    given("tolerance", "The absolute or relative error within which numbers match"),
    given("ignore-case", "true if Yes and YES are the same answer"),
    given("search", "Seconds to look for a failing input; 0 runs only the samples"),
    given("cmd", "The source file or shell command to judge"),
    given("build", "A shell command to run once before the cases"),
    given("gen", "Prints an input, given a seed and a size from 1 to 1000"),
    given("ref", "Prints the right answer"),
    given("checker", "A testlib checker"),
    given("interactor", "A testlib interactor"),
    given("validator", "Exits 0 for a legal input"),
    only_stored("url"),
    only_stored("several-answers"),
    only_stored("solution"),
    only_stored("default-variant"),
];
const MAX_SECONDS: f64 = 86_400.0;
const MAX_MIB: f64 = 1e9;

/// A job that a command does for a problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    /// Solves it, in place of the Rust solver.
    Cmd,
    /// Compiles the others.
    Build,
    /// Prints an input.
    Gen,
    /// Prints the right answer.
    Ref,
    /// Judges an answer.
    Checker,
    /// Talks with the program.
    Interactor,
    /// Says whether an input is legal.
    Validator,
}

impl Role {
    const ALL: [Role; 7] = {
        use Role::*;
        [Cmd, Build, Gen, Ref, Checker, Interactor, Validator]
    };

    /// The name of its setting in a manifest.
    pub fn key(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

/// A problem's settings.
#[derive(Clone, Debug)]
pub struct Settings {
    /// Its judge.
    pub site: Site,
    /// The time that a case may take.
    pub timeout: Duration,
    /// The peak resident memory that a case may take, in bytes.
    pub memory: u64,
    /// The absolute or relative error within which numbers match.
    pub tolerance: Option<f64>,
    /// Whether the judge takes `Yes` for `YES`.
    pub ignore_case: bool,
    /// Whether the statement allows more than one right answer.
    pub several_answers: bool,
    /// How long `make check` looks for a failing input.
    pub search: Duration,
    /// The statement's link.
    pub url: Option<String>,
    /// For a problem with flags of its own, the file to submit, from the crate's folder.
    pub solution: Option<PathBuf>,
    /// For a problem whose library has a `solve` in each module of `variants`, the usual one.
    pub default_variant: Option<String>,
    pub(crate) commands: HashMap<Role, Program>,
}

impl Default for Settings {
    fn default() -> Self {
        Settings {
            site: Site::default(),
            timeout: Duration::from_secs(2),
            memory: 1024 << 20,
            tolerance: None,
            ignore_case: false,
            several_answers: false,
            search: Duration::from_secs(10),
            url: None,
            solution: None,
            default_variant: None,
            commands: HashMap::new(),
        }
    }
}

impl Settings {
    /// The package's name and its settings, from the text of the manifest in `folder`.
    pub(crate) fn stored(manifest: &str, folder: &Path) -> Result<(String, Self)> {
        let document = DeTable::parse(manifest)?;
        let package = document.get_ref().get("package").context("there is no [package]")?.get_ref();
        let name = package.get("name").and_then(|name| name.get_ref().as_str());
        let judge = package.get("metadata").and_then(|metadata| metadata.get_ref().get("judge"));
        let mut settings = Settings::default();
        for (key, value) in judge.and_then(|judge| judge.get_ref().as_table()).into_iter().flatten()
        {
            let line = manifest[..key.span().start].matches('\n').count() + 1;
            let key = key.get_ref();
            let set = text_of(value.get_ref()).and_then(|text| settings.set(key, &text, folder));
            set.with_context(|| format!("line {line}: {key}"))?;
        }
        Ok((name.context("the package has no name")?.to_string(), settings))
    }

    /// Sets one key. A command will run in `folder`.
    pub(crate) fn set(&mut self, key: &str, text: &str, folder: &Path) -> Result<()> {
        let number = |most: f64| text.trim().parse().ok().filter(|n| (0.0..=most).contains(n));
        let expected = |what: &str| format!("expected {what}, found {text:?}");
        let truth = || match text.trim().to_lowercase().as_str() {
            "true" | "yes" | "1" => Ok(true),
            "false" | "no" | "0" => Ok(false),
            _ => bail!(expected("true or false")),
        };
        match key {
            "site" => self.site = text.parse()?,
            "url" => self.url = Some(text.into()),
            "ignore-case" => self.ignore_case = truth()?,
            "several-answers" => self.several_answers = truth()?,
            "search" => {
                let time = number(MAX_SECONDS).map(Duration::from_secs_f64);
                self.search = time.with_context(|| expected("a number of seconds, up to a day"))?;
            }
            "timeout" => {
                let time = number(MAX_SECONDS).map(Duration::from_secs_f64);
                self.timeout = (time.filter(|time| !time.is_zero()))
                    .with_context(|| expected("a number of seconds above 0, and up to a day"))?;
            }
            "memory" => {
                let mib = number(MAX_MIB).filter(|&mib| mib >= 1.0);
                let mib = mib.with_context(|| expected("a number of MiB, such as 256"))?;
                self.memory = (mib * f64::from(1 << 20)) as u64;
            }
            "tolerance" => {
                let error = number(f64::MAX).with_context(|| expected("a number such as 1e-6"))?;
                self.tolerance = Some(error);
            }
            "solution" => self.solution = Some(text.into()),
            "default-variant" => self.default_variant = Some(text.into()),
            _ => {
                let role = Role::ALL.into_iter().find(|role| role.key() == key);
                let keys = KEYS.map(|key| key.name).join(", ");
                let role = role.with_context(|| format!("no such setting; there are {keys}"))?;
                ensure!(!text.trim().is_empty(), expected("a command"));
                self.commands.insert(role, Program::shell(text, folder));
            }
        }
        Ok(())
    }

    /// Whether a command is stored or given for `role`.
    pub fn has(&self, role: Role) -> bool {
        self.commands.contains_key(&role)
    }
}

/// `timeout = 2` and `timeout = "2"` mean the same.
fn text_of(value: &DeValue<'_>) -> Result<String> {
    Ok(match value {
        DeValue::String(text) => text.to_string(),
        DeValue::Integer(number) => number.to_string(),
        DeValue::Boolean(truth) => truth.to_string(),
        DeValue::Float(number) => number.to_string(),
        other => bail!("expected a number or a string, found {}", other.type_str()),
    })
}
