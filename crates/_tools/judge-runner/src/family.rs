//! A program and all that it starts: how much memory they hold, and how they are ended.
//!
//! Without Linux's `/proc`, only the process group is known, and memory only afterwards.

use std::fs;
use std::process::{Child, Command};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, LazyLock, Mutex};

use anyhow::{Result, ensure};
use nix::errno::Errno;
use nix::sys::signal::{Signal, kill, killpg};
use nix::sys::wait::waitpid;
use nix::unistd::Pid;
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

/// An orphan still carries this variable, which tells whose it is while others run beside it.
const MARK: &str = "JUDGE_RUN";

/// A family has a process group of its own, so Ctrl-C reaches only us, and we must pass it on.
#[derive(Default)]
struct Interrupts {
    came: Arc<AtomicBool>,
    /// With no family to end first, a signal has its usual effect.
    idle: Arc<AtomicBool>,
    families: Mutex<usize>,
}

static INTERRUPTS: LazyLock<Interrupts> = LazyLock::new(|| {
    let interrupts = Interrupts::default();
    for signal in [SIGHUP, SIGINT, SIGQUIT, SIGTERM] {
        signal_hook::flag::register_conditional_default(signal, Arc::clone(&interrupts.idle))
            .and_then(|_| signal_hook::flag::register(signal, Arc::clone(&interrupts.came)))
            .expect("a signal that we may catch");
    }
    // Whatever leaves its parent becomes our child, so that it can be found.
    #[cfg(target_os = "linux")]
    let _ = nix::sys::prctl::set_child_subreaper(true);
    interrupts
});

fn count_families(change: isize) {
    let mut families = INTERRUPTS.families.lock().expect("no panic while counting");
    *families = families.saturating_add_signed(change);
    INTERRUPTS.idle.store(*families == 0, Ordering::SeqCst);
}

/// Fails once Ctrl-C has come while a program ran.
pub fn ensure_not_interrupted() -> Result<()> {
    ensure!(!INTERRUPTS.came.load(Ordering::Relaxed), "interrupted");
    Ok(())
}

/// What a look at a living family shows.
#[derive(Clone, Copy, Default)]
pub struct Glance {
    /// The most that is known to have been resident at once, in bytes.
    pub memory: u64,
    /// Whether any member is computing, and not waiting.
    pub is_busy: bool,
}

/// Dropping it ends every member. By then the leader must have been waited for.
pub struct Family {
    leader: Pid,
    mark: String,
}

impl Family {
    pub fn start(command: &mut Command) -> Result<(Child, Family)> {
        use std::os::unix::process::CommandExt;
        static STARTED: AtomicU64 = AtomicU64::new(0);
        let mark = format!("{}-{}", std::process::id(), STARTED.fetch_add(1, Ordering::Relaxed));
        count_families(1);
        let child = command.process_group(0).env(MARK, &mark).spawn();
        let child = child.inspect_err(|_| count_families(-1))?;
        let leader = Pid::from_raw(child.id() as i32);
        Ok((child, Family { leader, mark: format!("{MARK}={mark}") }))
    }

    pub fn glance(&self) -> Glance {
        let (mut glance, mut total) = (Glance::default(), 0);
        let mut members = self.orphans();
        members.push(self.leader);
        while let Some(member) = members.pop() {
            let status = proc_file(member, "status");
            total += bytes_in(&status, "VmRSS:");
            glance.memory = glance.memory.max(bytes_in(&status, "VmHWM:"));
            glance.is_busy |= status.is_empty() || status.contains("State:\tR");
            members.extend(children(member));
        }
        Glance { memory: glance.memory.max(total), ..glance }
    }

    pub fn kill(&self) {
        // An error means that they have gone already.
        let _ = killpg(self.leader, Signal::SIGKILL);
    }

    fn orphans(&self) -> Vec<Pid> {
        // The kernel hands them to our first thread.
        let adopted = proc_file(Pid::this(), &format!("task/{}/children", Pid::this()));
        let is_ours = |&pid: &Pid| {
            pid != self.leader && proc_file(pid, "environ").split('\0').any(|it| it == self.mark)
        };
        pids(&adopted).filter(is_ours).collect()
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        self.kill();
        let group = Pid::from_raw(-self.leader.as_raw());
        while matches!(waitpid(group, None), Ok(_) | Err(Errno::EINTR)) {}
        while let Some(orphan) = self.orphans().pop() {
            if kill(orphan, Signal::SIGKILL).and_then(|()| waitpid(orphan, None)).is_err() {
                break;
            }
        }
        count_families(-1);
    }
}

/// The most memory that we have held. A child's own count starts from this, and not from 0.
pub fn our_peak() -> u64 {
    bytes_in(&proc_file(Pid::this(), "status"), "VmHWM:")
}

fn proc_file(pid: Pid, name: &str) -> String {
    String::from_utf8_lossy(&fs::read(format!("/proc/{pid}/{name}")).unwrap_or_default()).into()
}

fn children(parent: Pid) -> Vec<Pid> {
    let threads = fs::read_dir(format!("/proc/{parent}/task")).into_iter().flatten().flatten();
    let lists = threads.filter_map(|it| fs::read_to_string(it.path().join("children")).ok());
    pids(&lists.collect::<String>()).collect()
}

fn pids(list: &str) -> impl Iterator<Item = Pid> {
    list.split_whitespace().filter_map(|pid| pid.parse().ok()).map(Pid::from_raw)
}

/// From a line such as `VmRSS:    1024 kB`.
fn bytes_in(status: &str, field: &str) -> u64 {
    let kib = status.split_once(field).and_then(|(_, rest)| rest.split_whitespace().next());
    kib.and_then(|kib| kib.parse::<u64>().ok()).unwrap_or(0) << 10
}
