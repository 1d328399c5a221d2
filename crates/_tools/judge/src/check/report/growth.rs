//! How a slow program's time grows with the size of its input.

use std::time::{Duration, Instant};

use anyhow::Result;
use itertools::Itertools;
use judge_inputs::{Scaled, scaled};
use judge_lang::{pick, tr};
use judge_problem::Case;
use judge_runner::{PYPY_GAIN, Trial};

use crate::check::examiner::Subject;
use crate::check::finding::Finding;
use crate::check::progress::progress;

/// Sizes rise from 1 to the slow input's in this many equal ratios, and the last few are shown.
const STEPS: i32 = 18;
const SHOWN: usize = 4;
/// The largest size that is timed should take between these, in seconds.
const ENOUGH: f64 = 0.25;
const TOO_LONG: f64 = 1.5;
/// Less time than this, after the start, is noise.
const MEASURABLE: f64 = 0.02;
const POWERS: [(f64, &str); 6] =
    [(0.5, "√N"), (1.0, "N"), (1.5, "N√N"), (2.0, "N²"), (3.0, "N³"), (4.0, "N⁴")];

#[derive(Clone, Copy, Debug)]
struct TimeAtSize {
    size: f64,
    seconds: f64,
}

/// A table of sizes and times, and what it suggests. `None` if the time does not come from a size.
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
    let mut points: Vec<TimeAtSize> = Vec::new();
    for Scaled { text, value, .. } in inputs.dedup_by(|one, other| one.value == other.value) {
        let case = Case { name: String::new(), input: text, expected: None };
        let Some(trial) = Some(judge.trial(program, case)?).filter(Trial::passed) else { break };
        let seconds = trial.outcome.time.as_secs_f64();
        points.push(TimeAtSize { size: value as f64, seconds });
        if seconds > points[0].seconds + ENOUGH {
            break;
        }
        // A doubt is worth the wait, as the estimate may end it.
        if Instant::now() > end && slow.doubt.is_none() {
            return Ok(None);
        }
    }
    let start = points.iter().map(|point| point.seconds).fold(f64::MAX, f64::min);
    let points = &points[points.len().saturating_sub(SHOWN)..];
    let [_, _, .., largest] = points else { return Ok(None) };
    if largest.seconds < start + 2.0 * MEASURABLE {
        return Ok(None);
    }
    let row = |point: &TimeAtSize| {
        format!(
            "{name} = {:>width$}: {:.2} s\n",
            grouped(point.size),
            point.seconds,
            width = grouped(largest.size).len()
        )
    };
    let table: String = points.iter().map(row).collect();
    let title = pick("time by size", "サイズごとの実行時間");
    let seen = slow.outcome.time.as_secs_f64();
    let (words, estimate) = conclusion(points, start, &name, limit as f64, seen);
    finding.trial.doubt.take_if(|_| estimate.is_some_and(|it| it > allowed * PYPY_GAIN));
    Ok(Some(format!("{title}:\n{table}\n{words}")))
}

/// `start` is the time that the program takes for next to nothing, and `seen` its longest so far.
fn conclusion(
    points: &[TimeAtSize],
    start: f64,
    name: &str,
    limit: f64,
    seen: f64,
) -> (String, Option<f64>) {
    let [.., next, largest] = *points else { return Default::default() };
    let work = |point: TimeAtSize| (point.seconds - start).max(MEASURABLE / 10.0);
    // Shorter times are mostly noise.
    let is_long = |point: &TimeAtSize| work(*point) > work(largest) / 5.0;
    let base = points[..points.len() - 1].iter().copied().find(is_long).unwrap_or(next);
    let slope = (work(largest) / work(base)).ln() / (largest.size / base.size).ln();
    let nearest = POWERS
        .into_iter()
        .min_by(|one, other| (one.0 - slope).abs().total_cmp(&(other.0 - slope).abs()));
    let mut estimate = None;
    let words = match nearest {
        _ if slope < 0.25 => tr!(
            "The time hardly depends on {name}.\n",
            "実行時間は {name} にほとんど左右されません。\n"
        ),
        Some((power, shown)) if slope < power + 0.6 => {
            let seconds = start + work(largest) * (limit / largest.size).powf(power);
            if seconds < seen * 0.9 {
                return Default::default();
            }
            estimate = Some(seconds);
            let (shown, limit) = (shown.replace('N', name), grouped(limit));
            let seconds =
                if seconds < 10.0 { format!("{seconds:.1}") } else { grouped(two_digits(seconds)) };
            tr!(
                "The time grows as about {shown}; the limit {name} = {limit} needs about {seconds} s.\n",
                "実行時間はおよそ {shown} に比例します。上限の {name} = {limit} では約 {seconds} 秒かかります。\n"
            )
        }
        _ => tr!(
            "The time grows faster than {name}⁴, and may be exponential.\n",
            "実行時間は {name}⁴ より速く増えます。指数時間かもしれません。\n"
        ),
    };
    (words, estimate)
}

fn two_digits(number: f64) -> f64 {
    let unit = 10_f64.powf(number.log10().floor() - 1.0).max(1.0);
    (number / unit).round() * unit
}

/// As in `200,000`.
fn grouped(number: f64) -> String {
    if number >= 1e15 {
        return format!("{number:.1e}");
    }
    let mut digits = format!("{number:.0}");
    for place in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(place, ',');
    }
    digits
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::{TimeAtSize, conclusion};

    #[rstest]
    #[case(|n: f64| n * n / 1e8, "about N²; the limit N = 200,000 needs about 400 s")]
    #[case(|n: f64| n * n.ln() / 1e5, "about N; the limit N = 200,000 needs about 18 s")]
    #[case(|n: f64| n.powi(3) / 1e12, "about N³; the limit N = 200,000 needs about 8,000 s")]
    #[case(|n: f64| (n / 500.0 - 20.0).exp2(), "exponential")]
    #[case(|n: f64| n * n / 1e8 + f64::from(n < 3000.0) / 10.0, "about N²")]
    #[case(|_| 1.0, "hardly depends on N")]
    fn the_growth_is_named(#[case] work: fn(f64) -> f64, #[case] words: &str) {
        judge_lang::speak(judge_lang::Language::English);
        let points = [2500.0, 4000.0, 6300.0, 10_000.0]
            .map(|size| TimeAtSize { size, seconds: 0.05 + work(size) });
        let (said, _) = conclusion(&points, 0.05, "N", 2e5, 10.0);
        assert!(said.contains(words), "{said}");
    }

    #[test]
    fn no_estimate_is_below_what_was_seen() {
        let points = [1000.0, 2000.0, 4000.0].map(|size| TimeAtSize { size, seconds: size / 1e4 });
        assert_eq!(conclusion(&points, 0.0, "N", 1e4, 10.0), (String::new(), None));
    }
}
