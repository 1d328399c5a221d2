//! What more can be learnt of a failure: its growth, or its cause and its neighbours.

use anyhow::Result;
use itertools::chain;
use judge_runner::Outcome;

use super::examiner::Examiner;
use super::finding::{Doubt, Finding};
use super::steps::Check;
use super::{growth, nearby};
use crate::why;

/// Programs that were accepted on PyPy often need up to this many times the limit in CPython.
const PYPY_GAIN: f64 = 20.0;

impl Check<'_> {
    /// How a slow program's time grows. That may show that the interpreter is to blame.
    pub fn time(&self, finding: &mut Finding) -> Result<Option<String>> {
        let (&Check { problem, program, judge, .. }, trial) = (self, &finding.trial);
        if !finding.is_slow() || trial.dialogue.is_some() && trial.is_deadlock() {
            return Ok(None);
        }
        let growth =
            problem.format.as_ref().map(|format| growth::report(format, judge, program, trial));
        let growth = growth.transpose()?.flatten();
        let Outcome { time, cpu, .. } = trial.outcome;
        let needed = match trial.outcome.code() {
            Some(0) => Some(time.as_secs_f64()),
            _ => growth.as_ref().and_then(|growth| growth.estimate),
        };
        let is_near =
            needed.is_some_and(|needed| needed <= judge.limits().time.as_secs_f64() * PYPY_GAIN);
        // A user who gives `TIMEOUT` has said what this machine may take.
        let is_the_judges_limit = problem.given.iter().all(|(key, _)| key != "timeout");
        if is_near
            && cpu > time / 2
            && is_the_judges_limit
            && why::is_run_by_cpython(problem)
            && self.tally.is_made_up(&trial.case)
        {
            finding.doubt.get_or_insert(Doubt::SlowInterpreter);
        }
        Ok(growth.map(|growth| growth.text))
    }

    /// The paragraphs to print under the failure.
    pub fn explain(
        &self,
        finding: &Finding,
        examiner: Option<&Examiner<'_>>,
    ) -> Result<Vec<String>> {
        let (&Check { problem, program, judge, .. }, trial) = (self, &finding.trial);
        if finding.is_slow() {
            let is_stuck = trial.dialogue.is_some() && trial.is_deadlock();
            return Ok(Vec::from_iter(why::slowness(problem).filter(|_| !is_stuck)));
        }
        let uncut =
            finding.uncut_answers.as_ref().map(|answers| answers.each_ref().map(String::as_str));
        let mut cause = why::cause(problem, program, judge, trial, uncut)?;
        let mut neighbours = None;
        if let Some(examiner) = examiner.filter(|_| !trial.may_be_another_answer()) {
            if cause.is_none() {
                cause = nearby::swapped_sides(examiner, trial)?;
            }
            if finding.doubt.is_none() && examiner.unenforced().is_none() {
                neighbours = nearby::passing_neighbours(examiner, trial)?;
            }
        }
        let lines: String =
            chain(cause.map(why::line), neighbours).map(|line| line + "\n").collect();
        Ok(Vec::from_iter((!lines.is_empty()).then_some(lines)))
    }
}
