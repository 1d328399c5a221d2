//! From a failure to the smallest one that can be found, and that is no less sure.

mod generated;

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use anyhow::Result;
use judge_lang::{pick, tr};
use judge_runner::{Answer, Case, Reference, Trial, Verdict};

use super::examiner::Examiner;
use super::finding::{Doubt, Finding};
use super::progress::Progress;
use super::supply::Supply;

const TIME_TO_CUT: Duration = Duration::from_secs(60);
/// A count and not a time, so that every run ends on the same input.
const MOST_BYTES_TRIED: usize = 64 << 20;
/// A file this short is left as it is, if a smaller input might break a `?` line.
const READABLE: usize = 300;

/// Too much time or memory comes with size, and each try would cost the whole limit.
pub fn is_worth_it(failure: &Trial) -> bool {
    matches!(failure.verdict, Verdict::WrongAnswer | Verdict::RuntimeError)
        && !failure.outcome.never_started()
}

pub struct Shrinker<'a> {
    examiner: &'a Examiner<'a>,
    supply: Option<&'a Supply>,
    first: Finding,
    progress: Progress,
}

impl<'a> Shrinker<'a> {
    pub fn new(examiner: &'a Examiner<'a>, supply: Option<&'a Supply>, first: Finding) -> Self {
        Shrinker {
            examiner,
            supply,
            first,
            progress: Progress::spinner(pick("Shrinking", "縮小中")),
        }
    }

    /// Shrinks the input, and also looks among the shortest generated ones.
    pub fn smallest(self) -> Result<Finding> {
        let first = self.first.clone();
        if !is_worth_it(&first.trial) || !self.can_be_repeated() || self.is_best_left() {
            return Ok(first);
        }
        self.confirmed(self.among_the_shorter(self.shrink(first)?)?)
    }

    fn shrink(&self, found: Finding) -> Result<Finding> {
        let keeps_to_seeds =
            self.examiner.problem.format.is_none() || self.examiner.unenforced().is_some();
        match found.origin {
            Some(origin) if keeps_to_seeds => self.by_size(found, origin),
            _ => self.by_structure(found),
        }
    }

    /// Stays with the user's own input for as long as that can be cut at all.
    pub fn users_own(self) -> Result<Finding> {
        let (examiner, first) = (self.examiner, self.first.clone());
        if !is_worth_it(&first.trial) || self.is_best_left() {
            return Ok(first);
        }
        let obstacle = match examiner.legality.objection(&first.trial.case.input)? {
            Some(reason) => tr!("it is not legal ({reason})", "制約を満たしていない（{reason}）"),
            None if examiner.problem.format.is_none() => {
                tr!("there is no input.txt", "input.txt がない")
            }
            None if !self.can_be_repeated() => {
                tr!("no REF can answer smaller ones", "小さい入力に答える REF がない")
            }
            None => {
                let cut = self.by_structure(first.clone())?;
                // A brute force may be too slow for every part of a large input.
                let is_stuck = cut.trial.case.name == first.trial.case.name
                    && self.answer(&cut.trial.case)?.is_none();
                return if is_stuck { self.smallest() } else { self.confirmed(cut) };
            }
        };
        examiner.tally.note(tr!(
            "The input was not cut down, as {obstacle}.",
            "{obstacle}ため、入力は縮小していません。"
        ));
        Ok(first)
    }

    fn can_be_repeated(&self) -> bool {
        self.first.trial.outcome.code() != Some(0) || self.examiner.knows_answers()
    }

    /// What is surely legal and can be read is of more use than what is shorter.
    fn is_best_left(&self) -> bool {
        let Finding { trial, doubt, origin, .. } = &self.first;
        let would_be_less_sure =
            doubt.is_none() && origin.is_none() && self.examiner.unenforced().is_some();
        would_be_less_sure && trial.case.input.len() <= READABLE
    }

    fn confirmed(&self, best: Finding) -> Result<Finding> {
        if best.trial.case.input == self.first.trial.case.input {
            return Ok(self.first.clone());
        }
        let Some(best) = self.examiner.repeat(best)? else { return Ok(self.first.clone()) };
        // The verdict is sure, as it came from a file. This input may not be.
        if let Some(doubt) =
            self.examiner.unenforced().filter(|_| best.doubt.is_none() && best.origin.is_none())
        {
            self.examiner.tally.note(doubt.to_string());
        }
        let uncut_answers = self.first.trial.answers().map(|answers| answers.map(String::from));
        Ok(Finding { uncut_answers, ..best })
    }

