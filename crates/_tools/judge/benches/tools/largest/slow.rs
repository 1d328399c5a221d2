//! Shows that each `examples/*_slow.rs` is right, and that the generated inputs reject it anyway.

use anyhow::{Context, Result, bail, ensure};
use itertools::iproduct;
use judge_runner::cargo::{Message, cargo, messages};
use judge_runner::{Case, Problem, Program, Verdict};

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
    if !problem.folder.join(format!("examples/{example}.rs")).is_file() {
        return Ok(None);
    }
    let mut build = cargo(&problem.root, "build");
    build.args(["--package", &problem.name, "--example", &example, "--message-format=json"]);
    let executable = |message| match message {
        Message::Artifact(artifact) if artifact.name == example => artifact.executable,
        _ => None,
    };
    let built = messages(&String::from_utf8(build.output()?.stdout)?).find_map(executable);
    Ok(Some(Program::at(built.with_context(|| format!("{example} does not build"))?)))
}

/// Compares it with the solver, and says on how many inputs.
fn check_small_inputs(inputs: &Inputs, slow: &Program) -> Result<usize> {
    let (solver, judge) = (inputs.problem.subject()?, inputs.problem.judge()?.patient());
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
    let judge = inputs.problem.judge()?.with_time(inputs.problem.settings.timeout * ALLOWANCE);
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
