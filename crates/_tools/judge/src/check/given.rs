//! The cases that come from files, each with a line of its own.

use anyhow::Result;
use judge_lang::{pick, tr};
use judge_runner::say;
use judge_runner::{Case, Judge, Problem, Program, Title, Trial, Verdict, excerpt};

use super::tally::Tally;

/// Runs them one at a time, and gives the failure with the shortest input.
pub fn run_each(
    problem: &Problem,
    program: &Program,
    judge: &Judge,
    cases: Vec<Case>,
    tally: &Tally,
) -> Result<Option<Trial>> {
    let mut failures: Vec<Trial> = Vec::new();
    for case in cases {
        if !problem.owes_an_answer(&case)? {
            let why =
                pick("left out, as not legal on the judge", "ジャッジの制約外なので実行しません");
            say!("--  {:29}  {}: {why}", "", case.name);
            continue;
        }
        // One long wait is enough to learn how slow the program is.
        let trial = if failures.iter().any(|failure| failure.verdict == Verdict::TimeLimit) {
            judge.trial(program, case)?
        } else {
            judge.timed_trial(program, case)?
        };
        if trial.outcome.never_started() {
            return Ok(Some(trial));
        }
        tally.count_given(&trial);
        let (cost, name) = (trial.outcome.cost(), &trial.case.name);
        if trial.passed() && !trial.is_compared {
            say!(
                "??  {cost}  {name}: {}",
                pick("there is no answer to compare with", "比べる答えがありません")
            );
            say!("{}", excerpt(Title::Actual, &trial.outcome.stdout));
        } else {
            let message = trial.message().map(|text| format!(": {text}")).unwrap_or_default();
            say!("{:3} {cost}  {name}{message}", trial.verdict);
        }
        let format = problem.format.as_ref().filter(|_| !problem.has_own_flags());
        if let Some(Err(error)) = format.map(|format| format.check(&trial.case.input)) {
            eprintln!(
                "{}",
                tr!(
                    "warning: {name} does not fit input.txt: {error}",
                    "警告: {name} は input.txt に合いません: {error}"
                )
            );
        }
        failures.extend(Some(trial).filter(|trial| !trial.passed()));
    }
    // What is sure comes first. Among TLEs, only the first was timed.
    let rank = |failure: &Trial| {
        let length = if failure.verdict == Verdict::TimeLimit {
            usize::MAX
        } else {
            failure.case.input.len()
        };
        (failure.may_be_another_answer(), length)
    };
    Ok(failures.into_iter().min_by_key(rank))
}
