//! The tests that every problem has. They get their verdict as `make check` does.

use std::path::Path;

use anyhow::{Result, anyhow, bail, ensure};
use itertools::{Itertools, iproduct};
use judge_lang::{pick, tr};
use judge_problem::{Case, Problem, Role, Sample, caution, warn};
use judge_runner::{
    Answer, Doubt, Generator, Judge, Legality, Program, Reference, Start, build, doubtful,
    owes_an_answer,
};

use crate::results::Results;

const SMALL_SIZES: [u32; 6] = [1, 2, 3, 4, 6, 8];
const SEEDS_A_SIZE: u64 = 24;

/// A problem, with its helpers built. The rstest cases and `make test` both call its tests.
pub struct ProblemTests {
    /// The problem under test.
    pub problem: Problem,
    /// Its judge, which is patient.
    pub judge: Judge,
}

impl ProblemTests {
    /// Runs the problem's `build`, and builds its checker and interactor.
    pub fn of(problem: Problem) -> Result<Self> {
        build::run_setting(&problem)?;
        Ok(ProblemTests { judge: Judge::of(&problem)?.patient(), problem })
    }

    /// Every test, in this process, for a problem that has no Rust to put them in.
    pub(crate) fn run_all(problem: &Problem) -> Results {
        let built = ProblemTests::of(problem.clone())
            .and_then(|suite| Ok((build::subject(problem)?, suite)));
        let (program, suite) = match built {
            Ok(built) => built,
            Err(error) => return Results::of_error(pick("the build", "ビルド"), &error),
        };
        let mut results = Results::default();
        for sample in &problem.sample_list {
            let name = problem.name_of_sample(sample);
            results.add(Results::of_test(&name, suite.sample(&program, sample)));
        }
        if suite.has_small_inputs() {
            let name = pick("small inputs", "小さな入力");
            results.add(Results::of_test(name, suite.small_inputs(&program)));
        }
        results
    }

    /// Runs `program` on a sample. An error is the report of the failure.
    pub fn sample(&self, program: &Program, sample: &Sample) -> Result<()> {
        let case = self.problem.read(sample)?;
        let (name, answer) =
            (&case.name, Path::new(&case.name).with_extension("out").display().to_string());
        ensure!(
            case.expected.is_some() || self.judge.is_interactive(),
            tr!(
                "{name} has no answer: write it in {answer}",
                "{name} の答えがありません。{answer} に書いてください"
            )
        );
        if owes_an_answer(&self.problem, &case)? {
            let trial = self.judge.trial(program, case)?;
            trial.notes().iter().for_each(|note| warn!("{}: {note}", trial.case.name));
            ensure!(trial.passed(), "{trial}");
        }
        Ok(())
    }

    /// Runs `program` on small generated inputs, if the problem has a helper that asks for them.
    pub fn small_inputs(&self, program: &Program) -> Result<()> {
        let ProblemTests { problem, judge } = self;
        if !self.has_small_inputs() {
            return Ok(());
        }
        let Some(generator) = Generator::of(problem, &Legality::of(problem)?)? else {
            caution!(
                "warning: {} has no input.txt and no gen, so only its samples are run.",
                "警告: {} には input.txt も gen もないので、サンプルだけを実行します。",
                problem.name
            );
            return Ok(());
        };
        if let Some(sample) = judge.reference_differs_on() {
            bail!("{}: {}", doubtful(), Doubt::ReferenceDiffers(sample.into()));
        }
        let may_be_illegal = !generator.is_a_program() && !problem.unenforced().is_empty();
        let (warm, mut doubt) = (judge.starting(Start::Warm), Ok(()));
        for case in self.answered(small_cases(&generator)?, &warm)? {
            // A warm run is quick, but only a program that is started as usual may be blamed.
            if warm.trial(program, case.clone())?.passed() {
                continue;
            }
            let trial = judge.trial(program, case)?;
            ensure!(
                trial.passed() || !may_be_illegal,
                tr!(
                    "{}: it fails an input that may break a ? line of input.txt. To see it, run make check P={}.",
                    "{}: input.txt の ? の行に違反しているかもしれない入力で失敗します。make check P={} で確認できます。",
                    doubtful(),
                    problem.name
                )
            );
            ensure!(trial.passed() || trial.doubt.is_some(), "{trial}");
            // A sure failure may still come.
            if !trial.passed() && doubt.is_ok() {
                doubt = Err(anyhow!("{trial}"));
            }
        }
        doubt
    }

    /// Adds the reference's answers, if there is a reference, and drops the cases that it crashes on.
    fn answered(&self, cases: Vec<Case>, judge: &Judge) -> Result<Vec<Case>> {
        let reference = Reference::of(&self.problem)?.filter(|_| !judge.needs_no_answers());
        let Some(reference) = reference else { return Ok(cases) };
        // A shipped problem's inputs are all legal, so its brute force has no excuse.
        let most_crashes = if self.problem.settings.trusted { 0 } else { cases.len() / 2 };
        let (mut answered, mut crashes) = (Vec::new(), Vec::new());
        for case in cases {
            match reference.answer(&case, judge, Reference::usual_time(judge))? {
                Answer::Known(answer, _) => answered.push(Case { expected: Some(answer), ..case }),
                Answer::Crashed(account) => crashes.push(account),
                Answer::TooMuch => {
                    bail!(tr!("REF is too slow on {}", "REF が遅すぎます（{}）", case.name))
                }
            }
            ensure!(crashes.len() <= most_crashes, "{}", crashes[0]);
        }
        Ok(answered)
    }

    fn has_small_inputs(&self) -> bool {
        [Role::Ref, Role::Gen, Role::Validator].into_iter().any(|role| self.problem.has(role))
    }
}

/// The legal ones, each once.
fn small_cases(generator: &Generator) -> Result<Vec<Case>> {
    let mut cases = Vec::new();
    for (size, index) in iproduct!(SMALL_SIZES, 0..SEEDS_A_SIZE) {
        cases.extend(generator.case(Generator::seed(size, index), size)?.ok());
    }
    ensure!(
        !cases.is_empty(),
        pick("no generated input was legal", "生成した入力は、どれも制約を満たしませんでした")
    );
    Ok(cases.into_iter().unique_by(|case| case.input.clone()).collect())
}
