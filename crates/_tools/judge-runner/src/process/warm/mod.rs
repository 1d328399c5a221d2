//! Runs a program in a server that has started already.
//!
//! Starting takes twice as long as a small case in C++, and tens of times as long in Python or Java.

mod server;

use std::ffi::OsString;
use std::process::Command;
use std::sync::{Mutex, MutexGuard};

use anyhow::Result;
use judge_problem::Warming;

use self::server::Server;
use super::interrupts::ensure_not_interrupted;
use super::limits::Limits;
use super::outcome::{Ending, Outcome};

pub const PYTHON_SERVER: &str = include_str!("server.py");
pub const LINKED_SERVER: &str = include_str!("server.c");
pub const JVM_SERVER: &str = include_str!("WarmServer.java");
/// This many successes, and as many crashes, must be the same in a fresh process.
const PROOFS: usize = 2;
const MOST_RUNS: usize = 500;

/// One program's servers.
#[derive(Debug)]
pub struct Warm {
    pub warming: Warming,
    /// The command that starts one.
    pub words: Vec<OsString>,
    state: Mutex<Servers>,
}

#[derive(Debug, Default)]
struct Servers {
    idle: Vec<Server>,
    retired: usize,
    successes: usize,
    crashes: usize,
    /// A warm run did not do as a fresh process does, so there are no more.
    is_unfaithful: bool,
}

impl Servers {
    /// Python's forks share its seed for hashes, so its servers take turns, at first quickly.
    fn keep(&mut self, server: Server, warming: Warming) {
        let is_spent =
            warming == Warming::Python && server.runs >= MOST_RUNS.min(16 + self.retired);
        if !is_spent && !server.has_ended {
            self.idle.push(server);
        } else {
            self.retired += 16;
        }
    }

    fn proofs_like(&mut self, outcome: &Outcome) -> &mut usize {
        if outcome.code() == Some(0) { &mut self.successes } else { &mut self.crashes }
    }
}

impl Warm {
    pub fn new(warming: Warming, words: Vec<OsString>) -> Self {
        Warm { warming, words, state: Mutex::default() }
    }

    fn state(&self) -> MutexGuard<'_, Servers> {
        self.state.lock().expect("no panic")
    }

    /// Runs the program warm, or else `fresh`. `server` gives the command that starts a server.
    pub fn run(
        &self,
        server: impl FnOnce() -> Command,
        args: &[OsString],
        input: &str,
        limits: Limits,
        fresh: impl FnOnce() -> Result<Outcome>,
    ) -> Result<Outcome> {
        // A linked server cannot change the arguments that `main` gets.
        if self.state().is_unfaithful || (self.warming == Warming::Linked && !args.is_empty()) {
            return fresh();
        }
        let idle = self.state().idle.extract_if(.., |idle| idle.stack == limits.stack).next();
        let server = idle.or_else(|| Server::start(server(), self.warming, limits.stack).ok());
        let run =
            server.and_then(|mut server| Some((server.run(args, input, limits).ok()?, server)));
        let Some((warm, server)) = run else {
            ensure_not_interrupted()?;
            self.state().is_unfaithful = true;
            return fresh();
        };
        self.state().keep(server, self.warming);
        if !matches!(warm.ending, Ending::Exited(_)) || *self.state().proofs_like(&warm) >= PROOFS {
            return Ok(warm);
        }
        let (fresh, mut state) = (fresh()?, self.state());
        if (fresh.code(), &fresh.stdout) == (warm.code(), &warm.stdout) {
            *state.proofs_like(&warm) += 1;
        } else if matches!(fresh.ending, Ending::Exited(_)) {
            // One that ran out of time proves nothing, as it had to start first.
            state.is_unfaithful = true;
        }
        Ok(fresh)
    }
}
