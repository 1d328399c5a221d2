//! What the inputs next to a failing one show.

use std::time::Instant;

use anyhow::Result;
use itertools::Itertools;
use judge_inputs::{Neighbour, neighbours, transposed};
use judge_lang::{pick, tr};
use judge_problem::Case;
use judge_runner::{Answer, Trial, Verdict};

use super::examiner::{Examined, Examiner, Subject};
use super::schedule::BRIEFLY;
use super::supply::Supply;

/// With more values, no single one stands out.
const MOST_VALUES: usize = 12;
/// Swapping the sides must give the right answer for all of this many other boards.
const BOARDS: usize = 20;
const MOST_INPUTS_FOR_BOARDS: usize = 200;

/// As in "It fails for N = 3980, passes for 3979 and 3981." A failure that also hangs on another
/// number, as when two are equal, gets no such line.
pub fn passing_neighbours(
    examiner: &Examiner<'_>,
    failure: &Trial,
    end: Instant,
) -> Result<Option<String>> {
    let values = failure.case.input.split_whitespace().take(MOST_VALUES + 1).collect_vec();
    let is_usable = values.len() <= MOST_VALUES && failure.verdict != Verdict::MemoryLimit;
    let Some(format) = examiner.subject.problem.format.as_ref().filter(|_| is_usable) else {
        return Ok(None);
    };
    let mut best: Vec<Neighbour> = Vec::new();
    for neighbour in neighbours(format, &failure.case.input) {
        if Instant::now() > end {
            return Ok(None);
        }
        if let Examined::Passed { is_compared, .. } = examiner.glance_at(neighbour.text.clone())?
            && (is_compared || !examiner.knows_answers())
        {
            best.push(neighbour);
        }
    }
    let stands_alone = |first: &&Neighbour| {
        best.iter().all(|other| other.name == first.name)
            && values.iter().filter(|it| **it == first.from).count() <= 1
    };
    let Some(Neighbour { name, from, .. }) = best.first().filter(stands_alone) else {
        return Ok(None);
    };
    let others = best.iter().map(|neighbour| &neighbour.to).join(pick(" and ", " と "));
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
pub fn swapped_sides(
    examiner: &Examiner<'_>,
    failure: &Trial,
    end: Instant,
) -> Result<Option<String>> {
    let (Subject { problem, program, .. }, judge) = (examiner.subject, examiner.quick_judge());
    let Some(format) = problem.format.as_ref() else { return Ok(None) };
    let swapped =
        |case: &Case| transposed(format, &case.input).filter(|(input, _)| *input != case.input);
    let is_mended = |case: &Case| {
        let Some((input, _)) = swapped(case).filter(|_| case.expected.is_some()) else {
            return Ok(None);
        };
        let trial = judge.trial(program, Case { input, ..case.clone() })?;
        anyhow::Ok(Some(trial.passed()))
    };
    let (Some((_, [height, width])), Some(true)) =
        (swapped(&failure.case), is_mended(&failure.case)?)
    else {
        return Ok(None);
    };

    // With few possible answers, one board may be mended by luck.
    let mut others = examiner.samples.clone();
    if let Some(supply) = Supply::of(examiner)?.filter(|_| examiner.knows_answers()) {
        let orders = supply.stream().take(MOST_INPUTS_FOR_BOARDS);
        let made = orders.filter_map(|order| supply.make(order, examiner).ok()?);
        let boards = made.filter(|made| made.is_legal && swapped(&made.case).is_some());
        others.extend(boards.tail(BOARDS).map(|board| board.case));
    }
    let mut mended = 0;
    for mut case in others {
        if case.expected.is_none()
            && let Answer::Known(answer, _) = examiner.answer(&case, judge, BRIEFLY)?
        {
            case.expected = Some(answer);
        }
        match is_mended(&case)? {
            Some(true) if Instant::now() < end => mended += 1,
            Some(_) => return Ok(None),
            None => {}
        }
    }
    Ok((mended >= 2).then(|| {
        tr!(
            "the answer is right with {height} and {width} swapped. {height} comes first in the input.",
            "{height} と {width} を入れ替えると正解になります。入力では {height} が先です。"
        )
    }))
}
