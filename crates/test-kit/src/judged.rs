//! Tests that get their verdict as `make check` does, with the problem's settings.

use std::ffi::OsString;
use std::sync::LazyLock;
use std::{env, panic};

use anyhow::Result;
use judge_runner::{GIVEN_TO_TESTS, Problem, Program};
use judge_test::Suite;

/// The problem under test. Its helpers are built once for all of its tests.
static UNDER_TEST: LazyLock<Result<Suite, String>> =
    LazyLock::new(|| open().map_err(|error| format!("{error:#}")));

fn open() -> Result<Suite> {
    let setting = |(name, value): (OsString, OsString)| {
        Some((name.to_str()?.strip_prefix(GIVEN_TO_TESTS)?.to_string(), value.into_string().ok()?))
    };
    let folder = env::var_os("CARGO_MANIFEST_DIR");
    let folder = folder.map_or_else(env::current_dir, |folder| Ok(folder.into()))?;
    Suite::of(Problem::open(&folder, &env::vars_os().filter_map(setting).collect())?)
}

fn under_test() -> Result<&'static Suite> {
    UNDER_TEST.as_ref().map_err(anyhow::Error::msg)
}

/// Gives `test` the problem's program, which is `solver` unless another takes its place.
pub fn assert_passes(
    solver: &str,
    args: &[&str],
    test: impl FnOnce(&Suite, &Program) -> Result<()>,
) {
    let outcome = under_test().and_then(|suite| {
        if suite.problem.is_solved_in_rust() {
            return test(suite, &Program::at(solver).bare().with(args));
        }
        test(suite, &suite.problem.subject()?)
    });
    if let Err(error) = outcome {
        let report = format!("{error:#}");
        eprintln!("{report}");
        // Unlike `panic!`, this adds no line of ours and no backtrace: the fault is not here.
        panic::resume_unwind(Box::new(report));
    }
}

/// Asserts that each of `mistakes` is caught by the problem's sample of that name.
///
/// `attempt` answers an input, and makes the mistake that it is given. With `""` it makes none and
/// must get AC, which shows that the mistake is what the sample catches.
#[track_caller]
pub fn assert_traps_spring(mistakes: &[&str], attempt: fn(&str, &str) -> String) {
    let Suite { problem, judge } = under_test().expect("a problem");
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
