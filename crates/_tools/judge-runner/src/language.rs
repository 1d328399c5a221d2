//! The languages that need no setting.

use std::fmt;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::Context;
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

/// A program in one file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    /// Its absolute path.
    pub path: PathBuf,
    /// What its extension says.
    pub language: Language,
}

struct Habits {
    /// As in `WITH=`. The first is the usual one.
    names: &'static [&'static str],
    extensions: &'static [&'static str],
    main_file: &'static str,
}

impl Language {
    /// Every language.
    pub const ALL: [Language; 3] = [Language::Rust, Language::Python, Language::Cpp];

    fn habits(self) -> Habits {
        match self {
            Language::Rust => {
                Habits { names: &["rust", "rs"], extensions: &["rs"], main_file: "src/main.rs" }
            }
            Language::Python => Habits {
                names: &["python", "py", "python3"],
                extensions: &["py"],
                main_file: "main.py",
            },
            Language::Cpp => Habits {
                names: &["cpp", "c++"],
                extensions: &["cpp", "cc", "cxx"],
                main_file: "main.cpp",
            },
        }
    }

    /// Where a problem keeps its solution in this language, from the crate's folder.
    pub fn main_file(self) -> &'static str {
        self.habits().main_file
    }

    /// The language that a file's extension names.
    pub fn of(path: &Path) -> Option<Language> {
        let extension = path.extension()?.to_str()?;
        Language::ALL.into_iter().find(|language| language.habits().extensions.contains(&extension))
    }
}

impl FromStr for Language {
    type Err = anyhow::Error;

    fn from_str(name: &str) -> anyhow::Result<Self> {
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
