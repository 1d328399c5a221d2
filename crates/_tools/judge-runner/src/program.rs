//! Runs a program that may hang, flood its output or eat memory, and leaves nothing behind.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{Read, Seek, Write};
use std::os::fd::OwnedFd;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::Mutex;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use nix::sys::resource::{Resource, getrlimit, setrlimit};
use wait4::Wait4;

use crate::family::{Family, ensure_not_interrupted, our_peak};
use crate::outcome::{Ending, MAX_OUTPUT_MIB, Outcome};

/// A look costs about as much as starting a process, so a quick program gets few.
const FIRST_LOOK: Duration = Duration::from_millis(4);
const LONGEST_GAP: Duration = Duration::from_millis(16);

/// A command, and the folder that it runs in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Program {
    /// For the shell. Arguments follow it as `"$@"`, so they are never read as code.
    script: String,
    args: Vec<OsString>,
    folder: PathBuf,
    is_bare: bool,
}

/// What a run may take.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Time on the clock.
    pub time: Duration,
    /// Peak resident memory, in bytes.
    pub memory: u64,
    /// Stack, in bytes.
    pub stack: u64,
}

impl Limits {
    /// For a program that is not the one being judged.
    pub const HELPER: Limits =
        Limits { time: Duration::from_secs(30), memory: 1 << 30, stack: judge_io::JUDGE_STACK };
}

impl Program {
    /// An executable file.
    pub fn at(path: impl Into<OsString>) -> Self {
        Program::shell("", ".".as_ref()).with([path.into()])
    }

    /// A command line that the user wrote for the shell.
    pub fn shell(line: &str, folder: &Path) -> Self {
        let script = line.trim_end().to_string();
        Program { script, args: Vec::new(), folder: folder.into(), is_bare: false }
    }

    /// The same, with more arguments.
    pub fn with(&self, args: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        let mut program = self.clone();
        program.args.extend(args.into_iter().map(Into::into));
        program
    }

    /// A solver as the judge runs it: it skips the shared command line.
    pub fn bare(self) -> Self {
        Program { is_bare: true, ..self }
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
        let path = words.next().filter(|it| is_plain && it.as_encoded_bytes().contains(&b'/'))?;
        let mut command = Command::new(path);
        command.args(words).current_dir(&self.folder);
        Some(command)
    }

    /// `streams` are its input, output and errors. Our ends close, as a pipe needs them to.
    fn start(&self, streams: [OwnedFd; 3], stack: u64) -> Result<(Child, Family, Instant)> {
        let start = |mut command: Command| {
            let [stdin, stdout, stderr] = streams.each_ref().map(OwnedFd::try_clone);
            command.stdin(stdin?).stdout(stdout?).stderr(stderr?);
            command.envs(self.is_bare.then_some((judge_io::BARE_RUN, "1")));
            let time = Instant::now();
            Family::start(&mut command).map(|(child, family)| (child, family, time))
        };
        // What does not start by itself may be a script, and otherwise the shell says what is wrong.
        let direct = self.without_shell().and_then(|it| with_stack(stack, || start(it)).ok());
        direct.map_or_else(|| start(self.command(stack)).context("cannot run sh"), Ok)
    }

    /// Runs it on `input`. An error is ours, and never the program's.
    pub fn run(&self, input: &str, limits: Limits) -> Result<Outcome> {
        // Unlike pipes, files block nobody, whatever the program reads or leaves running.
        let mut stdin = tempfile::tempfile()?;
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;
        self.run_on(stdin.into(), None, limits)
    }

    /// With no `stdout` of its own, the output is kept for the outcome.
    pub(crate) fn run_on(
        &self,
        stdin: OwnedFd,
        stdout: Option<OwnedFd>,
        limits: Limits,
    ) -> Result<Outcome> {
        ensure_not_interrupted()?;
        let outputs = [tempfile::tempfile()?, tempfile::tempfile()?];
        let [kept, stderr] = outputs.each_ref().map(|file| file.try_clone().map(OwnedFd::from));
        let streams = [stdin, stdout.map_or(kept, Ok)?, stderr?];
        let (mut child, family, start) = self.start(streams, limits.stack)?;
        let (ended, has_ended) = mpsc::channel::<()>();
        let (usage, time, (stopped, seen)) = thread::scope(|scope| {
            let (family, outputs) = (&family, &outputs);
            let watcher = scope.spawn(move || watch(family, outputs, limits, start, &has_ended));
            let (usage, time) = (child.wait4(), start.elapsed());
            drop(ended);
            (usage, time, watcher.join().expect("the watcher not to panic"))
        });
        drop(family);
        ensure_not_interrupted()?;

        let usage = usage?;
        let counted = usage.rusage.maxrss;
        let memory = if counted > our_peak() { counted.max(seen) } else { seen };
        let ending = stopped
            .or_else(|| excess(&outputs, memory, limits))
            .unwrap_or(Ending::Exited(usage.status));
        let most = if matches!(ending, Ending::Flooded) { 1 << 10 } else { MAX_OUTPUT_MIB << 20 };
        let [stdout, stderr] = outputs.map(|file| text_of(file, most));
        Ok(Outcome { ending, time, memory, stdout: stdout?, stderr: stderr? })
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

/// Stops a family that passes a limit. Gives the reason, if any, and the most memory seen.
fn watch(
    family: &Family,
    outputs: &[File; 2],
    limits: Limits,
    start: Instant,
    has_ended: &mpsc::Receiver<()>,
) -> (Option<Ending>, u64) {
    let (mut memory, mut gap) = (0, FIRST_LOOK);
    while has_ended.recv_timeout(gap) == Err(RecvTimeoutError::Timeout) {
        gap = LONGEST_GAP.min(gap * 2);
        let glance = family.glance();
        memory = memory.max(glance.memory);
        let is_late = start.elapsed() > limits.time || ensure_not_interrupted().is_err();
        let late = is_late.then_some(Ending::TimedOut { was_waiting: !glance.is_busy });
        if let Some(ending) = excess(outputs, memory, limits).or(late) {
            family.kill();
            return (Some(ending), memory);
        }
    }
    (None, memory)
}

fn excess(outputs: &[File; 2], memory: u64, limits: Limits) -> Option<Ending> {
    let printed: u64 = outputs.iter().flat_map(File::metadata).map(|file| file.len()).sum();
    if printed > MAX_OUTPUT_MIB << 20 {
        return Some(Ending::Flooded);
    }
    (memory > limits.memory).then_some(Ending::OutOfMemory)
}

fn text_of(mut file: File, most_bytes: u64) -> Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(most_bytes).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
