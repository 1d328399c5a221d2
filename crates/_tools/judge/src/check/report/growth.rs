//! How long a slow input would need, from the times of its halves.

use std::iter::successors;
use std::time::Duration;

use anyhow::Result;
use itertools::Itertools;
use judge_inputs::halved;
use judge_lang::tr;
use judge_problem::Case;
use judge_runner::{PYPY_GAIN, Trial};

use crate::check::examiner::Subject;
use crate::check::finding::Finding;

/// In seconds, after the start. Less than the first is noise, and the second is enough to go by.
const TIMES: (f64, f64) = (0.02, 0.25);

/// A program that would need far too long loses the doubt that a faster interpreter may do.
pub fn estimate(subject: Subject<'_>, finding: &mut Finding) -> Result<Option<String>> {
    let (slow, limit) = (&finding.trial, subject.judge.limits().time);
    let is_unknown = finding.is_slow() && slow.outcome.code().is_none();
    let Some(format) = subject.problem.format.as_ref().filter(|_| is_unknown) else {
        return Ok(None);
    };
    let halves = successors(halved(format, &slow.case.input), |input| halved(format, input));
    let (judge, mut times) = (subject.judge.with_time(Duration::from_secs(1)), Vec::new());
    let mut start = f64::INFINITY;
    'sizes: for (index, input) in halves.take(64).enumerate().collect_vec().into_iter().rev() {
        let (case, mut best) = (Case { name: String::new(), input, expected: None }, f64::MAX);
        // A busy machine only adds time, so a time that counts is the least of three.
        for _ in 0..3 {
            let trial = judge.trial(subject.program, case.clone())?;
            let Some(trial) = Some(trial).filter(Trial::passed) else { break 'sizes };
            best = best.min(trial.outcome.time.as_secs_f64());
            if best < start + TIMES.0 {
                break;
            }
        }
        times.push((index as i32 + 1, best));
        start = start.min(best);
        if best > start + TIMES.1 {
            break;
        }
    }
    let [.., (_, less), (halvings, more)] = times[..] else { return Ok(None) };
    // Rounded down to 2, 4 or 8, since too high an estimate could blame a right program.
    let factor = (((more - start) / (less - start)).log2() + 0.3).floor().min(3.0).exp2();
    let seconds = (more - start) * factor.powi(halvings);
    if less - start < TIMES.0 || seconds < slow.outcome.time.as_secs_f64() {
        return Ok(None);
    }
    finding.trial.doubt.take_if(|_| seconds > limit.as_secs_f64() * PYPY_GAIN);
    Ok(Some(tr!(
        "Twice the size takes about {factor} times as long, so this input needs about {seconds:.0} s.",
        "サイズが 2 倍になると実行時間は約 {factor} 倍になるため、この入力には約 {seconds:.0} 秒かかります。"
    )))
}
