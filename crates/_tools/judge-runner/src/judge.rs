//! One attempt at a case, under a problem's limits and its way of comparing.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use anyhow::{Result, anyhow, ensure};
use judge_io::JUDGE_STACK;
use judge_lang::pick;
use judge_problem::{Case, Problem, Role};

use crate::build;
use crate::checker::{self, Checker, Ruling, Word};
use crate::compare::Comparison;
use crate::dialogue::{Dialogue, hold};
use crate::excerpt::{Title, excerpt};
use crate::process::{Ending, Limits, Outcome, Program, Start, USUAL_STACK, allowed_stack};
use crate::trial::{Doubt, Trial, Verdict};

/// How many times the limit a test may take.
const PATIENCE: u32 = 5;

/// A problem's limits, and its way of comparing answers.
#[derive(Clone)]
pub struct Judge {
    pub(crate) problem: Arc<Problem>,
    limits: Limits,
    /// The problem's own time limit, whatever `limits` allow.
    limit: Duration,
    pub(crate) comparison: Comparison,
    checker: Option<Checker>,
    interactor: Option<Program>,
    needs_no_answers: bool,
    pub(crate) reference_differs_on: Arc<OnceLock<Option<String>>>,
}

impl Judge {
    /// The problem's limits, with its checker and its interactor built and tried.
    pub fn of(problem: &Problem) -> Result<Self> {
        let (settings, site) = (&problem.settings, problem.settings.site.facts());
        let samples = || problem.samples().unwrap_or_default();
        let has_answer =
            |case: &Case| case.expected.as_ref().is_some_and(|it| !it.trim().is_empty());
        let interactor = build::helper(problem, Role::Interactor)?;
        let checker = build::helper(problem, Role::Checker)?.map(|program| {
            // An interactor may have had the last word, so that its checker accepts anything.
            let samples = if interactor.is_some() { Vec::new() } else { samples() };
            Checker::tested(program, &problem.name_of(Role::Checker).unwrap_or_default(), &samples)
        });
        let (time, memory) = (problem.time_limit(), problem.memory_limit());
        let stack = site.stack.unwrap_or(JUDGE_STACK);
        Ok(Judge {
            problem: Arc::new(problem.clone()),
            limits: Limits { time, memory, stack, start: Start::Fresh },
            limit: time,
            comparison: Comparison {
                tolerance: settings.tolerance,
                ignore_case: settings.ignore_case,
                spacing: settings.spacing.unwrap_or(site.spacing),
            },
            checker: checker.transpose()?,
            // If the samples have answers, what the interactor writes is judged by an answer.
            needs_no_answers: interactor.is_some() && !samples().iter().any(has_answer),
            interactor,
            reference_differs_on: Arc::default(),
        })
    }

    /// Whether it allows less time than the problem does.
    pub(crate) fn is_hurried(&self) -> bool {
        self.limits.time < self.limit
    }

    /// The same with five times the time, so that a slow machine fails nothing.
    pub fn patient(self) -> Self {
        self.with_time(self.limits.time * PATIENCE)
    }

    /// The same with another time limit.
    pub fn with_time(&self, time: Duration) -> Self {
        Judge { limits: Limits { time, ..self.limits }, ..self.clone() }
    }

    /// The same, with programs started in this way.
    pub fn starting(&self, start: Start) -> Self {
        Judge { limits: Limits { start, ..self.limits }, ..self.clone() }
    }

    /// What a run may take.
    pub fn limits(&self) -> Limits {
        self.limits
    }

    /// An interactive problem's samples need no answers.
    pub fn is_interactive(&self) -> bool {
        self.interactor.is_some()
    }

    /// Whether the interactor can tell a wrong answer with no right one beside it.
    pub fn needs_no_answers(&self) -> bool {
        self.needs_no_answers
    }

    /// Whether the checker judges an answer with no right one beside it. A reference still helps.
    pub fn has_standalone_checker(&self) -> bool {
        self.checker.as_ref().is_some_and(|checker| checker.judges_alone)
    }

    /// Whether `actual` is a right answer to `case`, which must have its own.
    pub fn accepts(&self, case: &Case, actual: &str) -> Result<bool> {
        // Nobody submits a reference, so the ends of its lines do not count.
        let has_no_difference = |right| self.comparison.first_difference(right, actual).is_none();
        Ok(match &self.checker {
            Some(checker) => checker.check(case, actual, self.for_helpers())?.word == Word::Right,
            None => case.expected.as_deref().is_some_and(has_no_difference),
        })
    }

    /// What the interactor writes when it accepts `program`, which is how answers are made for it.
    pub(crate) fn answer_by_dialogue(&self, program: &Program, case: &Case) -> Option<Outcome> {
        let limits = Limits { start: Start::Fresh, ..self.limits };
        let talk = hold(program, self.interactor.as_ref()?, case, limits).ok()?;
        let ruling = Ruling::of(Role::Interactor, case, &talk.interactor).ok()?;
        (ruling.word == Word::Right).then_some(talk.program)
    }

