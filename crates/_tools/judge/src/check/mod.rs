//! `judge check`: the samples, then generated inputs, then the smallest failure and its cause.

mod cores;
mod examiner;
mod finding;
mod given;
mod growth;
mod nearby;
mod progress;
mod record;
mod save;
mod schedule;
mod search;
mod shrink;
mod summary;
mod supply;

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use judge_lang::{pick, tr};
use judge_problem::files::user_path;
use judge_problem::terminal::setting;
use judge_problem::{Case, Role, Wanted, say};
use judge_runner::{Answer, DOUBTFUL, Judge, Reference, build};

use self::examiner::{Examiner, Subject};
use self::finding::{Fault, Finding};
use self::record::Record;
use self::search::{USUAL_TIME, search};
use self::shrink::Shrinker;
use self::summary::Summary;
use self::supply::Supply;
use crate::why;

/// What a shell reports after Ctrl-C.
const INTERRUPTED: u8 = 130;
/// Nothing more is done to explain a failure once the check has taken this many times its time.
const LONGEST: f64 = 1.7;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    pub wanted: Wanted,
    #[arg(long, value_parser = user_path, help = pick(
        "Run only this file or sample, and shrink it if it fails",
        "このファイルかサンプルだけを実行し、失敗したら小さくします",
    ))]
    case: Option<PathBuf>,
    #[arg(long, value_parser = save::case_name, help = pick(
        "Write the failing case to SAVE.in and SAVE.out",
        "反例を SAVE.in と SAVE.out に保存します",
    ))]
    save: Option<PathBuf>,
}

/// What a check has found, and the examiner that it needed, if it got so far.
type Found<'a> = (Option<Finding>, Option<Examiner<'a>>);

pub fn run(options: &Options) -> Result<ExitCode> {
    let problem = &options.wanted.open()?;
    build::run_setting(problem)?;
    let (program, judge) = (&build::subject(problem)?, &Judge::of(problem)?);
    let subject = Subject { problem, program, judge, record: &Record::default() };
    let time = problem.settings.search.unwrap_or_default().max(USUAL_TIME);
    let end = Instant::now() + time.mul_f64(LONGEST);
    let (finding, examiner) = match &options.case {
        Some(path) => one_case(subject, problem.case_named(path)?)?,
        None => everything(subject)?,
    };
    let references = examiner.iter().flat_map(|it| &it.reference).flat_map(Reference::names);
    let summary = Summary { problem, record: subject.record, references: references.collect() };
    let status = match finding {
        Some(finding) => report(subject, examiner.as_ref(), finding, options, &summary, end)?,
        None => {
            say!("{}", summary.of_success());
            0
        }
    };
    Ok(if subject.record.was_interrupted() { INTERRUPTED } else { status }.into())
}

fn one_case(subject: Subject<'_>, mut case: Case) -> Result<Found<'_>> {
    let examiner = Examiner::new(subject, subject.problem.samples().unwrap_or_default())?;
    let (judge, is_ours) = (subject.judge, case.expected.is_none());
    let time = Reference::usual_time(judge);
    if is_ours && let Answer::Known(answer, _) = examiner.answer(&case, judge, time)? {
        case.expected = Some(answer);
    }
    let Some(mut first) = given::run_each(subject, vec![case], Some(&examiner))? else {
        return Ok((None, Some(examiner)));
    };
    first.doubt = first.doubt.or(examiner.doubt_of_the_answer(&first.trial).filter(|_| is_ours));
    let supply = Supply::of(&examiner)?;
    let smallest = Shrinker::new(&examiner, supply.as_ref(), first).users_own()?;
    Ok((Some(smallest), Some(examiner)))
}

fn everything(subject: Subject<'_>) -> Result<Found<'_>> {
    let Subject { problem, record, .. } = subject;
    // Samples come before any other helper is built, so that their verdicts come at once.
    let samples = problem.samples()?;
    let mut finding = given::run_each(subject, samples.clone(), None)?;
    if problem.settings.search == Some(Duration::ZERO) {
        let search = setting("search");
        only_the_samples(subject, &tr!("{search} is 0", "{search} が 0 です"))?;
        return Ok((finding, None));
    }
    if finding.as_ref().is_some_and(|found| found.is_sure() && !found.can_shrink()) {
        return Ok((finding, None));
    }
    let examiner = Examiner::new(subject, samples)?;
    let supply = Supply::of(&examiner)?;
    match &supply {
        _ if finding.as_ref().is_some_and(Finding::is_sure) => {}
        Some(supply) => finding = search(&examiner, supply, finding)?,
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
    if let Some(first) = finding.take_if(|_| !record.was_interrupted()) {
        finding = Some(Shrinker::new(&examiner, supply.as_ref(), first).smallest()?);
    }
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
    record.warn(tr!(
        "Only the samples were run: {reason}.",
        "サンプルだけを実行しました。{reason}。"
    ));
    Ok(())
}

/// Shows a failure, saves it and explains it. Gives the exit status.
fn report(
    subject: Subject<'_>,
    examiner: Option<&Examiner<'_>>,
    mut finding: Finding,
    options: &Options,
    summary: &Summary<'_>,
    end: Instant,
) -> Result<u8> {
    let Subject { problem, record, .. } = subject;
    let growth = record.until_interrupt(|| growth::report(subject, &mut finding, end))?;
    say!("\n{finding}");
    // First, as what follows runs the program again, and the user may not wait for that.
    let name = options.save.clone().map(Ok).or(record.was_interrupted().then(save::in_the_cache));
    let saved = name.map(|name| save::save(&finding.trial.case, &name?));
    let hints = record.until_interrupt(|| hints(subject, examiner, &finding, end))?;
    growth.into_iter().chain(hints).flatten().for_each(|paragraph| say!("{paragraph}"));
    say!("{}", summary.of_failure());
    if let Some(saved) = saved {
        let failed = pick("the case was not saved", "ケースを保存できませんでした");
        say!("{}", saved.context(failed)?);
    }
    save::advice(problem, &finding, options.save.is_some()).inspect(|advice| say!("{advice}"));
    Ok(if finding.is_sure() { 1 } else { DOUBTFUL })
}

/// The cause of a failure, and the number that it hangs on.
fn hints(
    Subject { problem, program, judge, .. }: Subject<'_>,
    examiner: Option<&Examiner<'_>>,
    finding: &Finding,
    end: Instant,
) -> Result<Option<String>> {
    let trial = &finding.trial;
    if finding.fault != Fault::Verdict || finding.is_slow() {
        return Ok(None);
    }
    let first = finding.first_answers.as_ref().map(|it| it.each_ref().map(String::as_str));
    let mut cause = why::cause(problem, program, judge, trial, first)?;
    let mut neighbours = None;
    if finding.is_unsteady {
        cause = cause.or_else(|| Some(why::unsteady(problem.source_of(Role::Cmd).as_ref())));
    } else if let Some(examiner) = examiner.filter(|_| trial.doubt.is_none()) {
        if cause.is_none() {
            cause = nearby::swapped_sides(examiner, trial, end)?;
        }
        if finding.is_sure() && problem.unenforced().is_empty() {
            neighbours = nearby::passing_neighbours(examiner, trial, end)?;
        }
    }
    let lines: String =
        cause.map(why::line).into_iter().chain(neighbours).map(|it| it + "\n").collect();
    Ok(Some(lines).filter(|lines| !lines.is_empty()))
}
