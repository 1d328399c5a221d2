//! The one number that a failure hangs on.

use anyhow::Result;
use itertools::{Itertools, iproduct};
use judge_lang::{pick, tr};
use judge_problem::Case;

use crate::check::examiner::{Examined, Examiner, Manner};
use crate::check::finding::Finding;
use crate::check::schedule::{Allowance, BRIEFLY};

/// With more values, no single one stands out.
const MOST_VALUES: usize = 8;
const AT_A_GLANCE: Manner =
    Manner { allowance: Allowance::Hurried(BRIEFLY), is_thorough: false, runs_if_refused: false };

/// As in "It fails for N = 3980, passes for 3979 and 3981." A failure that also hangs on another
/// number, as when two are equal, gets no such line. Nor does one element of a row.
pub fn that_pass(examiner: &Examiner<'_>, finding: &Finding) -> Result<Option<String>> {
    let (problem, input) = (examiner.subject.problem, &finding.trial.case.input);
    let words = input.split_inclusive([' ', '\n']).take(MOST_VALUES + 1).collect_vec();
    let is_telling = finding.is_sure() && !finding.is_unsteady && examiner.knows_answers();
    let is_usable = is_telling && words.len() <= MOST_VALUES && problem.unenforced().is_empty();
    let format = problem.format.as_ref().filter(|_| is_usable);
    let Some(data) = format.and_then(|it| it.read(input).ok()) else { return Ok(None) };
    let numbers = words.iter().map(|word| word.trim().parse::<i64>().map(i128::from).ok());
    let mut passing = Vec::new();
    for ((at, from), step) in iproduct!(numbers.clone().enumerate(), [-1, 1]) {
        let Some(from) = from else { continue };
        let changed = words[at].replace(words[at].trim(), &(from + step).to_string());
        let input = [&words[..at], &[&changed], &words[at + 1..]].concat().concat();
        let case = Case { name: String::new(), input, expected: None };
        if examiner.legality.objection(&case.input)?.is_none()
            && let Examined::Right = examiner.examine(case, AT_A_GLANCE)?
        {
            passing.push((from, from + step));
        }
    }
    let from = passing.iter().map(|pair| pair.0).all_equal_value().ok();
    let is_alone = from.is_some() && numbers.filter(|&number| number == from).count() == 1;
    let mut singles = (0..data.columns.len()).filter(|&var| data.len(var) == 1);
    let var = singles
        .find(|&var| data.model.vars[var].word().is_none() && Some(data.value(var, 0)) == from);
    let name = var.map(|var| data.label(var, 0)).filter(|name| is_alone && !name.contains('_'));
    let others = passing.iter().map(|pair| pair.1).join(pick(" and ", " と "));
    Ok(name.zip(from).map(|(name, from)| {
        tr!(
            "It fails for {name} = {from}, passes for {others}.",
            "{name} = {from} では失敗しますが、{others} では通ります。"
        )
    }))
}
