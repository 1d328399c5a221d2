//! The last guard: a bundle passes the samples, and gives the crate's own answers.

use std::time::Instant;

use anyhow::{Result, ensure};
use judge_runner::{Case, Generator, Judge, Legality, Problem, Program, Role, same_answer};

const SIZES: [u32; 16] = [1, 2, 3, 5, 2, 3, 4, 6, 8, 10, 15, 20, 30, 50, 100, 200];

pub struct Verifier {
    judge: Judge,
    own: Program,
    samples: Vec<Case>,
    /// Inputs with no known answer, each with the crate's own.
    others: Vec<(Case, String)>,
}

impl Verifier {
    pub fn of(problem: &Problem, is_patient: bool) -> Result<Self> {
        ensure!(!problem.settings.has(Role::Cmd), "only a Rust solver is bundled, and CMD is set");
        problem.run_build()?;
        let (own, judge, rules) = (problem.subject()?, problem.judge()?, Legality::of(problem)?);
        let judge = if is_patient { judge.patient() } else { judge };
        let is_judged = |it: &Case| it.expected.is_some() || judge.is_interactive();
        let (mut samples, mut others) = (problem.samples()?, Vec::new());
        let inputs = Vec::from_iter(samples.extract_if(.., |it| !is_judged(it)));
        // A problem with flags of its own may take more than the judge sends.
        let is_beyond = |it: &Case| matches!(rules.objection(&it.input), Ok(Some(_)));
        samples.retain(|it| !(problem.has_own_flags() && is_beyond(it)));
        let (generator, start) = (Generator::of(problem, &rules)?, Instant::now());
        // A slow solver gets only the first few.
        let sizes = (0..).zip(SIZES).take_while(|it| it.0 < 4 || start.elapsed().as_secs() == 0);
        let generated = sizes.filter_map(|(seed, size)| Some(generator.as_ref()?.case(seed, size)));
        for case in inputs.into_iter().map(|it| Ok(Ok(it))).chain(generated) {
            let Ok(case) = case? else { continue };
            let trial = judge.trial(&own, case)?;
            others.extend(trial.passed().then_some((trial.case, trial.outcome.stdout)));
        }
        Ok(Verifier { judge, own, samples, others })
    }

    /// Says what the bundle passed.
    pub fn verify(&self, bundle: &Program) -> Result<String> {
        let (patient, mut warning) = (self.judge.clone().patient(), None);
        for case in &self.samples {
            let trial = self.judge.trial(bundle, case.clone())?;
            ensure!(trial.passed(), "the bundle fails a sample, and was not written\n{trial}");
            warning = warning.or(trial.warning());
        }
        for (case, answer) in &self.others {
            let run = |program| patient.trial(program, case.clone());
            let (trial, expected) = (run(bundle)?, Some(answer.clone()));
            warning = warning.or(trial.warning());
            if !trial.passed() || !same_answer(answer, &trial.outcome.stdout) {
                let trial = patient.trial(bundle, Case { expected, ..case.clone() })?;
                // A solver that does not repeat itself cannot be held to one answer.
                let mut again = (0..8).flat_map(|_| run(&self.own)).map(|it| it.outcome.stdout);
                let agrees = trial.passed() || again.any(|it| it != *answer);
                ensure!(agrees, "the bundle does not give its crate's answer\n{trial}");
            }
        }
        warning.inspect(|it| eprintln!("{it}"));
        let more = format!(", and agrees with the crate on {} more", self.others.len());
        Ok(match self.samples.len() {
            0 => "has no samples to run".to_string(),
            1 => "passes its sample".to_string(),
            count => format!("passes {count} samples"),
        } + if self.others.is_empty() { "" } else { &more })
    }
}
