//! `judge check --watch`: the samples again at each save.

use std::process::ExitCode;
use std::thread::sleep;
use std::time::{Duration, SystemTime};

use anyhow::Result;
use judge_problem::files::{entries, last_edit};
use judge_problem::{Problem, Role, tell};

use crate::check::{self, INTERRUPTED};

const GAP: Duration = Duration::from_millis(200);

pub fn run(mut options: check::CheckOptions) -> Result<ExitCode> {
    if options.wanted.given.iter().all(|(key, _)| key != "search") {
        options.wanted.given.push(("search".into(), "0".into()));
    }
    let mut problem = options.wanted.find()?;
    loop {
        let before = last_save(&problem);
        // A program that does not compile is an everyday step, and the watch goes on.
        let outcome = check::run(&options);
        judge_runner::ensure_not_interrupted()?;
        if outcome.as_ref().is_ok_and(|code| *code == INTERRUPTED.into()) {
            return outcome;
        }
        judge_runner::finish(outcome);
        tell!(
            "\nWaiting for a save. Ctrl-C ends this.\n",
            "\n保存を待っています。Ctrl-C で終了します。\n"
        );
        // What a command has built is no save.
        let before =
            if problem.source_of(Role::Cmd).is_some() { before } else { last_save(&problem) };
        while last_save(&problem) == before {
            if judge_runner::take_interrupt() {
                return Ok(INTERRUPTED.into());
            }
            sleep(GAP);
        }
        // An editor may write a file in several steps.
        sleep(GAP);
        if options.wanted.name.is_none() {
            problem = options.wanted.find().unwrap_or(problem);
        }
    }
}

/// Of the program, the sources beside it, the format and the samples.
fn last_save(problem: &Problem) -> Option<SystemTime> {
    let own = problem.source_of(Role::Cmd).into_iter().flat_map(|source| source.neighbours());
    let others =
        entries(&problem.folder).into_iter().filter(|it| problem.languages.of(it).is_some());
    let data = [problem.format_file.clone(), problem.sample_folder.clone()];
    own.chain(others).chain(data).filter_map(|path| last_edit(&path)).max()
}
