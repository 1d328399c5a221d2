//! When a run that has failed may be right all the same.

use std::time::Duration;

use judge_problem::{Role, Settings, Site, Spacing};

use crate::compare::{Comparison, can_both_be_right};
use crate::judge::Judge;
use crate::reference::{Answer, Reference};
use crate::trial::{Doubt, Trial, Verdict};

/// The reference is tried on the samples for this long each.
const BRIEFLY: Duration = Duration::from_secs(1);

impl Judge {
    pub(crate) fn doubt(&self, trial: &Trial) -> Option<Doubt> {
        if trial.verdict == Verdict::TimeLimit && trial.outcome.code().is_some() {
            // A part of a page has neither the link nor the limits.
            let Settings { site, url, timeout, .. } = &self.problem.settings;
            let is_part = *site == Site::Atcoder && url.is_none() && self.problem.format.is_some();
            return (is_part && timeout.is_none()).then_some(Doubt::UnknownLimit);
        }
        let [expected, actual] = trial.answers()?;
        let loosely = Comparison { spacing: Spacing::Any, ..self.comparison };
        if loosely.is_same(expected, actual) || !can_both_be_right(expected, actual) {
            return None;
        }
        // Another tool's samples come with no statement, which may allow an error.
        let may_allow_an_error = self.problem.format.is_none() && loosely.tolerance.is_none();
        let nearly = Comparison { tolerance: Some(1e-6), ..loosely };
        if may_allow_an_error && expected.contains('.') && nearly.is_same(expected, actual) {
            return Some(Doubt::Rounding);
        }
        let by_reference = || Some(Doubt::ReferenceDiffers(self.reference_differs_on()?.into()));
        self.allows_several().then_some(Doubt::AnotherAnswer).or_else(by_reference)
    }

    /// A sample to which the reference gives an answer that cannot be called right, unless
    /// the statement allows it. The reference is wrong, or the problem has several answers.
    pub fn reference_differs_on(&self) -> Option<&str> {
        let differs = || {
            let problem = Some(&*self.problem).filter(|_| !self.is_interactive())?;
            let reference = Reference::of(problem).ok()??;
            let is_another =
                |right: &str, its: &str| self.allows_several() && can_both_be_right(right, its);
            for case in problem.samples().ok()? {
                let is_legal =
                    problem.format.as_ref().is_none_or(|it| it.check(&case.input).is_ok());
                let Some(right) = case.expected.as_ref().filter(|_| is_legal) else { continue };
                let its = match reference.answer(&case, self, BRIEFLY).ok()? {
                    Answer::Known(its, _) => its,
                    Answer::Crashed(_) => continue,
                    Answer::TooMuch => break,
                };
                if !self.accepts(&case, &its).unwrap_or(true) && !is_another(right, &its) {
                    return Some(case.name);
                }
            }
            None
        };
        self.reference_differs_on.get_or_init(differs).as_deref()
    }

    fn allows_several(&self) -> bool {
        self.problem.settings.several_answers && !self.problem.has(Role::Checker)
    }
}
