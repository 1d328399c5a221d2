//! What Linux's `/proc` says of a process. Elsewhere, every answer is empty or zero.

use std::fs;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use nix::unistd::Pid;

/// `/proc` counts CPU time in hundredths of a second.
const TICK: Duration = Duration::from_millis(10);

pub fn read(pid: Pid, name: &str) -> String {
    String::from_utf8_lossy(&fs::read(format!("/proc/{pid}/{name}")).unwrap_or_default()).into()
}

/// The word after `field`, in a file such as `status`.
pub fn field<'a>(text: &'a str, field: &str) -> &'a str {
    text.split_once(field).and_then(|(_, rest)| rest.split_whitespace().next()).unwrap_or_default()
}

/// From a line such as `VmRSS:    1024 kB`.
pub fn bytes_in(text: &str, name: &str) -> u64 {
    field(text, name).parse::<u64>().unwrap_or(0) << 10
}

/// The most memory that we have held. A child's own count starts from this, and not from 0.
/// It only grows, so what is known will do if it is `enough`.
pub fn our_peak(enough: u64) -> u64 {
    static KNOWN: AtomicU64 = AtomicU64::new(0);
    if KNOWN.load(Ordering::Relaxed) < enough {
        KNOWN.fetch_max(bytes_in(&read(Pid::this(), "status"), "VmHWM:"), Ordering::Relaxed);
    }
    KNOWN.load(Ordering::Relaxed)
}

pub fn threads(process: Pid) -> impl Iterator<Item = Pid> {
    let entries = fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok()).map(Pid::from_raw)
}

pub fn children(process: Pid, thread: Pid) -> Vec<Pid> {
    let list = read(process, &format!("task/{thread}/children"));
    list.split_whitespace().filter_map(|pid| pid.parse().ok()).map(Pid::from_raw).collect()
}

/// Not so while it computes, waits for a core or the disk, or is stopped by a signal.
pub fn is_asleep(process: Pid, thread: Pid) -> bool {
    let stat = read(process, &format!("task/{thread}/stat"));
    !matches!(after_name(&stat).next(), Some("R" | "D" | "T" | "t"))
}

/// Its own, and that of the children that it has waited for.
pub fn cpu_time(process: Pid) -> Duration {
    TICK * after_name(&read(process, "stat")).skip(11).take(4).flat_map(str::parse::<u32>).sum()
}

/// The fields of `stat`, from the state on. The name before it may have spaces and brackets.
fn after_name(stat: &str) -> impl Iterator<Item = &str> {
    stat.rsplit(')').next().unwrap_or_default().split_whitespace()
}
