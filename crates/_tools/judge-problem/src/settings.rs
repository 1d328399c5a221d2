//! A problem's settings. A file's keys and a command's flags are two ways into one type.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use clap_builder::{Arg, ArgMatches};
use itertools::Itertools;
use judge_lang::{pick, tr};

use crate::site::{Site, Spacing};
use crate::terminal::setting;

/// Settings from the command line: a key as a file spells it, and its value.
pub type Given = Vec<(String, String)>;

/// `make test` hands each setting on in a variable, named with this and then the key.
pub const GIVEN_TO_TESTS: &str = "JUDGE_SETTING_";

const MAX_SECONDS: f64 = 86_400.0;
const MAX_MIB: f64 = 1e9;

/// The keys that are flags too, and what `--help` says of each.
const FLAGS: [(&str, &str, &str); 17] = [
    ("site", "atcoder, paiza or other", "atcoder、paiza、other のどれか"),
    ("timeout", "Seconds a case", "1 ケースの実行時間制限（秒）"),
    ("memory", "MiB of memory", "メモリ制限（MiB）"),
    ("tolerance", "The error within which numbers match", "許される誤差"),
    ("ignore-case", "true if Yes and YES are one answer", "Yes と YES を区別しないなら true"),
    ("spacing", "any, lines or exact", "空白の比べ方: any、lines、exact"),
    ("several-answers", "true if many answers are right", "正解が複数あるなら true"),
    ("search", "Seconds to search; 0 runs only the samples", "探す秒数。0 ならサンプルだけ"),
    ("cmd", "The source file or command to judge", "調べるファイルかコマンド"),
    ("build", "A command to run once before the cases", "最初に 1 度だけ実行するコマンド"),
    ("gen", "Prints an input, given a seed and a size", "シードとサイズから入力を作るプログラム"),
    ("ref", "Prints the right answer", "比較用の解"),
    ("checker", "A testlib checker", "testlib 形式のチェッカー"),
    ("interactor", "A testlib interactor", "testlib 形式のインタラクター"),
    ("validator", "Exits with 0 for a legal input", "入力が制約を満たせば 0 で終わるプログラム"),
    ("python", "The Python interpreter, with flags", "Python の処理系とオプション"),
    ("cxx", "The C++ compiler, with flags", "C++ のコンパイラとオプション"),
];
const ONLY_STORED: [&str; 4] = ["url", "title", "trusted", "solution"];

/// A job that a program does for a problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    /// Solves it: the program that is judged.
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
    pub(crate) const ALL: [Role; 7] = {
        use Role::*;
        [Cmd, Build, Gen, Ref, Checker, Interactor, Validator]
    };

    /// The name of its setting in a file.
    pub fn key(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    /// The role of a helper whose name has this word, as in `brute.py`.
    pub fn named_by(word: &str) -> Option<Role> {
        Some(match word.to_lowercase().as_str() {
            "gen" | "generator" => Role::Gen,
            "ref" | "reference" | "brute" => Role::Ref,
            "checker" => Role::Checker,
            "interactor" => Role::Interactor,
            "validator" => Role::Validator,
            _ => return None,
        })
    }
}

/// A problem's settings. Where one is `None`, the site decides.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    /// Its judge.
    pub site: Site,
    /// The time that a case may take.
    pub timeout: Option<Duration>,
    /// The peak resident memory that a case may take, in bytes.
    pub memory: Option<u64>,
    /// The absolute or relative error within which numbers match.
    pub tolerance: Option<f64>,
    /// Whether the judge takes `Yes` for `YES`.
    pub ignore_case: bool,
    /// Which spaces and line breaks count.
    pub spacing: Option<Spacing>,
    /// Whether the statement allows more than one right answer.
    pub several_answers: bool,
    /// How long a check looks for a failing input, if that is not left to it.
    pub search: Option<Duration>,
    /// The statement's link.
    pub url: Option<String>,
    /// What tells it from other tasks with the same link.
    pub title: Option<String>,
    /// Whether its solver may be the reference of another problem with the same `url`.
    pub trusted: bool,
    /// For a problem with flags of its own, the file to submit, from the crate's folder.
    pub solution: Option<PathBuf>,
    /// The program of each role that a setting names.
    pub commands: HashMap<Role, Typed>,
    /// The compiler or interpreter that a setting names, by language.
    pub(crate) tools: HashMap<&'static str, Typed>,
}

