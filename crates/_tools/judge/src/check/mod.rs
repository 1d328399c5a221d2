//! `make check`: the samples, then generated inputs, then the smallest failure and its cause.

mod account;
mod cores;
mod examiner;
mod explain;
mod finding;
mod given;
mod growth;
mod nearby;
mod pace;
mod progress;
mod save;
mod search;
mod shrink;
mod steps;
mod summary;
mod supply;
mod tally;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use judge_lang::{pick, tr};
use judge_runner::{Reference, SettingFlags, Workspace, say};

use self::steps::Check;
use self::summary::Summary;
use self::tally::Tally;
use crate::run::warn_of_idle_files;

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
    let problem = &workspace.problem(options.problem.as_deref(), &options.settings.given())?;
    problem.strays().inspect(|warning| eprintln!("{warning}"));
    warn_of_idle_files(problem);
    problem.run_build()?;
    let (program, judge, tally) = (&problem.subject()?, &problem.judge()?, &Tally::default());
    let check = Check { problem, program, judge, tally };
    let (mut finding, examiner) =
        options.case.as_ref().map_or_else(|| check.everything(), |path| check.one_file(path))?;
    let growth = finding.as_mut().map(|finding| check.time(finding)).transpose()?.flatten();

    let reference = examiner.as_ref().and_then(|examiner| examiner.reference.as_ref());
    let references = reference.into_iter().flat_map(Reference::names).map(String::from).collect();
    let summary = Summary { problem, counts: tally.close(), references };
    let Some(finding) = finding else {
        say!("{}", summary.of_success());
        return Ok(ExitCode::SUCCESS);
    };
    say!("\n{finding}");
    if finding.trial.outcome.never_started() {
        return Ok(ExitCode::FAILURE);
    }
    // First, as what follows runs the program again, and the user may not wait for that.
    let saved = options.save.as_ref().map(|name| save::save(&finding.trial.case, name));
    for paragraph in growth.into_iter().chain(check.explain(&finding, examiner.as_ref())?) {
        say!("{paragraph}");
    }
    say!("{}", summary.of_failure());
    match saved {
        Some(saved) => {
            say!(
                "{}",
                saved.context(pick("the case was not saved", "ケースを保存できませんでした"))?
            );
            let warning = pick(
                "A saved case is trusted like an official sample. If the doubt above proves right, delete it.",
                "保存したケースは、公式のサンプルと同じく正しいものとして扱われます。上の点を確かめ、問題があれば削除してください。",
            );
            finding.doubt.as_ref().inspect(|_| say!("{warning}"));
        }
        None if finding.is_slow() => say!(
            "{}",
            tr!(
                "To keep this input, add SAVE=samples/{}/slow.",
                "この入力を残すには、SAVE=samples/{}/slow を付けてください。",
                problem.name
            )
        ),
        None => {}
    }
    Ok(if finding.doubt.is_some() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
