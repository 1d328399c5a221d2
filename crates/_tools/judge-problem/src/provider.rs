//! What a setting that names a program means: a source file, or a command for the shell.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use anyhow::{Context, Result, bail};
use judge_lang::tr;

use crate::files::{in_path, user_path};
use crate::language::{Languages, Source};
use crate::settings::Typed;

/// Where a program comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Provider {
    /// A command line, which runs in its own folder.
    Command(Typed),
    /// A source file, which the tools build and run as the judge does.
    File(Box<Source>),
}

impl Provider {
    /// A file is looked for where the setting was typed, and then in `folder`.
    pub(crate) fn of(typed: &Typed, folder: &Path, languages: &Languages) -> Result<Provider> {
        let source_at = |path: &Path| {
            [&typed.folder, folder].into_iter().find_map(|from| languages.source(from.join(path)))
        };
        let text = typed.text.trim();
        let path = user_path(text)?;
        let command = Provider::Command(typed.clone());
        if let Some(source) = source_at(&path) {
            // `./mine.py` may name its own interpreter, as any command may.
            let is_command = text.contains('/') && is_script(&source.path);
            return Ok(if is_command { command } else { source.into() });
        }
        match &plain_words(text).unwrap_or_default()[..] {
            [_] if languages.of(&path).is_some()
                && (text.contains('/') || in_path(&path).is_none()) =>
            {
                bail!(missing(text))
            }
            // `pypy3 mine.py` is that file, with another interpreter.
            [tool, flags @ .., file] if flags.iter().all(|flag| flag.starts_with('-')) => {
                if !languages.of(file.as_ref()).is_some_and(|language| language.is_run_by(tool)) {
                    return Ok(command);
                }
                let mut source = source_at(file.as_ref()).with_context(|| missing(file))?;
                let text = shlex::try_join([tool].into_iter().chain(flags).map(String::as_str))?;
                source.language.choose_tool(&Typed { text, folder: typed.folder.clone() })?;
                Ok(source.into())
            }
            _ => Ok(command),
        }
    }

    /// Its source file, if it is one.
    pub fn source(self) -> Option<Source> {
        match self {
            Provider::Command(_) => None,
            Provider::File(source) => Some(*source),
        }
    }
}

impl From<Source> for Provider {
    fn from(source: Source) -> Self {
        Provider::File(Box::new(source))
    }
}

pub fn missing(file: &str) -> String {
    tr!("there is no file {file}", "{file} というファイルがありません")
}

fn is_script(path: &Path) -> bool {
    path.metadata().is_ok_and(|data| data.permissions().mode() & 0o111 != 0)
        && fs::read(path).is_ok_and(|text| text.starts_with(b"#!/"))
}

/// The words of a command line, unless the shell would do more than split it.
fn plain_words(line: &str) -> Option<Vec<String>> {
    shlex::split(line).filter(|_| !line.contains(|c| "$`*?[;|&<>(){}~#\n".contains(c)))
}
