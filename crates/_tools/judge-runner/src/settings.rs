//! What a problem stores in `[package.metadata.judge]`, and what make is given in its place.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use judge_lang::{pick, tr};
use toml::de::{DeTable, DeValue};

use crate::keys::KEYS;
use crate::site::Site;

/// Settings that make was given: a key as the manifest spells it, and its value.
pub type Given = Vec<(String, String)>;

/// `make test` hands each setting on in a variable, named with this and then the key.
pub const GIVEN_TO_TESTS: &str = "JUDGE_SETTING_";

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
    /// How long `make check` looks for a failing input, if that is not left to it.
    pub search: Option<Duration>,
    /// The statement's link.
    pub url: Option<String>,
    /// Whether its solver may be the reference of another problem with the same `url`.
    pub trusted: bool,
    /// For a problem with flags of its own, the file to submit, from the crate's folder.
    pub solution: Option<PathBuf>,
    pub(crate) commands: HashMap<Role, Typed>,
}

/// A command or a file's name as the user wrote it, and the folder that it is meant from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Typed {
    pub text: String,
    pub folder: PathBuf,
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
            search: None,
            trusted: false,
            url: None,
            solution: None,
            commands: HashMap::new(),
        }
    }
}

impl Settings {
    /// The package's name and its settings, from the text of the manifest in `folder`.
    pub(crate) fn stored(manifest: &str, folder: &Path) -> Result<(String, Self)> {
        let document = DeTable::parse(manifest)?;
        let package = document
            .get_ref()
            .get("package")
            .context(pick("there is no [package]", "[package] がありません"))?
            .get_ref();
        let name = package.get("name").and_then(|name| name.get_ref().as_str());
        let judge = package.get("metadata").and_then(|metadata| metadata.get_ref().get("judge"));
        let mut settings = Settings::default();
        for (key, value) in judge.and_then(|judge| judge.get_ref().as_table()).into_iter().flatten()
        {
            let line = manifest[..key.span().start].matches('\n').count() + 1;
            let key = key.get_ref();
            let set = text_of(value.get_ref()).and_then(|text| settings.set(key, &text, folder));
            set.with_context(|| tr!("line {line}: {key}", "{line} 行目: {key}"))?;
        }
        Ok((
            name.context(pick("the package has no name", "パッケージに name がありません"))?
                .to_string(),
            settings,
        ))
    }

    /// Sets one key. A command will run in `folder`.
    pub(crate) fn set(&mut self, key: &str, text: &str, folder: &Path) -> Result<()> {
        let number = |most: f64| text.trim().parse().ok().filter(|n| (0.0..=most).contains(n));
        let expected = |english: &str, japanese: &str| {
            let what = pick(english, japanese);
            tr!(
                "expected {what}, found {text:?}",
                "{what}を指定してください（指定された値: {text:?}）"
            )
        };
        let truth = || match text.trim().to_lowercase().as_str() {
            "true" | "yes" | "1" => Ok(true),
            "false" | "no" | "0" => Ok(false),
            _ => bail!(expected("true or false", "true か false ")),
        };
        let seconds = number(MAX_SECONDS).map(Duration::from_secs_f64);
        match key {
            "site" => self.site = text.parse()?,
            "url" => self.url = Some(text.into()),
            "ignore-case" => self.ignore_case = truth()?,
            "several-answers" => self.several_answers = truth()?,
            "trusted" => self.trusted = truth()?,
            "search" => {
                self.search = Some(seconds.with_context(|| {
                    expected("a number of seconds, up to a day", "1 日以内の秒数")
                })?);
            }
            "timeout" => {
                self.timeout = (seconds.filter(|time| !time.is_zero())).with_context(|| {
                    expected(
                        "a number of seconds above 0, and up to a day",
                        "0 より大きく 1 日以内の秒数",
                    )
                })?;
            }
            "memory" => {
                let mib = number(MAX_MIB).filter(|&mib| mib >= 1.0);
                let mib = mib.with_context(|| {
                    expected("a number of MiB, such as 256", "256 のような MiB 単位の数")
                })?;
                self.memory = (mib * f64::from(1 << 20)) as u64;
            }
            "tolerance" => {
                // With a relative error of 1, zero would be near every answer.
                let error = number(1.0).filter(|&error| error < 1.0);
                self.tolerance = Some(error.with_context(|| {
                    expected("a number such as 1e-6, and below 1", "1e-6 のような 1 未満の数")
                })?);
            }
            "solution" => self.solution = Some(text.into()),
            _ => {
                let role = Role::ALL.into_iter().find(|role| role.key() == key);
                let keys = KEYS.map(|key| key.name).join(", ");
                let role = role.with_context(|| {
                    tr!(
                        "no such setting; there are {keys}",
                        "そのような設定はありません。使える設定: {keys}"
                    )
                })?;
                ensure!(!text.trim().is_empty(), expected("a command", "コマンド"));
                self.commands.insert(role, Typed { text: text.into(), folder: folder.into() });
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
        other => bail!(tr!(
            "expected a number or a string, found {}",
            "数か文字列を指定してください（指定された型: {}）",
            other.type_str()
        )),
    })
}
