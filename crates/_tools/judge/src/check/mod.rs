//! `judge check`: the samples, then generated inputs, then the smallest failure and its cause.
//!
//! The stages are `given`, `search`, `shrink` and `report`. Each has the `examiner` try inputs, which
//! gives a `finding`, and all count what they ran in the `record`.

mod cores;
mod examiner;
mod finding;
mod given;
mod progress;
mod record;
mod report;
mod schedule;
mod search;
mod shrink;
mod supply;

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use judge_lang::{pick, tr};
use judge_problem::files::user_path;
use judge_problem::terminal::setting;
use judge_problem::{Case, Wanted};
use judge_runner::{Answer, Judge, Reference, build};

use self::examiner::{Examiner, Subject};
use self::finding::{Finding, Rank};
use self::record::Record;
use self::schedule::USUAL_TIME;
use self::search::search;
use self::shrink::smallest;
use self::supply::Supply;

/// What a shell reports after Ctrl-C.
pub const INTERRUPTED: u8 = 130;
/// A check should end within this many times the time of its search.
const LONGEST: f64 = 1.6;

#[derive(clap::Args)]
pub struct CheckOptions {
    #[command(flatten)]
    pub wanted: Wanted,
    #[arg(long, value_parser = user_path, help = pick(
        "Run only this file or sample, and shrink it if it fails",
        "このファイルかサンプルだけを実行し、失敗したら小さくします",
    ))]
    case: Option<PathBuf>,
    #[arg(long, value_parser = report::case_name, help = pick(
        "Write the failing case to SAVE.in and SAVE.out",
        "反例を SAVE.in と SAVE.out に保存します",
    ))]
    save: Option<PathBuf>,
}

/// What a check has found, and the examiner that it needed, if it got so far.
type Results<'a> = (Option<Finding>, Option<Examiner<'a>>);

pub fn run(options: &CheckOptions) -> Result<ExitCode> {
    let problem = &options.wanted.open()?;
    build::run_setting(problem)?;
    let (program, judge) = (&build::subject(problem)?, &Judge::of(problem)?);
    let time = problem.settings.search.unwrap_or_default().max(USUAL_TIME);
    let (record, end) = (&Record::default(), Instant::now() + time.mul_f64(LONGEST));
    let subject = Subject { problem, program, judge, record, end };
    let (finding, examiner) = match &options.case {
        Some(path) => one_case(subject, problem.case_named(path)?)?,
        None => everything(subject)?,
    };
    let status = report::show(subject, examiner.as_ref(), finding, options.save.as_deref())?;
    Ok(if record.was_interrupted() { INTERRUPTED } else { status }.into())
}

fn one_case(subject: Subject<'_>, mut case: Case) -> Result<Results<'_>> {
    let examiner = Examiner::new(subject, subject.problem.samples().unwrap_or_default())?;
    let (judge, had_no_answer) = (subject.judge, case.expected.is_none());
    let time = Reference::usual_time(judge);
    if had_no_answer && let Answer::Known(answer, _) = examiner.answer(&case, judge, time)? {
        case.expected = Some(answer);
    }
    let mut finding = given::run_each(subject, vec![case], Some(&examiner))?;
    if let Some(found) = finding.as_mut().filter(|_| had_no_answer) {
        examiner.hold_to_the_reference(found);
    }
    // With no supply, it stays with the user's own input, and so with the fault that it shows.
    let finding = finding.map(|first| smallest(&examiner, None, first)).transpose()?;
    Ok((finding, Some(examiner)))
}

fn everything(subject: Subject<'_>) -> Result<Results<'_>> {
    let Subject { problem, record, .. } = subject;
    // Samples come before any other helper is built, so that their verdicts come at once.
    let (samples, start) = (problem.samples()?, Instant::now());
    let mut finding = given::run_each(subject, samples.clone(), None)?;
    let on_samples = start.elapsed();
    if problem.settings.search == Some(Duration::ZERO) {
        let search = setting("search");
        only_the_samples(subject, &tr!("{search} is 0", "{search} が 0 です"))?;
        return Ok((finding, None));
    }
    let Some((supply, examiner)) = record.until_interrupt(|| {
        let examiner = Examiner::new(subject, samples)?;
        Ok((Supply::of(&examiner)?, examiner))
    })?
    else {
        return Ok((finding, None));
    };
    match &supply {
        _ if finding.as_ref().is_some_and(|found| found.rank() == Rank::Sure) => {}
        Some(supply) => finding = search(&examiner, supply, finding, on_samples)?,
        None if finding.is_some() => {}
        None => {
            let [reference, generator] = ["ref", "gen"].map(setting);
            let file = problem.shown(&problem.format_file);
            ensure!(
                !problem.is_given("ref"),
                tr!(
                    "{reference} needs inputs to answer: write the format in {file}, or give {generator} too",
                    "{reference} に渡す入力がありません。{file} に入力形式を書くか、{generator} を指定してください"
                )
            );
            let reason = tr!(
                "there is no format in {file}, and no {generator}",
                "入力形式（{file}）も {generator} もありません"
            );
            only_the_samples(subject, &reason)?;
        }
    }
    let finding = finding.map(|first| smallest(&examiner, supply.as_ref(), first)).transpose()?;
    Ok((finding, Some(examiner)))
}

fn only_the_samples(Subject { problem, record, .. }: Subject<'_>, reason: &str) -> Result<()> {
    let folder = problem.shown(&problem.sample_folder);
    ensure!(
        !problem.sample_list.is_empty(),
        tr!(
            "nothing to run: {folder} has no NAME.in and NAME.out, and {reason}",
            "実行するものがありません。{folder} に NAME.in と NAME.out がなく、{reason}"
        )
    );
    record.counts().warnings.push(tr!(
        "Only the samples were run: {reason}.",
        "サンプルだけを実行しました。{reason}。"
    ));
    Ok(())
}
