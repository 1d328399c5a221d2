//! A language's commands, filled in with this machine's tools and the flags that they know.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Mutex;
use std::{env, fs};

use anyhow::{Context, Result};
use itertools::{Itertools, chain};
use judge_lang::tr;
use judge_problem::files::{self, cannot_run, in_path, last_edit, shown, stem_of};
use judge_problem::{Site, Source, Tool, Warming};

use super::cache::folder_for;
use crate::process::LINKED_SERVER;

/// What a build is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Purpose {
    /// To be judged. The compiler's warnings are shown. Rust checks for overflow, and a trial that
    /// meets one is run again in a [`Purpose::Plain`] build.
    Judging,
    /// To help, in any other role.
    Helping,
    /// To run just as on the judge.
    Plain,
    /// To stop at an overflow or a bad index, and say where.
    Checking,
}

impl Purpose {
    /// Whether the program is worth making quick to start.
    pub(super) fn is_for_many_runs(self) -> bool {
        matches!(self, Purpose::Judging | Purpose::Helping)
    }
}

/// What `{source}` and `{folder}` stand for. `{name}` and `{program}` follow from them.
pub struct BuildPaths {
    pub source: PathBuf,
    pub folder: PathBuf,
}

/// The words of a `build` or `run` command. It is split first, so no path is ever read as code.
pub fn words_of(
    template: &str,
    source: &Source,
    site: Site,
    purpose: Purpose,
    paths: &BuildPaths,
) -> Result<Vec<OsString>> {
    let language = &source.language;
    let tool =
        if template.contains("{compiler}") { &language.compiler } else { &language.interpreter };
    let mut words = Vec::new();
    for word in shlex::split(template).unwrap_or_default() {
        match (&*word, tool) {
            ("{compiler}" | "{interpreter}", Some(tool)) => {
                words.push(path_of(tool, source)?.into())
            }
            ("{flags}", Some(tool)) => {
                words.extend(flags_of(tool, source, site, purpose)?.into_iter().map(Into::into))
            }
            ("{flags}", None) => {}
            _ if words.is_empty() && !word.contains('{') => {
                words.push(path_of(&Tool { command: word, ..Tool::default() }, source)?.into());
            }
            _ => words.push(paths.fill(&word)),
        }
    }
    Ok(words)
}

impl BuildPaths {
    fn fill(&self, word: &str) -> OsString {
        let mut parts = word.split('{');
        let mut filled = OsString::from(parts.next().unwrap_or_default());
        for part in parts {
            let (value, rest) = match part.split_once('}') {
                Some(("source", rest)) => (self.source.clone(), rest),
                Some(("folder", rest)) => (self.folder.clone(), rest),
                Some(("program", rest)) => (self.folder.join("program"), rest),
                Some(("name", rest)) => (stem_of(&self.source).into(), rest),
                _ => ("{".into(), part),
            };
            filled.extend([value.as_os_str(), rest.as_ref()]);
        }
        filled
    }
}

/// A build runs where the user chose its compiler, as the paths in their flags start there.
pub fn command_of(words: &[OsString], source: &Source) -> Command {
    let chosen = source.language.compiler.as_ref().and_then(|tool| tool.folder.as_deref());
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).stdin(Stdio::null());
    command.current_dir(chosen.or(source.path.parent()).unwrap_or(".".as_ref()));
    command
}

/// The interpreter or else the compiler of `source`, with the site's flags and then the user's.
pub fn tool_command(source: &Source, site: Site) -> Result<Command> {
    let tool = source.language.tool().context("no tool")?;
    let flags = chain(sites_flags(tool, source, site)?, tool.flags.clone()).map(OsString::from);
    Ok(command_of(&chain([path_of(tool, source)?.into()], flags).collect_vec(), source))
}

/// The same Python file for PyPy, if the site has that and so have we. `PYPY` may name it.
pub fn in_pypy(source: &Source, site: Site) -> Option<Source> {
    let command = env::var("PYPY").unwrap_or("pypy3".into());
    in_path(command.as_ref()).filter(|_| site.language(&source.language.name).has_pypy)?;
    let mut source = source.clone();
    source.language.interpreter = Some(Tool { command, ..Tool::default() });
    Some(source)
}

/// The user's flags come last, so that they win.
fn flags_of(tool: &Tool, source: &Source, site: Site, purpose: Purpose) -> Result<Vec<String>> {
    let language = &source.language;
    if language.tool() != Some(tool) {
        return Ok(tool.flags.clone());
    }
    let extra = match purpose {
        Purpose::Checking => language.checks.iter().map(ToString::to_string).collect(),
        Purpose::Plain => Vec::new(),
        Purpose::Judging | Purpose::Helping => {
            let server = linked_server(source).map(|object| ["-Xlinker".into(), object]);
            let quick_start = known(language.quick_start, &tool.flags, tool, source)?;
            let assertions = language.assertions.filter(|_| purpose == Purpose::Helping);
            chain!(quick_start, server.into_iter().flatten(), assertions.map(Into::into)).collect()
        }
    };
    Ok([sites_flags(tool, source, site)?, tool.flags.clone(), extra].concat())
}

