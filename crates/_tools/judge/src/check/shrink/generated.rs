//! Smaller failures that no cut leads to, and that come from generating more inputs.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use anyhow::Result;
use judge_inputs::SMALL;

use super::Shrinker;
use crate::check::examiner::Examiner;
use crate::check::finding::Finding;
use crate::check::supply::{Order, Supply};

/// These counts usually end it before the time does, so that every run ends on the same input.
const INPUTS_TO_SIFT: usize = 2000;
const SEEDS_TO_SIFT: usize = 400;
const MOST_SHORTER_INPUTS: usize = 300;
const TIME_FOR_SHORTER: Duration = Duration::from_secs(10);

impl Shrinker<'_> {
    /// The same seed keeps the shape, which is often what a large failure depends on.
    pub(super) fn by_size(
        &self,
        mut best: Finding,
        (seed, mut failing): (u64, u32),
    ) -> Result<Finding> {
        let Some(supply) = self.supply else { return Ok(best) };
        let mut passing = 0;
        while passing + 1 < failing {
            let size = (passing + failing) / 2;
            let made = supply
                .make(Order::Seed { seed, size }, &self.examiner.legality)?
                .and_then(Result::ok);
            let shorter = made.filter(|made| made.case.input.len() < best.trial.case.input.len());
            match shorter.map(|made| self.failure_on(made.case)).transpose()?.flatten() {
                Some(smaller) => {
                    (best, failing) = (Finding { origin: Some((seed, size)), ..smaller }, size)
                }
                None => passing = size,
            }
        }
        Ok(best)
    }

    /// Goes on with the search among the inputs that are shorter than the best so far. No cut leads
    /// to a board whose marks stand elsewhere, say.
    pub(super) fn among_the_shorter(&self, mut best: Finding) -> Result<Finding> {
        let Examiner { cores, legality, tally, .. } = self.examiner;
        let Some(supply) = self.supply else { return Ok(best) };
        let (start, tries) = (Instant::now(), AtomicUsize::new(0));
        let is_on = |_: &Order| {
            tries.load(Relaxed) < MOST_SHORTER_INPUTS && start.elapsed() < TIME_FOR_SHORTER
        };
        let count =
            if matches!(supply, Supply::Program(_)) { SEEDS_TO_SIFT } else { INPUTS_TO_SIFT };
        let mut orders = supply.stream().take(count).take_while(is_on).fuse();
        loop {
            let length = best.trial.case.input.len();
            let attempt = |order| {
                let made = supply.make(order, legality)?.and_then(Result::ok);
                let Some(made) =
                    made.filter(|made| made.size <= SMALL && made.case.input.len() < length)
                else {
                    return Ok(None);
                };
                tries.fetch_add(1, Relaxed);
                if tally.has_passed(&made.case) {
                    return Ok(None);
                }
                let origin = made.seed.map(|seed| (seed, made.size));
                Ok(self.failure_on(made.case)?.map(|found| Finding { origin, ..found }))
            };
            let found = cores.until_found(orders.by_ref(), attempt);
            if found.is_empty() {
                return Ok(best);
            }
            for found in found {
                let found = found?;
                if found.trial.case.input.len() < best.trial.case.input.len() {
                    best = self.shrink(found)?;
                }
            }
        }
    }
}
