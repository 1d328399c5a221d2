//! The last guard: a bundle passes the samples, and gives the crate's own answers.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use itertools::Itertools;
use judge_lang::tr;
use judge_problem::{Case, Problem, warn};
use judge_runner::{Generator, Judge, Legality, Program, Trial, build, doubtful, same_answer};

/// The sizes of the generated inputs. A slow solver gets only the first few.
const SIZES: [u32; 16] = [1, 2, 3, 5, 2, 3, 4, 6, 8, 10, 15, 20, 30, 50, 100, 200];
const LEAST_GENERATED: u64 = 4;
const TIME_TO_GENERATE: Duration = Duration::from_secs(1);
/// How often a solver must give one answer to count as repeating itself.
const REPEATS: usize = 8;

pub struct Verifier {
    judge: Judge,
    samples: Vec<Case>,
    /// The crate's own solver, and its runs on inputs with no known answer.
    own: Option<(Program, Vec<Trial>)>,
}

impl Verifier {
    /// For a file that is submitted as it is.
    pub fn with_samples(problem: &Problem) -> Result<Self> {
        let (judge, mut samples) = (Judge::of(problem)?, Vec::new());
        // A problem with flags of its own may take more than the judge sends.
        let rules = problem.has_own_flags().then(|| Legality::of(problem)).transpose()?;
        for sample in problem.samples()? {
            let objection = rules.as_ref().map(|rules| rules.objection(&sample.input));
            if is_judged(&sample, &judge) && !matches!(objection, Some(Ok(Some(_)))) {
                samples.push(sample);
            }
        }
        Ok(Verifier { judge, samples, own: None })
    }

    /// For a bundle that is made from the crate, and so must agree with it.
    pub fn with_own_answers(problem: &Problem) -> Result<Self> {
        let solver = build::subject(problem)?;
        let verifier = Verifier::with_samples(problem)?;
        let run = |case| verifier.judge.trial(&solver, case);
        let unjudged = problem.samples()?.into_iter().filter(|it| !is_judged(it, &verifier.judge));
        let mut runs = unjudged.map(run).collect::<Result<Vec<_>>>()?;
        if let Some(generator) = Generator::of(problem, &Legality::of(problem)?)? {
            let start = Instant::now();
            for (seed, size) in (0..).zip(SIZES) {
                if seed >= LEAST_GENERATED && start.elapsed() >= TIME_TO_GENERATE {
                    break;
                }
                if let Ok(case) = generator.case(seed, size)? {
                    runs.push(run(case)?);
                }
            }
        }
        runs.retain(Trial::passed);
        Ok(Verifier { own: Some((solver, runs)), ..verifier })
    }

    /// Says what the bundle passed.
    pub fn verify(&self, bundle: &Program) -> Result<String> {
        let (mut notes, mut passed) = (Vec::new(), 0);
        for case in &self.samples {
            let trial = self.judge.trial(bundle, case.clone())?;
            ensure!(
                trial.passed() || trial.doubt.is_some(),
                tr!(
                    "the bundle fails a sample, and was not written\n{trial}",
                    "サンプルに通らないため、提出用ファイルは書き出しませんでした\n{trial}"
                )
            );
            let doubt = trial.doubt.as_ref().map(ToString::to_string).unwrap_or_default();
            notes.extend(
                doubt.lines().next().map(|why| format!("{}: {}: {why}", doubtful(), case.name)),
            );
            notes.extend(trial.notes());
            passed += usize::from(trial.passed() && trial.is_compared);
        }
        let patient = self.judge.clone().patient();
        if let Some((solver, runs)) = &self.own {
            for own in runs {
                notes.extend(compare(bundle, solver, own, &patient)?.notes());
            }
        }
        notes.iter().unique().for_each(|note| warn!("{note}"));
        Ok(self.summary(passed))
    }

    fn summary(&self, passed: usize) -> String {
        let samples = match self.samples.len() {
            0 => tr!("has no samples to run", "実行できるサンプルはありません"),
            1 if passed == 0 => tr!("may pass its sample", "サンプル 1 件は要確認です"),
            1 => tr!("passes its sample", "サンプル 1 件に通りました"),
            all if passed == all => tr!("passes {all} samples", "サンプル {all} 件に通りました"),
            all => tr!(
                "passes {passed} of {all} samples, and may pass the rest",
                "サンプル {all} 件のうち {passed} 件に通り、残りは要確認です"
            ),
        };
        match self.own.as_ref().map_or(0, |(_, runs)| runs.len()) {
            0 => samples,
            count => tr!(
                "{samples}, and agrees with your program on {count} more",
                "{samples}。ほかの入力 {count} 件で、元の解答と答えが一致しました"
            ),
        }
    }
}

/// Gives the bundle's run, unless its answer is wrong beside that of the solver's `own` run.
fn compare(bundle: &Program, solver: &Program, own: &Trial, judge: &Judge) -> Result<Trial> {
    let run = |program| judge.trial(program, own.case.clone());
    let first = run(bundle)?;
    if first.passed() && same_answer(&own.outcome.stdout, &first.outcome.stdout) {
        return Ok(first);
    }
    // The checker or the tolerance may accept it.
    let expected = Some(own.outcome.stdout.clone());
    let trial = judge.trial(bundle, Case { expected, ..own.case.clone() })?;
    // A solver that does not repeat itself cannot be held to one answer.
    let mut again = (0..REPEATS).flat_map(|_| run(solver));
    ensure!(
        trial.passed() || again.any(|rerun| rerun.outcome.stdout != own.outcome.stdout),
        tr!(
            "the bundle does not give your program's answer\n{trial}",
            "提出用ファイルの答えが、元の解答の答えと一致しません\n{trial}"
        )
    );
    Ok(first)
}

fn is_judged(sample: &Case, judge: &Judge) -> bool {
    sample.expected.is_some() || judge.is_interactive()
}
