//! Work on every core, with the result that one core would give.

use std::ops::Range;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{fs, thread};

use anyhow::Result;

/// How many programs run at once.
#[derive(Clone, Copy)]
pub struct Cores(usize);

impl Cores {
    /// One a core, but only as many as could each take `memory` bytes without harm.
    pub fn for_programs_of(memory: u64) -> Self {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let info = fs::read_to_string("/proc/meminfo").unwrap_or_default();
        let free = info.split_whitespace().skip_while(|&word| word != "MemAvailable:").nth(1);
        let fit = free.and_then(|kib| kib.parse::<u64>().ok()).map(|kib| (kib << 10) / memory);
        Cores(fit.map_or(cores, |fit| cores.min(fit as usize).max(1)))
    }

    /// The first of `places` at which `job` finds something or fails. All jobs have ended by then.
    pub fn first<T: Send>(
        self,
        places: Range<usize>,
        job: impl Fn(usize) -> Result<Option<T>> + Sync,
    ) -> Result<Option<(usize, T)>> {
        let (next, end) = (AtomicUsize::new(places.start), AtomicUsize::new(places.end));
        let found = Mutex::new(Vec::new());
        let work = || {
            loop {
                let place = next.fetch_add(1, Ordering::Relaxed);
                if place >= end.load(Ordering::Relaxed) {
                    break;
                }
                if let Some(result) = job(place).transpose() {
                    end.fetch_min(place, Ordering::Relaxed);
                    found.lock().expect("no panic").push((place, result));
                }
            }
        };
        thread::scope(|scope| (0..self.0.min(places.len())).for_each(|_| drop(scope.spawn(work))));
        let first = found.into_inner().expect("no panic").into_iter().min_by_key(|it| it.0);
        first.map(|(place, result)| Ok((place, result?))).transpose()
    }
}
