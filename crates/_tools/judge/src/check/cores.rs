//! Work on every core, with the result that one core would give.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{fs, thread};

use anyhow::Result;

/// One a core, but only as many as could each take `memory` bytes without harm.
pub fn for_programs_of(memory: u64) -> usize {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let info = fs::read_to_string("/proc/meminfo").unwrap_or_default();
    let free = info.split_whitespace().skip_while(|&word| word != "MemAvailable:").nth(1);
    let fit = free.and_then(|kib| kib.parse::<u64>().ok()).map(|kib| (kib << 10) / memory);
    fit.map_or(cores, |fit| cores.min(fit as usize).max(1))
}

/// Takes items until `job` finds something or fails. Gives, in the items' order, all that the
/// jobs had found when the last of them ended. That is nothing only if the items ran out.
pub fn until_found<I, T: Send>(
    cores: usize,
    items: impl Iterator<Item = I> + Send,
    job: impl Fn(I) -> Result<Option<T>> + Sync,
) -> Vec<Result<T>> {
    let (items, is_over) = (Mutex::new(items.enumerate()), AtomicBool::new(false));
    let found = Mutex::new(Vec::new());
    let work = || {
        while !is_over.load(Ordering::Relaxed) {
            let Some((place, item)) = items.lock().expect("no panic").next() else { break };
            if let Some(result) = job(item).transpose() {
                is_over.store(true, Ordering::Relaxed);
                found.lock().expect("no panic").push((place, result));
            }
        }
    };
    thread::scope(|scope| (0..cores).for_each(|_| drop(scope.spawn(work))));
    let mut found = found.into_inner().expect("no panic");
    found.sort_by_key(|(place, _)| *place);
    found.into_iter().map(|(_, result)| result).collect()
}
