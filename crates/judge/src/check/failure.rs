//! Verdicts, and how a failure is shown.

use std::fmt::{self, Write};

use test_kit::same_answer;

use super::cases::Case;
use crate::process::{Ending, Outcome};

const SHOWN_LINES: usize = 30;
const SHOWN_COLUMNS: usize = 160;

pub struct Failure {
    pub case: Case,
    outcome: Outcome,
}

impl Failure {
    /// `None` if the outcome is accepted.
    pub fn of(case: Case, outcome: Outcome) -> Option<Self> {
        let is_right = case.expected.iter().all(|expected| same_answer(expected, &outcome.stdout));
        (outcome.code() != Some(0) || !is_right).then_some(Failure { case, outcome })
    }

    /// The shell could not find or start the command, so no input is to blame.
    pub fn never_started(&self) -> bool {
        matches!(self.outcome.code(), Some(126 | 127))
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Failure { case, outcome } = self;
        let (name, ending) = (&case.name, outcome.ending);
        if self.never_started() {
            writeln!(f, "RE: the command was not found, or cannot be run")?;
            return f.write_str(&excerpt("stderr", &outcome.stderr));
        }
        match ending {
            Ending::Exited(status) if status.success() => writeln!(f, "WA on {name}")?,
            Ending::Exited(_) => writeln!(f, "RE on {name}: the program {ending}")?,
            Ending::TimedOut(_) => writeln!(f, "TLE on {name}: the program {ending}")?,
            Ending::Flooded => writeln!(f, "WA on {name}: the program {ending}")?,
        }
        f.write_str(&excerpt("input", &case.input))?;
        f.write_str(&excerpt("expected", case.expected.as_deref().unwrap_or("(unknown)")))?;
        f.write_str(&excerpt("actual", &outcome.stdout))?;
        f.write_str(&excerpt("stderr", &outcome.stderr))?;
        if let Some(expected) = case.expected.as_ref().filter(|_| outcome.code() == Some(0)) {
            let pairs = expected.lines().zip(outcome.stdout.lines());
            let same = pairs.take_while(|(one, other)| same_answer(one, other)).count();
            writeln!(f, "\nThe answers first differ in line {}.", same + 1)?;
        }
        Ok(())
    }
}

/// Text under a title, cut to fit a screen. It keeps the end, where a crash is explained.
pub fn excerpt(title: &str, text: &str) -> String {
    let count = text.lines().count();
    let mut shown = format!("\n{title}:{}\n", if count == 0 { " (empty)" } else { "" });
    let hidden = SHOWN_LINES / 2..count.saturating_sub(SHOWN_LINES / 2);
    for (index, line) in text.lines().enumerate() {
        if !hidden.contains(&index) {
            let mut chars = line.chars();
            for c in chars.by_ref().take(SHOWN_COLUMNS) {
                if c.is_control() && c != '\t' {
                    shown.extend(c.escape_debug())
                } else {
                    shown.push(c)
                }
            }
            shown.push_str(if chars.next().is_some() { " [...]\n" } else { "\n" });
        } else if index == hidden.start {
            let _ = writeln!(shown, "[... {} more lines]", hidden.len());
        }
    }
    shown
}
