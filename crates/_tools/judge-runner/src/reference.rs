//! The programs that are trusted to be right.

use std::sync::{Mutex, OnceLock};
use std::time::Duration;

use anyhow::{Context, Result};
use judge_lang::tr;
use judge_problem::terminal::setting;
use judge_problem::{Case, Problem, Role};

use crate::build::{self, Purpose};
use crate::excerpt::{Title, excerpt};
use crate::judge::Judge;
use crate::process::{Ending, Limits, Outcome, Program};

const LEAST_TIME: Duration = Duration::from_secs(5);
/// For a brute force that has a solver behind it. To need more than a shorter time is no defeat.
const BRIEFLY: Duration = Duration::from_millis(500);
/// Each costs seconds, so after this many it is asked only about inputs that are shorter still.
const MOST_DEFEATS: usize = 2;

/// What a reference makes of an input.
#[derive(Debug)]
pub enum Answer {
    /// The right answer, and the time that it took.
    Known(String, Duration),
    /// The input needs more time or memory than it gets.
    TooMuch,
    /// It crashed or refused. This says how, and on what.
    Crashed(String),
}

struct Trusted {
    name: String,
    program: Program,
    /// The weights of the inputs that were too much for it.
    defeats: Mutex<Vec<Weight>>,
    /// In an interactive problem: whether it reads the hidden input, and talks to nobody.
    reads_the_input: OnceLock<bool>,
}

/// Work grows with the number of values, and with the values themselves.
#[derive(Clone, Copy)]
struct Weight {
    tokens: usize,
    longest: usize,
}

impl Weight {
    fn of(input: &str) -> Self {
        let lengths = input.split_ascii_whitespace().map(str::len);
        Weight { tokens: lengths.clone().count(), longest: lengths.max().unwrap_or(0) }
    }

    fn is_at_least(self, other: Weight) -> bool {
        self.tokens >= other.tokens && self.longest >= other.longest
    }
}

/// Gives right answers, for as long as inputs are small enough.
pub struct Reference(Vec<Trusted>);

impl Reference {
    /// The problem's reference. Its other solvers stand behind that.
    pub fn of(problem: &Problem) -> Result<Option<Self>> {
        let own = problem.provider(Role::Ref)?.filter(|_| !problem.is_its_own_reference());
        let mut all = Vec::new();
        for provider in own.iter().chain(&problem.other_references) {
            all.push(Trusted {
                name: problem.describe(provider),
                program: build::provided(provider, problem.settings.site, Purpose::Helping)?,
                defeats: Mutex::default(),
                reads_the_input: OnceLock::new(),
            });
        }
        Ok((!all.is_empty()).then_some(Reference(all)))
    }

    /// The files or commands that it runs.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|trusted| &*trusted.name)
    }

    /// The time that it gets for an input, when there is no hurry.
    pub fn usual_time(judge: &Judge) -> Duration {
        LEAST_TIME.max(judge.limits().time)
    }

    /// The answer to `case`, if it can be had within `time`.
    pub fn answer(&self, case: &Case, judge: &Judge, time: Duration) -> Result<Answer> {
        let (mut answer, weight) = (Answer::TooMuch, Weight::of(&case.input));
        for (index, trusted) in self.0.iter().enumerate() {
            let defeats = || trusted.defeats.lock().expect("no panic");
            if defeats().iter().filter(|&&defeat| weight.is_at_least(defeat)).count()
                >= MOST_DEFEATS
            {
                continue;
            }
            let time = if index + 1 < self.0.len() { time.min(BRIEFLY) } else { time };
            let Limits { memory, start, .. } = judge.limits();
            let limits =
                Limits { time, memory: memory.max(Limits::HELPER.memory), start, ..Limits::HELPER };
            let outcome = trusted.run(case, judge, limits).with_context(|| setting("ref"))?;
            let account = || {
                let (ending, name) = (outcome.ending, &case.name);
                tr!("the reference {ending} on {name}\n", "比較用の解が {name} で{ending}\n")
                    + &excerpt(Title::Input, &case.input)
                    + &excerpt(Title::Stderr, &outcome.stderr)
            };
            match outcome.ending {
                Ending::Exited(status) if status.success() => {
                    return Ok(Answer::Known(outcome.stdout, outcome.time));
                }
                Ending::Exited(_) => answer = Answer::Crashed(account()),
                _ if time < BRIEFLY => {}
                _ => defeats().push(weight),
            }
        }
        Ok(answer)
    }
}

impl Trusted {
    /// In an interactive problem, it may be a solution that talks, or one that is told the secret.
    /// Its first case, which should be a sample, shows which.
    fn run(&self, case: &Case, judge: &Judge, limits: Limits) -> Result<Outcome> {
        let alone = || self.program.run(&case.input, limits);
        let reads_the_input = || {
            let is_right = |outcome: Outcome| {
                outcome.code() == Some(0) && judge.accepts(case, &outcome.stdout).unwrap_or(false)
            };
            (case.expected.is_some() && alone().is_ok_and(is_right))
                || judge.answer_by_dialogue(&self.program, case).is_none()
        };
        if !judge.is_interactive() || *self.reads_the_input.get_or_init(reads_the_input) {
            return alone();
        }
        // With no interactor to talk to, it would only guess.
        let refusal = || Program::at("false").run("", limits);
        judge.answer_by_dialogue(&self.program, case).map_or_else(refusal, Ok)
    }
}
