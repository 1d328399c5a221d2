//! From a failure to the smallest one that can be found in time, and that is no less sure.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::ProgressBar;
use judge_inputs::{SMALL, hash};
use judge_lang::{pick, tr};
use judge_problem::Case;
use judge_runner::{Reference, ensure_not_interrupted};

use super::cores::until_found;
use super::examiner::{Examined, Examiner, Manner, Subject};
use super::finding::{Fault, Finding, Rank, Reservation};
use super::progress::progress;
use super::schedule::{Allowance, BRIEFLY, USUAL_TIME};
use super::supply::{Order, Supply};

/// The least and the most of the search's time. It gets the less, the later it begins.
const SHARE: [f64; 2] = [0.3, 0.8];
/// A file this short is left as it is, if a smaller input might break a `?` line.
const READABLE: usize = 1000;
/// A failure that shows only now and then gets this many runs for each input.
const UNSTEADY_TRIES: usize = 5;
/// How many generated inputs are looked at for a shorter one, from a format and from a generator.
const TO_SIFT: [usize; 2] = [2000, 400];
/// How many of them are run, and for what share of the time. The count usually ends it, so that
/// every run ends on the same input.
const TO_RUN: (usize, f64) = (300, 0.3);

struct Reduction<'a> {
    examiner: &'a Examiner<'a>,
    supply: Option<&'a Supply>,
    best: Finding,
    start: Instant,
    time: Duration,
    progress: ProgressBar,
}

/// Shrinks the input, and also looks among the shortest inputs of the `supply`.
pub fn smallest(
    examiner: &Examiner<'_>,
    supply: Option<&Supply>,
    first: Finding,
) -> Result<Finding> {
    let (Subject { problem, record, end, .. }, input) = (examiner.subject, &first.trial.case.input);
    // What is surely legal and can be read is of more use than what is shorter.
    let may_lose_legality =
        first.origin.is_none() && first.doubt.is_none() && !problem.unenforced().is_empty();
    let is_best_left = may_lose_legality && input.len() <= READABLE;
    let lacks_answers = first.trial.is_compared && !examiner.knows_answers();
    if record.was_interrupted() || !first.can_shrink() || is_best_left || lacks_answers {
        return Ok(first);
    }
    let (search, start) = (problem.settings.search.unwrap_or(USUAL_TIME), Instant::now());
    let [least, most] = SHARE.map(|share| search.mul_f64(share));
    let time = end.saturating_duration_since(start).clamp(least, most);
    let progress = progress(tr!("Shrinking:", "縮小中:"));
    let mut reduction = Reduction { examiner, supply, best: first.clone(), start, time, progress };
    record.until_interrupt(|| reduction.run())?;
    if record.was_interrupted() || start.elapsed() > time {
        record.note(tr!(
            "Shrinking was stopped, so a smaller input may fail too.",
            "縮小を途中で打ち切りました。もっと小さい反例があるかもしれません。"
        ));
    }
    if reduction.best.trial.case.input == *input {
        return Ok(first);
    }
    let repeated = record.even_after_interrupt(|| examiner.repeat(reduction.best))?;
    let Some(best) = repeated.flatten() else { return Ok(first) };
    // The verdict is sure, as it came from a legal input. This one may not be.
    let doubt = examiner.doubt_of_the_input(&best.trial.case.input).filter(|_| may_lose_legality);
    doubt.inspect(|doubt| record.note(doubt.to_string()));
    Ok(best)
}

impl Reduction<'_> {
    fn run(&mut self) -> Result<()> {
        if matches!(self.best.rank(), Rank::LikeASample | Rank::CrashLikeASample) {
            return self.towards_the_sample();
        }
        self.shrink()?;
        self.among_the_shorter()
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
            runs_if_refused: best.doubt == Some(Reservation::BothCrash),
        };
        for _ in 0..if best.is_unsteady { UNSTEADY_TRIES } else { 1 } {
            if let Examined::Failed(mut found) = examiner.examine(case.clone(), manner)? {
                if best.doubt.is_some() && best.origin.is_none() {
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
        self.progress.set_message(tr!("{} bytes", "{} バイト", self.best.trial.case.input.len()));
        let found =
            until_found(self.examiner.cores, inputs.iter().enumerate(), |(index, input)| {
                if self.examiner.legality.programs_objection(input)?.is_some() {
                    return Ok(None);
                }
                let case = Case { name: name.clone(), input: input.clone(), expected: None };
                Ok(self.failure_on(case)?.map(|smaller| (index, smaller)))
            });
        Ok(found.into_iter().next().transpose()?.map(|(index, smaller)| {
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
        loop {
            let attempt = |order| self.shorter_failure(supply, order, is_wanted);
            let found = until_found(self.examiner.cores, orders.by_ref(), attempt);
            let Some(found) = found.into_iter().next() else { return Ok(()) };
            self.best = found?;
            self.shrink()?;
        }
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
