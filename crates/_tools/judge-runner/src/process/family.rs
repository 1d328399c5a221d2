//! A program and all that it starts: what they use, and how they are ended.
//!
//! Without Linux's `/proc`, only the process group is known, and memory only afterwards.

use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use anyhow::Result;
use nix::errno::Errno;
use nix::sys::signal::{Signal, kill, killpg};
use nix::sys::wait::waitpid;
use nix::unistd::{Pid, getpgid, getpgrp};

use super::interrupts::note_running;
use super::proc_files::{self, bytes_in};
use super::run_folder::is_guard;

/// An orphan still carries this variable, which tells whose it is while others run beside it.
const MARK: &str = "JUDGE_RUN";

/// How many families there are now.
static FAMILIES: Mutex<usize> = Mutex::new(0);

/// What a look at a living family shows.
#[derive(Clone, Copy, Default)]
pub struct Glance {
    /// The most that is known to have been resident at once, in bytes.
    pub memory: u64,
    pub cpu: Duration,
    /// Whether every thread waits of its own will.
    pub is_asleep: bool,
}

/// Dropping it ends every member. By then the leader must have been waited for.
#[derive(Debug)]
pub struct Family {
    pub leader: Pid,
    mark: String,
    _counted: Counted,
}

impl Family {
    pub fn start(command: &mut Command) -> Result<(Child, Family)> {
        let (_counted, mark) = (Counted::new(), new_mark());
        let child = command.process_group(0).env(MARK, &mark).spawn()?;
        let leader = Pid::from_raw(child.id() as i32);
        Ok((child, Family { leader, mark, _counted }))
    }

    /// For a leader that another process forks, in a process group of its own.
    pub fn forked(fork: impl FnOnce() -> Option<Pid>) -> Option<Family> {
        let _counted = Counted::new();
        Some(Family { leader: fork()?, mark: new_mark(), _counted })
    }

    pub fn glance(&self) -> Glance {
        let mut glance = Glance { is_asleep: true, ..Glance::default() };
        let (mut unseen, mut members, mut resident) = (self.orphans(), Vec::new(), 0);
        unseen.push(self.leader);
        while let Some(member) = unseen.pop() {
            let status = proc_files::read(member, "status");
            resident += bytes_in(&status, "VmRSS:");
            glance.memory = glance.memory.max(bytes_in(&status, "VmHWM:"));
            glance.cpu += proc_files::cpu_time(member);
            for thread in proc_files::threads(member) {
                glance.is_asleep &= proc_files::is_asleep(member, thread);
                unseen.extend(proc_files::children(member, thread));
            }
            members.push(member);
        }
        // Each member's share counts a page once, however many have it. That is slow to ask for.
        if resident > glance.memory + glance.memory / 8 {
            let share = |&member| bytes_in(&proc_files::read(member, "smaps_rollup"), "\nPss:");
            glance.memory = glance.memory.max(members.iter().map(share).sum());
        }
        glance
    }

    pub fn kill(&self) {
        // An error means that they have gone already.
        let _ = killpg(self.leader, Signal::SIGKILL);
    }

    fn orphans(&self) -> Vec<Pid> {
        let mark = format!("{MARK}={}", self.mark);
        let is_marked = |pid| proc_files::read(pid, "environ").split('\0').any(|set| set == mark);
        adopted().filter(|&pid| pid != self.leader && is_marked(pid)).collect()
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        self.kill();
        let group = Pid::from_raw(-self.leader.as_raw());
        while matches!(waitpid(group, None), Ok(_) | Err(Errno::EINTR)) {}
        while self.orphans().pop().is_some_and(end) {}
    }
}

/// Stands for one family in [`FAMILIES`].
#[derive(Debug)]
struct Counted;

impl Counted {
    fn new() -> Self {
        // Whatever leaves its parent becomes our child, so that it can be found.
        #[cfg(target_os = "linux")]
        let _ = nix::sys::prctl::set_child_subreaper(true);
        let mut families = FAMILIES.lock().expect("no panic while counting");
        *families += 1;
        note_running(*families);
        Counted
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        let mut families = FAMILIES.lock().expect("no panic while counting");
        *families -= 1;
        // An orphan that has shed its mark is anyone's, so it is ended when no family is left.
        while *families == 0 && adopted().next().is_some_and(end) {}
        note_running(*families);
    }
}

fn new_mark() -> String {
    static STARTED: AtomicU64 = AtomicU64::new(0);
    format!("{}-{}", std::process::id(), STARTED.fetch_add(1, Ordering::Relaxed))
}

/// The kernel hands orphans to our first thread. Our own tools, such as cargo, stay in our group.
fn adopted() -> impl Iterator<Item = Pid> {
    let children = proc_files::children(Pid::this(), Pid::this());
    let is_apart = |pid| getpgid(Some(pid)).is_ok_and(|group| group != getpgrp());
    children.into_iter().filter(move |&pid| !is_guard(pid) && is_apart(pid))
}

fn end(child: Pid) -> bool {
    kill(child, Signal::SIGKILL).and_then(|()| waitpid(child, None)).is_ok()
}
