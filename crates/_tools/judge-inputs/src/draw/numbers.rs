//! Numbers that find bugs: bounds, equal values, sorted runs, powers of two and usual moduli.

use fastrand::Rng;

use judge_notation::range::Range;

const MODULI: [i128; 2] = [998_244_353, 1_000_000_007];

/// How the elements of one row or table are chosen.
#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Any,
    Notable,
    /// All from this many different values.
    Few(u64),
    Highest,
    Lowest,
    Ends,
    Rising,
    Falling,
    /// Each name has its own extreme, as the input with the largest answer does.
    Corner,
}

impl Style {
    pub fn pick(rng: &mut Rng, is_small: bool) -> Style {
        match rng.u8(..if is_small { 24 } else { 14 }) {
            0 => Style::Few(1),
            1 => Style::Few(rng.u64(2..5)),
            2 => Style::Highest,
            3 if rng.bool() => Style::Lowest,
            3 | 4 => Style::Ends,
            5 => Style::Rising,
            6 => Style::Falling,
            7..10 if !is_small => Style::Notable,
            10 => Style::Highest,
            _ => Style::Any,
        }
    }

    /// Element `at` of `len`. `salt` is the same all along the row.
    pub fn draw(self, rng: &mut Rng, allowed: Range, salt: u64, at: usize, len: usize) -> i128 {
        let step = |rng: &mut Rng| {
            let width = allowed.len() / len.max(1) as i128;
            let spare = allowed.len() % len.max(1) as i128 * at as i128 / len.max(1) as i128;
            width * at as i128 + spare + rng.i128(0..width.max(1))
        };
        match self {
            Style::Any => rng.i128(allowed.low..=allowed.high),
            Style::Notable => notable(rng, allowed),
            Style::Few(kinds) => {
                notable(&mut Rng::with_seed(salt.wrapping_add(rng.u64(..kinds))), allowed)
            }
            Style::Highest => allowed.high,
            Style::Lowest => allowed.low,
            Style::Ends | Style::Corner => [allowed.low, allowed.high][rng.usize(..2)],
            Style::Rising => allowed.nearest(allowed.low + step(rng)),
            Style::Falling => allowed.nearest(allowed.high - step(rng)),
        }
    }
}

pub fn notable(rng: &mut Rng, allowed: Range) -> i128 {
    let most = allowed.abs().high.max(1);
    let nudge = [0, 0, 1, -1][rng.usize(..4)];
    let magnitude = match rng.u8(..12) {
        0..3 => return allowed.nearest(allowed.high - [0, 0, 1, 2][rng.usize(..4)]),
        3 => return allowed.nearest(allowed.low + rng.i128(0..2)),
        4 => rng.i128(0..3),
        5 => (1 << rng.u32(0..=most.ilog2())) + nudge,
        // Where 32-bit integers, doubles and 64-bit integers stop being exact.
        6 => (1 << [31, 32, 53, 63][rng.usize(..4)].min(most.ilog2())) + nudge,
        7 => 10_i128.pow(rng.u32(0..=most.ilog10())) + nudge,
        8 => {
            let modulus = MODULI[rng.usize(..2)];
            modulus * [1, rng.i128(1..=(most / modulus).max(1))][rng.usize(..2)]
                + nudge * rng.i128(0..2)
        }
        9 => return of_any_length(rng, allowed),
        _ => return rng.i128(allowed.low..=allowed.high),
    };
    signed(rng, magnitude, allowed)
}

/// One from `allowed`, where a number of 2 digits is as likely as one of 9.
pub fn of_any_length(rng: &mut Rng, allowed: Range) -> i128 {
    let plainest = allowed.nearest(0);
    let reach = 2 << rng.u32(0..=allowed.len().max(1).ilog2());
    let near = allowed.and(Range::new(plainest - reach, plainest + reach));
    rng.i128(near.low..=near.high)
}

/// `magnitude` with either sign, or another number if that is not allowed.
pub fn signed(rng: &mut Rng, magnitude: i128, allowed: Range) -> i128 {
    let value =
        if allowed.low < 0 && (allowed.high <= 0 || rng.bool()) { -magnitude } else { magnitude };
    if allowed.contains(value) { value } else { rng.i128(allowed.low..=allowed.high) }
}

/// The next of a sorted row, with `left` more to come and at least `gap` between neighbours.
pub fn sorted(
    rng: &mut Rng,
    allowed: Range,
    style: Style,
    left: i128,
    gap: i128,
    rises: bool,
) -> i128 {
    let spare = (allowed.len() - 1 - left * gap).max(0);
    let step = match style {
        Style::Highest => spare,
        Style::Lowest => 0,
        // Mostly level, with a few jumps.
        Style::Few(_) | Style::Ends if rng.i128(0..=left) > 1 => 0,
        Style::Few(_) | Style::Ends => rng.i128(0..=spare),
        _ => rng.i128(0..=spare.min((2 * spare + left) / (left + 1))),
    };
    if rises { allowed.low + step } else { allowed.high - step }
}

/// `len` numbers that are `gap` or more apart. `None` if so many are spare that chance will do.
pub fn sample(
    rng: &mut Rng,
    allowed: Range,
    len: usize,
    gap: i128,
    style: Style,
) -> Option<Vec<i128>> {
    (allowed.len() / gap <= 4 * len as i128).then_some(())?;
    // Places are chosen with the gaps closed up, and then moved apart.
    let places = allowed.len() - (gap - 1).saturating_mul(len as i128 - 1);
    let stride = (places / (4 * len as i128).max(1)).max(1);
    let mut all: Vec<i128> =
        (0..places / stride).map(|place| allowed.low + place * stride).collect();
    rng.shuffle(&mut all);
    all.truncate(len);
    if gap > 1 {
        all.sort_unstable();
        all.iter_mut().zip(0..).for_each(|(value, rank)| *value += rank * (gap - 1));
        rng.shuffle(&mut all);
    }
    if matches!(style, Style::Rising | Style::Falling | Style::Lowest | Style::Highest) {
        all.sort_unstable();
    }
    match style {
        Style::Falling | Style::Highest => all.reverse(),
        // A permutation that is one long cycle.
        Style::Lowest if !all.is_empty() => all.rotate_left(1),
        _ => {}
    }
    Some(all)
}
