//! The cases that come from files, each with a line of its own.

use anyhow::Result;
use judge_runner::say;
use judge_runner::{Case, Judge, Problem, Program, Trial, Verdict, excerpt};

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
            say!("--  {:16}  {}: left out, as not legal on the judge", "", case.name);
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
        let is_compared = trial.case.expected.is_some() || judge.is_interactive();
        tally.count_given(&trial, is_compared);
        let (cost, name) = (trial.outcome.cost(), &trial.case.name);
        if trial.passed() && !is_compared {
            say!("??  {cost}  {name}: there is no answer to compare with");
            say!("{}", excerpt("actual", &trial.outcome.stdout));
        } else {
            let message = trial.message().map(|text| format!(": {text}")).unwrap_or_default();
            say!("{:3} {cost}  {name}{message}", trial.verdict);
        }
        let format = problem.format.as_ref().filter(|_| !problem.has_own_flags());
        if let Some(Err(error)) = format.map(|format| format.check(&trial.case.input)) {
            eprintln!("warning: {name} does not fit input.txt: {error}");
        }
        failures.extend(Some(trial).filter(|trial| !trial.passed()));
    }
    // Among TLEs, only the first was timed.
    let rank = |it: &Trial| (it.verdict != Verdict::TimeLimit).then_some(it.case.input.len());
    Ok(failures.into_iter().min_by_key(|it| rank(it).unwrap_or(usize::MAX)))
}
