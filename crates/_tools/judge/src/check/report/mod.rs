//! What a check prints at its end: the failure, its cause, and what was run.

mod growth;
mod neighbours;
mod save;
mod summary;

use std::path::Path;

use anyhow::{Context, Result};
use judge_lang::pick;
use judge_problem::say;
use judge_runner::{DOUBTFUL, Reference};

pub use self::save::case_name;
use self::summary::Summary;
use super::examiner::{Examiner, Subject};
use super::finding::{Fault, Finding};
use crate::why::{self, Hint};

/// Saves a failure as `name`, or after Ctrl-C in the cache. Gives the exit status.
pub fn show(
    subject: Subject<'_>,
    examiner: Option<&Examiner<'_>>,
    finding: Option<Finding>,
    name: Option<&Path>,
) -> Result<u8> {
    let Subject { problem, record, .. } = subject;
    let references = examiner.iter().flat_map(|it| &it.reference).flat_map(Reference::names);
    let summary = Summary { problem, record, references: references.collect() };
    let Some(mut finding) = finding else {
        say!("{}", summary.of_success());
        return Ok(0);
    };
    let growth = record.until_interrupt(|| growth::estimate(subject, &mut finding))?;
    say!("\n{finding}");
    let hints = record.until_interrupt(|| hints(subject, examiner, &finding));
    let in_the_cache = || record.was_interrupted().then(save::in_the_cache);
    let place = name.map(|name| Ok(name.into())).or_else(in_the_cache);
    let saved = place.map(|place| save::save(&finding.trial.case, &place?));
    growth.into_iter().chain(hints?).flatten().for_each(|line| say!("{line}\n"));
    say!("{}", summary.of_failure());
    let failed = pick("the case was not saved", "ケースを保存できませんでした");
    let saved = saved.transpose().context(failed)?;
    let advice = save::advice(problem, &finding, saved.is_some());
    saved.into_iter().chain(advice).for_each(|line| say!("{line}"));
    Ok(if finding.is_sure() { 1 } else { DOUBTFUL })
}

/// The cause of a failure, and the number that it hangs on.
fn hints(
    subject: Subject<'_>,
    examiner: Option<&Examiner<'_>>,
    finding: &Finding,
) -> Result<Option<String>> {
    // Any other fault has been told with its line.
    let lacks_a_cause =
        matches!(finding.fault, Fault::Verdict | Fault::Overflow(Hint { line: None, .. }));
    if !lacks_a_cause || finding.is_slow() {
        return Ok(None);
    }
    let cause = why::cause(subject.problem, subject.program, subject.judge, &finding.trial)?;
    let unsteady = pick(
        "the result differs from run to run. Look for random numbers, or for the order of a set or a hash table.",
        "同じ入力でも、実行するたびに結果が変わります。乱数や、set やハッシュテーブルの順序に頼っていないか確かめてください。",
    );
    let cause = cause.or_else(|| finding.is_unsteady.then(|| unsteady.into())).map(why::line);
    let neighbours = examiner.map(|examiner| neighbours::that_pass(examiner, finding));
    Ok(cause.into_iter().chain(neighbours.transpose()?.flatten()).reduce(|a, b| a + "\n" + &b))
}
