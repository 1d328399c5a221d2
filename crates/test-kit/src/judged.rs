//! Tests that get their verdict as `make check` does, with the problem's settings.

use std::ffi::OsString;
use std::sync::LazyLock;
use std::{env, panic};

use anyhow::Result;
use judge_problem::files::name_of;
use judge_problem::terminal::is_under_make;
use judge_problem::{GIVEN_TO_TESTS, Provider, Role, Workspace, warn};
use judge_runner::{Program, build};
use judge_test::{ProblemTests, is_doubtful};

/// The problem under test. Its helpers are built once for all of its tests.
static UNDER_TEST: LazyLock<Result<ProblemTests, String>> =
    LazyLock::new(|| open().map_err(|error| format!("{error:#}")));

fn open() -> Result<ProblemTests> {
    let setting = |(name, value): (OsString, OsString)| {
        Some((name.to_str()?.strip_prefix(GIVEN_TO_TESTS)?.to_string(), value.into_string().ok()?))
    };
    let folder = env::var_os("CARGO_MANIFEST_DIR");
    let folder = folder.map_or_else(env::current_dir, |folder| Ok(folder.into()))?;
    let workspace = Workspace::find()?;
    let given = env::vars_os().filter_map(setting).collect();
    ProblemTests::of(workspace.open(&name_of(&folder), &given, &workspace.root)?)
}

fn under_test() -> Result<&'static ProblemTests> {
    UNDER_TEST.as_ref().map_err(anyhow::Error::msg)
}

/// Gives `test` the problem's program, which is `solver` unless another takes its place.
pub fn assert_passes(
    solver: &str,
    args: &[&str],
    test: impl FnOnce(&ProblemTests, &Program) -> Result<()>,
) {
    let outcome = under_test().and_then(|suite| {
        let problem = &suite.problem;
        let source = problem.provider(Role::Cmd)?.and_then(Provider::source);
        let program = match source.filter(|_| problem.is_solved_in_rust()) {
            Some(source) => {
                Program::at(solver).bare().built_from(&source, problem.settings.site).with(args)
            }
            None => build::subject(problem)?,
        };
        test(suite, &program)
    });
    if let Err(error) = outcome {
        let report = format!("{error:#}");
        // `make test` counts it apart, but to `cargo test` it can only be no failure.
        if is_doubtful(&report) && !is_under_make() {
            return warn!("{report}");
        }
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
    let ProblemTests { problem, judge } = under_test().expect("a problem");
    for &name in mistakes {
        let case = problem.case_named(name.as_ref()).expect("a sample");
        let [right, wrong] = ["", name].map(|mistake| {
            let prints_it = Program::at("printf").with(["%s\n", &attempt(&case.input, mistake)]);
            judge.trial(&prints_it, case.clone()).expect("a verdict")
        });
        assert!(right.passed(), "with no mistake: {right}");
        assert!(!wrong.passed(), "{} does not catch its mistake", case.name);
    }
}
