//! How a run ended, and what it took and printed.

use std::fmt;
use std::process::ExitStatus;
use std::time::Duration;

use crate::family::our_peak;

/// A program that prints more is stopped.
pub const MAX_OUTPUT_MIB: u64 = 64;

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
