//! A command, and how it is started.

use std::ffi::{OsStr, OsString};
use std::os::fd::OwnedFd;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, OnceLock, RwLock, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use itertools::chain;
use judge_lang::tr;
use judge_problem::files::{cannot_run, entries, name_of};
use judge_problem::{Site, Source, Warming};
use nix::sys::resource::{Resource, getrlimit, setrlimit};
use wait4::Wait4;

use super::family::Family;
use super::interrupts::ensure_not_interrupted;
use super::limits::{Limits, Start, USUAL_STACK, allowed_stack};
use super::outcome::Outcome;
use super::proc_files::our_peak;
use super::run_folder::RunFolder;
use super::set_up::ensure_started;
use super::warm::Warm;
use super::watch::{Exit, Part, Running};

/// A command, and the folder that it runs in.
#[derive(Clone, Debug, Default)]
pub struct Program {
    /// For the shell. Words and arguments follow it as `"$@"`, so they are never read as code.
    script: String,
    words: Vec<OsString>,
    pub(crate) args: Vec<OsString>,
    /// With none, each run gets an empty folder of its own.
    folder: Option<PathBuf>,
    /// A folder whose files each run finds in its own.
    pub(crate) prepared: Option<PathBuf>,
    variables: Vec<(&'static str, OsString)>,
    pub(crate) origin: Option<Arc<Origin>>,
    /// Set if it can be kept warm.
    warm: Option<Arc<Warm>>,
}

/// What a program was built from.
#[derive(Debug)]
pub struct Origin {
    pub source: Source,
    pub site: Site,
    /// The same source run in another way, once that has been needed.
    pub second: OnceLock<Option<Program>>,
    pub needs_second: AtomicBool,
    /// Whether a run has ended in time, so that what it does for any input is not too slow.
    pub has_been_quick: AtomicBool,
}

impl Program {
    /// An executable file.
    pub fn at(path: impl Into<OsString>) -> Self {
        Program::of_words(vec![path.into()])
    }

    pub(crate) fn of_words(words: Vec<OsString>) -> Self {
        Program { words, ..Program::default() }
    }

    /// A command line that the user wrote for the shell.
    pub fn shell(line: &str, folder: &Path) -> Self {
        Program {
            script: line.trim_end().into(),
            folder: Some(folder.into()),
            ..Program::default()
        }
    }

    /// The same, known to be what `source` builds.
    pub fn built_from(self, source: &Source, site: Site) -> Self {
        let (second, needs_second, has_been_quick) = Default::default();
        let origin = Origin { source: source.clone(), site, second, needs_second, has_been_quick };
        Program { origin: Some(Arc::new(origin)), ..self }
    }

    /// The same, and the command of a server that can run it, if there is one.
    pub(crate) fn kept_warm(self, warming: Warming, server: Option<Vec<OsString>>) -> Self {
        Program { warm: server.map(|words| Arc::new(Warm::new(warming, words))), ..self }
    }

    /// The same, with more arguments.
    pub fn with(&self, args: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        let mut program = self.clone();
        program.args.extend(args.into_iter().map(Into::into));
        program
    }

    /// The same, with one more variable in its environment.
    pub fn with_variable(mut self, name: &'static str, value: impl Into<OsString>) -> Self {
        self.variables.push((name, value.into()));
        self
    }

    /// The same, to run in `folder`.
    pub fn within(self, folder: &Path) -> Self {
        Program { folder: Some(folder.into()), ..self }
    }

    /// A solver as the judge runs it: it skips the shared command line.
    pub fn bare(self) -> Self {
        self.with_variable(judge_io::BARE_RUN, "1")
    }

    /// Whether it is a Python program that PyPy does not run.
    pub fn is_cpython(&self) -> bool {
        let is_python = self.origin.as_ref().is_some_and(|it| it.source.language.is("python"));
        let interpreter = self.words.first().and_then(|word| Path::new(word).canonicalize().ok());
        is_python && interpreter.is_some_and(|path| !name_of(&path).contains("pypy"))
    }

    /// For a Python program: its interpreter on a script of ours, which gets the program's file.
    pub fn under_python_script(&self, script: &str) -> Option<Self> {
        self.warm.as_ref().filter(|warm| warm.warming == Warming::Python)?;
        let words = self.words_with_script(script);
        Some(Program { words, args: Vec::new(), warm: None, ..self.clone() })
    }

    pub(crate) fn words_with_script(&self, script: &str) -> Vec<OsString> {
        let (interpreter, file) = self.words.split_at(self.words.len() - 1);
        [interpreter, &["-c".into(), script.into()], file].concat()
    }

