//! One line a package as it ends, then the failures, the warnings and the total.

use std::process::ExitCode;

use itertools::Itertools;
use judge_lang::tr;
use judge_problem::{say, warn};
use judge_runner::DOUBTFUL;

use crate::plan::Scope;
use crate::results::{Failure, Results, is_doubtful};

/// The tests of a single package are listed, if they fit on a screen.
const MOST_LISTED: usize = 30;

pub struct Report {
    scope: Scope,
    passed: usize,
    /// Each with the name of its package.
    failures: Vec<(String, Failure)>,
    pub warnings: Vec<String>,
}

impl Report {
    pub fn new(scope: Scope) -> Self {
        Report { scope, passed: 0, failures: Vec::new(), warnings: Vec::new() }
    }

    pub fn add(&mut self, name: &str, Results { passed, failures, listing }: Results) {
        if self.scope == Scope::One && listing.len() <= MOST_LISTED {
            listing.iter().sorted().for_each(|test| say!("        {test}"));
        }
        let (doubted, all) =
            (failures.iter().filter(|it| is_doubtful(&it.report)).count(), passed + failures.len());
        let failed = failures.len() - doubted;
        let tests = if all == 1 { "test" } else { "tests" };
        if failed > 0 {
            let share = tr!("{failed} of {all} {tests}", "{all} 件中 {failed} 件が失敗");
            say!("FAILED  {name} ({share})");
        } else if doubted > 0 {
            let share =
                tr!("{doubted} of {all} {tests} doubtful", "{all} 件中 {doubted} 件が要確認");
            say!("??      {name} ({share})");
        } else if passed > 0 {
            say!("ok      {name} ({})", tr!("{all} {tests}", "{all} 件"));
        }
        self.passed += passed;
        self.failures.extend(failures.into_iter().map(|failure| (name.to_string(), failure)));
    }

    pub fn finish(self) -> ExitCode {
        // A sample that several variants fail in the same way is shown once.
        let distinct =
            self.failures.iter().unique_by(|(name, failure)| (name, failure.report.trim()));
        for (name, Failure { test, report }) in distinct {
            say!("\n---- {name}: {test} ----\n{}", report.trim_matches('\n'));
        }
        let doubted = self.failures.iter().filter(|(_, it)| is_doubtful(&it.report)).count();
        let (passed, failed) = (self.passed, self.failures.len() - doubted);
        if !self.failures.is_empty() {
            say!();
        }
        self.warnings.iter().for_each(|warning| warn!("{warning}"));
        let total = tr!("{passed} passed, {failed} failed", "成功 {passed} 件、失敗 {failed} 件");
        let doubts = (doubted > 0).then(|| tr!(", {doubted} doubtful", "、要確認 {doubted} 件"));
        say!("{total}{}", doubts.unwrap_or_default());
        match (failed, doubted) {
            (0, 0) => ExitCode::SUCCESS,
            (0, _) => DOUBTFUL.into(),
            _ => ExitCode::FAILURE,
        }
    }
}
