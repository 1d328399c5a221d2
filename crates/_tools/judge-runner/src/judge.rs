//! From a program and a case to a verdict.

use std::time::Duration;

use anyhow::{Result, anyhow, ensure};
use judge_io::JUDGE_STACK;

use crate::checker::{self, Ruling};
use crate::compare::first_difference;
use crate::dialogue::{self, Dialogue};
use crate::excerpt::excerpt;
use crate::outcome::{Ending, Outcome};
use crate::program::{Limits, Program};
use crate::samples::Case;
use crate::settings::Settings;
use crate::site::Site;
use crate::trial::{Trial, Verdict};

/// What Linux gives a program unless told otherwise.
const USUAL_STACK: u64 = 8 << 20;
/// How many times the limit a test may take, and a slow program that is being timed.
const PATIENCE: u32 = 5;
const LEAST_OVERTIME: Duration = Duration::from_secs(5);

/// A problem's limits, and its way of comparing answers.
#[derive(Clone, Debug)]
pub struct Judge {
    site: Site,
    limits: Limits,
    tolerance: Option<f64>,
    checker: Option<Program>,
    interactor: Option<Program>,
}

impl Judge {
    pub(crate) fn new(
        settings: &Settings,
        checker: Option<Program>,
        interactor: Option<Program>,
    ) -> Self {
        let &Settings { site, timeout, memory, tolerance, .. } = settings;
        let limits = Limits { time: timeout, memory, stack: JUDGE_STACK };
        Judge { site, limits, tolerance, checker, interactor }
    }

    /// The same with five times the time, so that a busy machine fails nothing.
    pub fn patient(self) -> Self {
        Judge { limits: Limits { time: self.limits.time * PATIENCE, ..self.limits }, ..self }
    }

    /// An interactive problem needs no expected answers.
    pub fn is_interactive(&self) -> bool {
        self.interactor.is_some()
    }

    /// Runs `program` on `case`. An error is a fault of a helper, and never of the program.
    pub fn trial(&self, program: &Program, case: Case) -> Result<Trial> {
        self.on_either_stack(program, case, self.limits.time)
    }

    /// The same, but a slow program runs on for a while, to show how long it needs. Call it when
    /// nothing else is running.
    pub fn timed_trial(&self, program: &Program, case: Case) -> Result<Trial> {
        // An interactive program that has not ended is most often waiting for ever.
        if self.is_interactive() {
            return self.trial(program, case);
        }
        self.on_either_stack(program, case, LEAST_OVERTIME.max(self.limits.time * PATIENCE))
    }

    fn on_either_stack(&self, program: &Program, case: Case, time: Duration) -> Result<Trial> {
        let large = Limits { time, ..self.limits };
        if self.site == Site::Atcoder {
            return self.attempt(program, case, large);
        }
        let usual = self.attempt(program, case, Limits { stack: USUAL_STACK, ..large })?;
        if !may_have_overflowed(&usual.outcome) {
            return Ok(usual);
        }
        let again = self.attempt(program, usual.case.clone(), large)?;
        // Recursion with no end fills any stack, and the crash says so more clearly.
        let has_helped = !matches!(again.verdict, Verdict::RuntimeError | Verdict::MemoryLimit);
        Ok(if has_helped { Trial { needs_large_stack: true, ..again } } else { usual })
    }

    fn attempt(&self, program: &Program, case: Case, limits: Limits) -> Result<Trial> {
        let mut trial = match &self.interactor {
            Some(interactor) => self
                .after_dialogue(dialogue::hold(program, interactor, &case.input, limits)?, case)?,
            None => self.by_conduct(program.run(&case.input, limits)?, case),
        };
        let Trial { case, outcome, .. } = &trial;
        let is_right = match (&self.checker, &case.expected) {
            _ if !trial.passed() => return Ok(trial),
            (Some(checker), _) if case.expected.is_some() || self.is_interactive() => {
                let Ruling { accepts, message } = checker::check(checker, case, &outcome.stdout)?;
                trial.ruling = Some(("checker", message));
                accepts
            }
            (None, Some(expected)) if !self.is_interactive() => {
                first_difference(expected, &outcome.stdout, self.tolerance).is_none()
            }
            _ => true,
        };
        Ok(if is_right { trial } else { Trial { verdict: Verdict::WrongAnswer, ..trial } })
    }

    /// The verdict before the answer is looked at.
    fn by_conduct(&self, outcome: Outcome, case: Case) -> Trial {
        let verdict = match outcome.ending {
            Ending::OutOfMemory => Verdict::MemoryLimit,
            Ending::Flooded => Verdict::WrongAnswer,
            Ending::TimedOut { .. } => Verdict::TimeLimit,
            Ending::Exited(_) if outcome.time > self.limits.time => Verdict::TimeLimit,
            Ending::Exited(status) if status.success() => Verdict::Accepted,
            Ending::Exited(_) => Verdict::RuntimeError,
        };
        let (limits, tolerance) = (self.limits, self.tolerance);
        let (needs_large_stack, ruling, dialogue) = Default::default();
        Trial { case, verdict, outcome, needs_large_stack, limits, tolerance, ruling, dialogue }
    }

    /// Whoever fails first is to blame, as the other then finds its input closed.
    fn after_dialogue(&self, dialogue: Dialogue, case: Case) -> Result<Trial> {
        let Dialogue { program, interactor, interactor_ended_first, transcript } = dialogue;
        let mut trial = self.by_conduct(program, case);
        if trial.passed() || interactor_ended_first {
            let Ruling { accepts, message } = Ruling::of("INTERACTOR", &trial.case, &interactor)
                .map_err(|error| anyhow!("{error}{}", excerpt("dialogue", &transcript)))?;
            let is_unheard = transcript.is_empty() && interactor_ended_first;
            ensure!(
                accepts || !is_unheard,
                checker::own_failure("INTERACTOR", &trial.case, "ended before any talk", &message)
            );
            if !accepts {
                trial.verdict = Verdict::WrongAnswer;
            }
            trial.ruling = Some(("interactor", message));
        }
        Ok(Trial { dialogue: Some(transcript), ..trial })
    }
}

/// A full stack ends a program by a signal, which a shell passes on as a status above 128.
fn may_have_overflowed(outcome: &Outcome) -> bool {
    matches!(outcome.ending, Ending::Exited(status) if status.code().is_none_or(|code| code > 128))
}
