//! The languages that need no setting.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::str::FromStr;
use std::{env, fmt};

use anyhow::{Context, Result};
use judge_lang::tr;

/// A programming language whose source files the tools can run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    /// Rust
    #[default]
    Rust,
    /// Python 3
    Python,
    /// C++
    Cpp,
}

struct Habits {
    /// As in `WITH=`. The first is the usual one.
    names: &'static [&'static str],
    extensions: &'static [&'static str],
    main_file: &'static str,
    /// The compiler or interpreter, and the variable that may name another.
    tool: (&'static str, &'static str),
    flags: &'static [&'static str],
}

impl Language {
    /// Every language.
    pub const ALL: [Language; 3] = [Language::Rust, Language::Python, Language::Cpp];

    fn habits(self) -> Habits {
        match self {
            Language::Rust => Habits {
                names: &["rust", "rs"],
                extensions: &["rs"],
                main_file: "src/main.rs",
                tool: ("cargo", "CARGO"),
                flags: &[],
            },
            Language::Python => Habits {
                names: &["python", "py", "python3"],
                extensions: &["py"],
                main_file: "main.py",
                tool: ("python3", "PYTHON"),
                flags: &[],
            },
            Language::Cpp => Habits {
                names: &["cpp", "c++"],
                extensions: &["cpp", "cc", "cxx"],
                main_file: "main.cpp",
                tool: ("g++", "CXX"),
                flags: &["-std=gnu++2b", "-O2", "-DONLINE_JUDGE", "-DATCODER"],
            },
        }
    }

    /// Where a problem keeps its solution in this language, from the crate's folder.
    pub fn main_file(self) -> &'static str {
        self.habits().main_file
    }

    /// Its compiler or interpreter, with its flags. A missing one is named.
    pub fn tool(self) -> Result<Command> {
        let Habits { tool: (usual, variable), flags, .. } = self.habits();
        let chosen = env::var(variable).unwrap_or_default();
        // As for make, `CXX` may hold flags too.
        let words =
            shlex::split(&chosen).filter(|words| !words.is_empty()).unwrap_or(vec![usual.into()]);
        let name = &words[0];
        let mut command = Command::new(in_path(name.as_ref()).with_context(|| {
            tr!(
                "cannot find {name}, which runs {self} files: install it, or name another in {variable}",
                "{name} が見つかりません（{self} の実行に必要です）。インストールするか、環境変数 {variable} で別のコマンドを指定してください"
            )
        })?);
        command.args(flags).args(&words[1..]);
        Ok(command)
    }

    /// The language that a file's extension names.
    pub fn of(path: &Path) -> Option<Language> {
        let extension = path.extension()?.to_str()?;
        Language::ALL.into_iter().find(|language| language.habits().extensions.contains(&extension))
    }
}

impl FromStr for Language {
    type Err = anyhow::Error;

    fn from_str(name: &str) -> Result<Self> {
        let is_named =
            |language: &Language| language.habits().names.contains(&&*name.to_lowercase());
        Language::ALL.into_iter().find(is_named).with_context(|| {
            tr!(
                "expected rust, python or cpp, found {name:?}",
                "rust、python、cpp のどれかを指定してください（指定された値: {name:?}）"
            )
        })
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.habits().names[0])
    }
}

/// The file that a shell would run for `name`.
pub fn in_path(name: &Path) -> Option<PathBuf> {
    let folders = env::var_os("PATH").unwrap_or_default();
    env::split_paths(&folders).map(|folder| folder.join(name)).find(|path| path.is_file())
}
