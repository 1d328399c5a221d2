//! From a failure to the smallest one that can be found in time, and that is no less sure.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use anyhow::Result;
use judge_inputs::SMALL;
use judge_lang::{pick, tr};
use judge_problem::Case;
use judge_runner::{Reference, ensure_not_interrupted};

use super::examiner::{Examined, Examiner, Manner, Subject};
use super::finding::{Doubt, Fault, Finding, Rank};
use super::progress::Progress;
use super::record::hash;
use super::schedule::{Allowance, BRIEFLY};
use super::search::USUAL_TIME;
use super::supply::{Order, Supply};

/// Of the search's time. The rest is left for the last run, and for the cause.
const SHARE: f64 = 0.7;
/// A file this short is left as it is, if a smaller input might break a `?` line.
const READABLE: usize = 300;
/// A failure that shows only now and then gets this many runs for each input.
const UNSTEADY_TRIES: usize = 5;
/// How many generated inputs are looked at for a shorter one, from a format and from a generator.
const TO_SIFT: [usize; 2] = [2000, 400];
/// How many of them are run, and for what share of the time. The count usually ends it, so that
/// every run ends on the same input.
const TO_RUN: (usize, f64) = (300, 0.3);

pub struct Shrinker<'a> {
    examiner: &'a Examiner<'a>,
    supply: Option<&'a Supply>,
    first: Finding,
    best: Finding,
    start: Instant,
    time: Duration,
    progress: Progress,
}

impl<'a> Shrinker<'a> {
    pub fn new(examiner: &'a Examiner<'a>, supply: Option<&'a Supply>, first: Finding) -> Self {
        let time = examiner.subject.problem.settings.search.unwrap_or(USUAL_TIME).mul_f64(SHARE);
        let progress = Progress::spinner(pick("Shrinking", "縮小中"));
        let (best, start) = (first.clone(), Instant::now());
        Shrinker { examiner, supply, first, best, start, time, progress }
    }

    /// Shrinks the input, and also looks among the shortest generated ones.
    pub fn smallest(self) -> Result<Finding> {
        self.run(|this| {
            if this.first.rank() == Rank::LikeASample {
                return this.towards_the_sample();
            }
            this.shrink()?;
            this.among_the_shorter()
        })
    }

    /// Stays with the user's own input for as long as that can be shrunk at all.
    pub fn users_own(self) -> Result<Finding> {
        let Examiner { subject: Subject { problem, record, .. }, legality, .. } = self.examiner;
        let obstacle = match legality.objection(&self.first.trial.case.input)? {
            _ if !self.first.can_shrink() => return Ok(self.first),
            Some(reason) => tr!("it is not legal ({reason})", "制約を満たしていない（{reason}）"),
            None if problem.format.is_none() => tr!("there is no format", "入力形式がない"),
            None if !self.can_be_judged() => {
                tr!("no reference can answer smaller ones", "小さい入力に答える比較用の解がない")
            }
            // A brute force may be too slow for every part of a large input.
            None => {
                return self.run(|this| {
                    this.by_structure()?;
                    let is_stuck =
                        !this.has_shrunk() && this.first.trial.case.input.len() > READABLE;
                    if is_stuck { this.among_the_shorter() } else { Ok(()) }
                });
            }
        };
        record.note(tr!(
            "The input was not shrunk, as {obstacle}.",
            "{obstacle}ため、入力は縮小していません。"
        ));
        Ok(self.first)
    }

    fn run(mut self, steps: impl FnOnce(&mut Self) -> Result<()>) -> Result<Finding> {
        let (examiner, record) = (self.examiner, self.examiner.subject.record);
        let Finding { trial, origin, .. } = &self.first;
        // What is surely legal and can be read is of more use than what is shorter.
        let is_only_legal_one = origin.is_none()
            && !self.is_doubted()
            && !examiner.subject.problem.unenforced().is_empty();
        if !self.first.can_shrink()
            || !self.can_be_judged()
            || is_only_legal_one && trial.case.input.len() <= READABLE
        {
            return Ok(self.first);
        }
        record.until_interrupt(|| steps(&mut self))?;
        if record.was_interrupted() || self.start.elapsed() > self.time {
            record.note(tr!(
                "Shrinking was stopped, so a smaller input may fail too.",
                "縮小を途中で打ち切りました。もっと小さい反例があるかもしれません。"
            ));
        }
        let repeated = self.has_shrunk().then(|| examiner.repeat(self.best.clone())).transpose()?;
        let Some(best) = repeated.flatten() else { return Ok(self.first) };
        // The verdict is sure, as it came from a file. This input may not be.
        if let Some(doubt) =
            examiner.doubt_of_the_input(&best.trial.case.input).filter(|_| is_only_legal_one)
        {
            record.note(doubt.to_string());
        }
        let first_answers = self.first.trial.answers().map(|answers| answers.map(String::from));
        Ok(Finding { first_answers, ..best })
    }

    fn has_shrunk(&self) -> bool {
        self.best.trial.case.input != self.first.trial.case.input
    }

    fn is_doubted(&self) -> bool {
        matches!(self.first.doubt, Some(Doubt::Unenforced { .. }))
    }

    /// Whether another input could show the same fault.
    fn can_be_judged(&self) -> bool {
        !self.first.trial.is_compared || self.examiner.knows_answers()
    }

    fn time_left(&self) -> Option<Duration> {
        self.time.checked_sub(self.start.elapsed()).filter(|_| ensure_not_interrupted().is_ok())
    }

