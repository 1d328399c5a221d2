//! What a checker, an interactor or a validator says, by testlib's conventions.

use anyhow::{Result, bail, ensure};
use itertools::Itertools;
use judge_lang::{pick, tr};
use judge_problem::terminal::setting;
use judge_problem::{Case, Role};

use crate::excerpt::{Title, excerpt};
use crate::process::{Ending, Limits, Outcome, Program, RunFolder};

/// Texts that are no right answer. A checker that compares scores is fooled by one of the numbers.
const JUNK: [&str; 3] = ["junk\n", "999999999\n", "-999999999\n"];
/// testlib's status for `quitp`.
const POINTS: i32 = 7;
/// How a Rust program's message starts when it did not mean to panic.
const RUST_FAULTS: [&str; 5] =
    ["index out of bounds", "attempt to ", "called `", "range end index", "range start index"];
/// What Node, Java and Ruby throw when a program did not mean to.
const SCRIPT_FAULTS: [&str; 9] = [
    "TypeError",
    "ReferenceError",
    "SyntaxError",
    "Cannot find module",
    "NullPointerException",
    "OutOfBoundsException",
    "ArithmeticException",
    "NameError",
    "NoMethodError",
];

/// A checker's or an interactor's word on an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    Right,
    PartlyRight,
    Wrong,
}

#[derive(Clone, Debug)]
pub struct Ruling {
    pub word: Word,
    pub message: String,
}

impl Ruling {
    /// An ending that is no ruling is a fault of `who`, and so an error.
    pub fn of(who: Role, case: &Case, outcome: &Outcome) -> Result<Self> {
        let message = format!("{}{}", outcome.stdout, outcome.stderr);
        let says = |start: &str| message.lines().any(|line| line.starts_with(start));
        let word = match outcome.code() {
            // `_pc(n)` exits with n, even with 0.
            Some(_) if says("partially correct") => Word::PartlyRight,
            Some(POINTS) => Word::PartlyRight,
            Some(0) => Word::Right,
            Some(1 | 2) if python_error(&message).is_none() && !has_stack_trace(&message) => {
                Word::Wrong
            }
            _ if who == Role::Checker && has_failed_an_assertion(outcome) => Word::Wrong,
            // Some builds of testlib have a status of their own for these two.
            Some(4 | 8) if says("wrong output format") || says("unexpected eof") => Word::Wrong,
            _ => bail!(own_failure(who, case, &outcome.ending.to_string(), &message)),
        };
        Ok(Ruling { word, message })
    }
}

/// Python exits with 1 or 2 when it fails, which must not pass for a ruling. Gives its last line.
fn python_error(message: &str) -> Option<&str> {
    let is_error = |line: &str| {
        line.starts_with("Traceback (most recent call last)")
            || line.starts_with("  File \"")
            || line.contains(": can't open file '")
    };
    message.trim_end().lines().last().filter(|_| message.lines().any(is_error))
}

/// Node, Java and Ruby also exit with 1 when they fail.
fn has_stack_trace(message: &str) -> bool {
    let is_frame = |line: &str| {
        line.starts_with("    at ") && line.contains("node:")
            || line.starts_with("Exception in thread \"")
            || line.contains(".rb:") && line.contains(":in ")
    };
    message.lines().any(is_frame)
}

/// Many a checker says that an answer is wrong with `assert`.
fn has_failed_an_assertion(checker: &Outcome) -> bool {
    let marks = ["AssertionError", ": Assertion ", "Assertion failed", "\nassertion "];
    // The C++ library's own assertions, such as that on an index, are accidents.
    let is_own = !checker.stderr.contains("/include/");
    is_own && marks.iter().any(|mark| checker.stderr.contains(mark))
}

