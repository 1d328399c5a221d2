//! `make check`: the samples, then generated inputs from tiny to the judge's limit.

mod cores;
mod given;
mod save;
mod search;
mod shrink;
mod tally;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use judge_runner::{Problem, Role, Trial};
use judge_runner::{SettingFlags, Workspace, say};

use self::search::Search;
use self::tally::Tally;
use crate::run::users_case;

#[derive(clap::Args)]
pub struct Options {
    /// The problem [default: the one edited last]
    problem: Option<String>,
    /// Start from this input, and cut it down if it fails
    #[arg(long, value_parser = judge_runner::user_path)]
    case: Option<PathBuf>,
    /// Write the failing case to SAVE.in and SAVE.out
    #[arg(long, value_parser = save::case_name)]
    save: Option<PathBuf>,
    #[command(flatten)]
    settings: SettingFlags,
}

pub fn run(workspace: &Workspace, options: &Options) -> Result<ExitCode> {
    let problem = workspace.problem(options.problem.as_deref(), &options.settings.given())?;
    problem.strays().inspect(|warning| eprintln!("{warning}"));
    let tally = Tally::default();
    let failure = smallest_failure(&problem, options, &tally);
    tally.close();
    let Some(failure) = failure? else {
        say!("{}", tally.acceptance());
        return Ok(ExitCode::SUCCESS);
    };
    say!("\n{failure}");
    if failure.outcome.never_started() {
        return Ok(ExitCode::FAILURE);
    }
    let unenforced = problem.format.as_ref().map_or(&[][..], |format| format.unenforced());
    if !unenforced.is_empty() && tally.has_made_up(&failure.case) {
        say!("input.txt does not enforce these constraints, so this input may break them:");
        unenforced.iter().for_each(|line| say!("? {line}"));
        say!();
    }
    say!("Ran {}", tally.summary());
    if let Some(name) = &options.save {
        say!("{}", save::save(&failure.case, name).context("the case was not saved")?);
    }
    Ok(ExitCode::FAILURE)
}

fn smallest_failure(problem: &Problem, options: &Options, tally: &Tally) -> Result<Option<Trial>> {
    problem.run_build()?;
    let (program, judge) = (problem.subject()?, problem.judge()?);
    if let Some(path) = &options.case {
        let search = Search::new(problem, &program, &judge, tally)?;
        let mut case = users_case(problem, path)?;
        if case.expected.is_none() {
            case.expected = search.answer(&case)?;
        }
        let failure = given::run_each(problem, &program, &judge, vec![case], tally)?;
        return failure.map(|failure| shrink::users_own(&search, failure)).transpose();
    }

    // Samples come before any other helper is built, so that their verdicts come at once.
    let samples = problem.samples()?;
    let has_samples = !samples.is_empty();
    let failure = given::run_each(problem, &program, &judge, samples, tally)?;
    if failure.as_ref().is_some_and(|failure| !shrink::is_worth_it(failure)) {
        return Ok(failure);
    }
    let search = Search::new(problem, &program, &judge, tally)?;
    if !search.has_inputs() {
        let (name, remedy) =
            (&problem.name, format!("write crates/{}/input.txt, or give GEN too", problem.name));
        ensure!(
            failure.is_some() || !problem.settings.has(Role::Ref) || problem.stores(Role::Ref),
            "REF needs inputs to answer: {remedy}"
        );
        ensure!(
            has_samples,
            "nothing to run: add samples/{name}/NAME.in and NAME.out, or {remedy}"
        );
    }
    match failure {
        Some(failure) => shrink::smallest(&search, failure, None).map(Some),
        None => (search.first_failure()?)
            .map(|(failure, origin)| shrink::smallest(&search, failure, Some(origin)))
            .transpose(),
    }
}