/// The object file that lets a program keep itself warm. Elsewhere than on Linux, the program's own
/// constructors could run before it.
pub fn linked_server(source: &Source) -> Option<String> {
    if source.language.warming != Some(Warming::Linked) || !cfg!(target_os = "linux") {
        return None;
    }
    let (folder, _turn) = folder_for(LINKED_SERVER).ok()?;
    let object = folder.join("server.o");
    if !object.exists() {
        files::replace(&folder.join("server.c"), LINKED_SERVER).ok()?;
        let arguments = ["-O1", "-fPIC", "-c", "server.c", "-o", "new.o"];
        let built = Command::new("cc").args(arguments).current_dir(&folder).output().ok()?;
        built.status.success().then(|| fs::rename(folder.join("new.o"), &object))?.ok()?;
    }
    object.into_os_string().into_string().ok()
}

fn sites_flags(tool: &Tool, source: &Source, site: Site) -> Result<Vec<String>> {
    known(site.language(&source.language.name).flags, &[], tool, source)
}

/// The words of those `flags` that the tool takes beside `others`. It is asked only once.
fn known(flags: &[&str], others: &[String], tool: &Tool, source: &Source) -> Result<Vec<String>> {
    let split = |flags: &str| flags.split_whitespace().map(String::from).collect_vec();
    if flags.is_empty() {
        return Ok(Vec::new());
    }
    let (path, language) = (path_of(tool, source)?, &source.language);
    let installed = last_edit(&path);
    let (folder, _turn) = folder_for((&path, installed, flags, others))?;
    let answer = folder.join("known");
    if let Ok(known) = fs::read_to_string(&answer) {
        return Ok(split(&known));
    }
    let paths = BuildPaths { source: folder.join(language.main_file()), folder };
    files::replace(&paths.source, "int main() {}\n")?;
    let takes = |flags: &str| {
        let flags = chain(split(flags), others.to_vec()).map(OsString::from);
        let probe = language.probe.split(' ').map(|word| paths.fill(word));
        let words = chain!([path.clone().into()], flags, probe).collect_vec();
        command_of(&words, source).output().map(|output| {
            // A compiler that Ctrl-C has ended has given no answer.
            let has_warned = String::from_utf8_lossy(&output.stderr).contains("warning");
            output.status.code().map(|code| code == 0 && !has_warned)
        })
    };
    let takes = |flags: &str| takes(flags).ok().flatten().with_context(|| cannot_run(&path));
    let mut known = flags.join(" ");
    if !takes(&known)? {
        let each = flags.iter().map(|&flag| anyhow::Ok(takes(flag)?.then_some(flag)));
        known = each.flatten_ok().collect::<Result<Vec<_>>>()?.join(" ");
    }
    files::replace(&answer, &known)?;
    Ok(split(&known))
}

pub fn does_not_compile(source: &Path) -> String {
    tr!("{} does not compile", "{} をコンパイルできません", shown(source))
}

/// Where the tool is. A missing one is named.
fn path_of(tool: &Tool, source: &Source) -> Result<PathBuf> {
    let (name, language) = (&tool.command, &source.language.name);
    let path = match &tool.folder {
        Some(folder) if name.contains('/') => Some(folder.join(name)).filter(|path| path.is_file()),
        _ => in_path(name.as_ref()),
    };
    let path = path.with_context(|| {
        tr!(
            "cannot find {name}, which {language} files need: install it, or name another in judge.toml",
            "{name} が見つかりません（{language} の実行に必要です）。インストールするか、judge.toml で別のコマンドを指定してください"
        )
    })?;
    let is_shim = source.language.is("python") && path.iter().any(|part| part == "shims");
    Ok(is_shim.then(|| behind_shim(&path, source)).flatten().unwrap_or(path))
}

/// A version manager such as pyenv puts a script in Python's place, which takes longer than a run.
fn behind_shim(shim: &Path, source: &Source) -> Option<PathBuf> {
    static ASKED: Mutex<BTreeMap<PathBuf, Option<PathBuf>>> = Mutex::new(BTreeMap::new());
    let ask = || {
        let words = [shim.into(), "-c".into(), "import sys; print(sys.executable)".into()];
        let said = String::from_utf8(command_of(&words, source).output().ok()?.stdout).ok()?;
        Some(PathBuf::from(said.trim_end())).filter(|path| path.is_file())
    };
    ASKED.lock().expect("no panic").entry(shim.into()).or_insert_with(ask).clone()
}
