//! Runs a Python program in copies of an interpreter that has started already.
//!
//! Starting Python takes ten times as long as a small case. `warm.py` is the other half of this.

use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use itertools::Itertools;
use nix::unistd::Pid;

use super::family::Family;
use super::interrupts::ensure_not_interrupted;
use super::limits::{Limits, Start};
use super::outcome::{Ending, Outcome};
use super::run_folder::RunFolder;
use super::watch::{Exit, Part, Running};

pub const SERVER: &str = include_str!("warm.py");
/// This many successes, and as many crashes, must be the same in a fresh process.
const PROOFS: usize = 2;
const MOST_RUNS: usize = 500;

/// One program's interpreters.
#[derive(Debug, Default)]
pub struct Warm(Mutex<State>);

#[derive(Debug, Default)]
struct State {
    idle: Vec<Server>,
    retired: usize,
    successes: usize,
    crashes: usize,
    /// A copy did not do as a fresh process does, so none is made any more.
    is_unfaithful: bool,
}

impl State {
    /// Copies share their interpreter's seed for hashes, so interpreters take turns, at first quickly.
    fn keep(&mut self, server: Server) {
        if server.runs < MOST_RUNS.min(4 + self.retired) {
            self.idle.push(server);
        } else {
            self.retired += 4;
        }
    }

    fn proofs_like(&mut self, outcome: &Outcome) -> &mut usize {
        if outcome.code() == Some(0) { &mut self.successes } else { &mut self.crashes }
    }
}

impl Warm {
    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().expect("no panic")
    }

    /// Runs a copy, or else `fresh`. `server` gives the command that starts an interpreter.
    pub fn run(
        &self,
        server: impl FnOnce() -> Option<Command>,
        args: &[OsString],
        input: &str,
        limits: Limits,
        fresh: impl FnOnce() -> Result<Outcome>,
    ) -> Result<Outcome> {
        if self.state().is_unfaithful {
            return fresh();
        }
        let idle = self.state().idle.extract_if(.., |idle| idle.stack == limits.stack).next();
        let server = idle.or_else(|| Server::start(server()?, limits.stack).ok());
        let run =
            server.and_then(|mut server| Some((server.run(args, input, limits).ok()?, server)));
        let Some((forked, server)) = run else {
            ensure_not_interrupted()?;
            self.state().is_unfaithful = true;
            return fresh();
        };
        self.state().keep(server);
        if !matches!(forked.ending, Ending::Exited(_))
            || *self.state().proofs_like(&forked) >= PROOFS
        {
            return Ok(forked);
        }
        let (fresh, mut state) = (fresh()?, self.state());
        if (fresh.code(), &fresh.stdout) == (forked.code(), &forked.stdout) {
            *state.proofs_like(&forked) += 1;
        } else if matches!(fresh.ending, Ending::Exited(_)) {
            // One that ran out of time proves nothing, as it had to start first.
            state.is_unfaithful = true;
        }
        Ok(fresh)
    }
}

/// An interpreter that forks once for each line of arguments that it is sent.
#[derive(Debug)]
struct Server {
    process: Child,
    replies: BufReader<ChildStdout>,
    stack: u64,
    folder: RunFolder,
    runs: usize,
}

impl Server {
    fn start(mut command: Command, stack: u64) -> Result<Self> {
        let folder = RunFolder::take()?;
        command.args(&folder.paths).current_dir(&folder.work);
        let mut process =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        let replies = BufReader::new(process.stdout.take().context("no pipe")?);
        Ok(Server { process, replies, stack, folder, runs: 0 })
    }

    fn run(&mut self, args: &[OsString], input: &str, limits: Limits) -> Result<Outcome> {
        let folder = &self.folder;
        self.runs += 1;
        folder.clear()?;
        folder.feed(input)?;
        let request =
            args.iter().flat_map(|arg| [arg.as_encoded_bytes(), b"\0"]).chain([&b"\n"[..]]);
        let family = Family::forked(|| {
            self.process.stdin.as_ref()?.write_all(&request.collect_vec().concat()).ok()?;
            reply(&mut self.replies).ok().map(|[pid]| Pid::from_raw(pid))
        });
        let (family, since) = (family.context("no copy")?, Instant::now());
        Running { family, since, start: Start::Forked, folder }.finish(limits, Part::Alone, || {
            let [status, milliseconds] = reply(&mut self.replies)?;
            let cpu = Duration::from_millis(milliseconds.unsigned_abs().into());
            Ok(Exit { status: ExitStatus::from_raw(status), cpu, memory: 0 })
        })
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        // This closes its input first, and it ends at the end of that.
        let _ = self.process.wait();
    }
}

fn reply<const N: usize>(replies: &mut impl BufRead) -> io::Result<[i32; N]> {
    let mut line = String::new();
    replies.read_line(&mut line)?;
    let numbers = line.split_whitespace().flat_map(str::parse).collect_array();
    numbers.ok_or(io::ErrorKind::InvalidData.into())
}
