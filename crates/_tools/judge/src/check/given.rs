//! The cases that come from files, each with a line of its own.

use anyhow::Result;
use judge_lang::pick;
use judge_problem::files::name_of;
use judge_problem::{Case, caution, say};
use judge_runner::{Title, doubtful, excerpt, owes_an_answer};

use super::examiner::{Examiner, Subject};
use super::finding::Finding;

/// Runs them one at a time, and gives the surest failure with the shortest input. With an
/// `examiner`, a case that has no answer is run thoroughly.
pub fn run_each(
    subject: Subject<'_>,
    cases: Vec<Case>,
    examiner: Option<&Examiner<'_>>,
) -> Result<Option<Finding>> {
    let Subject { problem, program, judge, record, .. } = subject;
    let mut failures: Vec<Finding> = Vec::new();
    for case in cases {
        if !owes_an_answer(problem, &case)? {
            let why =
                pick("left out, as not legal on the judge", "ジャッジの制約外なので実行しません");
            say!("--  {:29}  {}: {why}", "", case.name);
            continue;
        }
        // One long wait is enough to learn how slow the program is.
        let has_waited = failures.iter().any(|it| it.is_slow() && it.is_sure());
        let time = if has_waited { judge.limits().time } else { subject.overtime() };
        let trial = record.until_interrupt(|| judge.trial_within(program, case, time))?;
        let Some(trial) = trial else { break };
        record.time(&trial).given.push(trial.is_compared);
        let (cost, name) = (trial.outcome.cost(), &trial.case.name);
        if trial.passed() && !trial.is_compared {
            let why = pick("there is no answer to compare with", "比べる答えがありません");
            say!("??  {cost}  {name}: {why}\n{}", excerpt(Title::Actual, &trial.outcome.stdout));
        } else if trial.doubt.is_some() {
            say!("??  {cost}  {name}: {}", doubtful());
        } else {
            let message = trial.message().map(|text| format!(": {text}")).unwrap_or_default();
            say!("{:3} {cost}  {name}{message}", trial.verdict);
        }
        let format = problem.format.as_ref().filter(|_| !problem.has_own_flags());
        if let Some(Err(error)) = format.map(|format| format.check(&trial.case.input)) {
            let file = name_of(&problem.format_file);
            caution!(
                "warning: {name} does not fit {file}: {error}",
                "警告: {name} は {file} に合いません: {error}"
            );
        }
        failures.extend(match examiner.filter(|_| !trial.is_compared) {
            Some(examiner) => examiner.look_into(trial, true)?,
            None => subject.fault_in(trial),
        });
    }
    // Among TLEs, only the first was timed.
    let length = |it: &Finding| if it.is_slow() { 0 } else { it.trial.case.input.len() };
    Ok(failures.into_iter().min_by_key(|failure| (failure.rank(), length(failure))))
}
