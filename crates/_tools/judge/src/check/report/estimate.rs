//! From the times at a few sizes to the time at the limit.

use judge_lang::tr;

/// Less time than this, after the start, is noise.
const MEASURABLE: f64 = 0.04;
const POWERS: [(f64, &str); 6] =
    [(0.5, "√N"), (1.0, "N"), (1.5, "N√N"), (2.0, "N²"), (3.0, "N³"), (4.0, "N⁴")];

/// A sentence and the seconds that it names. `times` has rising sizes, each with its seconds.
pub fn at_the_limit(times: &[(f64, f64)], name: &str, limit: f64) -> Option<(String, f64)> {
    let start = times.iter().map(|time| time.1).fold(f64::MAX, f64::min);
    let mut works = times.iter().map(|&(size, time)| (size, (time - start).max(MEASURABLE / 20.0)));
    let (size, work) = works.next_back().filter(|largest| largest.1 > MEASURABLE)?;
    let next = works.clone().next_back();
    // Shorter times are mostly noise.
    let (less, less_work) = works.rev().take_while(|it| it.1 > work / 5.0).last().or(next)?;
    let slope = (work / less_work).ln() / (size / less).ln();
    let distance = |power: &(f64, &str)| (power.0 - slope).abs();
    let (power, shown) = POWERS.into_iter().min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
    let (seconds, shown) = (start + work * (limit / size).powf(power), shown.replace('N', name));
    let rounded = two_digits(seconds);
    let said = match slope {
        ..0.25 => return None,
        4.6.. => tr!(
            "The time grows faster than {name}⁴, and may be exponential.",
            "実行時間は {name}⁴ より速く増えます。指数時間かもしれません。"
        ),
        _ => tr!(
            "The time grows as about {shown}; the limit {name} = {limit} needs about {rounded} s.",
            "実行時間はおよそ {shown} に比例します。上限の {name} = {limit} では約 {rounded} 秒かかります。"
        ),
    };
    Some((said, seconds))
}

pub fn two_digits(number: f64) -> f64 {
    let unit = 10_f64.powf(number.log10().floor() - 1.0).max(1.0);
    (number / unit).round() * unit
}
