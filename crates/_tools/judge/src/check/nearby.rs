//! What the inputs next to a failing one show.

use std::time::{Duration, Instant};

use anyhow::Result;
use itertools::Itertools;
use judge_inputs::{Neighbour, neighbours, transposed};
use judge_lang::{pick, tr};
use judge_runner::{Case, Trial, Verdict};

use super::examiner::Examiner;
use super::supply::Supply;

/// Each try of a longer input takes too long, and its change would not be seen.
const SHORT: usize = 2000;
const MOST_NEIGHBOURS: usize = 24;
const TIME_FOR_NEIGHBOURS: Duration = Duration::from_secs(5);
/// Swapping the sides must give the right answer for all of this many other boards.
const BOARDS: usize = 20;
const MOST_INPUTS_FOR_BOARDS: usize = 200;

/// As in "It fails for N = 3980, and passes for 3979 and 3981."
pub fn passing_neighbours(examiner: &Examiner<'_>, failure: &Trial) -> Result<Option<String>> {
    let is_usable = failure.case.input.len() <= SHORT && failure.verdict != Verdict::MemoryLimit;
    let Some(format) = examiner.problem.format.as_ref().filter(|_| is_usable) else {
        return Ok(None);
    };
    let all = neighbours(format, &failure.case.input).into_iter().take(MOST_NEIGHBOURS);
    let start = Instant::now();
    let mut best: Vec<Neighbour> = Vec::new();
    for (_, place) in &all.chunk_by(|neighbour| neighbour.name.clone()) {
        let mut passing = Vec::new();
        for neighbour in place {
            let trial = examiner.trial_on(neighbour.text.clone())?;
            if trial.is_some_and(|trial| {
                trial.passed() && (trial.is_compared || !examiner.knows_answers())
            }) {
                passing.push(neighbour);
            }
        }
        // A value that fails between two that pass says the most.
        if passing.len() > best.len() {
            best = passing;
        }
        if best.len() >= 2 || start.elapsed() > TIME_FOR_NEIGHBOURS {
            break;
        }
    }
    let Some(Neighbour { name, from, .. }) = best.first() else { return Ok(None) };
    let others = best.iter().take(2).map(|neighbour| &neighbour.to).join(pick(" and ", " と "));
    Ok(match failure.verdict {
        _ if examiner.knows_answers() => Some(tr!(
            "It fails for {name} = {from}, passes for {others}.",
            "{name} = {from} では失敗しますが、{others} では通ります。"
        )),
        Verdict::RuntimeError => Some(tr!(
            "It crashes for {name} = {from}, but not for {others}.",
            "{name} = {from} では異常終了しますが、{others} ではしません。"
        )),
        _ => None,
    })
}

/// The cause, if the program is right whenever it is given the height and the width swapped.
pub fn swapped_sides(examiner: &Examiner<'_>, failure: &Trial) -> Result<Option<String>> {
    let Examiner { problem, program, legality, .. } = examiner;
    let Some(format) = problem.format.as_ref() else { return Ok(None) };
    let swapped =
        |case: &Case| transposed(format, &case.input).filter(|(input, _)| *input != case.input);
    let is_mended = |case: &Case| {
        let Some((input, _)) = swapped(case).filter(|_| case.expected.is_some()) else {
            return Ok(None);
        };
        let trial = examiner.quick_judge().trial(program, Case { input, ..case.clone() })?;
        anyhow::Ok(Some(trial.passed()))
    };
    let (Some((_, [height, width])), Some(true)) =
        (swapped(&failure.case), is_mended(&failure.case)?)
    else {
        return Ok(None);
    };

    // With few possible answers, one board may be mended by luck.
    let mut others = problem.samples()?;
    if let Some(supply) =
        Supply::of(problem, legality, &others)?.filter(|_| examiner.knows_answers())
    {
        let orders = supply.stream().take(MOST_INPUTS_FOR_BOARDS);
        let made = orders.filter_map(|order| supply.make(order, legality).ok()??.ok());
        let boards = made.filter(|made| swapped(&made.case).is_some()).collect_vec();
        for board in boards.into_iter().rev().take(BOARDS) {
            others.extend(examiner.trial_on(board.case.input)?.map(|trial| trial.case));
        }
    }
    let results: Vec<bool> =
        others.iter().filter_map(|case| is_mended(case).transpose()).try_collect()?;
    Ok((results.len() >= 2 && !results.contains(&false)).then(|| {
        tr!(
            "the answer is right with {height} and {width} swapped. {height} comes first in the input.",
            "{height} と {width} を入れ替えると正解になります。入力では {height} が先です。"
        )
    }))
}
