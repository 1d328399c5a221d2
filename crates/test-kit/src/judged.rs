//! Tests that get their verdict as `make check` does, with the problem's settings.

use std::env;
use std::io::{self, Write};
use std::path::Path;
use std::sync::LazyLock;

use anyhow::{Context, Result, ensure};
use itertools::iproduct;
use judge_runner::{
    Case, GIVEN_TO_TESTS, Generator, Judge, Legality, Problem, Program, Reference, Role,
};

const SMALL_SIZES: [u32; 6] = [1, 2, 3, 4, 6, 8];
const SEEDS_A_SIZE: u64 = 24;

/// The problem under test. Its helpers are built once for all of its tests.
static UNDER_TEST: LazyLock<Result<(Problem, Judge), String>> =
    LazyLock::new(|| open().map_err(|error| format!("{error:#}")));

fn open() -> Result<(Problem, Judge)> {
    let setting = |(name, value): (std::ffi::OsString, std::ffi::OsString)| {
        Some((name.to_str()?.strip_prefix(GIVEN_TO_TESTS)?.to_string(), value.into_string().ok()?))
    };
    let folder =
        env::var_os("CARGO_MANIFEST_DIR").map_or_else(env::current_dir, |it| Ok(it.into()))?;
    let problem = Problem::open(&folder, &env::vars_os().filter_map(setting).collect())?;
    problem.run_build()?;
    let judge = problem.judge()?.patient();
    Ok((problem, judge))
}

fn under_test() -> Result<&'static (Problem, Judge)> {
    UNDER_TEST.as_ref().map_err(anyhow::Error::msg)
}

pub fn sample(solver: &str, args: &[&str], path: &Path) -> Result<()> {
    let (problem, judge) = under_test()?;
    let case = problem.case(path)?;
    let answer = path.with_extension("out");
    ensure!(
        case.expected.is_some() || judge.is_interactive(),
        "{} has no answer: write it in {}",
        case.name,
        problem.shown(&answer)
    );
    if problem.owes_an_answer(&case)? { pass(solver, args, case) } else { Ok(()) }
}

pub fn small_inputs(solver: &str) -> Result<()> {
    let (problem, judge) = under_test()?;
    if ![Role::Ref, Role::Gen, Role::Validator].into_iter().any(|role| problem.has(role)) {
        return Ok(());
    }
    let Some(generator) = Generator::of(problem, &Legality::of(problem)?)? else {
        warn(format!(
            "warning: {} has no input.txt and no gen, so only its samples are run.",
            problem.name
        ));
        return Ok(());
    };
    let reference = Reference::of(problem)?.filter(|_| !judge.is_interactive());
    let mut has_run = false;
    for (size, index) in iproduct!(SMALL_SIZES, 0..SEEDS_A_SIZE) {
        let Ok(mut case) = generator.case(Generator::seed(size, index), size)? else { continue };
        if let Some(reference) = &reference {
            let answer = reference.answer(&case, true)?;
            case.expected =
                Some(answer.with_context(|| format!("REF is too slow on {}", case.name))?);
        }
        pass(solver, &[], case)?;
        has_run = true;
    }
    ensure!(has_run, "no generated input was legal");
    Ok(())
}

/// Asserts that each of `mistakes` is caught by the problem's sample of that name.
///
/// `attempt` answers an input, and makes the mistake that it is given. With `""` it makes none and
/// must get AC, which shows that the mistake is what the sample catches.
#[track_caller]
pub fn assert_traps_spring(mistakes: &[&str], attempt: fn(&str, &str) -> String) {
    let (problem, judge) = under_test().expect("a problem");
    for &name in mistakes {
        let case =
            problem.case(&problem.sample_folder().join(format!("{name}.in"))).expect("a sample");
        let [right, wrong] = ["", name].map(|mistake| {
            let prints_it = Program::at("printf").with(["%s\n", &attempt(&case.input, mistake)]);
            judge.trial(&prints_it, case.clone()).expect("a verdict")
        });
        assert!(right.passed(), "with no mistake: {right}");
        assert!(!wrong.passed(), "{} does not catch its mistake", case.name);
    }
}

fn pass(solver: &str, args: &[&str], case: Case) -> Result<()> {
    let (problem, judge) = under_test()?;
    let program = problem.command().unwrap_or_else(|| Program::at(solver).bare().with(args));
    let trial = judge.trial(&program, case)?;
    trial.warning().into_iter().for_each(warn);
    ensure!(trial.passed(), "{trial}");
    Ok(())
}

/// The test harness hides `eprintln!` in a test that passes.
fn warn(warning: String) {
    let _ = writeln!(io::stderr(), "{warning}");
}
