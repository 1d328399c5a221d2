//! From a source file to a program that can be run.

mod cpp;
mod language;
mod rust;

use std::ffi::{OsStr, OsString};
use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

pub use self::language::{Language, in_path};
use crate::process::Program;

/// A program in one file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    /// Its absolute path.
    pub path: PathBuf,
    /// What its extension says.
    pub language: Language,
}

impl Source {
    /// The file at `path`, if there is one and its language is known.
    pub fn at(path: PathBuf) -> Option<Source> {
        Some(Source { language: Language::of(&path).filter(|_| path.is_file())?, path })
    }

    /// Builds it if it has changed, in the workspace at `root`.
    pub fn program(&self, root: &Path) -> Result<Program> {
        Ok(match self.language {
            Language::Python => python(self.language.tool()?.get_program(), &self.path, root),
            Language::Cpp => Program::at(cpp::build(&self.path, root, cpp::Build::Optimised)?),
            Language::Rust => Program::at(rust::build(&self.path, root)?).bare(),
        })
    }

    /// For C++: the same program, built to stop at an overflow or a bad index and say where.
    pub fn sanitized(&self, root: &Path) -> Option<Program> {
        let built = (self.language == Language::Cpp)
            .then(|| cpp::build(&self.path, root, cpp::Build::Sanitized));
        // A failed assertion of the library aborts, and only the sanitizer says who called it.
        Some(
            Program::at(built?.ok()?)
                .with_variable("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1"),
        )
    }
}

/// A Python file, for the interpreter that this name means in `folder`.
pub(crate) fn python(interpreter: &OsStr, file: &Path, folder: &Path) -> Program {
    // A version manager such as pyenv puts a shell script in its place, which takes longer than the run.
    let shim = in_path(interpreter.as_ref()).filter(|path| path.iter().any(|part| part == "shims"));
    let real = shim.and_then(|shim| {
        let mut ask = Command::new(shim);
        let said =
            ask.args(["-c", "import sys; print(sys.executable)"]).current_dir(folder).output();
        Some(PathBuf::from(String::from_utf8(said.ok()?.stdout).ok()?.trim_end()))
            .filter(|path| path.is_file())
    });
    Program::python(real.as_deref().map_or(interpreter, Path::as_os_str), file)
}

/// Where cargo builds.
pub fn target_folder(root: &Path) -> PathBuf {
    root.join(std::env::var_os("CARGO_TARGET_DIR").unwrap_or_else(|| OsString::from("target")))
}

/// A folder of its own for what is built from `what`, and the lock that lets us build there.
fn own_folder(root: &Path, what: impl Hash) -> Result<(PathBuf, fs::File)> {
    let folder = target_folder(root).join("sources").join(fingerprint(what));
    fs::create_dir_all(&folder)?;
    let turn = fs::File::open(&folder)?;
    turn.lock()?;
    Ok((folder, turn))
}

fn fingerprint(what: impl Hash) -> String {
    format!("{:016x}", BuildHasherDefault::<DefaultHasher>::new().hash_one(what))
}
