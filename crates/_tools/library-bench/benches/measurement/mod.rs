//! What the libraries' benchmarks share.
//!
//! A judge builds one file, with plain `--release`. So each benchmark takes the libraries in as
//! modules of its own crate, as a bundle does, and the `bench` profile has no LTO.

use std::env;
use std::ffi::OsStr;
use std::hint::black_box;
use std::process::Command;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use nix::sys::resource::{UsageWho, getrusage};
use nix::time::ClockId;

/// One call of a library, or of its baseline.
#[derive(Clone, Copy)]
pub struct Measurement {
    pub seconds: f64,
    /// How much the peak resident set grew. Only a process's first call shows its true need.
    pub bytes: f64,
    pub answer: i64,
}

impl Measurement {
    /// Times `call` and the freeing of its result, but not the reading of the result.
    #[inline(never)]
    pub fn of<R>(call: impl FnOnce() -> R, answer: impl FnOnce(&R) -> i64) -> Self {
        let (held, started) = (peak_bytes(), cpu_time());
        let result = black_box(call());
        let (calling, bytes) = (cpu_time() - started, peak_bytes() - held);
        let answer = answer(&result);
        let started = cpu_time();
        drop(result);
        Measurement { seconds: (calling + (cpu_time() - started)).as_secs_f64(), bytes, answer }
    }

    /// Hands it to the process that called [`in_new_process`].
    pub fn report(self) {
        println!("{} {} {}", self.seconds, self.bytes, self.answer);
    }
}

fn cpu_time() -> Duration {
    ClockId::CLOCK_THREAD_CPUTIME_ID.now().expect("a CPU clock").into()
}

fn peak_bytes() -> f64 {
    let unit = if cfg!(target_os = "macos") { 1.0 } else { 1024.0 };
    getrusage(UsageWho::RUSAGE_SELF).expect("our own usage").max_rss() as f64 * unit
}

/// Runs this benchmark again with `args`, and gives what it reports.
pub fn in_new_process(args: impl IntoIterator<Item: AsRef<OsStr>>) -> Result<Vec<Measurement>> {
    let output = Command::new(env::current_exe()?).args(args).output()?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let read = |line: &str| {
        let [seconds, bytes, answer] = line.split(' ').collect::<Vec<_>>()[..] else {
            bail!("this is no measurement: {line}");
        };
        Ok(Measurement {
            seconds: seconds.parse()?,
            bytes: bytes.parse()?,
            answer: answer.parse()?,
        })
    };
    String::from_utf8(output.stdout)?.lines().map(read).collect()
}

/// The median time, in milliseconds.
pub fn median_ms(rounds: &[Measurement]) -> f64 {
    median(rounds.iter().map(|round| round.seconds * 1e3))
}

/// How many times as fast `ours` is as `baseline`: the median of the ratios within a round.
pub fn speed(ours: &[Measurement], baseline: &[Measurement]) -> f64 {
    median(baseline.iter().zip(ours).map(|(baseline, ours)| baseline.seconds / ours.seconds))
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut sorted: Vec<f64> = values.collect();
    sorted.sort_by(f64::total_cmp);
    sorted[(sorted.len() - 1) / 2].midpoint(sorted[sorted.len() / 2])
}
