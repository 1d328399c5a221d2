//! Runs a program that may hang, flood its output or start others, and leaves nothing behind.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{Read, Seek, Write};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};
use std::{fmt, thread};

use anyhow::{Context, Result, ensure};
use nix::sys::signal::{Signal, kill, killpg};
use nix::sys::wait::{WaitPidFlag, waitpid};
use nix::unistd::Pid;
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

const MAX_OUTPUT_MIB: u64 = 64;

/// A program has a process group of its own, so Ctrl-C reaches only us, and we must pass it on.
static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| {
    let flag = Arc::default();
    for signal in [SIGHUP, SIGINT, SIGQUIT, SIGTERM] {
        signal_hook::flag::register(signal, Arc::clone(&flag)).expect("a signal we may catch");
    }
    flag
});

/// A program and its first arguments.
#[derive(Clone)]
pub struct Program(Vec<OsString>);

#[derive(Clone, Copy)]
pub enum Ending {
    Exited(ExitStatus),
    TimedOut(Duration),
    Flooded,
}

pub struct Outcome {
    pub ending: Ending,
    pub time: Duration,
    pub stdout: String,
    pub stderr: String,
}

impl Program {
    pub fn at(path: impl Into<OsString>) -> Self {
        Program(vec![path.into()])
    }

    /// A command line that the user wrote for the shell.
    pub fn shell(line: &str) -> Self {
        Program::at("sh").with(["-c", line])
    }

    pub fn with<const N: usize>(&self, args: [&str; N]) -> Self {
        Program(self.0.iter().cloned().chain(args.map(OsString::from)).collect())
    }

    pub fn run(&self, input: &str, limit: Duration) -> Result<Outcome> {
        // Unlike pipes, files block nobody, whatever the program reads or leaves running.
        let mut stdin = tempfile::tempfile()?;
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;
        let (stdout, stderr) = (tempfile::tempfile()?, tempfile::tempfile()?);
        let mut command = Command::new(&self.0[0]);
        command.args(&self.0[1..]).process_group(0);
        command.stdin(stdin).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);

        // Whatever leaves the process group becomes our child when its parent ends.
        #[cfg(target_os = "linux")]
        nix::sys::prctl::set_child_subreaper(true)?;
        LazyLock::force(&INTERRUPTED);

        let start = Instant::now();
        let mut family =
            Family(command.spawn().with_context(|| format!("cannot run {:?}", self.0[0]))?);
        let ending = loop {
            ensure!(!INTERRUPTED.load(Ordering::Relaxed), "interrupted");
            let status = family.0.try_wait()?;
            if stdout.metadata()?.len() + stderr.metadata()?.len() > MAX_OUTPUT_MIB << 20 {
                break Ending::Flooded;
            } else if let Some(status) = status {
                break Ending::Exited(status);
            } else if start.elapsed() > limit {
                break Ending::TimedOut(limit);
            }
            thread::sleep(Duration::from_micros(500));
        };
        let time = start.elapsed();
        drop(family);
        let most = if matches!(ending, Ending::Flooded) { 1 << 10 } else { MAX_OUTPUT_MIB << 20 };
        Ok(Outcome { ending, time, stdout: text_of(stdout, most)?, stderr: text_of(stderr, most)? })
    }
}

impl Outcome {
    /// The exit status, if the program came to an end by itself.
    pub fn code(&self) -> Option<i32> {
        match self.ending {
            Ending::Exited(status) => status.code(),
            _ => None,
        }
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Ending::Exited(status) => write!(f, "ended with {status}"),
            Ending::TimedOut(limit) => write!(f, "was still running after {limit:?}"),
            Ending::Flooded => write!(f, "printed more than {MAX_OUTPUT_MIB} MiB"),
        }
    }
}

fn text_of(mut file: File, most_bytes: u64) -> Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(most_bytes).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// A child and all that it started, which end when this is dropped.
struct Family(Child);

impl Drop for Family {
    fn drop(&mut self) {
        // An error here means that the process has gone already.
        let _ = killpg(Pid::from_raw(self.0.id() as i32), Signal::SIGKILL);
        let _ = self.0.kill();
        let _ = self.0.wait();
        while waitpid(None, Some(WaitPidFlag::WNOHANG)).is_ok() {
            let killed = orphans().into_iter().find(|&pid| kill(pid, Signal::SIGKILL).is_ok());
            let Some(pid) = killed else { break };
            let _ = waitpid(pid, None);
        }
    }
}

/// Our own children, on a system with `/proc`.
fn orphans() -> Vec<Pid> {
    let us = std::process::id().to_string();
    let child = |entry: fs::DirEntry| {
        let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?);
        let stat = fs::read(entry.path().join("stat")).ok()?;
        // The line is "pid (name) state parent ...", and the name may hold anything.
        (String::from_utf8_lossy(&stat).rsplit(") ").next()?.split(' ').nth(1)? == us)
            .then_some(pid)
    };
    fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(child).collect()
}
