//! From a program and a case to a verdict. Where the judge may run a program in another way than
//! we did, a failure gets a second try.

use std::sync::atomic::Ordering;
use std::time::Duration;

use anyhow::Result;
use judge_problem::Case;
use judge_problem::files::read_text;

use crate::build::{self, Purpose, in_pypy};
use crate::judge::Judge;
use crate::process::{Origin, Program};
use crate::trial::{Doubt, Trial, Verdict};

/// Programs that were accepted on PyPy often need up to this many times the limit in CPython.
pub const PYPY_GAIN: f64 = 20.0;

impl Judge {
    /// Runs `program` on `case`. An error is a helper's or the set-up's, and never the program's.
    pub fn trial(&self, program: &Program, case: Case) -> Result<Trial> {
        self.trial_within(program, case, self.limits().time)
    }

    /// Runs `program` on `case`, and lets a slow one go on until `overtime` to show what it needs.
    pub fn trial_within(&self, program: &Program, case: Case, overtime: Duration) -> Result<Trial> {
        let trial = match program.origin.as_deref() {
            Some(origin) if origin.source.language.is("rust") => {
                self.with_wrapping(program, origin, case, overtime)
            }
            Some(origin) if origin.site.language(&origin.source.language.name).has_pypy => {
                self.in_either_python(program, origin, case, overtime)
            }
            _ => self.on_either_stack(program, case, overtime),
        }?;
        Ok(Trial { doubt: trial.doubt.clone().or_else(|| self.doubt(&trial)), ..trial })
    }

    /// Our build of Rust stops at an overflow, where the judge's lets the number wrap.
    fn with_wrapping(
        &self,
        program: &Program,
        origin: &Origin,
        case: Case,
        time: Duration,
    ) -> Result<Trial> {
        let first = self.on_either_stack(program, case, time)?;
        let stderr = &first.outcome.stderr;
        let has_overflowed =
            first.verdict == Verdict::RuntimeError && stderr.contains(" with overflow\n");
        let is_nearly_in_time = first.verdict == Verdict::TimeLimit
            && first.outcome.code().is_some()
            && first.outcome.time < self.limits().time * 2;
        let asks_for_the_build =
            |text: String| text.contains("debug_assert") || text.contains("atcoder)");
        let may_differ =
            !first.passed() && read_text(&origin.source.path).is_ok_and(asks_for_the_build);
        let build = || build::source(&origin.source, origin.site, Purpose::Plain).ok();
        let plain = (has_overflowed || is_nearly_in_time || may_differ)
            .then(|| origin.second.get_or_init(build));
        let Some(Some(plain)) = plain else { return Ok(first) };
        let second = self.on_either_stack(&plain.with(&program.args), first.case, time)?;
        Ok(Trial { overflow: has_overflowed.then_some(first.outcome.stderr), ..second })
    }

    /// What is too slow in CPython can be submitted to PyPy.
    fn in_either_python(
        &self,
        program: &Program,
        origin: &Origin,
        case: Case,
        time: Duration,
    ) -> Result<Trial> {
        let (limit, pypy) = (self.limits().time, || in_pypy(&origin.source, origin.site));
        let in_pypy_now = |case| {
            let build = || build::source(&pypy()?, origin.site, Purpose::Helping).ok();
            let second = origin.second.get_or_init(build).as_ref()?;
            let trial = self.on_either_stack(second, case, time).ok()?;
            // A crash there may be PyPy's own.
            let has_crashed = matches!(trial.verdict, Verdict::RuntimeError | Verdict::MemoryLimit);
            (!has_crashed).then_some(Trial { is_in_pypy: true, ..trial })
        };
        if origin.needs_second.load(Ordering::Relaxed)
            && let Some(trial) = in_pypy_now(case.clone())
        {
            return Ok(trial);
        }
        // PyPy gets the overtime.
        let is_left_to_pypy = time > limit && program.is_cpython() && pypy().is_some();
        let first =
            self.on_either_stack(program, case, if is_left_to_pypy { limit } else { time })?;
        let has_been_quick = origin.has_been_quick.fetch_or(first.passed(), Ordering::Relaxed);
        let is_computing = first.outcome.cpu > first.outcome.time / 2;
        if first.verdict != Verdict::TimeLimit
            || self.is_hurried()
            || !is_computing
            || !program.is_cpython()
        {
            return Ok(first);
        }
        if let Some(trial) = in_pypy_now(first.case.clone()) {
            origin.needs_second.fetch_or(trial.verdict != Verdict::TimeLimit, Ordering::Relaxed);
            return Ok(trial);
        }
        let is_in_reach = match first.outcome.code() {
            Some(_) => first.outcome.time <= limit.mul_f64(PYPY_GAIN),
            None => !(has_been_quick && is_tiny(&first.case.input)),
        };
        // A user who gives a time limit has said what this machine may take.
        let doubt =
            (is_in_reach && !self.problem.is_given("timeout")).then_some(Doubt::SlowInterpreter);
        Ok(Trial { doubt, ..first })
    }
}

/// On so little, only a loop with no end runs out of time, or a table that is made for any input.
fn is_tiny(input: &str) -> bool {
    let is_small = |word: &str| word.parse::<i128>().map_or(word.len() <= 10, |it| it.abs() <= 10);
    input.len() <= 60 && input.split_ascii_whitespace().all(is_small)
}