    /// The failure on `case`, unless it is of a kind that says less than the first.
    fn failure_on(&self, case: Case) -> Result<Option<Finding>> {
        let inherit = |found: Finding| match &self.first.doubt {
            Some(doubt @ Doubt::Unenforced(_)) => Finding { doubt: Some(doubt.clone()), ..found },
            _ => found,
        };
        let found = self.examiner.failure_on(case)?.map(inherit);
        Ok(found.filter(|found| is_worth_it(&found.trial) && found.rank() <= self.first.rank()))
    }

    fn answer(&self, case: &Case) -> Result<Option<Answer>> {
        let judge = self.examiner.quick_judge();
        let answer = self.examiner.answer(case, judge, Reference::usual_time(judge))?;
        Ok(answer.filter(|answer| !matches!(answer, Answer::TooMuch)))
    }

    /// Removes rows, columns and elements and lowers values, as `input.txt` allows.
    fn by_structure(&self, mut best: Finding) -> Result<Finding> {
        let Examiner { problem, legality, program, .. } = self.examiner;
        if problem.format.is_none() || legality.objection(&best.trial.case.input)?.is_some() {
            return Ok(best);
        }
        // A crash shows without the reference, which may be slow until the input is small.
        if best.trial.outcome.code() != Some(0) && best.trial.case.expected.is_none() {
            let crash_on = |case| {
                let trial = self.examiner.quick_judge().trial(program, case)?;
                Ok(is_worth_it(&trial)
                    .then(|| Finding { doubt: best.doubt.clone(), ..Finding::sure(trial) }))
            };
            let mut cut = self.cut(best.clone(), crash_on)?;
            match self.answer(&cut.trial.case)? {
                Some(Answer::Known(answer, _)) => {
                    cut.trial.case.expected = Some(answer);
                    cut.doubt.take_if(|doubt| *doubt == Doubt::BothCrash);
                }
                Some(_) => cut.doubt = cut.doubt.or(Some(Doubt::BothCrash)),
                None => return Ok(cut),
            }
            best = if cut.rank() <= best.rank() { cut } else { best };
        }
        self.cut(best, |case| self.failure_on(case))
    }

    fn cut(
        &self,
        mut best: Finding,
        failure_on: impl Fn(Case) -> Result<Option<Finding>> + Sync,
    ) -> Result<Finding> {
        let Examiner { problem, legality, cores, tally, .. } = self.examiner;
        let Some(format) = &problem.format else { return Ok(best) };
        let cut_down = pick(", cut down", "（縮小後）");
        let name = format!("{}{cut_down}", best.trial.case.name.trim_end_matches(cut_down));
        let (start, mut bytes_tried, mut error) = (Instant::now(), 0, None);
        judge_inputs::shrink(format, &best.trial.case.input.clone(), |inputs: &[String]| {
            // A failure that needs a large input offers very many cuts, and each is slow.
            bytes_tried += inputs.iter().map(String::len).sum::<usize>();
            if bytes_tried > MOST_BYTES_TRIED || start.elapsed() > TIME_TO_CUT {
                tally.note(tr!(
                    "Not every cut was tried, as that would take too long.",
                    "時間がかかりすぎるため、縮小を途中で打ち切りました。"
                ));
                return ControlFlow::Break(());
            }
            self.progress.show(tr!("{} bytes", "{} バイト", best.trial.case.input.len()));
            let attempt = |(index, input): (usize, &String)| {
                if legality.programs_objection(input)?.is_some() {
                    return Ok(None);
                }
                let case = Case { name: name.clone(), input: input.clone(), expected: None };
                Ok(failure_on(case)?.map(|smaller| (index, smaller)))
            };
            match cores.first(inputs.iter().enumerate(), attempt) {
                Ok(found) => ControlFlow::Continue(found.map(|(index, smaller)| {
                    best = smaller;
                    index
                })),
                Err(fault) => {
                    error = Some(fault);
                    ControlFlow::Break(())
                }
            }
        })?;
        error.map_or(Ok(best), Err)
    }
}