/// A command or a file's name as the user wrote it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Typed {
    /// What they wrote.
    pub text: String,
    /// The folder that its paths start from.
    pub folder: PathBuf,
}

impl Settings {
    /// Takes each setting of a command line, which was typed in `folder`.
    pub(crate) fn take(&mut self, given: &Given, folder: &Path) -> Result<()> {
        (given.iter())
            .try_for_each(|(key, value)| self.set(key, value, folder).with_context(|| setting(key)))
    }

    /// Sets one key. Paths in it start from `folder`.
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
        let command = || {
            ensure!(!text.trim().is_empty(), expected("a command", "コマンド"));
            Ok(Typed { text: text.into(), folder: folder.into() })
        };
        let seconds = number(MAX_SECONDS).map(Duration::from_secs_f64);
        match key {
            "site" => self.site = text.parse()?,
            "url" => self.url = Some(text.into()),
            "title" => self.title = Some(text.into()),
            "ignore-case" => self.ignore_case = truth()?,
            "several-answers" => self.several_answers = truth()?,
            "trusted" => self.trusted = truth()?,
            "spacing" => {
                self.spacing = Some(match text.trim() {
                    "any" => Spacing::Any,
                    "lines" => Spacing::Lines,
                    "exact" => Spacing::Exact,
                    _ => bail!(expected("any, lines or exact", "any、lines、exact のどれか")),
                });
            }
            "search" => {
                self.search = Some(seconds.with_context(|| {
                    expected("a number of seconds, up to a day", "1 日以内の秒数")
                })?);
            }
            "timeout" => {
                self.timeout = Some(seconds.filter(|time| !time.is_zero()).with_context(|| {
                    expected(
                        "a number of seconds above 0, and up to a day",
                        "0 より大きく 1 日以内の秒数",
                    )
                })?);
            }
            "memory" => {
                let mib = number(MAX_MIB).filter(|&mib| mib >= 1.0);
                let mib = mib.with_context(|| {
                    expected("a number of MiB, such as 256", "256 のような MiB 単位の数")
                })?;
                self.memory = Some((mib * f64::from(1 << 20)) as u64);
            }
            "tolerance" => {
                // With a relative error of 1, zero would be near every answer.
                let error = number(1.0).filter(|&error| error < 1.0);
                self.tolerance = Some(error.with_context(|| {
                    expected("a number such as 1e-6, and below 1", "1e-6 のような 1 未満の数")
                })?);
            }
            "solution" => self.solution = Some(text.into()),
            "python" => drop(self.tools.insert("python", command()?)),
            "cxx" => drop(self.tools.insert("cpp", command()?)),
            _ => {
                let role = Role::ALL.into_iter().find(|role| role.key() == key);
                let role = role.with_context(|| {
                    let keys = FLAGS.iter().map(|flag| flag.0).chain(ONLY_STORED).join(", ");
                    tr!(
                        "no such setting; there are {keys}",
                        "そのような設定はありません。使える設定: {keys}"
                    )
                })?;
                self.commands.insert(role, command()?);
            }
        }
        Ok(())
    }

    /// Whether a command is stored or given for `role`.
    pub fn has(&self, role: Role) -> bool {
        self.commands.contains_key(&role)
    }
}

/// Each flag takes the place of a stored key.
pub fn flags() -> [Arg; FLAGS.len()] {
    FLAGS.map(|(key, english, japanese)| {
        let flag = Arg::new(key).long(if key == "site" { "judge" } else { key });
        flag.help(pick(english, japanese)).help_heading(pick("Settings", "設定"))
    })
}

pub fn given(matches: &ArgMatches) -> Given {
    let given = |key: &str| Some((key.to_string(), matches.get_one::<String>(key)?.clone()));
    FLAGS.iter().filter_map(|flag| given(flag.0)).collect()
}
