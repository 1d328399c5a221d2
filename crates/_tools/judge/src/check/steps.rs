//! The steps from the files to the smallest failure.

use std::path::Path;

use anyhow::{Result, ensure};
use judge_lang::tr;
use judge_runner::{Answer, Case, Judge, Problem, Program, Reference, Role};

use super::examiner::Examiner;
use super::finding::Finding;
use super::given;
use super::search::Search;
use super::shrink::{self, Shrinker};
use super::supply::Supply;
use super::tally::Tally;
use crate::run::users_case;

pub struct Check<'a> {
    pub problem: &'a Problem,
    pub program: &'a Program,
    pub judge: &'a Judge,
    pub tally: &'a Tally,
}

/// What a check has found, and the examiner that it needed, if it got so far.
type Found<'a> = (Option<Finding>, Option<Examiner<'a>>);

impl<'a> Check<'a> {
    /// `CASE`
    pub fn one_file(&self, path: &Path) -> Result<Found<'a>> {
        let &Check { problem, program, judge, tally } = self;
        let (mut case, samples) =
            (users_case(problem, path)?, problem.samples().unwrap_or_default());
        let examiner = Examiner::new(problem, program, judge, tally, &samples)?;
        let is_ours = case.expected.is_none();
        let time = Reference::usual_time(judge);
        if is_ours && let Some(Answer::Known(answer, _)) = examiner.answer(&case, judge, time)? {
            case.expected = Some(answer);
        }
        let Some(trial) = given::run_each(problem, program, judge, vec![case], tally)? else {
            return Ok((None, Some(examiner)));
        };
        let finding = Finding {
            doubt: examiner.doubt_of_the_answer(&trial).filter(|_| is_ours),
            ..Finding::sure(trial)
        };
        let supply = Supply::of(problem, &examiner.legality, &samples)?;
        let finding = Shrinker::new(&examiner, supply.as_ref(), finding).users_own()?;
        Ok((Some(finding), Some(examiner)))
    }

    pub fn everything(&self) -> Result<Found<'a>> {
        let &Check { problem, program, judge, tally } = self;
        // Samples come before any other helper is built, so that their verdicts come at once.
        let samples = problem.samples()?;
        let failure = given::run_each(problem, program, judge, samples.clone(), tally)?;
        self.test_the_checker(&samples);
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
                self.account_for_no_inputs(&samples)?;
                None
            }
        };
        let smallest =
            finding.map(|first| Shrinker::new(&examiner, supply.as_ref(), first).smallest());
        Ok((smallest.transpose()?, Some(examiner)))
    }

    /// A checker that only prints its verdict, and always exits with 0, makes every answer right.
    fn test_the_checker(&self, samples: &[Case]) {
        let has_answer = |sample: &&Case| sample.expected.is_some();
        let accepts_junk = |sample| self.judge.accepts(sample, "junk\n").unwrap_or(false);
        if self.problem.has(Role::Checker)
            && !self.judge.is_interactive()
            && samples.iter().find(has_answer).is_some_and(accepts_junk)
        {
            self.tally.warn(tr!(
                "The checker accepts even the output \"junk\", so its AC shows nothing. It must exit with status 1 on a wrong answer.",
                "チェッカーが「junk」という出力も正解と判定するため、AC は当てになりません。不正解のときは終了ステータス 1 で終えてください。"
            ));
        }
    }

    fn account_for_no_inputs(&self, samples: &[Case]) -> Result<()> {
        let (Check { problem, tally, .. }, name) = (self, &self.problem.name);
        let remedy = tr!(
            "write crates/{name}/input.txt, or give GEN too",
            "crates/{name}/input.txt を書くか、GEN を指定してください"
        );
        ensure!(
            !problem.settings.has(Role::Ref) || problem.stores(Role::Ref),
            tr!("REF needs inputs to answer: {remedy}", "REF に渡す入力がありません。{remedy}")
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
        Ok(())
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
}