    pub(crate) fn on_either_stack(
        &self,
        program: &Program,
        case: Case,
        time: Duration,
    ) -> Result<Trial> {
        // An interactive program that has not ended is most often waiting for ever.
        let time =
            if self.is_interactive() { self.limits.time } else { time.max(self.limits.time) };
        let large = Limits { time, ..self.limits };
        let complaint = program.origin.as_ref().map_or("", |it| it.source.language.full_stack);
        let may_be_full = |trial: &Trial| {
            let has_complained = !complaint.is_empty() && trial.outcome.stderr.contains(complaint);
            trial.outcome.ended_by_signal() || (!trial.passed() && has_complained)
        };
        if self.problem.settings.site.facts().stack.is_some() {
            let (trial, most) = (self.attempt(program, case, large)?, allowed_stack(large.stack));
            let is_cramped = most < large.stack && trial.outcome.may_have_held(most / 4 * 3);
            let doubt = (is_cramped && may_be_full(&trial)).then_some(Doubt::SmallStack(most));
            return Ok(Trial { doubt, ..trial });
        }
        let usual = self.attempt(program, case, Limits { stack: USUAL_STACK, ..large })?;
        if !may_be_full(&usual) {
            return Ok(usual);
        }
        let again = self.attempt(program, usual.case.clone(), large)?;
        // Recursion with no end fills any stack, and the crash says so more clearly.
        let has_helped = !matches!(again.verdict, Verdict::RuntimeError | Verdict::MemoryLimit);
        Ok(if has_helped { Trial { needs_large_stack: true, ..again } } else { usual })
    }

    fn attempt(&self, program: &Program, case: Case, limits: Limits) -> Result<Trial> {
        let mut trial = match &self.interactor {
            Some(interactor) => {
                self.after_dialogue(hold(program, interactor, &case, limits)?, case)?
            }
            None => self.by_conduct(program.run(&case.input, limits)?, case),
        };
        if !trial.passed() {
            return Ok(trial);
        }
        let (case, outcome) = (&trial.case, &trial.outcome);
        let has_written = !outcome.stdout.trim().is_empty();
        let ruling = match (&self.checker, &case.expected) {
            (Some(checker), expected) if expected.is_some() || self.needs_no_answers() => {
                Some(checker.check(case, &outcome.stdout, self.for_helpers())?)
            }
            (Some(checker), _) if checker.judges_alone => {
                checker.check_alone(case, &outcome.stdout, self.for_helpers())?
            }
            // An interactor that writes nothing for a checker has had the last word.
            (None, _) if self.is_interactive() && !has_written => {
                return Ok(Trial { is_compared: true, ..trial });
            }
            (None, Some(expected)) if !self.needs_no_answers() => {
                let is_right = self.comparison.is_same(expected, &outcome.stdout);
                return Ok(Trial { ruling: None, ..trial.compared(is_right) });
            }
            _ => None,
        };
        if let Some(ruling) = ruling {
            trial = trial.compared(ruling.word == Word::Right);
            trial.ruling = Some((Title::Checker, ruling));
        }
        Ok(trial)
    }

    fn for_helpers(&self) -> Limits {
        Limits { start: self.limits.start, ..Limits::HELPER }
    }

    /// The verdict before the answer is looked at.
    fn by_conduct(&self, mut outcome: Outcome, case: Case) -> Trial {
        if self.problem.settings.site.facts().charges_cpu {
            outcome.time = outcome.time.max(outcome.cpu);
        }
        let verdict = match outcome.ending {
            Ending::OutOfMemory => Verdict::MemoryLimit,
            Ending::Flooded => Verdict::WrongAnswer,
            Ending::TimedOut { .. } => Verdict::TimeLimit,
            Ending::Exited(_) if outcome.time > self.limits.time => Verdict::TimeLimit,
            Ending::Exited(status) if status.success() => Verdict::Accepted,
            Ending::Exited(_) => Verdict::RuntimeError,
        };
        Trial {
            case,
            verdict,
            outcome,
            limits: self.limits,
            comparison: self.comparison,
            doubt: None,
            overflow: None,
            dialogue: None,
            ruling: None,
            is_in_pypy: false,
            is_compared: false,
            is_held_to_a_reference: false,
            needs_large_stack: false,
        }
    }

    /// Whoever fails first is to blame, as the other then finds its input closed.
    fn after_dialogue(&self, dialogue: Dialogue, case: Case) -> Result<Trial> {
        let Dialogue { program, interactor, interactor_ended_first, transcript } = dialogue;
        let mut trial = self.by_conduct(program, case);
        // A program cannot help waiting for an interactor that hangs.
        let has_hung = trial.is_deadlock() && matches!(interactor.ending, Ending::TimedOut { .. });
        if trial.passed() || interactor_ended_first || has_hung {
            let ruling = Ruling::of(Role::Interactor, &trial.case, &interactor)
                .map_err(|error| anyhow!("{error}{}", excerpt(Title::Dialogue, &transcript)))?;
            let is_unheard = transcript.is_empty() && interactor_ended_first;
            let what = pick("ended before any talk", "やり取りを始める前に終了しました");
            ensure!(
                ruling.word == Word::Right || !is_unheard,
                checker::own_failure(Role::Interactor, &trial.case, what, &ruling.message)
            );
            if ruling.word != Word::Right {
                trial = trial.compared(false);
            }
            trial.ruling = Some((Title::Interactor, ruling));
        }
        Ok(Trial { dialogue: Some(transcript), ..trial })
    }
}