/// Whether a validator failed by accident. A failed assertion is how many refuse an input.
pub fn has_crashed(validator: &Outcome) -> bool {
    let stderr = &validator.stderr;
    if let Some(error) = python_error(stderr) {
        let last_frame = stderr.rsplit("  File \"").next().unwrap_or_default();
        return !error.starts_with("AssertionError") && !last_frame.contains("raise ");
    }
    let panic = stderr.lines().skip_while(|line| !line.contains(" panicked at ")).nth(1);
    (has_stack_trace(stderr) && SCRIPT_FAULTS.iter().any(|fault| stderr.contains(fault)))
        || !matches!(validator.ending, Ending::Exited(_))
        || (validator.ended_by_signal() && !stderr.contains("Assertion"))
        || panic.is_some_and(|message| RUST_FAULTS.iter().any(|fault| message.starts_with(fault)))
}

/// `what` ends a sentence about `who`.
pub fn own_failure(who: Role, case: &Case, what: &str, message: &str) -> String {
    let (who, name) = (setting(&who.key()), &case.name);
    tr!(
        "{who} itself failed on {name}, so there is no verdict: it {what}\n",
        "{name} で {who} 自体が失敗したため、判定できません。{who} は{what}\n"
    ) + &excerpt(Title::Input, &case.input)
        + &excerpt(Title::Message, message)
}

/// A checker that is known to refuse junk.
#[derive(Clone, Debug)]
pub struct Checker {
    program: Program,
    /// Whether it accepts a right answer, whatever it is told to expect.
    pub judges_alone: bool,
}

impl Checker {
    /// Tries it on the first samples. `name` is its file or its command.
    pub fn tested(program: Program, name: &str, samples: &[Case]) -> Result<Self> {
        let samples = samples.iter().filter_map(|case| Some((case, case.expected.as_deref()?)));
        let samples = Vec::from_iter(samples.filter(|(_, right)| !right.trim().is_empty()).take(2));
        let checker = Checker { program, judges_alone: false };
        let accepts = |case, actual, expected| {
            let ruling = checker.ask(case, actual, expected, Limits::WARM_HELPER);
            ruling.is_ok_and(|ruling| ruling.word == Word::Right)
        };
        ensure!(
            !samples.iter().any(|&(case, right)| accepts(case, JUNK[0], right)),
            tr!(
                "the checker {name} accepts even the output \"junk\", so there is no verdict. It must exit with status 1 on a wrong answer",
                "チェッカー {name} が「junk」という出力も正解とするため、判定できません。不正解のときは終了ステータス 1 で終えてください"
            )
        );
        let ignores_junk = |&(case, right)| JUNK.iter().all(|junk| accepts(case, right, junk));
        Ok(Checker {
            judges_alone: !samples.is_empty() && samples.iter().all(ignores_junk),
            ..checker
        })
    }

    /// Its word on `actual`, by the case's answer.
    pub fn check(&self, case: &Case, actual: &str, limits: Limits) -> Result<Ruling> {
        let expected = case.expected.as_deref().unwrap_or_default();
        let ruling = self.ask(case, actual, expected, limits)?;
        // One that rejects the right answer too is broken, whatever its exit status.
        if ruling.word == Word::Wrong && !expected.trim().is_empty() {
            let Ruling { word, message } = self.ask(case, expected, expected, limits)?;
            let what = pick("rejects the expected answer", "正しい出力も不正解と判定します");
            ensure!(word != Word::Wrong, own_failure(Role::Checker, case, what, &message));
        }
        Ok(ruling)
    }

    /// Its word where no answer is known. It may look at the expected output only now and then,
    /// so an answer is right only beside junk, and wrong only beside itself.
    pub fn check_alone(&self, case: &Case, actual: &str, limits: Limits) -> Result<Option<Ruling>> {
        if let Ok(right @ Ruling { word: Word::Right, .. }) =
            self.ask(case, actual, JUNK[0], limits)
        {
            return Ok(Some(right));
        }
        Ok(Some(self.ask(case, actual, actual, limits)?).filter(|it| it.word == Word::Wrong))
    }

    fn ask(&self, case: &Case, actual: &str, expected: &str, limits: Limits) -> Result<Ruling> {
        let folder = RunFolder::take()?;
        let files = [("input", &*case.input), ("actual", actual), ("expected", expected)];
        let paths: Vec<_> =
            files.iter().map(|(name, text)| folder.write(name, text)).try_collect()?;
        Ruling::of(Role::Checker, case, &self.program.with(paths).run("", limits)?)
    }
}
