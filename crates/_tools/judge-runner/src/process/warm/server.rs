//! A process that runs its program once for each request.
//!
//! It starts in a run's folder, and finds the streams in `../in`, `../out` and `../err`. A request
//! is a line of arguments, each ended by NUL. A server that forks replies with the fork's process
//! id. When the run has ended, each replies with its wait status and its CPU time in milliseconds.

use std::ffi::OsString;
use std::io::ErrorKind::{InvalidData, TimedOut, WouldBlock};
use std::io::{self, BufRead, BufReader, Write};
use std::net::Shutdown;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use itertools::Itertools;
use judge_problem::Warming;
use nix::unistd::Pid;

use crate::process::family::Family;
use crate::process::limits::{Limits, Start};
use crate::process::outcome::Outcome;
use crate::process::run_folder::RunFolder;
use crate::process::watch::{Exit, Part, Running};

/// To stop a JVM costs a new start, which takes about this long. So no run is stopped sooner.
const JVM_START: Duration = Duration::from_millis(600);

#[derive(Debug)]
pub struct Server {
    process: Child,
    line: BufReader<UnixStream>,
    /// A JVM cannot fork, so it is itself what a run watches, and stops.
    own_family: Option<Arc<Family>>,
    folder: RunFolder,
    pub stack: u64,
    pub runs: usize,
    /// The last run has ended it, as `System.exit` does.
    pub has_ended: bool,
}

impl Server {
    pub fn start(mut command: Command, warming: Warming, stack: u64) -> Result<Self> {
        let (folder, (ours, its)) = (RunFolder::take()?, UnixStream::pair()?);
        let its = OwnedFd::from(its);
        command.stdin(its.try_clone()?).stdout(its).stderr(Stdio::null()).current_dir(&folder.work);
        let (process, own_family) = match warming {
            Warming::Jvm => Family::start(&mut command).map(|it| (it.0, Some(Arc::new(it.1))))?,
            _ => (command.spawn()?, None),
        };
        let line = BufReader::new(ours);
        Ok(Server { process, line, own_family, folder, stack, runs: 0, has_ended: false })
    }

    pub fn run(&mut self, args: &[OsString], input: &str, mut limits: Limits) -> Result<Outcome> {
        let Server { process, line, own_family, folder, has_ended, .. } = self;
        self.runs += 1;
        folder.clear()?;
        folder.feed(input)?;
        let request = args.iter().flat_map(|arg| [arg.as_encoded_bytes(), b"\0"]);
        let request = request.chain([&b"\n"[..]]).collect_vec().concat();
        let (family, cpu_before) = match own_family {
            Some(family) => {
                limits.time = limits.time.max(JVM_START);
                let cpu_before = family.glance().cpu;
                line.get_ref().write_all(&request)?;
                (Arc::clone(family), cpu_before)
            }
            None => {
                let family = Family::forked(|| {
                    line.get_ref().write_all(&request).ok()?;
                    reply(line, Limits::HELPER.time).ok().map(|[pid]| Pid::from_raw(pid))
                });
                (Arc::new(family.context("no fork")?), Duration::ZERO)
            }
        };
        let running = Running { family, since: Instant::now(), cpu_before, folder };
        running.finish(limits, Start::Warm, Part::Alone, |patience| {
            let (status, milliseconds) = match reply(line, patience) {
                Ok([status, milliseconds]) => (ExitStatus::from_raw(status), milliseconds),
                Err(error) if matches!(error.kind(), WouldBlock | TimedOut) => return Ok(None),
                Err(_) if own_family.is_some() => {
                    *has_ended = true;
                    (process.wait()?, 0)
                }
                Err(error) => return Err(error),
            };
            let cpu = Duration::from_millis(milliseconds.unsigned_abs().into());
            Ok(Some(Exit { status, cpu, memory: 0 }))
        })
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.line.get_ref().shutdown(Shutdown::Both);
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

fn reply<const N: usize>(
    line: &mut BufReader<UnixStream>,
    patience: Duration,
) -> io::Result<[i32; N]> {
    let mut text = String::new();
    line.get_ref().set_read_timeout(Some(patience))?;
    line.read_line(&mut text)?;
    text.split_whitespace().flat_map(str::parse).collect_array().ok_or(InvalidData.into())
}
