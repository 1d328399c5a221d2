//! The one number that a failure hangs on.

use std::time::Instant;

use anyhow::Result;
use itertools::Itertools;
use judge_inputs::{Neighbour, neighbours};
use judge_lang::{pick, tr};
use judge_problem::Case;

use crate::check::examiner::{Examined, Examiner, Manner, Subject};
use crate::check::finding::Finding;
use crate::check::schedule::{Allowance, BRIEFLY};

/// With more values, no single one stands out.
const MOST_VALUES: usize = 12;
const AT_A_GLANCE: Manner =
    Manner { allowance: Allowance::Hurried(BRIEFLY), is_thorough: false, runs_if_refused: false };

/// As in "It fails for N = 3980, passes for 3979 and 3981." A failure that also hangs on another
/// number, as when two are equal, gets no such line. Nor does one element of a row.
pub fn that_pass(examiner: &Examiner<'_>, finding: &Finding) -> Result<Option<String>> {
    let (Subject { problem, end, .. }, failure) = (examiner.subject, &finding.trial);
    let values = failure.case.input.split_whitespace().take(MOST_VALUES + 1).collect_vec();
    let is_telling = finding.is_sure() && !finding.is_unsteady && examiner.knows_answers();
    let is_usable = is_telling && values.len() <= MOST_VALUES && problem.unenforced().is_empty();
    let Some(format) = problem.format.as_ref().filter(|_| is_usable) else { return Ok(None) };
    let mut passing: Vec<Neighbour> = Vec::new();
    for neighbour in neighbours(format, &failure.case.input) {
        if Instant::now() > end {
            return Ok(None);
        }
        let case = Case { name: String::new(), input: neighbour.text.clone(), expected: None };
        if examiner.legality.programs_objection(&case.input)?.is_none()
            && let Examined::Passed { is_compared: true } = examiner.examine(case, AT_A_GLANCE)?
        {
            passing.push(neighbour);
        }
    }
    let stands_alone = |first: &&Neighbour| {
        passing.iter().all(|other| other.name == first.name)
            && !first.name.contains('_')
            && values.iter().filter(|it| **it == first.from).count() <= 1
    };
    let Some(Neighbour { name, from, .. }) = passing.first().filter(stands_alone) else {
        return Ok(None);
    };
    let others = passing.iter().map(|neighbour| &neighbour.to).join(pick(" and ", " と "));
    Ok(Some(tr!(
        "It fails for {name} = {from}, passes for {others}.",
        "{name} = {from} では失敗しますが、{others} では通ります。"
    )))
}
