//! Finds a failure, and then a smaller one.
//!
//! Every input comes from the generator. Cutting one down would give smaller ones still, but they
//! might not be legal.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::ProgressBar;

use super::cases::{Case, Generator, Reference};
use super::failure::Failure;
use crate::process::Program;

const SIZES: [u32; 15] = [1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30, 50, 100, 300, LARGEST];
const LARGEST: u32 = 1000;
/// Generators take their shapes in turn, so this many seeds in a row meet them all.
const ALL_SHAPES: u32 = 12;
/// A slow program gets fewer cases, so that the whole run stays near a minute.
const TIME_PER_SIZE: Duration = Duration::from_millis(2500);
const TIME_TO_SHRINK: Duration = Duration::from_secs(12);

pub struct Search {
    subject: Program,
    timeout: Duration,
    generator: Option<Generator>,
    reference: Option<Reference>,
    tried: HashSet<String>,
    cases: usize,
    slowest: (Duration, String),
    progress: ProgressBar,
}

impl Search {
    pub fn new(
        subject: Program,
        timeout: Duration,
        generator: Option<Generator>,
        reference: Option<Reference>,
    ) -> Self {
        let (tried, cases, slowest) = Default::default();
        let progress = ProgressBar::new_spinner();
        Search { subject, timeout, generator, reference, tried, cases, slowest, progress }
    }

    pub fn smallest_failure(&mut self, samples: Vec<Case>) -> Result<Option<Failure>> {
        self.progress.enable_steady_tick(Duration::from_millis(100));
        let found = self.find_and_shrink(samples);
        self.progress.finish_and_clear();
        found
    }

    pub fn tally(&self) -> String {
        let (cases, (time, name)) = (self.cases, &self.slowest);
        let plural = if cases == 1 { "" } else { "s" };
        format!("{cases} case{plural}; the slowest took {:.3} s ({name}).", time.as_secs_f64())
    }

    /// Says which answers went unchecked, if any did.
    pub fn uncompared(&self) -> Option<String> {
        let Reference { name, too_slow_from, .. } = self.reference.as_ref()?;
        let size = (*too_slow_from)?;
        Some(format!("From size {size} up, {name} was too slow, so inputs show only RE and TLE."))
    }

    fn find_and_shrink(&mut self, mut samples: Vec<Case>) -> Result<Option<Failure>> {
        samples.sort_by_key(|sample| sample.input.len());
        for sample in samples {
            match self.judge(sample)? {
                Some(failure) if failure.never_started() => return Ok(Some(failure)),
                Some(failure) => return self.shrink(failure, None).map(Some),
                None => {}
            }
        }
        for size in SIZES {
            let start = Instant::now();
            let rounds = if size <= 10 { 4 } else { 2 };
            for (index, seed) in (0..rounds * ALL_SHAPES).zip(first_seed(size)..) {
                let is_owed = size == LARGEST && index < ALL_SHAPES;
                if start.elapsed() > TIME_PER_SIZE && !is_owed {
                    break;
                }
                let Some(case) = self.generate(seed, size)? else { return Ok(None) };
                if let Some(failure) = self.judge_generated(case, size)? {
                    return self.shrink(failure, Some((seed, size))).map(Some);
                }
            }
        }
        Ok(None)
    }

    fn shrink(&mut self, mut best: Failure, origin: Option<(u32, u32)>) -> Result<Failure> {
        let start = Instant::now();
        let in_time = || start.elapsed() < TIME_TO_SHRINK;

        // The same seed keeps the shape, which is often what a large failure depends on.
        if let Some((seed, mut failing)) = origin {
            let mut passing = 0;
            while passing + 1 < failing && start.elapsed() < TIME_TO_SHRINK / 2 {
                let size = (passing + failing) / 2;
                let Some(case) = self.generate(seed, size)? else { break };
                match self.judge_generated(case, size)? {
                    Some(smaller) if smaller.case.input.len() < best.case.input.len() => {
                        (best, failing) = (smaller, size);
                    }
                    _ => passing = size,
                }
            }
        }

        // Then many more seeds of the small sizes, shortest input first.
        for size in (1..=10).take_while(|_| in_time()) {
            let (batch_start, mut batch) = (Instant::now(), Vec::new());
            for seed in (first_seed(size)..).take(100) {
                if batch_start.elapsed() < TIME_TO_SHRINK / 10 {
                    batch.extend(self.generate(seed, size)?);
                }
            }
            batch.retain(|case| case.input.len() < best.case.input.len());
            if batch.is_empty() {
                break;
            }
            batch.sort_by_key(|case| case.input.len());
            for case in batch.into_iter().take_while(|_| in_time()) {
                if let Some(smaller) = self.judge_generated(case, size)? {
                    best = smaller;
                    break;
                }
            }
        }
        Ok(best)
    }

    fn generate(&self, seed: u32, size: u32) -> Result<Option<Case>> {
        self.generator.as_ref().map(|generator| generator.case(seed, size)).transpose()
    }

    fn judge_generated(&mut self, mut case: Case, size: u32) -> Result<Option<Failure>> {
        if self.tried.contains(&case.input) {
            return Ok(None);
        }
        if let Some(reference) = &mut self.reference {
            case.expected = reference.answer(&case, size)?;
        }
        self.judge(case)
    }

    fn judge(&mut self, case: Case) -> Result<Option<Failure>> {
        self.cases += 1;
        self.progress.set_message(format!("case {}: {}", self.cases, case.name));
        self.tried.insert(case.input.clone());
        let outcome = self.subject.run(&case.input, self.timeout)?;
        if outcome.time > self.slowest.0 {
            self.slowest = (outcome.time, case.name.clone());
        }
        Ok(Failure::of(case, outcome))
    }
}

/// Each size has seeds of its own, in case a generator ignores the size.
fn first_seed(size: u32) -> u32 {
    size * 100
}
