//! `judge.toml`: what is the same for every problem in its folder and below.

use std::env;
use std::os::unix::fs::MetadataExt;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use judge_lang::tr;

use crate::caution;
use crate::files::{read_text, shown};
use crate::language::Languages;
use crate::settings::{Settings, Typed};
use crate::table;

/// As for make, these variables name a compiler or an interpreter, with its flags.
const VARIABLES: [(&str, &str); 2] = [("PYTHON", "python"), ("CXX", "cpp")];

/// What every `judge.toml` from a folder upwards says. The nearest has the last word.
#[derive(Clone, Debug, Default)]
pub struct Config {
    /// Those that a problem starts with.
    pub settings: Settings,
    /// The table of languages, with the user's changes.
    pub languages: Languages,
    /// The language of new problems.
    pub with: Option<String>,
}

impl Config {
    /// The configuration that holds in `folder`.
    pub fn of(folder: &Path) -> Result<Self> {
        let mut config = Config::default();
        for folder in folder.ancestors().collect_vec().into_iter().rev() {
            let path = folder.join("judge.toml");
            if !path.is_file() {
                continue;
            }
            if is_own(&path) {
                config.read(&read_text(&path)?, folder).with_context(|| shown(&path))?;
            } else {
                let path = shown(&path);
                caution!(
                    "note: {path} belongs to another user, so it is not read.",
                    "注: {path} はほかのユーザーのファイルなので、読み込みません。"
                );
            }
        }
        for (variable, language) in VARIABLES {
            if let Some(text) = env::var(variable).ok().filter(|text| !text.trim().is_empty()) {
                let typed = Typed { text, folder: env::current_dir()? };
                config.languages.row(language).choose_tool(&typed).context(variable)?;
            }
        }
        Ok(config)
    }

    fn read(&mut self, text: &str, folder: &Path) -> Result<()> {
        for entry in table::parse(text)? {
            let Some(keys) = entry.table() else {
                entry.read(|text| match &*entry.key {
                    "with" => {
                        self.with = Some(text.into());
                        Ok(())
                    }
                    key => self.settings.set(key, text, folder),
                })?;
                continue;
            };
            let language = self.languages.row(&entry.key);
            // Flags are added to a tool, so they come after it.
            for key in keys.iter().sorted_by_key(|key| key.key == "flags") {
                let typed = |text: &str| Typed { text: text.into(), folder: folder.into() };
                key.read(|text| language.set(&key.key, typed(text)))?;
            }
            let (line, name) = (entry.line, &entry.key);
            ensure!(
                language.is("rust") || language.run != "{program}" || !language.build.is_empty(),
                tr!(
                    "line {line}: [{name}] is a new language, so it needs a build or a run command",
                    "{line} 行目: [{name}] は新しい言語なので、build か run のコマンドが必要です"
                )
            );
        }
        Ok(())
    }
}

/// Anyone can put a file in a shared folder such as `/tmp`, and its commands would run as us.
pub fn is_own(path: &Path) -> bool {
    let us = nix::unistd::geteuid().as_raw();
    [path.symlink_metadata(), path.metadata()].into_iter().flatten().all(|file| file.uid() == us)
}
