//! From a failure to the smallest one that can be found.

use std::ops::ControlFlow;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use anyhow::Result;
use judge_runner::{Case, Generator, Trial, Verdict};

use super::search::{Origin, SMALL, Search};

const TIME_TO_CUT: Duration = Duration::from_secs(60);
/// These are counts and not times, so that every run ends on the same input.
const MOST_BYTES_TRIED: usize = 64 << 20;
const SEEDS_A_SIZE: u64 = 60;
const MOST_SHORTER_INPUTS: usize = 150;

/// Too much time or memory comes with size, and each try would cost the whole limit.
pub fn is_worth_it(failure: &Trial) -> bool {
    matches!(failure.verdict, Verdict::WrongAnswer | Verdict::RuntimeError)
        && !failure.outcome.never_started()
}

/// Cuts the input down, and also looks among the shortest generated ones.
pub fn smallest(search: &Search<'_>, failure: Trial, origin: Option<Origin>) -> Result<Trial> {
    if !is_worth_it(&failure) || !can_be_repeated(search, &failure) {
        return Ok(failure);
    }
    search.tally.begin("Shrinking", None);
    let best = match origin {
        Some(origin) if search.problem.format.is_none() => by_size(search, failure, origin)?,
        _ => by_structure(search, failure)?,
    };
    match among_the_shortest(search, best.case.input.len())? {
        Some(shorter) => by_structure(search, shorter),
        None => Ok(best),
    }
}

/// Stays with the user's own input for as long as that can be cut at all.
pub fn users_own(search: &Search<'_>, failure: Trial) -> Result<Trial> {
    if !is_worth_it(&failure) {
        return Ok(failure);
    }
    let obstacle = match search.legality.objection(&failure.case.input)? {
        Some(reason) => format!("it is not legal ({reason})"),
        None if search.problem.format.is_none() => "there is no input.txt".to_string(),
        None if !can_be_repeated(search, &failure) => "no REF can answer smaller ones".to_string(),
        None => {
            search.tally.begin("Shrinking", None);
            let cut = by_structure(search, failure.clone())?;
            // A brute force may be too slow for every part of a large input.
            let is_stuck =
                cut.case.name == failure.case.name && search.answer(&cut.case)?.is_none();
            return if is_stuck { smallest(search, cut, None) } else { Ok(cut) };
        }
    };
    search.tally.note(format!("The input was not cut down, as {obstacle}."));
    Ok(failure)
}

fn has_crashed(failure: &Trial) -> bool {
    failure.outcome.code() != Some(0)
}

fn can_be_repeated(search: &Search<'_>, failure: &Trial) -> bool {
    has_crashed(failure) || search.knows_answers()
}

/// Removes rows, columns and elements and lowers values, as `input.txt` allows.
fn by_structure(search: &Search<'_>, mut best: Trial) -> Result<Trial> {
    if search.problem.format.is_none() || search.legality.objection(&best.case.input)?.is_some() {
        return Ok(best);
    }
    // A crash shows without the reference, which may be slow until the input is small.
    if has_crashed(&best) {
        best = cut(search, best, |case| search.crash_on(case))?;
        if best.case.expected.is_none() {
            best.case.expected = search.answer(&best.case)?;
        }
    }
    if search.knows_answers() {
        cut(search, best, |case| search.failure_on(case, false))
    } else {
        Ok(best)
    }
}

fn cut(
    search: &Search<'_>,
    mut best: Trial,
    failure_on: impl Fn(Case) -> Result<Option<Trial>> + Sync,
) -> Result<Trial> {
    const CUT_DOWN: &str = ", cut down";
    let Some(format) = &search.problem.format else { return Ok(best) };
    let name = format!("{}{CUT_DOWN}", best.case.name.trim_end_matches(CUT_DOWN));
    let (start, mut bytes_tried, mut error) = (Instant::now(), 0, None);
    judge_search::shrink(format, &best.case.input.clone(), |inputs: &[String]| {
        // A failure that needs a large input offers very many cuts, and each is slow.
        bytes_tried += inputs.iter().map(String::len).sum::<usize>();
        if bytes_tried > MOST_BYTES_TRIED || start.elapsed() > TIME_TO_CUT {
            search.tally.note("Not every cut was tried, as that would take too long.".into());
            return ControlFlow::Break(());
        }
        search.tally.show(0, format!("{} bytes", best.case.input.len()));
        let attempt = |index: usize| {
            if search.legality.programs_objection(&inputs[index])?.is_some() {
                return Ok(None);
            }
            let case = Case { name: name.clone(), input: inputs[index].clone(), expected: None };
            Ok(failure_on(case)?.filter(is_worth_it))
        };
        match search.cores.first(0..inputs.len(), attempt) {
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

/// The same seed keeps the shape, which is often what a large failure depends on.
fn by_size(search: &Search<'_>, mut best: Trial, (seed, mut failing): Origin) -> Result<Trial> {
    let mut passing = 0;
    while passing + 1 < failing {
        let size = (passing + failing) / 2;
        let case =
            search.generate((seed, size))?.filter(|it| it.input.len() < best.case.input.len());
        let failure = case.map(|case| search.failure_on(case, false)).transpose()?.flatten();
        match failure.filter(is_worth_it) {
            Some(smaller) => (best, failing) = (smaller, size),
            None => passing = size,
        }
    }
    Ok(best)
}

/// The shortest generated input that fails, among those under `length` bytes.
fn among_the_shortest(search: &Search<'_>, length: usize) -> Result<Option<Trial>> {
    let mut tried: Vec<String> = Vec::new();
    for size in 1..=SMALL {
        let shorter = Mutex::new(Vec::new());
        search.cores.first(0..SEEDS_A_SIZE as usize, |index| {
            let case = search.generate((Generator::seed(size, index as u64), size))?;
            let case = case.filter(|case| case.input.len() < length).map(|case| (index, case));
            shorter.lock().expect("no panic").extend(case);
            Ok(None::<()>)
        })?;
        let mut shorter = shorter.into_inner().expect("no panic");
        if shorter.is_empty() {
            break;
        }
        shorter.sort_by_key(|(index, case)| (case.input.len(), *index));
        shorter.retain(|(_, case)| {
            let is_new = tried.len() < MOST_SHORTER_INPUTS && !tried.contains(&case.input);
            tried.extend(is_new.then(|| case.input.clone()));
            is_new
        });
        let attempt = |index: usize| {
            Ok(search.failure_on(shorter[index].1.clone(), true)?.filter(is_worth_it))
        };
        if let Some((_, failure)) = search.cores.first(0..shorter.len(), attempt)? {
            return Ok(Some(failure));
        }
    }
    Ok(None)
}
