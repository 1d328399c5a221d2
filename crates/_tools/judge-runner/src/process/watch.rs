//! Holds a running program to its limits.
//!
//! A program is charged for the time that it computes or sleeps. It is not charged while it waits
//! for a core or is stopped, so neither a busy machine nor Ctrl-Z gives a TLE.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::process::ExitStatus;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use judge_lang::tr;

use super::family::Family;
use super::interrupts::ensure_not_interrupted;
use super::limits::{Limits, MAX_OUTPUT_MIB, Start};
use super::outcome::{Ending, Outcome};
use super::run_folder::RunFolder;

/// A look costs about as much as starting a process, so a quick program gets few.
const FIRST_LOOK: Duration = Duration::from_millis(4);
const USUAL_GAP: Duration = Duration::from_millis(16);
/// After a longer gap we were stopped ourselves, and know nothing of that time.
const LONGEST_KNOWN_GAP: Duration = Duration::from_millis(100);
/// A program that never gets its time is given up after this many limits, and a minute more.
const MOST_LIMITS: u32 = 20;
/// An interactor that waits for the program wakes when the program ends. A hung one sleeps on.
const TIME_TO_WAKE: Duration = Duration::from_secs(1);

/// What one side of a dialogue is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Activity {
    #[default]
    Busy,
    Asleep,
    Ended,
}

/// A side of a dialogue is not charged while it waits for the other.
#[derive(Clone, Copy)]
pub enum Part<'a> {
    Alone,
    Program { own: &'a Mutex<Activity>, other: &'a Mutex<Activity> },
    Interactor { own: &'a Mutex<Activity>, other: &'a Mutex<Activity> },
}

impl Part<'_> {
    /// Tells the other side of `activity`, and says whether to charge for it as sleep.
    fn is_charged_for(self, activity: Activity) -> bool {
        let (Part::Program { own, other } | Part::Interactor { own, other }) = self else {
            return activity == Activity::Asleep;
        };
        *own.lock().expect("no panic") = activity;
        let other = *other.lock().expect("no panic");
        activity == Activity::Asleep
            && match self {
                Part::Interactor { .. } => other == Activity::Ended,
                _ => other != Activity::Busy,
            }
    }
}

/// What the system tells of a process that has ended.
pub struct Exit {
    pub status: ExitStatus,
    pub cpu: Duration,
    /// Peak resident memory in bytes, or 0 if that is not known.
    pub memory: u64,
}

/// A program that has just started.
pub struct Running<'a> {
    pub family: Arc<Family>,
    pub since: Instant,
    /// The CPU time that the family had taken before this run.
    pub cpu_before: Duration,
    pub folder: &'a RunFolder,
}

#[derive(Default)]
struct Seen {
    memory: u64,
    cpu: Duration,
    sleep: Duration,
    stopped_for: Option<Ending>,
    was_starved: bool,
}

impl Running<'_> {
    /// Watches it to its end. `wait` gives that, or nothing if it has not come in the time that
    /// `wait` is given. An error is ours, and never the program's.
    pub fn finish(
        self,
        limits: Limits,
        start: Start,
        part: Part<'_>,
        wait: impl FnMut(Duration) -> io::Result<Option<Exit>>,
    ) -> Result<Outcome> {
        self.folder.note_leader(Some(self.family.leader));
        // Nobody asks how much memory a quick warm run took.
        let first_look = if start == Start::Warm { USUAL_GAP } else { FIRST_LOOK };
        let (watched, clock) = (self.watch(first_look, limits, part, wait), self.since.elapsed());
        part.is_charged_for(Activity::Ended);
        let Running { family, folder, .. } = self;
        let [_, stdout, stderr] = &folder.streams;
        drop(family);
        folder.note_leader(None);
        ensure_not_interrupted()?;

        let (exit, seen) = watched?;
        let (cpu, memory) = (exit.cpu.max(seen.cpu), exit.memory.max(seen.memory));
        if seen.was_starved {
            let [cpu, clock] = [cpu, clock].map(|time| time.as_secs_f64());
            bail!(tr!(
                "a program got only {cpu:.1} s of CPU time in {clock:.0} s, so there is no verdict: it was stopped, or the machine is too busy",
                "プログラムが {clock:.0} 秒のうち {cpu:.1} 秒しか CPU を使えなかったため、判定できません。停止されていたか、マシンの負荷が高すぎます"
            ));
        }
        let ending = seen.stopped_for.or_else(|| excess(stdout, memory, limits));
        let ending = ending.unwrap_or(Ending::Exited(exit.status));
        let most = if matches!(ending, Ending::Flooded) { 1 << 10 } else { MAX_OUTPUT_MIB << 20 };
        let [stdout, stderr] = [stdout, stderr].map(|file| text_of(file, most));
        let time = clock.min(cpu + seen.sleep);
        Ok(Outcome { ending, time, clock, cpu, memory, start, stdout: stdout?, stderr: stderr? })
    }

    /// Stops a family that passes a limit.
    fn watch(
        &self,
        mut gap: Duration,
        limits: Limits,
        part: Part<'_>,
        mut wait: impl FnMut(Duration) -> io::Result<Option<Exit>>,
    ) -> io::Result<(Exit, Seen)> {
        let mut seen = Seen::default();
        let (mut last_look, mut watched) = (self.since, Duration::ZERO);
        let most_sleep =
            if matches!(part, Part::Interactor { .. }) { TIME_TO_WAKE } else { limits.time };
        loop {
            if let Some(exit) = wait(gap)? {
                return Ok((exit, seen));
            }
            gap = USUAL_GAP.min(gap * 2);
            let (glance, now) = (self.family.glance(), Instant::now());
            let passed = LONGEST_KNOWN_GAP.min(now - last_look);
            (last_look, watched) = (now, watched + passed);
            let activity = if glance.is_asleep { Activity::Asleep } else { Activity::Busy };
            if part.is_charged_for(activity) {
                seen.sleep += passed;
            }
            seen.memory = seen.memory.max(glance.memory);
            seen.cpu = seen.cpu.max(glance.cpu.saturating_sub(self.cpu_before));

            let is_late = (now - self.since).min(seen.cpu + seen.sleep) > limits.time
                || seen.sleep > most_sleep;
            let was_waiting = glance.is_asleep && seen.sleep > seen.cpu / 4;
            forget_flood(&self.folder.streams[2]);
            seen.stopped_for = (seen.stopped_for)
                .or_else(|| excess(&self.folder.streams[1], seen.memory, limits))
                .or(is_late.then_some(Ending::TimedOut { was_waiting }));
            seen.was_starved = watched > limits.time * MOST_LIMITS + Duration::from_secs(60);
            if seen.stopped_for.is_some() || seen.was_starved || ensure_not_interrupted().is_err() {
                self.family.kill();
            }
        }
    }
}

fn is_full(file: &File) -> bool {
    file.metadata().is_ok_and(|file| file.len() > MAX_OUTPUT_MIB << 20)
}

/// Judges ignore standard error, so a flood there costs only the text so far.
fn forget_flood(mut stderr: &File) {
    if is_full(stderr) {
        let _ = stderr.rewind().and_then(|()| stderr.set_len(0));
    }
}

fn excess(stdout: &File, memory: u64, limits: Limits) -> Option<Ending> {
    if is_full(stdout) {
        return Some(Ending::Flooded);
    }
    (memory > limits.memory).then_some(Ending::OutOfMemory)
}

fn text_of(mut file: &File, most_bytes: u64) -> Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(most_bytes).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
