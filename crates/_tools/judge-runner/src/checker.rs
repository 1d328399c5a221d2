//! What a checker or an interactor says, by testlib's conventions.

use std::fs;

use anyhow::{Result, bail, ensure};

use crate::excerpt::excerpt;
use crate::outcome::Outcome;
use crate::program::{Limits, Program};
use crate::samples::Case;

/// A checker's or an interactor's word on an answer.
pub struct Ruling {
    pub accepts: bool,
    pub message: String,
}

impl Ruling {
    /// Exit 0 accepts, and 1 or 2 rejects. Anything else is a fault of `who`, and so an error.
    pub fn of(who: &str, case: &Case, outcome: &Outcome) -> Result<Self> {
        let message = format!("{}{}", outcome.stdout, outcome.stderr);
        // Python exits 1 when it crashes, which must not pass for "wrong answer".
        let has_crashed = message.contains("Traceback (most recent call last)");
        match outcome.code() {
            Some(0) => Ok(Ruling { accepts: true, message }),
            Some(1 | 2) if !has_crashed => Ok(Ruling { accepts: false, message }),
            _ => bail!(own_failure(who, case, &outcome.ending.to_string(), &message)),
        }
    }
}

pub fn own_failure(who: &str, case: &Case, what: &str, message: &str) -> String {
    let (name, input) = (&case.name, excerpt("input", &case.input));
    let message = excerpt("its message", message);
    format!("{who} itself failed on {name}, so there is no verdict: it {what}\n{input}{message}")
}

pub fn check(checker: &Program, case: &Case, actual: &str) -> Result<Ruling> {
    let expected = case.expected.as_deref().unwrap_or_default();
    let ruling = ask(checker, case, actual, expected)?;
    // One that rejects the right answer too is broken, whatever its exit status.
    if !ruling.accepts && !expected.trim().is_empty() {
        let Ruling { accepts, message } = ask(checker, case, expected, expected)?;
        ensure!(accepts, own_failure("CHECKER", case, "rejects the expected answer", &message));
    }
    Ok(ruling)
}

fn ask(checker: &Program, case: &Case, actual: &str, expected: &str) -> Result<Ruling> {
    let folder = tempfile::tempdir()?;
    let paths = ["input", "actual", "expected"].map(|name| folder.path().join(name));
    for (path, text) in paths.iter().zip([&case.input, actual, expected]) {
        fs::write(path, text)?;
    }
    Ruling::of("CHECKER", case, &checker.with(paths).run("", Limits::HELPER)?)
}
