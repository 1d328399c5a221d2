//! What more can be learnt of a failure: its growth, or its cause and its neighbours.

use anyhow::Result;
use itertools::chain;

use super::examiner::Examiner;
use super::finding::Finding;
use super::steps::Check;
use super::{growth, nearby};
use crate::why;

impl Check<'_> {
    /// The paragraphs to print under the failure.
    pub fn explain(
        &self,
        finding: &Finding,
        examiner: Option<&Examiner<'_>>,
    ) -> Result<Vec<String>> {
        let (&Check { problem, program, judge, .. }, trial) = (self, &finding.trial);
        if finding.is_slow() {
            if trial.dialogue.is_some() && trial.is_deadlock() {
                return Ok(Vec::new());
            }
            let growth =
                problem.format.as_ref().map(|format| growth::report(format, judge, program, trial));
            return Ok(chain(growth.transpose()?.flatten(), why::slowness(problem)).collect());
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
