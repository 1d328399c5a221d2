//! Each solver's worst time and memory on full-size inputs, beside the limits of its problem.

mod slow;

use std::time::Duration;

use anyhow::{Result, ensure};
use judge_inputs::{Clues, Explorer};
use judge_problem::{Case, Problem, Workspace};
use judge_runner::{Generator, Judge, Legality, build};

const INPUTS: u64 = 20;
const RUNS: usize = 3;

pub fn bench(workspace: &Workspace) -> Result<()> {
    let mut problems = Vec::new();
    for name in workspace.problems() {
        let problem = workspace.problem(Some(&name), &Vec::new())?;
        let generator = Generator::of(&problem, &Legality::of(&problem)?)?;
        if let Some(generator) = generator.filter(|_| problem.is_solved_in_rust()) {
            build::run_setting(&problem)?;
            // Built now, so that cargo prints nothing inside the table.
            build::subject(&problem)?;
            problems.push(Inputs { problem, generator });
        }
    }
    println!(
        "\n| Problem | Slowest | Of the limit | Most memory | Of the limit |\n|---|--:|--:|--:|--:|"
    );
    problems.iter().try_for_each(print_row)?;
    slow::bench(&problems)
}

/// A problem that can make its own inputs.
struct Inputs {
    problem: Problem,
    generator: Generator,
}

impl Inputs {
    /// The large inputs, in the order in which `make check` tries them.
    fn large(&self) -> impl Iterator<Item = Result<Case>> {
        let format = self.problem.format.as_ref().filter(|_| !self.generator.is_a_program());
        let explorer = format.map(|format| Explorer::new(format, &Clues::default()));
        (0..INPUTS).filter_map(move |index| match &explorer {
            Some(explorer) => {
                let input = explorer.large(index as usize)?;
                Some(Ok(Case { name: input.name, input: input.text, expected: None }))
            }
            None => self.seeded(1000, index),
        })
    }

    /// `None` if the problem's validator refuses that input.
    fn seeded(&self, size: u32, index: u64) -> Option<Result<Case>> {
        self.generator.case(Generator::seed(size, index), size).map(Result::ok).transpose()
    }
}

fn print_row(inputs: &Inputs) -> Result<()> {
    let (problem, name) = (&inputs.problem, &inputs.problem.name);
    let (program, judge) = (build::subject(problem)?, Judge::of(problem)?.patient());
    let (mut time, mut memory) = (Duration::ZERO, 0);
    for case in inputs.large() {
        let (case, mut quickest) = (case?, Duration::MAX);
        for _ in 0..RUNS {
            let trial = judge.trial(&program, case.clone())?;
            ensure!(trial.passed(), "{name}: {trial}");
            quickest = quickest.min(trial.outcome.time);
            memory = memory.max(trial.outcome.memory);
        }
        time = time.max(quickest);
    }
    let of_time = 100.0 * time.div_duration_f64(problem.time_limit());
    let of_memory = 100.0 * memory as f64 / problem.memory_limit() as f64;
    let memory =
        if memory == 0 { "too brief".into() } else { format!("{} MiB", memory.div_ceil(1 << 20)) };
    println!("| `{name}` | {} ms | {of_time:.0}% | {memory} | {of_memory:.0}% |", time.as_millis());
    Ok(())
}
