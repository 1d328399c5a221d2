//! The programs that are trusted to be right.

use std::sync::Mutex;
use std::time::Duration;

use anyhow::{Result, bail};

use crate::excerpt::excerpt;
use crate::outcome::Ending;
use crate::problem::Problem;
use crate::program::{Limits, Program};
use crate::samples::Case;
use crate::settings::Role;

const LEAST_TIME: Duration = Duration::from_secs(5);
/// For a brute force that has a solver behind it.
const BRIEFLY: Duration = Duration::from_millis(500);
/// Each costs seconds, so after this many it is asked no more.
const MOST_DEFEATS: usize = 4;

struct Trusted {
    name: &'static str,
    program: Program,
    limits: Limits,
    /// The token counts of the inputs that were too much for it.
    defeats: Mutex<Vec<usize>>,
}

/// Gives right answers, for as long as inputs are small enough.
pub struct Reference(Vec<Trusted>);

impl Reference {
    /// The problem's reference. Another program than the problem's solver is also held to that
    /// solver, unless `ref` is set or the solver is still the template.
    pub fn of(problem: &Problem) -> Result<Option<Self>> {
        let (settings, stored) = (&problem.settings, &problem.stored);
        let mut programs = Vec::from_iter(problem.helper(Role::Ref)?.map(|it| ("REF", it)));
        if settings.has(Role::Cmd) && !settings.has(Role::Ref) {
            let is_kept = |role| stored.commands.get(&role) == settings.commands.get(&role);
            match stored.commands.get(&Role::Cmd) {
                Some(command) if !is_kept(Role::Cmd) && is_kept(Role::Build) => {
                    programs.push(("the stored cmd", command.clone()));
                }
                _ if problem.is_template() => {}
                _ => programs.push(("the solver", problem.rust_solver()?.bare())),
            }
        }
        let count = programs.len();
        let trusted = programs.into_iter().enumerate().map(|(index, (name, program))| {
            let time = if index + 1 < count { BRIEFLY } else { LEAST_TIME.max(settings.timeout) };
            let memory = settings.memory.max(Limits::HELPER.memory);
            let limits = Limits { time, memory, ..Limits::HELPER };
            Trusted { name, program, limits, defeats: Mutex::default() }
        });
        Ok((count > 0).then(|| Reference(trusted.collect())))
    }

    /// The answer to `case`, unless it is too much. A brute force may run out of time, memory or
    /// bits on a large input, but to crash on one that `is_small` is an error.
    pub fn answer(&self, case: &Case, is_small: bool) -> Result<Option<String>> {
        for Trusted { name, program, limits, defeats } in &self.0 {
            let tokens = || case.input.split_ascii_whitespace().count();
            let lost = defeats.lock().expect("no panic").clone();
            let is_hopeless = lost.len() >= MOST_DEFEATS || lost.iter().any(|&it| it <= tokens());
            if is_hopeless && (!is_small || lost.len() >= 2 * MOST_DEFEATS) {
                continue;
            }
            let outcome = program.run(&case.input, *limits)?;
            match outcome.ending {
                Ending::Exited(status) if status.success() => return Ok(Some(outcome.stdout)),
                Ending::Exited(_) if is_small || outcome.never_started() => bail!(
                    "no answer to compare with: {name} {} on {}\n{}{}",
                    outcome.ending,
                    case.name,
                    excerpt("input", &case.input),
                    excerpt("stderr", &outcome.stderr),
                ),
                Ending::TimedOut { .. } | Ending::OutOfMemory => {
                    defeats.lock().expect("no panic").push(tokens());
                }
                _ => {}
            }
        }
        Ok(None)
    }
}
