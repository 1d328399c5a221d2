//! Tries the program on one input, in every way that can show a fault.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use anyhow::Result;
use judge_inputs::{Likeness, likeness};
use judge_lang::tr;
use judge_problem::{Case, Problem, Role};
use judge_runner::{Answer, Judge, Legality, Program, Reference, Start, Trial, Verdict, build};

use super::cores;
use super::finding::{Fault, Finding, Reservation};
use super::record::Record;
use super::schedule::Allowance;
use crate::why;

/// A slow program that runs alone may go on for this long, to show what it needs.
const OVERTIME: Duration = Duration::from_secs(2);
/// A failure may show only now and then, so it gets this many runs, or this long, to repeat.
const TO_REPEAT: (usize, Duration) = (30, Duration::from_secs(3));
const QUICK_ENOUGH_TO_RUN_TWICE: Duration = Duration::from_millis(500);
/// After this many failures that a fresh process does not repeat, no runtime is kept warm.
const MOST_FALSE_ALARMS: usize = 3;

/// The program that is checked.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub problem: &'a Problem,
    pub program: &'a Program,
    pub judge: &'a Judge,
    pub record: &'a Record,
    /// From then on, little more is done to explain a failure.
    pub end: Instant,
}

/// A program, and all that it is tried with.
pub struct Examiner<'a> {
    pub subject: Subject<'a>,
    /// How many programs run at once.
    pub cores: usize,
    pub legality: Legality,
    pub reference: Option<Reference>,
    pub samples: Vec<Case>,
    pub sample_inputs: Vec<String>,
    checked: OnceLock<Option<Program>>,
    warm: Judge,
    false_alarms: AtomicUsize,
}

/// How an input is examined.
#[derive(Clone, Copy)]
pub struct Manner {
    pub allowance: Allowance,
    /// Whether to run the checked build too, and the program a second time.
    pub is_thorough: bool,
    /// A brute force may refuse every large input, and the program must still be timed on them.
    pub runs_if_refused: bool,
}

pub enum Examined {
    /// The answer was compared, and is right.
    Right,
    /// Nothing went wrong, but the reference crashed or there was no answer.
    Uncompared,
    Failed(Box<Finding>),
    /// A hurried run did not end.
    PutOff,
}

impl Subject<'_> {
    pub fn overtime(self) -> Duration {
        self.judge.limits().time + OVERTIME
    }

    /// What one trial shows by itself.
    pub fn fault_in(self, trial: Trial) -> Option<Finding> {
        if !trial.passed() {
            return Some(Finding::new(trial, Fault::Verdict));
        }
        let overflow = trial.overflow.as_ref().and_then(|said| why::overflow(self.problem, said));
        if let Some(hint) = overflow.filter(|hint| self.is_harmful(hint, &trial)) {
            return Some(Finding::new(trial, Fault::Overflow(hint)));
        }
        trial.notes().into_iter().for_each(|note| self.record.note(note));
        None
    }

    /// A line that has once gone wrong and still given the right answer is not held against it.
    fn is_harmful(self, hint: &why::Hint, trial: &Trial) -> bool {
        let harmless = &mut self.record.counts().harmless_lines;
        harmless.extend(trial.is_compared.then_some(hint.line));
        !harmless.contains(&hint.line)
    }
}

impl<'a> Examiner<'a> {
    pub fn new(subject: Subject<'a>, samples: Vec<Case>) -> Result<Self> {
        let Subject { problem, judge, record, .. } = subject;
        let wants_answers = !judge.needs_no_answers() || problem.has(Role::Ref);
        let reference = if wants_answers { Reference::of(problem)? } else { None };
        if problem.is_its_own_reference() {
            record.counts().warnings.push(tr!(
                "The reference is the program itself, so it was not used.",
                "比較用の解が解答と同じファイルなので、使っていません。"
            ));
        }
        if let Some(sample) = judge.reference_differs_on() {
            record.counts().warnings.push(tr!(
                "The reference's answer to {sample} is not the sample's.",
                "比較用の解の答えが、{sample} ではサンプルと違います。"
            ));
        }
        Ok(Examiner {
            subject,
            cores: cores::for_programs_of(problem.memory_limit()),
            legality: Legality::of(problem)?,
            reference,
            sample_inputs: samples.iter().map(|sample| sample.input.clone()).collect(),
            samples,
            checked: OnceLock::new(),
            warm: judge.starting(Start::Warm),
            false_alarms: AtomicUsize::new(0),
        })
    }

