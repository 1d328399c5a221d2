//! Each solver's worst time and memory on full-size inputs, beside the limits of its problem.

use std::time::Duration;

use anyhow::{Result, ensure};
use judge_runner::Workspace;
use judge_runner::{Generator, Legality};

const SEEDS: u64 = 24;
const RUNS: usize = 3;

pub fn bench(workspace: &Workspace) -> Result<()> {
    println!(
        "\n| Problem | Slowest | Of the limit | Most memory | Of the limit |\n|---|--:|--:|--:|--:|"
    );
    for name in workspace.problems() {
        let problem = workspace.problem(Some(&name), &Vec::new())?;
        let generator = Generator::of(&problem, &Legality::of(&problem)?)?;
        let Some(generator) = generator.filter(|_| !problem.is_template()) else { continue };
        problem.run_build()?;
        let (program, judge) = (problem.subject()?, problem.judge()?.patient());
        let (mut time, mut memory) = (Duration::ZERO, 0);
        for index in 0..SEEDS {
            let Ok(case) = generator.case(Generator::seed(1000, index), 1000)? else { continue };
            let mut quickest = Duration::MAX;
            for _ in 0..RUNS {
                let trial = judge.trial(&program, case.clone())?;
                ensure!(trial.passed(), "{name}: {trial}");
                quickest = quickest.min(trial.outcome.time);
                memory = memory.max(trial.outcome.memory);
            }
            time = time.max(quickest);
        }
        let of_time = 100.0 * time.div_duration_f64(problem.settings.timeout);
        let of_memory = 100.0 * memory as f64 / problem.settings.memory as f64;
        let memory = if memory == 0 {
            "too brief".into()
        } else {
            format!("{} MiB", memory.div_ceil(1 << 20))
        };
        println!(
            "| `{name}` | {} ms | {of_time:.0}% | {memory} | {of_memory:.0}% |",
            time.as_millis()
        );
    }
    Ok(())
}
