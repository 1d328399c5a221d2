//! Generated inputs, in a fixed order, until one fails.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use judge_runner::{Case, Generator, Judge, Legality, Problem, Program, Reference, Trial, Verdict};

use super::cores::Cores;
use super::tally::Tally;

/// Every program gets these: each size, with its number of seeds.
const LADDER: [(u32, u64); 15] = [
    (1, 12),
    (2, 16),
    (3, 16),
    (4, 16),
    (5, 12),
    (6, 12),
    (8, 12),
    (10, 12),
    (15, 8),
    (20, 8),
    (30, 8),
    (50, 8),
    (100, 6),
    (300, 6),
    (1000, 12),
];
/// Then more of the cheap sizes follow, for as long as a quick program makes that painless.
const MORE_SIZES: u32 = 100;
const MORE_SEEDS: u64 = 100;
const TIME_FOR_MORE: Duration = Duration::from_secs(2);
/// Up to this size, a brute force should manage.
pub const SMALL: u32 = 10;

/// The seed and the size of a generated input.
pub type Origin = (u64, u32);

/// A program, and all that it is tried with.
pub struct Search<'a> {
    pub problem: &'a Problem,
    pub tally: &'a Tally,
    pub cores: Cores,
    pub legality: Legality,
    program: &'a Program,
    judge: &'a Judge,
    generator: Option<Generator>,
    reference: Option<Reference>,
}

impl<'a> Search<'a> {
    pub fn new(
        problem: &'a Problem,
        program: &'a Program,
        judge: &'a Judge,
        tally: &'a Tally,
    ) -> Result<Self> {
        let legality = Legality::of(problem)?;
        let generator = Generator::of(problem, &legality)?;
        let reference = Reference::of(problem)?.filter(|_| !judge.is_interactive());
        let cores = Cores::for_programs_of(problem.settings.memory);
        Ok(Search { problem, tally, cores, legality, program, judge, generator, reference })
    }

    pub fn has_inputs(&self) -> bool {
        self.generator.is_some()
    }

    /// Whether a wrong answer to a new input would be noticed.
    pub fn knows_answers(&self) -> bool {
        self.reference.is_some() || self.judge.is_interactive()
    }

    pub fn first_failure(&self) -> Result<Option<(Trial, Origin)>> {
        if !self.has_inputs() {
            self.tally.note("Only the samples were run: there is no input.txt and no GEN.".into());
            return Ok(None);
        }
        let seeds =
            |(size, count)| (0..count).map(move |index| (Generator::seed(size, index), size));
        let ladder: Vec<Origin> = LADDER.into_iter().flat_map(seeds).collect();
        self.tally.begin("Searching", Some(ladder.len()));
        if let Some(found) = self.walk(&ladder, 0, None)? {
            return Ok(Some(found));
        }
        ensure!(self.tally.made_up() > 0, "every generated input was rejected as not legal");

        let cheap = || LADDER.into_iter().filter(|&(size, _)| size <= MORE_SIZES);
        let round =
            |more| cheap().map(move |(size, used)| (Generator::seed(size, used + more), size));
        let more: Vec<Origin> = (0..MORE_SEEDS).flat_map(round).collect();
        self.tally.begin("Searching on", None);
        self.walk(&more, ladder.len(), Some(Instant::now() + TIME_FOR_MORE))
    }

    /// `before` is how many places of the search come before these.
    fn walk(
        &self,
        origins: &[Origin],
        before: usize,
        until: Option<Instant>,
    ) -> Result<Option<(Trial, Origin)>> {
        let attempt = |index: usize| {
            let is_in_time = until.is_none_or(|until| Instant::now() < until);
            let Some(case) =
                is_in_time.then(|| self.generate(origins[index])).transpose()?.flatten()
            else {
                return Ok(None);
            };
            self.tally.show(index, case.name.clone());
            if self.tally.is_repeat(&case, before + index) {
                return Ok(None);
            }
            self.failure_on(case, origins[index].1 <= SMALL)
        };
        let mut start = 0;
        while let Some((index, failure)) = self.cores.first(start..origins.len(), attempt)? {
            if let Some(failure) = self.confirm(failure)? {
                return Ok(Some((failure, origins[index])));
            }
            start = index + 1;
        }
        Ok(None)
    }

    /// A program may be slow only because others ran beside it, so a TLE is run again alone.
    fn confirm(&self, failure: Trial) -> Result<Option<Trial>> {
        if failure.verdict != Verdict::TimeLimit {
            return Ok(Some(failure));
        }
        self.tally.show(0, format!("{}, again and alone", failure.case.name));
        Ok(self.counted(self.judge.timed_trial(self.program, failure.case)?))
    }

    /// `None` if the input is not legal.
    pub fn generate(&self, (seed, size): Origin) -> Result<Option<Case>> {
        let Some(generator) = &self.generator else { return Ok(None) };
        let first_objection = |reason: String| {
            if self.tally.count_illegal() == 1 {
                self.tally.note(format!("One of them: {reason}"));
            }
        };
        Ok(generator.case(seed, size)?.map_err(first_objection).ok())
    }

    /// The reference's answer, if there is one and `case` is not too much for it.
    pub fn answer(&self, case: &Case) -> Result<Option<String>> {
        self.reference.as_ref().map_or(Ok(None), |reference| reference.answer(case, false))
    }

    pub fn failure_on(&self, mut case: Case, is_small: bool) -> Result<Option<Trial>> {
        if let Some(reference) = &self.reference {
            case.expected = reference.answer(&case, is_small)?;
        }
        self.crash_on(case)
    }

    /// Runs `case` as it is, with no word from the reference.
    pub fn crash_on(&self, case: Case) -> Result<Option<Trial>> {
        Ok(self.counted(self.judge.trial(self.program, case)?))
    }

    fn counted(&self, trial: Trial) -> Option<Trial> {
        self.tally
            .count_made_up(&trial, trial.case.expected.is_some() || self.judge.is_interactive());
        Some(trial).filter(|trial| !trial.passed())
    }
}