    /// Whether a wrong answer to a new input would be noticed.
    pub fn knows_answers(&self) -> bool {
        let judge = self.subject.judge;
        self.reference.is_some() || judge.needs_no_answers() || judge.has_standalone_checker()
    }

    /// The program as built with its language's checks. The first call builds it.
    pub fn checked(&self) -> Option<&Program> {
        let Subject { problem, judge, .. } = self.subject;
        let build = || (!judge.is_interactive()).then(|| build::checked(problem))?;
        self.checked.get_or_init(build).as_ref()
    }

    pub fn answer(&self, case: &Case, judge: &Judge, time: Duration) -> Result<Answer> {
        self.reference.as_ref().map_or(Ok(Answer::TooMuch), |it| it.answer(case, judge, time))
    }

    pub fn examine(&self, mut case: Case, manner: Manner) -> Result<Examined> {
        let Subject { program, record, .. } = self.subject;
        let (Allowance::Patient(time) | Allowance::Hurried(time)) = manner.allowance;
        // What a warm runtime finds must be repeated in a fresh one.
        let is_trusted = self.false_alarms.load(Relaxed) < MOST_FALSE_ALARMS;
        let usual = if is_trusted { &self.warm } else { self.subject.judge };
        let is_hurried = manner.allowance == Allowance::Hurried(time)
            && time < usual.limits().time
            && !usual.is_interactive();
        let hurried = is_hurried.then(|| usual.with_time(time));
        let judge = hurried.as_ref().unwrap_or(usual);
        let (start, mut is_refused) = (Instant::now(), false);
        match self.answer(&case, judge, time)? {
            Answer::Known(answer, _) => case.expected = Some(answer),
            Answer::Crashed(account) => {
                record.count_refused(&case.input, account);
                is_refused = true;
            }
            Answer::TooMuch if is_hurried && start.elapsed() >= time => {
                return Ok(Examined::PutOff);
            }
            Answer::TooMuch => {}
        }
        if is_refused && !manner.runs_if_refused {
            return Ok(Examined::Uncompared);
        }
        let trial = judge.trial(program, case)?;
        if is_hurried && trial.verdict == Verdict::TimeLimit {
            return Ok(Examined::PutOff);
        }
        if trial.may_both_be_rounded() {
            return Ok(Examined::Uncompared);
        }
        record.count_generated(&trial);
        let passed = if trial.is_compared { Examined::Right } else { Examined::Uncompared };
        let Some(mut found) = self.look_into(trial, manner.is_thorough)? else { return Ok(passed) };
        let is_a_crash = found.can_shrink() && found.trial.verdict != Verdict::WrongAnswer;
        found.doubt = (is_refused && is_a_crash).then_some(Reservation::BothCrash);
        self.hold_to_the_reference(&mut found);
        Ok(Examined::Failed(Box::new(found)))
    }

    /// The fault that `trial` shows, or that more runs of its input do.
    pub fn look_into(&self, trial: Trial, is_thorough: bool) -> Result<Option<Finding>> {
        let Subject { problem, program, judge, record, .. } = self.subject;
        if !trial.passed() || trial.overflow.is_some() {
            return Ok(self.subject.fault_in(trial));
        }
        let limits = why::limits(judge);
        if let Some(checked) = (is_thorough || !trial.is_compared).then(|| self.checked()).flatten()
            && let Some(hint) = why::undefined(problem, &checked.run(&trial.case.input, limits)?)
        {
            let is_new = !record.counts().harmless_lines.contains(&hint.line);
            if self.subject.is_harmful(&hint, &trial) {
                return Ok(Some(Finding::new(trial, Fault::Undefined(hint.text))));
            } else if is_new {
                record.note(tr!(
                    "note: the answer to {} is right, but only by luck: {}",
                    "注: {} では正解ですが、未定義動作があります。{}",
                    trial.case.name,
                    hint.text
                ));
            }
        }
        if trial.outcome.time > QUICK_ENOUGH_TO_RUN_TWICE {
            return Ok(self.subject.fault_in(trial));
        }
        // Warm runs share what a fresh process draws anew, such as the order of a set.
        if is_thorough && trial.is_compared && trial.outcome.start == Start::Warm {
            let fresh = self.subject.fault_in(judge.trial(program, trial.case)?);
            return Ok(fresh.map(|found| Finding { is_unsteady: true, ..found }));
        }
        if is_thorough && !trial.is_compared && self.has_one_answer() {
            let again = judge.trial(program, trial.case.clone())?;
            let first = Case { expected: Some(trial.outcome.stdout.clone()), ..again.case };
            if again.verdict == Verdict::Accepted
                && !judge.accepts(&first, &again.outcome.stdout)?
            {
                let found = Finding::new(trial, Fault::TwoAnswers(again.outcome.stdout));
                return Ok(Some(Finding { is_unsteady: true, ..found }));
            }
        }
        Ok(self.subject.fault_in(trial))
    }

