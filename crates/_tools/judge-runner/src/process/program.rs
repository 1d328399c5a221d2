//! A command, and how it is started.

use std::ffi::{OsStr, OsString};
use std::io::{Seek, Write};
use std::os::fd::OwnedFd;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::{Arc, Mutex};
use std::time::Instant;

use anyhow::{Context, Result};
use judge_lang::pick;
use nix::sys::resource::{Resource, getrlimit, setrlimit};
use wait4::Wait4;

use super::family::Family;
use super::interrupts::ensure_not_interrupted;
use super::limits::{Limits, Start};
use super::outcome::Outcome;
use super::proc_files::our_peak;
use super::warm::{self, Warm};
use super::watch::{Exit, Part, Running};

/// A command, and the folder that it runs in.
#[derive(Clone, Debug)]
pub struct Program {
    /// For the shell. Arguments follow it as `"$@"`, so they are never read as code.
    script: String,
    args: Vec<OsString>,
    folder: PathBuf,
    variables: Vec<(&'static str, &'static str)>,
    /// Set for a Python program. Its `args` start with the interpreter and the file.
    warm: Option<Arc<Warm>>,
}

impl Program {
    /// An executable file.
    pub fn at(path: impl Into<OsString>) -> Self {
        Program::shell("", ".".as_ref()).with([path.into()])
    }

    /// A command line that the user wrote for the shell.
    pub fn shell(line: &str, folder: &Path) -> Self {
        let (script, folder) = (line.trim_end().to_string(), folder.into());
        Program { script, args: Vec::new(), folder, variables: Vec::new(), warm: None }
    }

    /// A Python file, which can also be [forked](Start::Forked).
    pub fn python(interpreter: &OsStr, file: &Path) -> Self {
        Program { warm: Some(Arc::default()), ..Program::at(interpreter).with([file]) }
    }

    /// The same, with more arguments.
    pub fn with(&self, args: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        let mut program = self.clone();
        program.args.extend(args.into_iter().map(Into::into));
        program
    }

    /// The same, with one more variable in its environment.
    pub fn with_variable(mut self, name: &'static str, value: &'static str) -> Self {
        self.variables.push((name, value));
        self
    }

    /// The same, to run in `folder`.
    pub fn within(self, folder: &Path) -> Self {
        Program { folder: folder.into(), ..self }
    }

    /// A solver as the judge runs it: it skips the shared command line.
    pub fn bare(self) -> Self {
        self.with_variable(judge_io::BARE_RUN, "1")
    }

    /// For a Python program: its interpreter on a script of ours, which gets the program's file.
    pub fn under_python_script(&self, script: &str) -> Option<Self> {
        let [interpreter, file] = self.args.first_chunk().filter(|_| self.warm.is_some())?;
        let args = vec![interpreter.clone(), "-c".into(), script.into(), file.clone()];
        Some(Program { args, warm: None, ..self.clone() })
    }

    pub(crate) fn command(&self, stack: u64) -> Command {
        let most = getrlimit(Resource::RLIMIT_STACK).map_or(stack, |(_, hard)| hard);
        let args = if self.args.is_empty() { "" } else { r#" "$@""# };
        let script = format!("ulimit -S -s {}; {}{args}", stack.min(most) >> 10, self.script);
        let mut command = Command::new("sh");
        command.args(["-c", &script, "sh"]).args(&self.args).current_dir(&self.folder);
        command
    }

    /// A shell takes as long to start as a small case to run. A path and plain words need none.
    fn without_shell(&self) -> Option<Command> {
        let is_plain = self.script.chars().all(|c| c.is_alphanumeric() || " /._-".contains(c));
        let words = self.script.split_ascii_whitespace().map(OsStr::new);
        let mut words = words.chain(self.args.iter().map(OsString::as_os_str));
        let path =
            words.next().filter(|word| is_plain && word.as_encoded_bytes().contains(&b'/'))?;
        let mut command = Command::new(path);
        command.args(words).current_dir(&self.folder);
        Some(command)
    }

    /// `streams` are its input, output and errors. Our ends close, as a pipe needs them to.
    fn start(&self, streams: [OwnedFd; 3], stack: u64) -> Result<(Child, Family, Instant)> {
        let start = |mut command: Command| {
            let [stdin, stdout, stderr] = streams.each_ref().map(OwnedFd::try_clone);
            command.stdin(stdin?).stdout(stdout?).stderr(stderr?).envs(self.variables.clone());
            let time = Instant::now();
            Family::start(&mut command).map(|(child, family)| (child, family, time))
        };
        // What does not start by itself may be a script, and otherwise the shell says what is wrong.
        let direct = self.without_shell().and_then(|plain| with_stack(stack, || start(plain)).ok());
        let no_shell = pick("cannot run sh", "sh を実行できません");
        direct.map_or_else(|| start(self.command(stack)).context(no_shell), Ok)
    }

    /// Runs it on `input`. An error is ours, and never the program's.
    pub fn run(&self, input: &str, limits: Limits) -> Result<Outcome> {
        ensure_not_interrupted()?;
        let fresh = || {
            // Unlike pipes, files block nobody, whatever the program reads or leaves running.
            let mut stdin = tempfile::tempfile()?;
            stdin.write_all(input.as_bytes())?;
            stdin.rewind()?;
            self.run_on(stdin.into(), None, limits, Part::Alone)
        };
        match &self.warm {
            Some(warm) if limits.start == Start::Forked => {
                let server = || Some(self.under_python_script(warm::SERVER)?.command(limits.stack));
                warm.run(server, &self.args[2..], input, limits, fresh)
            }
            _ => fresh(),
        }
    }

    /// With no `stdout` of its own, the output is kept for the outcome.
    pub(crate) fn run_on(
        &self,
        stdin: OwnedFd,
        stdout: Option<OwnedFd>,
        limits: Limits,
        part: Part<'_>,
    ) -> Result<Outcome> {
        let outputs = &[tempfile::tempfile()?, tempfile::tempfile()?];
        let [kept, stderr] = outputs.each_ref().map(|file| file.try_clone().map(OwnedFd::from));
        let streams = [stdin, stdout.map_or(kept, Ok)?, stderr?];
        let (mut child, family, since) = self.start(streams, limits.stack)?;
        Running { family, since, start: Start::Fresh, outputs }.finish(limits, part, || {
            let wait4::ResUse { status, rusage } = child.wait4()?;
            let memory = if rusage.maxrss > our_peak() { rusage.maxrss } else { 0 };
            Ok(Exit { status, cpu: rusage.utime + rusage.stime, memory })
        })
    }
}

/// A child inherits our limit on the stack, so that is changed while one starts.
fn with_stack<T>(stack: u64, start: impl FnOnce() -> Result<T>) -> Result<T> {
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock().expect("no panic while starting");
    let (usual, most) = getrlimit(Resource::RLIMIT_STACK)?;
    setrlimit(Resource::RLIMIT_STACK, stack.min(most), most)?;
    let started = start();
    setrlimit(Resource::RLIMIT_STACK, usual, most)?;
    started
}
