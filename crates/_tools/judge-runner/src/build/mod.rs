//! From a problem's settings and source files to programs that can be run.

mod cache;
mod commands;
mod rust;

use std::ffi::OsString;
use std::fs::{self, File};
use std::path::PathBuf;
use std::process::Stdio;
use std::sync::Mutex;

use anyhow::{Context, Result, ensure};
use itertools::{Itertools, chain};
use judge_io::JUDGE_STACK;
use judge_lang::tr;
use judge_problem::files::{self, cannot_read, name_of, shown, stem_of};
use judge_problem::terminal::setting;
use judge_problem::{Problem, Provider, Role, Site, Source, Warming, caution, warn};

pub use self::cache::folder_for;
use self::cache::{fingerprint, folder_for_text};
use self::commands::{BuildPaths, command_of, does_not_compile, linked_server, words_of};
pub use self::commands::{Purpose, in_pypy, tool_command};
pub use self::rust::cargo_build;
use crate::process::{JVM_SERVER, Limits, PYTHON_SERVER, Program, ensure_libraries};

/// Runs the problem's `build` setting, if there is one. Its output goes to the user.
pub fn run_setting(problem: &Problem) -> Result<()> {
    static TURNS: Mutex<Vec<(PathBuf, File)>> = Mutex::new(Vec::new());
    let Some(build) = problem.settings.commands.get(&Role::Build) else { return Ok(()) };
    let (mut turns, name) = (TURNS.lock().expect("no panic"), setting("build"));
    // Another check's build would overwrite the program while we run it, so that check waits.
    if turns.iter().all(|(folder, _)| *folder != build.folder) {
        let turn = File::open(&build.folder).with_context(|| cannot_read(&build.folder))?;
        if turn.try_lock().is_err() {
            caution!(
                "Waiting for another check, which uses the same {name}.",
                "同じ {name} を使う別のチェックが終わるのを待っています。"
            );
            turn.lock()?;
        }
        turns.push((build.folder.clone(), turn));
    }
    let mut command = Program::shell(&build.text, &build.folder).command(JUDGE_STACK);
    let status = command.stdin(Stdio::null()).stdout(std::io::stderr()).status()?;
    ensure!(
        status.success(),
        tr!("{name} ended with {status}", "{name} が異常終了しました（{status}）")
    );
    Ok(())
}

/// The program to judge.
pub fn subject(problem: &Problem) -> Result<Program> {
    let provider = problem.provider(Role::Cmd)?.with_context(|| {
        tr!("{} has no program to run", "{} には実行する解答がありません", problem.name)
    })?;
    provided(&provider, problem.settings.site, Purpose::Judging)
}

/// The program to judge, built with its language's checks, if it has any and they work here.
/// Rust needs no such build: see [`Trial::overflow`](crate::Trial::overflow).
pub fn checked(problem: &Problem) -> Option<Program> {
    let source = problem.source_of(Role::Cmd).filter(|it| !it.language.checks.is_empty())?;
    let program = self::source(&source, problem.settings.site, Purpose::Checking).ok()?;
    // A failed assertion of the library aborts, and only the sanitizer says who called it.
    let options = "detect_leaks=0:handle_abort=1:handle_sigill=1:handle_sigtrap=1";
    let program = program.with_variable("ASAN_OPTIONS", options);
    Some(program.with_variable("UBSAN_OPTIONS", "print_stacktrace=1"))
}

/// What provides `role`, if anything does.
pub fn helper(problem: &Problem, role: Role) -> Result<Option<Program>> {
    let build = |provider| provided(&provider, problem.settings.site, Purpose::Helping);
    problem.provider(role)?.map(build).transpose()
}

pub(crate) fn provided(provider: &Provider, site: Site, purpose: Purpose) -> Result<Program> {
    match provider {
        Provider::Command(typed) => Ok(Program::shell(&typed.text, &typed.folder)),
        Provider::File(file) => source(file, site, purpose),
    }
}

