//! What passed and what failed, and how to read that from Rust's test harness.

use std::process::Output;

use anyhow::Error;

#[derive(Default)]
pub struct Results {
    pub passed: usize,
    pub failures: Vec<Failure>,
    /// Each test, as `NAME ... ok`.
    pub listing: Vec<String>,
}

pub struct Failure {
    pub test: String,
    pub report: String,
}

/// Whether the program may be right. The harness knows only passes and failures, so the report tells.
pub fn is_doubtful(report: &str) -> bool {
    report.trim_start().starts_with(judge_runner::doubtful())
}

impl Results {
    pub fn of_failure(test: &str, report: String) -> Self {
        Results { failures: vec![Failure { test: test.into(), report }], ..Results::default() }
    }

    pub fn of_error(test: &str, error: &Error) -> Self {
        Results::of_failure(test, format!("{error:#}"))
    }

    /// One test that was run in this process.
    pub fn of_test(test: &str, outcome: Result<(), Error>) -> Self {
        let (word, results) = match outcome {
            Ok(()) => ("ok", Results { passed: 1, ..Results::default() }),
            Err(error) => ("FAILED", Results::of_error(test, &error)),
        };
        Results { listing: vec![format!("{test} ... {word}")], ..results }
    }

    /// The harness has no stable form of output but the one for people.
    pub fn of_harness(program: &str, output: &Output) -> Self {
        let stdout = String::from_utf8_lossy(&output.stdout);
        let mut results = Results::default();
        // The reports come after the list of tests, and before the list of those that failed.
        let mut open_report: Option<Failure> = None;
        for line in stdout.lines() {
            let heading =
                line.strip_prefix("---- ").and_then(|rest| rest.strip_suffix(" stdout ----"));
            if heading.is_some() || line == "failures:" {
                let next = heading.map(|test| Failure { test: test.into(), report: String::new() });
                results.failures.extend(std::mem::replace(&mut open_report, next));
            } else if let Some(failure) = &mut open_report {
                failure.report.extend([line, "\n"]);
            } else if let Some(summary) = line.strip_prefix("test result: ") {
                results.passed +=
                    summary.split(' ').find_map(|word| word.parse().ok()).unwrap_or(0);
            } else if let Some(test) = line.strip_prefix("test ") {
                results.listing.push(test.into());
            }
        }
        results.failures.extend(open_report);
        // It crashed, or it has a harness of its own.
        if !output.status.success() && results.failures.is_empty() {
            let stderr = String::from_utf8_lossy(&output.stderr);
            results
                .add(Results::of_failure(program, format!("{stdout}{stderr}\n{}", output.status)));
        }
        results
    }

    pub fn add(&mut self, more: Results) {
        self.passed += more.passed;
        self.failures.extend(more.failures);
        self.listing.extend(more.listing);
    }
}
