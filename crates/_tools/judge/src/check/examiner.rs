//! Tries the program on an input that we made, beside the reference.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use anyhow::Result;
use judge_lang::tr;
use judge_runner::{
    Answer, Case, Judge, Legality, Problem, Program, Reference, Role, Start, Trial, Verdict,
};

use super::cores::Cores;
use super::finding::{Doubt, Finding};
use super::tally::Tally;

/// The reference is tried on the samples that are this short, for this long.
const SHORT_SAMPLE: usize = 2000;
pub const BRIEFLY: Duration = Duration::from_millis(500);
/// After this many failures that a fresh process does not repeat, Python is forked no more.
const MOST_FALSE_ALARMS: usize = 3;

/// A program, and all that it is tried with.
pub struct Examiner<'a> {
    pub problem: &'a Problem,
    pub program: &'a Program,
    pub judge: &'a Judge,
    pub tally: &'a Tally,
    pub cores: Cores,
    pub legality: Legality,
    pub reference: Option<Reference>,
    /// A sample to which the reference gives a wrong answer.
    wrong_sample: Option<String>,
    /// Whether there are samples, and each has a real answer.
    needs_an_answer: bool,
    /// Whether the reference has answered any sample.
    pub has_answered: bool,
    forking: Judge,
    false_alarms: AtomicUsize,
}

/// When an input is skipped.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Skip {
    /// If the reference crashes on it.
    IfRefused,
    /// Also if either program needs more than the time that is given.
    IfRefusedOrSlow,
    /// A brute force may refuse every large input, and the program must still be timed on them.
    Never,
}

impl<'a> Examiner<'a> {
    pub fn new(
        problem: &'a Problem,
        program: &'a Program,
        judge: &'a Judge,
        tally: &'a Tally,
        samples: &[Case],
    ) -> Result<Self> {
        let wants_answers = !judge.needs_no_answers() || problem.has(Role::Ref);
        let mut examiner = Examiner {
            problem,
            program,
            judge,
            tally,
            cores: Cores::for_programs_of(problem.settings.memory),
            legality: Legality::of(problem)?,
            reference: if wants_answers { Reference::of(problem)? } else { None },
            wrong_sample: None,
            needs_an_answer: !judge.is_interactive()
                && samples.iter().any(|sample| sample.expected.is_some())
                && !samples.iter().any(has_no_real_answer),
            has_answered: false,
            forking: judge.starting(Start::Forked),
            false_alarms: AtomicUsize::new(0),
        };
        if problem.has(Role::Ref) || !problem.is_solved_in_rust() {
            examiner.try_the_reference(samples)?;
        }
        if problem.is_its_own_reference() {
            tally.warn(tr!(
                "The reference is the program itself, so it was not used.",
                "比較用の解が解答と同じファイルなので、使っていません。"
            ));
        }
        Ok(examiner)
    }

    fn try_the_reference(&mut self, samples: &[Case]) -> Result<()> {
        let has_one_answer =
            !self.problem.settings.several_answers || self.problem.has(Role::Checker);
        let is_usable =
            |sample: &&Case| sample.expected.is_some() && sample.input.len() <= SHORT_SAMPLE;
        for sample in samples.iter().filter(is_usable) {
            if self.legality.objection(&sample.input)?.is_some() {
                continue;
            }
            let answer = match self.answer(sample, &self.forking, BRIEFLY)? {
                Some(Answer::Known(answer, _)) => answer,
                Some(Answer::Crashed(_)) => continue,
                _ => break,
            };
            self.has_answered = true;
            let is_log = self.judge.is_interactive() && answer.trim().is_empty();
            if has_one_answer && !is_log && !self.judge.accepts(sample, &answer)? {
                self.wrong_sample = Some(sample.name.clone());
                self.tally.note_wrong_reference(&sample.name);
                break;
            }
        }
        Ok(())
    }

    /// Whether a wrong answer to a new input would be noticed.
    pub fn knows_answers(&self) -> bool {
        self.reference.is_some() || self.judge.needs_no_answers()
    }

    /// The doubt about every input that is made from `input.txt`.
    pub fn unenforced(&self) -> Option<Doubt> {
        let lines = self.problem.unenforced();
        (!lines.is_empty()).then(|| Doubt::Unenforced(lines.to_vec()))
    }