/// Builds a source file if it has changed, with the site's flags.
pub fn source(source: &Source, site: Site, purpose: Purpose) -> Result<Program> {
    let language = &source.language;
    if language.is("rust") && language.build.is_empty() {
        return Ok(rust::build(source, site, purpose)?.bare().built_from(source, site));
    }
    let text = text_of(source)?;
    let source =
        &needs_pypy(&text).then(|| in_pypy(source, site)).flatten().unwrap_or(source.clone());
    let mut paths = BuildPaths { source: source.path.clone(), folder: PathBuf::new() };
    if !language.build.is_empty() {
        paths = match compile(source, &text, site, purpose)? {
            Some(paths) => paths,
            None => return self::source(source, site, Purpose::Plain),
        };
    }
    let words = words_of(&language.run, source, site, purpose, &paths)?;
    let mut program = Program::of_words(words.clone());
    if language.is("python") {
        // Otherwise an import of the user's own leaves `__pycache__` in their folder.
        program = program.with_variable("PYTHONDONTWRITEBYTECODE", "1");
    }
    let asks_for = |argument: &&str| text.contains(argument) && text.contains("argv");
    if let Some(argument) = site.language(&language.name).warm_up.filter(asks_for) {
        let folder = warm_up(source, &text, site, argument)?;
        program = program.with_variable("PYTHONPATH", &folder);
        program.prepared = Some(folder);
    }
    if let Some(warming) = language.warming.filter(|_| program.prepared.is_none()) {
        let server = match warming {
            Warming::Python => Some(program.words_with_script(PYTHON_SERVER)),
            _ if !purpose.is_for_many_runs() => None,
            Warming::Linked => linked_server(source).map(|_| words),
            // A server gives each run new streams, but not new file descriptors.
            Warming::Jvm if text.contains("FileDescriptor") || text.contains("/dev/std") => None,
            Warming::Jvm => jvm_server(source, site, purpose, &paths).ok(),
        };
        program = program.kept_warm(warming, server);
    }
    Ok(program.built_from(source, site))
}

/// As it would be pasted into the judge's form. A comment may be in any encoding.
fn text_of(source: &Source) -> Result<String> {
    let lossy = |_| fs::read(&source.path).map(|bytes| String::from_utf8_lossy(&bytes).into());
    files::read_text(&source.path).or_else(lossy).with_context(|| cannot_read(&source.path))
}

/// Templates often have such an import in a comment, or under a `try`.
fn needs_pypy(text: &str) -> bool {
    let imports = |line: &str| {
        ["import ", "from "].iter().any(|start| line.starts_with(start))
            && ["pypyjit", "__pypy__"].iter().any(|module| line.contains(module))
    };
    let code = text.lines().map(|line| line.split('#').next().unwrap_or_default().trim());
    chain([""], code).tuple_windows().any(|(before, line)| imports(line) && before != "try:")
}

/// The command of a JVM that runs the classes at `paths`.
fn jvm_server(
    source: &Source,
    site: Site,
    purpose: Purpose,
    paths: &BuildPaths,
) -> Result<Vec<OsString>> {
    let path = folder_for(JVM_SERVER)?.0.join("WarmServer.java");
    if !path.exists() {
        files::replace(&path, JVM_SERVER)?;
    }
    let server = Source { path, language: source.language.clone() };
    let built = compile(&server, JVM_SERVER, site, Purpose::Helping)?.context("no server")?;
    let command = words_of(&server.language.run, &server, site, purpose, &built)?;
    Ok([command, vec![paths.folder.clone().into(), stem_of(&paths.source).into()]].concat())
}

