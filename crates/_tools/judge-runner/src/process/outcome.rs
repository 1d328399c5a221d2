//! How a run ended, and what it took and printed.

use std::fmt;
use std::process::ExitStatus;
use std::time::Duration;

use judge_lang::tr;

use super::limits::{MAX_OUTPUT_MIB, Start};
use super::proc_files::our_peak;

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
    /// The time that it computed or slept: what the clock would show on an idle machine.
    pub time: Duration,
    /// Time on the clock.
    pub clock: Duration,
    /// CPU time, over all its threads and processes.
    pub cpu: Duration,
    /// Peak resident memory, in bytes.
    pub memory: u64,
    /// How it was really started.
    pub start: Start,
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

    /// A shell passes a signal on as a status above 128.
    pub fn ended_by_signal(&self) -> bool {
        matches!(self.ending, Ending::Exited(_))
            && self.code().is_none_or(|code| (129..160).contains(&code))
    }

    /// Whether it may have held this much memory. A run that took less than we do is not measured.
    pub(crate) fn may_have_held(&self, bytes: u64) -> bool {
        bytes <= if self.memory == 0 { our_peak(bytes) } else { self.memory }
    }

    /// Time and memory, as reports show them. A very short run may end before it is measured.
    pub fn cost(&self) -> String {
        let mib = match self.memory {
            0 => format!("<{}", our_peak(u64::MAX).div_ceil(1 << 20)),
            bytes => bytes.div_ceil(1 << 20).to_string(),
        };
        let [clock, cpu] = [self.clock, self.cpu].map(|time| time.as_secs_f64());
        format!("{clock:.3} s  CPU {cpu:.3} s {mib:>4} MiB")
    }
}

/// The end of a sentence whose subject is the program.
impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Ending::Exited(status) => tr!("ended with {status}", "異常終了しました（{status}）"),
            Ending::TimedOut { .. } => tr!("ran out of time", "時間内に終わりませんでした"),
            Ending::OutOfMemory => tr!("ran out of memory", "メモリ制限を超えました"),
            Ending::Flooded => tr!(
                "printed more than {MAX_OUTPUT_MIB} MiB",
                "{MAX_OUTPUT_MIB} MiB を超える出力をしました"
            ),
        })
    }
}
