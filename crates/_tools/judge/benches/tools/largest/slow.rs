//! Shows that each `examples/*_slow.rs` is right, and that the generated inputs reject it anyway.

use anyhow::{Result, bail, ensure};
use itertools::iproduct;
use judge_problem::{Case, Problem};
use judge_runner::build::{self, Purpose};
use judge_runner::{Judge, Program, Verdict};

use super::Inputs;

const SMALL_SIZES: [u32; 5] = [1, 2, 3, 4, 6];
const SEEDS_A_SIZE: u64 = 14;
/// It gets this many times the limit, so that it would fail on a faster judge too.
const ALLOWANCE: u32 = 2;

pub fn bench(problems: &[Inputs]) -> Result<()> {
    println!("\n| Slow solution of | Right on | With {ALLOWANCE} times the time | On |");
    println!("|---|--:|---|---|");
    let mut escaped = Vec::new();
    for inputs in problems {
        let name = &inputs.problem.name;
        let Some(slow) = build(&inputs.problem)? else { continue };
        let count = check_small_inputs(inputs, &slow)?;
        match first_rejection(inputs, &slow)? {
            Some((verdict, case)) => println!("| `{name}` | {count} inputs | {verdict} | {case} |"),
            None => escaped.push(name.as_str()),
        }
    }
    ensure!(escaped.is_empty(), "no input rejects the slow solution of {}", escaped.join(", "));
    Ok(())
}

fn build(problem: &Problem) -> Result<Option<Program>> {
    let example = format!("{}_slow", problem.name.replace('-', "_"));
    let source = problem.languages.source(problem.folder.join(format!("examples/{example}.rs")));
    source.map(|it| build::source(&it, problem.settings.site, Purpose::Helping)).transpose()
}

/// Compares it with the solver, and says on how many inputs.
fn check_small_inputs(inputs: &Inputs, slow: &Program) -> Result<usize> {
    let (solver, judge) = (build::subject(&inputs.problem)?, Judge::of(&inputs.problem)?.patient());
    let mut count = 0;
    for (size, index) in iproduct!(SMALL_SIZES, 0..SEEDS_A_SIZE) {
        let Some(case) = inputs.seeded(size, index) else { continue };
        let right = judge.trial(&solver, case?)?;
        ensure!(right.passed(), "{}: {right}", inputs.problem.name);
        let trial =
            judge.trial(slow, Case { expected: Some(right.outcome.stdout), ..right.case })?;
        ensure!(trial.passed(), "the slow solution of {}: {trial}", inputs.problem.name);
        count += 1;
    }
    Ok(count)
}

/// The first large input on which it runs out of time or memory.
fn first_rejection(inputs: &Inputs, slow: &Program) -> Result<Option<(Verdict, String)>> {
    let judge = Judge::of(&inputs.problem)?.with_time(inputs.problem.time_limit() * ALLOWANCE);
    for case in inputs.large() {
        let trial = judge.trial(slow, case?)?;
        match trial.verdict {
            Verdict::Accepted => {}
            Verdict::TimeLimit | Verdict::MemoryLimit => {
                return Ok(Some((trial.verdict, trial.case.name)));
            }
            _ => bail!("the slow solution of {}: {trial}", inputs.problem.name),
        }
    }
    Ok(None)
}
