//! A program has a process group of its own, so Ctrl-C reaches only us, and we must pass it on.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

use anyhow::{Result, ensure};
use judge_lang::pick;
use nix::unistd::Pid;
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

use super::proc_files;

#[derive(Default)]
struct Interrupts {
    came: Arc<AtomicBool>,
    /// With no program to end first, a signal has its usual effect.
    idle: Arc<AtomicBool>,
}

static IS_CAUGHT: AtomicBool = AtomicBool::new(false);

static INTERRUPTS: LazyLock<Interrupts> = LazyLock::new(|| {
    let interrupts = Interrupts::default();
    let hang_up = Some(SIGHUP).filter(|_| !is_under_nohup());
    for signal in [SIGINT, SIGQUIT, SIGTERM].into_iter().chain(hang_up) {
        signal_hook::flag::register_conditional_default(signal, Arc::clone(&interrupts.idle))
            .and_then(|_| signal_hook::flag::register(signal, Arc::clone(&interrupts.came)))
            .expect("a signal that we may catch");
    }
    interrupts
});

fn is_under_nohup() -> bool {
    let status = proc_files::read(Pid::this(), "status");
    let ignored = u64::from_str_radix(proc_files::field(&status, "SigIgn:"), 16).unwrap_or(0);
    ignored >> (SIGHUP - 1) & 1 == 1
}

/// While any program runs, a signal is only noted.
pub fn note_running(programs: usize) {
    INTERRUPTS.idle.store(programs == 0 && !IS_CAUGHT.load(Ordering::SeqCst), Ordering::SeqCst);
}

/// Lets the next Ctrl-C only be noted, even while no program runs.
pub fn catch_interrupt() {
    IS_CAUGHT.store(true, Ordering::SeqCst);
    INTERRUPTS.idle.store(false, Ordering::SeqCst);
}

/// Whether Ctrl-C has come. If so, programs can be run again, and a second one is not caught.
pub fn take_interrupt() -> bool {
    let has_come = INTERRUPTS.came.swap(false, Ordering::SeqCst);
    IS_CAUGHT.fetch_and(!has_come, Ordering::SeqCst);
    note_running(0);
    has_come
}

/// Fails once Ctrl-C has come while a program ran.
pub fn ensure_not_interrupted() -> Result<()> {
    ensure!(!INTERRUPTS.came.load(Ordering::Relaxed), pick("interrupted", "中断しました"));
    Ok(())
}