/// Runs the language's build, unless the source and its headers are as they were. It gives nothing
/// if only the link has failed, which may be the fault of our flags for a quick start.
fn compile(
    source: &Source,
    text: &str,
    site: Site,
    purpose: Purpose,
) -> Result<Option<BuildPaths>> {
    let language = &source.language;
    let words = |paths: &BuildPaths| words_of(&language.build, source, site, purpose, paths);
    let mut paths = BuildPaths { source: source.path.clone(), folder: PathBuf::new() };
    let tools_folder = language.compiler.as_ref().and_then(|tool| tool.folder.as_ref());
    let (folder, _turn) = folder_for_text((words(&paths)?, tools_folder), text)?;
    paths.folder = folder;
    // javac takes no BOM, and wants a class's file to have its name. The judge sees to both.
    if language.is("java") {
        let mut names = text
            .split(|c: char| !c.is_alphanumeric() && c != '_')
            .filter(|it| !it.is_empty())
            .tuple_windows::<(_, _)>();
        let is_main = names.contains(&("class", language.main));
        let name = if is_main { language.main_file() } else { name_of(&source.path) };
        paths.source = paths.folder.join(name);
        files::replace(&paths.source, text)?;
    }
    let contents = || {
        let rule = fs::read_to_string(paths.folder.join("headers"));
        // With no such list, javac reads only what is near, but another compiler may read anything.
        let only_for = (rule.is_err() && !language.is("java")).then(std::process::id);
        let headers = rule.map_or_else(|_| source.neighbours(), |rule| prerequisites(&rule));
        let read = |header: &PathBuf| {
            fs::read(tools_folder.map_or(header.clone(), |it| it.join(header))).ok()
        };
        fingerprint((chain([&source.path], &headers).map(read).collect_vec(), only_for))
    };
    let stamp = paths.folder.join("stamp");
    if fs::read_to_string(&stamp).is_ok_and(|old| old == contents()) {
        return Ok(Some(paths));
    }
    let _ = fs::remove_file(&stamp);
    let output = command_of(&words(&paths)?, source).output()?;
    let file = shown(&source.path);
    let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat())
        .replace(&*paths.source.to_string_lossy(), &file);
    if !output.status.success() {
        ensure_libraries(source, &said)?;
        let linkers_words = ["ld returned", "linker command failed"];
        if purpose.is_for_many_runs() && linkers_words.iter().any(|words| said.contains(words)) {
            return Ok(None);
        }
    }
    if !said.is_empty()
        && (purpose == Purpose::Judging || !output.status.success() && purpose != Purpose::Checking)
    {
        warn!("{}", said.trim_end());
    }
    ensure!(output.status.success(), does_not_compile(&source.path));
    let was_edited_meanwhile = text_of(source)? != text;
    files::replace(&stamp, if was_edited_meanwhile { String::new() } else { contents() })?;
    Ok(Some(paths))
}

/// Runs a copy of the program once with `argument`, and gives the folder with what it wrote.
fn warm_up(source: &Source, text: &str, site: Site, argument: &str) -> Result<PathBuf> {
    let (folder, _turn) =
        folder_for_text((&source.path, source.language.tool().map(|it| &it.command)), text)?;
    let (copy, stamp) = (folder.join("Main.py"), folder.join(".stamp"));
    if !stamp.exists() {
        files::replace(&copy, text)?;
        let paths = BuildPaths { source: copy, folder: folder.clone() };
        let words = words_of(&source.language.run, source, site, Purpose::Plain, &paths)?;
        // The judge does not mind how this run ends.
        let outcome =
            Program::of_words(words).with([argument]).within(&folder).run("", Limits::HELPER)?;
        ensure_libraries(source, &outcome.stderr)?;
        files::replace(&stamp, "")?;
    }
    Ok(folder)
}

/// The headers in a rule for make, as a compiler writes it.
fn prerequisites(rule: &str) -> Vec<PathBuf> {
    let words = rule.replace("\\\n", " ").replace("\\ ", "\0");
    words.split_ascii_whitespace().skip(1).map(|word| word.replace('\0', " ").into()).collect()
}