    fn has_one_answer(&self) -> bool {
        let Subject { problem, judge, .. } = self.subject;
        let settings = &problem.settings;
        !(settings.several_answers || problem.has(Role::Checker) || judge.is_interactive())
            && settings.tolerance.is_none()
            && judge.reference_differs_on().is_none()
    }

    /// For a failure whose expected answer is only the reference's, and so may be doubted.
    pub fn hold_to_the_reference(&self, Finding { trial, doubt, .. }: &mut Finding) {
        let judge = self.subject.judge;
        trial.is_held_to_a_reference = trial.case.expected.is_some();
        let rests_on_it = trial.verdict == Verdict::WrongAnswer && trial.is_compared;
        if !rests_on_it || trial.case.expected.is_none() || judge.has_standalone_checker() {
            return;
        }
        let has_given_up = has_no_real_answer(&trial.case)
            && !judge.is_interactive()
            && self.samples.iter().any(|sample| sample.expected.is_some())
            && !self.samples.iter().any(has_no_real_answer);
        let sample = judge.reference_differs_on().filter(|_| trial.doubt.is_none());
        let wrong = sample.map(|sample| Reservation::WrongReference(sample.into()));
        *doubt = wrong.or(has_given_up.then_some(Reservation::NoAnswer));
    }

    pub fn likeness(&self, input: &str) -> Option<Likeness> {
        likeness(self.subject.problem.format.as_ref()?, &self.sample_inputs, input)
    }

    /// The doubt about an input that is made from the format, unless it is known to be legal.
    pub fn doubt_of_the_input(&self, input: &str) -> Option<Reservation> {
        let problem = Some(self.subject.problem).filter(|it| !it.unenforced().is_empty())?;
        let likeness = self.likeness(input);
        let doubt = Reservation::unenforced(problem, likeness.is_some());
        likeness.is_none_or(|it| !it.is_legal).then_some(doubt)
    }

    /// Runs a failure again, alone and in fresh processes, as the judge would.
    pub fn repeat(&self, first: Finding) -> Result<Option<Finding>> {
        let Subject { program, judge, record, .. } = self.subject;
        let mut case = first.trial.case.clone();
        if case.expected.is_some() && first.can_shrink() {
            match self.answer(&case, judge, Reference::usual_time(judge))? {
                Answer::Known(answer, _) => case.expected = Some(answer),
                Answer::Crashed(_) => return Ok(None),
                Answer::TooMuch => {}
            }
        }
        let (start, (most, time)) = (Instant::now(), TO_REPEAT);
        let runs = 0..if first.can_shrink() { most } else { 1 };
        for run in runs.take_while(|&run| run == 0 || start.elapsed() < time) {
            let trial = judge.trial_within(program, case.clone(), self.subject.overtime())?;
            record.count_generated(&trial);
            if let Some(Finding { mut trial, fault, .. }) =
                self.look_into(trial, first.fault != Fault::Verdict)?
            {
                trial.is_held_to_a_reference = first.trial.is_held_to_a_reference;
                let is_unsteady = first.is_unsteady || run > 0;
                return Ok(Some(Finding { trial, fault, is_unsteady, ..first }));
            }
        }
        let is_the_first = first.can_shrink() && self.false_alarms.fetch_add(1, Relaxed) == 0;
        if is_the_first && first.trial.outcome.start == Start::Fresh {
            record.note(tr!(
                "note: {} failed once, but never when it was run alone.",
                "注: {} で 1 度失敗しましたが、単独で実行すると再現しません。",
                case.name
            ));
        }
        Ok(None)
    }
}

fn has_no_real_answer(case: &Case) -> bool {
    let is_nan = |word: &str| word.trim_start_matches('-').eq_ignore_ascii_case("nan");
    case.expected.as_ref().is_some_and(|answer| answer.split_whitespace().all(is_nan))
}