    /// Through the shell, which sets the stack and says what is wrong with a command.
    pub(crate) fn command(&self, stack: u64) -> Command {
        let words = if self.words.is_empty() && self.args.is_empty() { "" } else { r#" "$@""# };
        let script = format!("ulimit -S -s {}; {}{words}", allowed_stack(stack) >> 10, self.script);
        let mut command = Command::new("sh");
        command.args(["-c", &script, "sh"]).args(self.words.first());
        self.finish(command, stack)
    }

    /// A shell takes as long to start as a small case to run. A path and plain words need none.
    fn without_shell(&self, stack: u64) -> Option<Command> {
        let is_plain = self.script.chars().all(|c| c.is_alphanumeric() || " /._-".contains(c));
        let words = self.script.split_ascii_whitespace().map(OsStr::new);
        let mut words = words.chain(self.words.first().map(OsString::as_os_str));
        let path =
            words.next().filter(|word| is_plain && word.as_encoded_bytes().contains(&b'/'))?;
        let mut command = Command::new(path);
        command.args(words);
        Some(self.finish(command, stack))
    }

    /// Adds all that follows the first word.
    fn finish(&self, mut command: Command, stack: u64) -> Command {
        let setting = self.origin.as_ref().map_or("", |origin| origin.source.language.stack);
        if stack > USUAL_STACK && !setting.is_empty() {
            // A little less than the system's, so that the interpreter sees the end first.
            let bytes = allowed_stack(stack) / 16 * 15;
            let setting = setting.replace("{KiB}", &(bytes >> 10).to_string());
            let setting = setting.replace("{bytes}", &bytes.to_string());
            match setting.split_once('=') {
                Some((name, value)) if !name.starts_with('-') => command.env(name, value),
                _ => command.arg(setting),
            };
        }
        command.args(chain(self.words.iter().skip(1), &self.args)).envs(self.variables.clone());
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command
    }

    /// Runs it on `input`. An error is ours or the set-up's, and never the program's.
    pub fn run(&self, input: &str, limits: Limits) -> Result<Outcome> {
        ensure_not_interrupted()?;
        let fresh = || {
            let folder = RunFolder::take()?;
            folder.feed(input)?;
            self.run_in(&folder, None, limits, Part::Alone)
        };
        match &self.warm {
            Some(warm) if limits.start == Start::Warm && self.folder.is_none() => {
                let server = || {
                    let server =
                        Program { words: warm.words.clone(), args: Vec::new(), ..self.clone() };
                    server.with_variable("JUDGE_WARM", "1").command(limits.stack)
                };
                warm.run(server, &self.args, input, limits, fresh)
            }
            _ => fresh(),
        }
    }

    /// With no `pipes` for its input and output, it has the folder's files.
    pub(crate) fn run_in(
        &self,
        folder: &RunFolder,
        pipes: Option<[OwnedFd; 2]>,
        limits: Limits,
        part: Part<'_>,
    ) -> Result<Outcome> {
        for file in self.prepared.iter().flat_map(|prepared| entries(prepared)) {
            symlink(&file, folder.work.join(name_of(&file)))?;
        }
        let start = |mut command: Command| -> Result<(Child, Family, Instant)> {
            let stream = |number: usize| match pipes.as_ref().and_then(|pipes| pipes.get(number)) {
                Some(pipe) => pipe.try_clone(),
                None => folder.streams[number].try_clone().map(OwnedFd::from),
            };
            command.stdin(stream(0)?).stdout(stream(1)?).stderr(stream(2)?);
            command.current_dir(self.folder.as_ref().unwrap_or(&folder.work));
            let time = Instant::now();
            Family::start(&mut command).map(|(child, family)| (child, family, time))
        };
        // What does not start by itself may be a script, and otherwise the shell says what is wrong.
        let direct = self.without_shell(limits.stack);
        let direct = direct.and_then(|plain| with_stack(limits.stack, || start(plain)).ok());
        let is_in_shell = direct.is_none();
        let in_shell = || start(self.command(limits.stack)).with_context(|| cannot_run("sh"));
        let (mut child, family, since) = direct.map_or_else(in_shell, Ok)?;
        // A pipe ends only when our end of it is closed too.
        drop(pipes);
        let running = Running { family: family.into(), since, cpu_before: Duration::ZERO, folder };
        let (ended, has_ended) = mpsc::channel();
        thread::spawn(move || ended.send(child.wait4()));
        let outcome = running.finish(limits, Start::Fresh, part, |patience| {
            let Ok(end) = has_ended.recv_timeout(patience) else { return Ok(None) };
            let wait4::ResUse { status, rusage } = end?;
            let memory = if rusage.maxrss > our_peak(rusage.maxrss) { rusage.maxrss } else { 0 };
            Ok(Some(Exit { status, cpu: rusage.utime + rusage.stime, memory }))
        })?;
        if is_in_shell && matches!(outcome.code(), Some(126 | 127)) {
            bail!(tr!(
                "the command was not found, or cannot be run, so there is no verdict\n{}",
                "コマンドが見つからないか実行できないため、判定できません\n{}",
                outcome.stderr
            ));
        }
        if let Some(origin) = self.origin.as_ref().filter(|_| outcome.code() == Some(1)) {
            ensure_started(&origin.source, &outcome.stderr)?;
        }
        Ok(outcome)
    }
}

/// A child inherits our limit on the stack. Children that want the same one start side by side.
fn with_stack<T>(stack: u64, start: impl FnOnce() -> Result<T>) -> Result<T> {
    static OURS: RwLock<u64> = RwLock::new(0);
    if let Ok(ours) = OURS.read()
        && *ours == stack
    {
        return start();
    }
    let mut ours = OURS.write().expect("no panic while starting");
    let (_, most) = getrlimit(Resource::RLIMIT_STACK)?;
    setrlimit(Resource::RLIMIT_STACK, stack.min(most), most)?;
    *ours = stack;
    start()
}
