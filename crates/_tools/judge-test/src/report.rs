//! One line a package as it ends, then the failures, the warnings and the total.

use std::process::ExitCode;

use itertools::Itertools;
use judge_lang::tr;
use judge_runner::say;

use crate::plan::Scope;
use crate::results::{Failure, Results};

/// The tests of a single package are listed, if they fit on a screen.
const MOST_LISTED: usize = 30;

pub struct Report {
    scope: Scope,
    passed: usize,
    /// Each with the name of its package.
    failures: Vec<(String, Failure)>,
    warnings: Vec<String>,
}

impl Report {
    pub fn new(scope: Scope) -> Self {
        Report { scope, passed: 0, failures: Vec::new(), warnings: Vec::new() }
    }

    pub fn add(&mut self, name: &str, Results { passed, failures, listing }: Results) {
        if self.scope == Scope::One && listing.len() <= MOST_LISTED {
            listing.iter().sorted().for_each(|test| say!("        {test}"));
        }
        let (failed, all) = (failures.len(), passed + failures.len());
        let tests = if all == 1 { "test" } else { "tests" };
        if failed > 0 {
            let share = tr!("{failed} of {all} {tests}", "{all} 件中 {failed} 件が失敗");
            say!("FAILED  {name} ({share})");
        } else if passed > 0 {
            say!("ok      {name} ({})", tr!("{all} {tests}", "{all} 件"));
        }
        self.passed += passed;
        self.failures.extend(failures.into_iter().map(|failure| (name.to_string(), failure)));
    }

    pub fn warn(&mut self, warnings: Vec<String>) {
        self.warnings.extend(warnings);
    }

    pub fn finish(self) -> ExitCode {
        // A sample that several variants fail in the same way is shown once.
        let distinct =
            self.failures.iter().unique_by(|(name, failure)| (name, failure.report.trim()));
        for (name, Failure { test, report }) in distinct {
            say!("\n---- {name}: {test} ----\n{}", report.trim_matches('\n'));
        }
        let (passed, failed) = (self.passed, self.failures.len());
        if failed > 0 {
            say!();
        }
        self.warnings.iter().for_each(|warning| eprintln!("{warning}"));
        say!("{}", tr!("{passed} passed, {failed} failed", "成功 {passed} 件、失敗 {failed} 件"));
        if failed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
    }
}
