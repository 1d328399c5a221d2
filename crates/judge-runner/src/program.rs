//! Runs a program that may hang, flood its output or eat memory, and leaves nothing behind.

use std::ffi::OsString;
use std::fs::File;
use std::io::{Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{fmt, thread};

use anyhow::{Context, Result};
use nix::sys::resource::{Resource, getrlimit};
use wait4::Wait4;

use crate::family::{Family, ensure_not_interrupted, our_peak};

const MAX_OUTPUT_MIB: u64 = 64;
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
        Limits { time: Duration::from_secs(30), memory: 1 << 30, stack: solver_cli::JUDGE_STACK };
}

/// How a run ended.
#[derive(Clone, Copy, Debug)]
pub enum Ending {
    /// By itself.
    Exited(ExitStatus),
    /// It was stopped at the time limit.
    TimedOut {
        /// It was not computing then, but waiting for something.
        was_waiting: bool,
    },
    /// It went past the memory limit.
    OutOfMemory,
    /// It printed too much.
    Flooded,
}

/// What a run took and printed.
#[derive(Clone, Debug)]
pub struct Outcome {
    /// How it ended.
    pub ending: Ending,
    /// Time on the clock.
    pub time: Duration,
    /// Peak resident memory, in bytes.
    pub memory: u64,
    /// Standard output.
    pub stdout: String,
    /// Standard error.
    pub stderr: String,
}

impl Program {
    /// An executable file.
    pub fn at(path: impl Into<OsString>) -> Self {
        Program::shell("exec", ".".as_ref()).with([path.into()])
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
        if self.is_bare {
            command.env(solver_cli::BARE_RUN, "1");
        }
        command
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
        stdin: Stdio,
        stdout: Option<Stdio>,
        limits: Limits,
    ) -> Result<Outcome> {
        ensure_not_interrupted()?;
        let outputs = [tempfile::tempfile()?, tempfile::tempfile()?];
        let mut command = self.command(limits.stack);
        command.stdin(stdin).stderr(outputs[1].try_clone()?);
        command.stdout(stdout.map_or_else(|| outputs[0].try_clone().map(Stdio::from), Ok)?);

        let start = Instant::now();
        let (mut child, family) = Family::start(&mut command).context("cannot run sh")?;
        // It holds ends of pipes, which must close when the program does.
        drop(command);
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

impl Outcome {
    /// The exit status, if the program came to an end by itself.
    pub fn code(&self) -> Option<i32> {
        match self.ending {
            Ending::Exited(status) => status.code(),
            _ => None,
        }
    }

    /// The shell could not find or start the command, so no input is to blame.
    pub fn never_started(&self) -> bool {
        matches!(self.code(), Some(126 | 127))
    }

    /// Time and memory, as reports show them. A very short run may end before it is measured.
    pub fn cost(&self) -> String {
        let mib = match self.memory {
            0 => format!("<{}", our_peak().div_ceil(1 << 20)),
            bytes => bytes.div_ceil(1 << 20).to_string(),
        };
        format!("{:.3} s {mib:>4} MiB", self.time.as_secs_f64())
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Ending::Exited(status) => write!(f, "ended with {status}"),
            Ending::TimedOut { .. } => write!(f, "ran out of time"),
            Ending::OutOfMemory => write!(f, "ran out of memory"),
            Ending::Flooded => write!(f, "printed more than {MAX_OUTPUT_MIB} MiB"),
        }
    }
}
