//! `make check`: the samples, then generated inputs, then the smallest failure and its cause.

mod cores;
mod examiner;
mod finding;
mod given;
mod growth;
mod nearby;
mod progress;
mod save;
mod search;
mod shares;
mod shrink;
mod summary;
mod supply;
mod tally;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use judge_lang::{pick, tr};
use judge_runner::{
    Answer, Judge, Problem, Program, Reference, Role, SettingFlags, Workspace, say,
};

use self::examiner::Examiner;
use self::finding::Finding;
use self::search::Search;
use self::shrink::Shrinker;
use self::summary::Summary;
use self::supply::Supply;
use self::tally::Tally;
use crate::run::{users_case, warn_of_idle_files};
use crate::why;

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

struct Check<'a> {
    problem: &'a Problem,
    program: &'a Program,
    judge: &'a Judge,
    tally: &'a Tally,
}

/// What a check has found, and the examiner that it needed, if it got so far.
type Found<'a> = (Option<Finding>, Option<Examiner<'a>>);

pub fn run(workspace: &Workspace, options: &Options) -> Result<ExitCode> {
    let problem = &workspace.problem(options.problem.as_deref(), &options.settings.given())?;
    problem.strays().inspect(|warning| eprintln!("{warning}"));
    warn_of_idle_files(problem);
    problem.run_build()?;
    let (program, judge, tally) = (&problem.subject()?, &problem.judge()?, &Tally::default());
    let check = Check { problem, program, judge, tally };
    let (finding, examiner) =
        options.case.as_ref().map_or_else(|| check.everything(), |path| check.one_file(path))?;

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
    check.explain(&finding, examiner.as_ref())?;
    say!("{}", summary.of_failure());
    match saved {
        Some(saved) => say!(
            "{}",
            saved.context(pick("the case was not saved", "ケースを保存できませんでした"))?
        ),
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

impl<'a> Check<'a> {
    fn one_file(&self, path: &Path) -> Result<Found<'a>> {
        let &Check { problem, program, judge, tally } = self;
        let (mut case, samples) =
            (users_case(problem, path)?, problem.samples().unwrap_or_default());
        let examiner = Examiner::new(problem, program, judge, tally, &samples)?;
        let is_ours = case.expected.is_none();
        if let Some(Answer::Known(answer, _)) = is_ours
            .then(|| examiner.answer(&case, judge, Reference::usual_time(judge)))
            .transpose()?
            .flatten()
        {
            case.expected = Some(answer);
        }
        let Some(trial) = given::run_each(problem, program, judge, vec![case], tally)? else {
            return Ok((None, Some(examiner)));
        };
        let finding = Finding {
            doubt: examiner.doubt_of_the_answer(&trial).filter(|_| is_ours),
            trial,
            origin: None,
        };
        let supply = Supply::of(problem, &examiner.legality, &samples)?;
        let finding = Shrinker::new(&examiner, supply.as_ref(), finding).users_own()?;
        Ok((Some(finding), Some(examiner)))
    }

    fn everything(&self) -> Result<Found<'a>> {
        let &Check { problem, program, judge, tally } = self;
        // Samples come before any other helper is built, so that their verdicts come at once.
        let samples = problem.samples()?;
        let failure = given::run_each(problem, program, judge, samples.clone(), tally)?;
        let name = &problem.name;
        if problem.settings.search.is_some_and(|time| time.is_zero()) {
            ensure!(
                !samples.is_empty(),
                tr!(
                    "nothing to run: samples/{name} has no sample, and SEARCH is 0",
                    "実行するものがありません。samples/{name} にサンプルがなく、SEARCH が 0 です"
                )
            );
            tally.warn(tr!(
                "Only the samples were run: SEARCH is 0.",
                "SEARCH が 0 なので、サンプルだけを実行しました。"
            ));
            return Ok((failure.map(Finding::sure), None));
        }
        if failure
            .as_ref()
            .is_some_and(|failure| !shrink::is_worth_it(failure) || failure.may_be_another_answer())
        {
            return Ok((failure.map(Finding::sure), None));
        }
        let examiner = Examiner::new(problem, program, judge, tally, &samples)?;
        let supply = Supply::of(problem, &examiner.legality, &samples)?;
        let finding = match (failure, &supply) {
            (Some(failure), _) => Some(Finding::sure(failure)),
            (None, Some(supply)) => self.search(&examiner, supply)?,
            (None, None) => {
                let remedy = tr!(
                    "write crates/{name}/input.txt, or give GEN too",
                    "crates/{name}/input.txt を書くか、GEN も指定してください"
                );
                ensure!(
                    !problem.settings.has(Role::Ref) || problem.stores(Role::Ref),
                    tr!(
                        "REF needs inputs to answer: {remedy}",
                        "REF に渡す入力がありません。{remedy}"
                    )
                );
                ensure!(
                    !samples.is_empty(),
                    tr!(
                        "nothing to run: add samples/{name}/NAME.in and NAME.out, or {remedy}",
                        "実行するものがありません。samples/{name} に NAME.in と NAME.out を置くか、{remedy}"
                    )
                );
                tally.warn(tr!(
                    "Only the samples were run: there is no input.txt and no GEN.",
                    "input.txt も GEN もないので、サンプルだけを実行しました。"
                ));
                None
            }
        };
        let smallest =
            finding.map(|first| Shrinker::new(&examiner, supply.as_ref(), first).smallest());
        Ok((smallest.transpose()?, Some(examiner)))
    }

    fn search(&self, examiner: &Examiner<'_>, supply: &Supply) -> Result<Option<Finding>> {
        let finding = Search::new(examiner, supply).run()?;
        if self.tally.has_never_varied() && self.problem.has(Role::Gen) {
            self.tally.warn(tr!(
                "GEN printed the same input every time, so only one was tried. It gets a seed and a size as its arguments: use the seed.",
                "GEN が毎回同じ入力を出力したため、1 件しか試せていません。引数で渡されるシード（とサイズ）を使ってください。"
            ));
        }
        let assumed = supply.assumed_bounds().join(", ");
        if !assumed.is_empty() {
            self.tally.note(tr!(
                "input.txt lacks a bound, so this was assumed: {assumed}.",
                "input.txt に上限や下限がないため、{assumed} と仮定しました。"
            ));
        }
        Ok(finding)
    }

    /// Prints what more can be learnt of a failure.
    fn explain(&self, finding: &Finding, examiner: Option<&Examiner<'_>>) -> Result<()> {
        let &Check { problem, program, judge, .. } = self;
        let trial = &finding.trial;
        if finding.is_slow() {
            let format = problem
                .format
                .as_ref()
                .filter(|_| trial.dialogue.is_none() || !trial.is_deadlock());
            let growth =
                format.map(|format| growth::report(format, judge, program, trial)).transpose()?;
            let lines = growth.flatten().into_iter().chain(why::slowness(problem));
            lines.for_each(|line| say!("{line}"));
            return Ok(());
        }
        let examiner = examiner.filter(|_| !trial.may_be_another_answer());
        let cause = match (why::cause(problem, program, judge, trial)?, examiner) {
            (None, Some(examiner)) => nearby::swapped_sides(examiner, trial)?,
            (cause, _) => cause,
        };
        let is_sure =
            |examiner: &&Examiner<'_>| finding.doubt.is_none() && examiner.unenforced().is_none();
        let neighbour =
            examiner.filter(is_sure).map(|examiner| nearby::passing_neighbours(examiner, trial));
        let lines = Vec::from_iter(
            cause.map(why::line).into_iter().chain(neighbour.transpose()?.flatten()),
        );
        if !lines.is_empty() {
            say!("{}\n", lines.join("\n"));
        }
        Ok(())
    }
}
