//! The time and peak memory of one run.
//!
//! The system gives a process the peak of all its children together, so each run gets a parent of
//! its own: this benchmark, started again.

use std::env;
use std::ffi::OsString;
use std::fs::File;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use nix::sys::resource::{UsageWho, getrusage};

pub const FLAG: &str = "--measure";

pub struct Timing {
    pub seconds: f64,
    pub peak_bytes: f64,
    pub answer: Vec<u8>,
}

pub fn measure(command: &[OsString], input: &Path) -> Result<Timing> {
    let mut parent = Command::new(env::current_exe()?);
    let output = parent.arg(FLAG).args(command).stdin(File::open(input)?).output()?;
    let report = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{command:?} failed: {report}");
    let (seconds, peak) = report.trim().split_once(' ').context("no measurement")?;
    Ok(Timing { seconds: seconds.parse()?, peak_bytes: peak.parse()?, answer: output.stdout })
}

/// The parent's side: runs `command`, and reports on stderr.
pub fn report_on(command: &[OsString]) -> Result<()> {
    let (program, args) = command.split_first().context("no command")?;
    let start = Instant::now();
    let status = Command::new(program).args(args).status()?;
    let seconds = start.elapsed().as_secs_f64();
    ensure!(status.success(), "{status}");
    let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
    eprintln!("{seconds} {}", getrusage(UsageWho::RUSAGE_CHILDREN)?.max_rss() * unit);
    Ok(())
}