    /// The failure on `case`, unless it says less than the best so far.
    fn failure_on(&self, case: Case) -> Result<Option<Finding>> {
        let (examiner, best) = (self.examiner, &self.best);
        let Some(left) = self.time_left() else { return Ok(None) };
        // A crash shows without the reference, which may be slow until the input is small.
        let usual = Reference::usual_time(examiner.subject.judge).min(left).max(BRIEFLY);
        let manner = Manner {
            allowance: Allowance::Patient(if best.trial.is_compared { usual } else { BRIEFLY }),
            is_thorough: best.is_unsteady,
            runs_if_refused: best.doubt == Some(Doubt::BothCrash),
        };
        for _ in 0..if best.is_unsteady { UNSTEADY_TRIES } else { 1 } {
            if let Examined::Failed(mut found) = examiner.examine(case.clone(), manner)? {
                if self.is_doubted() || best.doubt.is_some() && best.origin.is_none() {
                    found.doubt = found.doubt.or_else(|| examiner.doubt_of_the_input(&case.input));
                }
                found.is_unsteady |= best.is_unsteady;
                let is_as_plain = found.fault == Fault::Verdict || best.fault != Fault::Verdict;
                return Ok((found.can_shrink() && found.rank() <= best.rank() && is_as_plain)
                    .then_some(*found));
            }
        }
        Ok(None)
    }

    /// Takes the first of these inputs that fails, and gives its index.
    fn take_first(&mut self, inputs: &[String]) -> Result<Option<usize>> {
        let shrunk = pick(", shrunk", "（縮小後）");
        let name = format!("{}{shrunk}", self.best.trial.case.name.trim_end_matches(shrunk));
        self.progress.show(tr!("{} bytes", "{} バイト", self.best.trial.case.input.len()));
        let found = self.examiner.cores.first(inputs.iter().enumerate(), |(index, input)| {
            if self.examiner.legality.programs_objection(input)?.is_some() {
                return Ok(None);
            }
            let case = Case { name: name.clone(), input: input.clone(), expected: None };
            Ok(self.failure_on(case)?.map(|smaller| (index, smaller)))
        })?;
        Ok(found.map(|(index, smaller)| {
            self.best = smaller;
            index
        }))
    }

    fn shrink(&mut self) -> Result<()> {
        let problem = self.examiner.subject.problem;
        let keeps_to_seeds = problem.format.is_none() || !problem.unenforced().is_empty();
        match self.best.origin {
            Some(origin) if keeps_to_seeds => self.by_size(origin),
            _ => self.by_structure(),
        }
    }

    /// Removes rows, columns and elements and lowers values, as the format allows.
    fn by_structure(&mut self) -> Result<()> {
        let (input, mut outcome) = (self.best.trial.case.input.clone(), Ok(()));
        let Some(format) = &self.examiner.subject.problem.format else { return outcome };
        // A sample may not fit the format, and is then left as it is.
        let _ = judge_inputs::shrink(format, &input, |inputs| match self.take_first(inputs) {
            Ok(index) if self.time_left().is_some() => ControlFlow::Continue(index),
            other => {
                outcome = other.map(drop);
                ControlFlow::Break(())
            }
        });
        outcome
    }

    /// The fewer of a sample's values are changed, the likelier it is that the `?` lines hold.
    fn towards_the_sample(&mut self) -> Result<()> {
        while let Some(likeness) = self.examiner.likeness(&self.best.trial.case.input)
            && self
                .take_first(&Vec::from_iter(likeness.steps_back.into_iter().flatten()))?
                .is_some()
        {}
        Ok(())
    }

    /// The same seed keeps the shape, which is often what a large failure depends on.
    fn by_size(&mut self, (seed, mut failing): (u64, u32)) -> Result<()> {
        let mut passing = 0;
        while let Some(supply) = self.supply.filter(|_| passing + 1 < failing) {
            let size = passing.midpoint(failing);
            match self.shorter_failure(supply, Order::Seed { seed, size }, |_, _| true)? {
                Some(smaller) => (self.best, failing) = (smaller, size),
                None => passing = size,
            }
        }
        Ok(())
    }

    /// Goes on with the search among the inputs that are shorter than the best so far. No cut leads
    /// to a board whose marks stand elsewhere, say.
    fn among_the_shorter(&mut self) -> Result<()> {
        let Some(supply) = self.supply else { return Ok(()) };
        let end =
            (Instant::now() + self.time.mul_f64(TO_RUN.1)).min(self.start + self.time.mul_f64(0.9));
        let (tries, record) = (AtomicUsize::new(0), self.examiner.subject.record);
        let is_on = |_: &Order| tries.load(Relaxed) < TO_RUN.0 && Instant::now() < end;
        let is_wanted = |size, input: &str| {
            tries.fetch_add(usize::from(size <= SMALL), Relaxed);
            size <= SMALL && !record.counts().generated.contains_key(&hash(input))
        };
        let count = TO_SIFT[usize::from(supply.has_generator())];
        let mut orders = supply.stream().take(count).take_while(is_on).fuse();
        let cores = self.examiner.cores;
        while let Some(found) =
            cores.first(orders.by_ref(), |it| self.shorter_failure(supply, it, is_wanted))?
        {
            self.best = found;
            self.shrink()?;
        }
        Ok(())
    }

    fn shorter_failure(
        &self,
        supply: &Supply,
        order: Order,
        is_wanted: impl Fn(u32, &str) -> bool,
    ) -> Result<Option<Finding>> {
        let made = supply.make(order, self.examiner)?.filter(|made| {
            let input = &made.case.input;
            made.is_legal
                && input.len() < self.best.trial.case.input.len()
                && is_wanted(made.size, input)
        });
        let Some(made) = made else { return Ok(None) };
        let origin = made.seed.map(|seed| (seed, made.size));
        Ok(self.failure_on(made.case)?.map(|found| Finding { origin, ..found }))
    }
}
