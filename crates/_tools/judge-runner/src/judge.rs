//! From a program and a case to a verdict.

use std::time::Duration;

use anyhow::{Result, anyhow, ensure};
use judge_io::JUDGE_STACK;
use judge_lang::pick;

use crate::checker::{self, Ruling, Word};
use crate::compare::Comparison;
use crate::dialogue::{self, Dialogue};
use crate::excerpt::{Title, excerpt};
use crate::process::{Ending, Limits, Outcome, Program, Start};
use crate::samples::Case;
use crate::settings::Settings;
use crate::trial::{Trial, Verdict};

/// What Linux gives a program unless told otherwise.
const USUAL_STACK: u64 = 8 << 20;
/// How many times the limit a test may take, and a slow program that is being timed.
const PATIENCE: u32 = 5;
const LEAST_OVERTIME: Duration = Duration::from_secs(5);

/// A problem's limits, and its way of comparing answers.
#[derive(Clone, Debug)]
pub struct Judge {
    limits: Limits,
    knows_the_stack: bool,
    comparison: Comparison,
    several_answers: bool,
    checker: Option<Program>,
    interactor: Option<Interactor>,
}

#[derive(Clone, Debug)]
pub struct Interactor {
    pub program: Program,
    /// Whether the problem's samples have answers. Then what it writes is judged by an answer.
    pub goes_by_answers: bool,
}

impl Judge {
    pub(crate) fn new(
        settings: &Settings,
        checker: Option<Program>,
        interactor: Option<Interactor>,
    ) -> Self {
        let &Settings { site, timeout, memory, tolerance, ignore_case, several_answers, .. } =
            settings;
        let known_stack = site.habits().stack;
        let stack = known_stack.unwrap_or(JUDGE_STACK);
        Judge {
            limits: Limits { time: timeout, memory, stack, start: Start::Fresh },
            knows_the_stack: known_stack.is_some(),
            comparison: Comparison { tolerance, ignore_case },
            several_answers: several_answers && checker.is_none() && interactor.is_none(),
            checker,
            interactor,
        }
    }

    /// The same with five times the time, so that a slow machine fails nothing.
    pub fn patient(self) -> Self {
        self.with_time(self.limits.time * PATIENCE)
    }

    /// The same with another time limit.
    pub fn with_time(&self, time: Duration) -> Self {
        Judge { limits: Limits { time, ..self.limits }, ..self.clone() }
    }

    /// The same, with Python programs started in this way.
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
        self.interactor.as_ref().is_some_and(|interactor| !interactor.goes_by_answers)
    }

    /// Whether `actual` is a right answer to `case`, which must have its own.
    pub fn accepts(&self, case: &Case, actual: &str) -> Result<bool> {
        Ok(match &self.checker {
            Some(checker) => self.ask(checker, case, actual)?.word == Word::Right,
            None => {
                case.expected.as_ref().is_some_and(|right| self.comparison.is_same(right, actual))
            }
        })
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

    /// What the interactor writes when it accepts `program`, which is how answers are made for it.
    pub(crate) fn answer_by_dialogue(&self, program: &Program, case: &Case) -> Option<Outcome> {
        let interactor = &self.interactor.as_ref()?.program;
        let limits = Limits { start: Start::Fresh, ..self.limits };
        let talk = dialogue::hold(program, interactor, case, limits).ok()?;
        let ruling = Ruling::of("INTERACTOR", case, &talk.interactor).ok()?;
        (ruling.word == Word::Right).then_some(talk.program)
    }

    fn on_either_stack(&self, program: &Program, case: Case, time: Duration) -> Result<Trial> {
        let large = Limits { time, ..self.limits };
        if self.knows_the_stack {
            return self.attempt(program, case, large);
        }
        let usual = self.attempt(program, case, Limits { stack: USUAL_STACK, ..large })?;
        if !usual.outcome.ended_by_signal() {
            return Ok(usual);
        }
        let again = self.attempt(program, usual.case.clone(), large)?;
        // Recursion with no end fills any stack, and the crash says so more clearly.
        let has_helped = !matches!(again.verdict, Verdict::RuntimeError | Verdict::MemoryLimit);
        Ok(if has_helped { Trial { needs_large_stack: true, ..again } } else { usual })
    }

    fn attempt(&self, program: &Program, case: Case, limits: Limits) -> Result<Trial> {
        let mut trial = match &self.interactor {
            Some(interactor) => self.after_dialogue(
                dialogue::hold(program, &interactor.program, &case, limits)?,
                case,
            )?,
            None => self.by_conduct(program.run(&case.input, limits)?, case),
        };
        if !trial.passed() {
            return Ok(trial);
        }
        let (case, outcome) = (&trial.case, &trial.outcome);
        // An interactor that writes nothing for a checker has had the last word.
        let is_settled =
            self.needs_no_answers() || (self.is_interactive() && outcome.stdout.trim().is_empty());
        let is_right = match (&self.checker, &case.expected) {
            (Some(checker), expected) if expected.is_some() || self.needs_no_answers() => {
                let ruling = self.ask(checker, case, &outcome.stdout)?;
                trial.ruling.insert((Title::Checker, ruling)).1.word == Word::Right
            }
            (None, _) if is_settled => true,
            (None, Some(expected)) => {
                trial.ruling = None;
                self.comparison.is_same(expected, &outcome.stdout)
            }
            _ => return Ok(trial),
        };
        let verdict = if is_right { Verdict::Accepted } else { Verdict::WrongAnswer };
        Ok(Trial { verdict, is_compared: true, ..trial })
    }

    fn ask(&self, checker: &Program, case: &Case, actual: &str) -> Result<Ruling> {
        checker::check(checker, case, actual, Limits { start: self.limits.start, ..Limits::HELPER })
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
        let &Judge { limits, comparison, several_answers, .. } = self;
        let (is_compared, needs_large_stack, ruling, dialogue) = Default::default();
        Trial {
            case,
            verdict,
            outcome,
            is_compared,
            needs_large_stack,
            dialogue,
            limits,
            comparison,
            several_answers,
            ruling,
        }
    }

    /// Whoever fails first is to blame, as the other then finds its input closed.
    fn after_dialogue(&self, dialogue: Dialogue, case: Case) -> Result<Trial> {
        let Dialogue { program, interactor, interactor_ended_first, transcript } = dialogue;
        let mut trial = self.by_conduct(program, case);
        // A program cannot help waiting for an interactor that hangs.
        let has_hung = trial.is_deadlock() && matches!(interactor.ending, Ending::TimedOut { .. });
        if trial.passed() || interactor_ended_first || has_hung {
            let ruling = Ruling::of("INTERACTOR", &trial.case, &interactor)
                .map_err(|error| anyhow!("{error}{}", excerpt(Title::Dialogue, &transcript)))?;
            let is_unheard = transcript.is_empty() && interactor_ended_first;
            let what = pick("ended before any talk", "やり取りを始める前に終了しました");
            ensure!(
                ruling.word == Word::Right || !is_unheard,
                checker::own_failure("INTERACTOR", &trial.case, what, &ruling.message)
            );
            if ruling.word != Word::Right {
                (trial.verdict, trial.is_compared) = (Verdict::WrongAnswer, true);
            }
            trial.ruling = Some((Title::Interactor, ruling));
        }
        Ok(Trial { dialogue: Some(transcript), ..trial })
    }
}
