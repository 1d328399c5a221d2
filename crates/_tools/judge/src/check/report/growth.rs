//! How a slow program's time grows with the size of its input.

use std::time::{Duration, Instant};

use anyhow::Result;
use itertools::Itertools;
use judge_inputs::{Scaled, scaled};
use judge_lang::tr;
use judge_problem::Case;
use judge_runner::{PYPY_GAIN, Trial};

use super::estimate::{at_the_limit, two_digits};
use crate::check::examiner::Subject;
use crate::check::finding::Finding;
use crate::check::progress::progress;

/// Sizes rise from 1 to the slow input's in this many equal ratios.
const STEPS: i32 = 18;
/// The largest size that is timed should take between these, in seconds.
const ENOUGH: f64 = 0.25;
const TOO_LONG: f64 = 1.5;

/// What the times at smaller sizes suggest. `None` if the time does not come from a size.
/// A program that would need far too long loses the doubt that a faster interpreter may do.
pub fn report(subject: Subject<'_>, finding: &mut Finding) -> Result<Option<String>> {
    let (Subject { problem, program, judge, end, .. }, slow) = (subject, &finding.trial);
    let is_computing = finding.is_slow() && !(judge.is_interactive() && slow.is_deadlock());
    let Some(format) = problem.format.as_ref().filter(|_| is_computing) else { return Ok(None) };
    let Some(Scaled { name, value, limit, .. }) = scaled(format, &slow.case.input, 1.0) else {
        return Ok(None);
    };
    let (full, allowed) = (value as f64, judge.limits().time.as_secs_f64());
    // Below the limit, no run gets a second try in another interpreter.
    let judge = judge.with_time(Duration::from_secs_f64(TOO_LONG.min(allowed * 0.9)));
    let _progress = progress(tr!("Timing:", "計測中:"));
    let sizes = (0..STEPS).map(|step| two_digits(full.powf(f64::from(step) / f64::from(STEPS))));
    // The least sizes may leave no room for what an input must have.
    let inputs = sizes.dedup().filter_map(|size| scaled(format, &slow.case.input, size / full));
    let mut times = Vec::new();
    for Scaled { text, value, .. } in inputs.dedup_by(|one, other| one.value == other.value) {
        let case = Case { name: String::new(), input: text, expected: None };
        let Some(trial) = Some(judge.trial(program, case)?).filter(Trial::passed) else { break };
        let seconds = trial.outcome.time.as_secs_f64();
        times.push((value as f64, seconds));
        // A doubt is worth the wait, as the estimate may end it.
        if seconds > times[0].1 + ENOUGH || Instant::now() > end && slow.doubt.is_none() {
            break;
        }
    }
    let is_credible =
        |(_, seconds): &(String, f64)| *seconds > slow.outcome.time.as_secs_f64() * 0.9;
    let (said, seconds) = at_the_limit(&times, &name, limit as f64).filter(is_credible).unzip();
    finding.trial.doubt.take_if(|_| seconds > Some(allowed * PYPY_GAIN));
    Ok(said)
}
