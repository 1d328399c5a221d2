//! A verdict, and the report that explains it.

use std::fmt;

use crate::compare::{Spot, first_difference, is_match};
use crate::excerpt::{cut, excerpt, marked};
use crate::outcome::{Ending, Outcome};
use crate::program::Limits;
use crate::samples::Case;

/// A slow program's input is shown only if it is this short, as in an endless loop.
const SMALL_INPUT: usize = 300;
/// A longer token is marked from the character that differs.
const SHORT_TOKEN: usize = 24;
/// Decimals this close are more likely rounded than wrong.
const NEARLY: f64 = 1e-4;

/// What a judge would say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// AC. With no expected answer, it means only that the program ran to its end.
    Accepted,
    /// WA
    WrongAnswer,
    /// RE
    RuntimeError,
    /// TLE
    TimeLimit,
    /// MLE
    MemoryLimit,
}

/// One program on one case. It prints as the report of a failure.
#[derive(Clone, Debug)]
pub struct Trial {
    /// The input and its answer.
    pub case: Case,
    /// The judge's word.
    pub verdict: Verdict,
    /// What the program did.
    pub outcome: Outcome,
    /// On paiza: it crashed with the usual stack, and this is its run with AtCoder's.
    pub needs_large_stack: bool,
    /// What the program and the interactor said to each other.
    pub dialogue: Option<String>,
    pub(crate) limits: Limits,
    pub(crate) tolerance: Option<f64>,
    /// The checker or the interactor that ruled, and its message.
    pub(crate) ruling: Option<(&'static str, String)>,
}

impl Trial {
    /// Whether the verdict is AC.
    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    /// What the checker or the interactor said, in one line.
    pub fn message(&self) -> Option<String> {
        Some(cut(self.ruling.as_ref()?.1.trim().lines().next()?, 0, 60))
    }

    /// Set where a case passed, but may not pass on the judge.
    pub fn warning(&self) -> Option<String> {
        (self.needs_large_stack && self.passed()).then(|| {
            format!(
                "warning: {} passes only with a 1 GiB stack, and overflows the usual 8 MiB. \
                 The size of paiza's stack is unknown.",
                self.case.name
            )
        })
    }

    fn is_deadlock(&self) -> bool {
        self.dialogue.is_some()
            && matches!(self.outcome.ending, Ending::TimedOut { was_waiting: true })
    }

    fn write_excess(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Trial { case, outcome, limits, .. } = self;
        let (limit, time) = (limits.time.as_secs_f64(), outcome.time.as_secs_f64());
        let is_cut_short = !matches!(outcome.ending, Ending::Exited(_));
        if self.verdict == Verdict::MemoryLimit {
            let (limit, used) = (limits.memory >> 20, outcome.memory.div_ceil(1 << 20));
            writeln!(f, ": the limit is {limit} MiB (MEMORY), and the program reached {used} MiB")?;
        } else if self.is_deadlock() {
            writeln!(f, ": after {limit} s (TIMEOUT), the program is waiting for the judge.")?;
            writeln!(f, "The judge is probably waiting too: flush the output after each line.")?;
        } else {
            let need = if is_cut_short { "was still running after" } else { "needs about" };
            writeln!(f, ": the limit is {limit} s (TIMEOUT), and the program {need} {time:.1} s")?;
        }
        if case.input.len() <= SMALL_INPUT {
            return f.write_str(&excerpt("input", &case.input));
        }
        let (lines, bytes) = (case.input.lines().count(), case.input.len());
        let start = cut(case.input.lines().next().unwrap_or_default(), 0, 40);
        writeln!(f, "\ninput: {lines} lines and {bytes} bytes, starting with \"{start}\"")
    }

    fn write_answers(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (expected, actual) = (self.case.expected.as_deref(), &self.outcome.stdout);
        let is_compared = self.outcome.code() == Some(0) && self.ruling.is_none();
        let compared = expected.filter(|_| is_compared);
        let spots = compared.and_then(|it| first_difference(it, actual, self.tolerance));
        let (Some(expected), Some([wanted, found])) = (expected, spots) else {
            f.write_str(&excerpt("expected", expected.unwrap_or("(unknown)")))?;
            return f.write_str(&excerpt("actual", actual));
        };
        let [one, other] = [wanted, found].map(|spot| spot.token.unwrap_or_default());
        let shared = one.chars().zip(other.chars()).take_while(|(a, b)| a == b).count();
        let from = if one.len().max(other.len()) > SHORT_TOKEN { shared } else { 0 };
        f.write_str(&marked("expected", expected, wanted, from))?;
        f.write_str(&marked("actual", actual, found, from))?;

        write!(f, "\nThe answers first differ in line {}: ", wanted.line + 1)?;
        if wanted.token == found.token {
            return writeln!(f, "the spaces are not the same.");
        }
        writeln!(f, "expected {}, found {}.", describe(wanted, from), describe(found, from))?;
        if self.tolerance.is_none() && one.contains('.') && is_match(one, other, Some(NEARLY)) {
            writeln!(f, "If the statement allows an error, set TOLERANCE, as in TOLERANCE=1e-6.")?;
        }
        Ok(())
    }
}

fn describe(spot: Spot<'_>, from: usize) -> String {
    match spot.token {
        None => "the end of the output".to_string(),
        Some("") => "the end of the line".to_string(),
        Some(token) => format!("\"{}\"", cut(token, from, SHORT_TOKEN)),
    }
}

impl fmt::Display for Trial {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Trial { case, verdict, outcome, .. } = self;
        if outcome.never_started() {
            writeln!(f, "RE: the command was not found, or cannot be run")?;
            return f.write_str(&excerpt("stderr", &outcome.stderr));
        }
        write!(f, "{verdict} on {}", case.name)?;
        if matches!(verdict, Verdict::TimeLimit | Verdict::MemoryLimit) {
            self.write_excess(f)?;
        } else {
            if outcome.code() != Some(0) {
                write!(f, ": the program {}", outcome.ending)?;
            }
            write!(f, "\n{}", excerpt("input", &case.input))?;
            if self.dialogue.is_none() {
                self.write_answers(f)?;
            }
        }
        if let Some(dialogue) = &self.dialogue {
            f.write_str(&excerpt("dialogue", dialogue))?;
        }
        if let Some((who, message)) = &self.ruling {
            f.write_str(&excerpt(who, message))?;
        }
        if !outcome.stderr.is_empty() {
            f.write_str(&excerpt("stderr", &outcome.stderr))?;
        }
        Ok(())
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Verdict::Accepted => "AC",
            Verdict::WrongAnswer => "WA",
            Verdict::RuntimeError => "RE",
            Verdict::TimeLimit => "TLE",
            Verdict::MemoryLimit => "MLE",
        })
    }
}