    /// The judge for many tries. What it finds must be [repeated](Self::repeat).
    pub fn quick_judge(&self) -> &Judge {
        if self.false_alarms.load(Ordering::Relaxed) < MOST_FALSE_ALARMS {
            &self.forking
        } else {
            self.judge
        }
    }

    pub fn answer(&self, case: &Case, judge: &Judge, time: Duration) -> Result<Option<Answer>> {
        self.reference.as_ref().map(|reference| reference.answer(case, judge, time)).transpose()
    }

    /// A quick trial, with the reference's answer if that comes within `time`. `None` if skipped.
    pub fn examine(&self, mut case: Case, time: Duration, skip: Skip) -> Result<Option<Finding>> {
        let hurried = (skip == Skip::IfRefusedOrSlow).then(|| self.quick_judge().with_time(time));
        let judge = hurried.as_ref().unwrap_or(self.quick_judge());
        let (start, mut is_refused) = (Instant::now(), false);
        match self.answer(&case, judge, time)? {
            Some(Answer::Known(answer, _)) => case.expected = Some(answer),
            Some(Answer::Crashed(account)) => {
                self.tally.count_refused(&case, account);
                if skip != Skip::Never {
                    return Ok(None);
                }
                is_refused = true;
            }
            _ if hurried.is_some() && start.elapsed() >= time => return Ok(None),
            _ => {}
        }
        let trial = judge.trial(self.program, case)?;
        if hurried.is_some() && trial.verdict == Verdict::TimeLimit {
            return Ok(None);
        }
        self.tally.count_made_up(&trial);
        let doubt = match trial.verdict {
            Verdict::RuntimeError if is_refused => Some(Doubt::BothCrash),
            _ => self.doubt_of_the_answer(&trial),
        };
        Ok(Some(Finding { doubt, ..Finding::sure(trial) }))
    }

    /// For a trial whose expected answer is the reference's.
    pub fn doubt_of_the_answer(&self, trial: &Trial) -> Option<Doubt> {
        let rests_on_it = trial.verdict == Verdict::WrongAnswer && trial.is_compared;
        let has_given_up = self.needs_an_answer && has_no_real_answer(&trial.case);
        let doubt = self.wrong_sample.clone().map(Doubt::WrongReference);
        doubt.or(has_given_up.then_some(Doubt::NoAnswer)).filter(|_| rests_on_it)
    }

    /// The same where there is no hurry, if it fails.
    pub fn failure_on(&self, case: Case) -> Result<Option<Finding>> {
        let found = self.examine(case, Reference::usual_time(self.judge), Skip::IfRefused)?;
        Ok(found.filter(|found| !found.trial.passed()))
    }

    /// Runs a failure again, alone and in fresh processes, as the judge would.
    pub fn repeat(&self, first: Finding) -> Result<Option<Finding>> {
        let mut case = first.trial.case.clone();
        if case.expected.is_some() {
            match self.answer(&case, self.judge, Reference::usual_time(self.judge))? {
                Some(Answer::Known(answer, _)) => case.expected = Some(answer),
                Some(Answer::Crashed(_)) => return Ok(None),
                _ => {}
            }
        }
        let trial = self.judge.timed_trial(self.program, case)?;
        self.tally.count_made_up(&trial);
        if !trial.passed() {
            return Ok(Some(Finding { trial, ..first }));
        }
        // A program that fails only now and then has still failed, unless the way that we ran it
        // may be the cause.
        let was_fair = first.trial.outcome.start == Start::Fresh
            && first.trial.case.expected == trial.case.expected
            && (first.trial.verdict == Verdict::RuntimeError || first.trial.answers().is_some());
        if !was_fair && !first.is_slow() {
            self.false_alarms.fetch_add(1, Ordering::Relaxed);
        }
        Ok(was_fair.then_some(first))
    }

    /// A quick trial of an input that fits `input.txt`. `None` if a validator or the reference refuses.
    pub fn trial_on(&self, input: String) -> Result<Option<Trial>> {
        if self.legality.programs_objection(&input)?.is_some() {
            return Ok(None);
        }
        let case = Case { name: String::new(), input, expected: None };
        Ok(self.examine(case, BRIEFLY, Skip::IfRefused)?.map(|found| found.trial))
    }
}

fn has_no_real_answer(case: &Case) -> bool {
    let is_nan = |word: &str| word.trim_start_matches('-').eq_ignore_ascii_case("nan");
    case.expected.as_ref().is_some_and(|answer| answer.split_whitespace().all(is_nan))
}
