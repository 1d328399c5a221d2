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

    /// The style that one name gets.
    pub fn for_one_name(self, rng: &mut Rng) -> Style {
        match self {
            Style::Corner => [Style::Highest, Style::Lowest, Style::Ends][rng.usize(..7) / 3],
            style => style,
        }
    }

    /// Element `at` of `len`. `salt` is the same all along the row.
    pub fn draw(self, rng: &mut Rng, room: Range, salt: u64, at: usize, len: usize) -> i128 {
        let step = |rng: &mut Rng| {
            let width = room.len() / len.max(1) as i128;
            let spare = room.len() % len.max(1) as i128 * at as i128 / len.max(1) as i128;
            width * at as i128 + spare + rng.i128(0..width.max(1))
        };
        match self {
            Style::Any => rng.i128(room.low..=room.high),
            Style::Notable => notable(rng, room),
            Style::Few(kinds) => {
                notable(&mut Rng::with_seed(salt.wrapping_add(rng.u64(..kinds))), room)
            }
            Style::Highest => room.high,
            Style::Lowest => room.low,
            Style::Ends | Style::Corner => [room.low, room.high][rng.usize(..2)],
            Style::Rising => room.nearest(room.low + step(rng)),
            Style::Falling => room.nearest(room.high - step(rng)),
        }
    }
}

pub fn notable(rng: &mut Rng, room: Range) -> i128 {
    let most = room.abs().high.max(1);
    let nudge = [0, 0, 1, -1][rng.usize(..4)];
    let magnitude = match rng.u8(..12) {
        0..3 => return room.nearest(room.high - [0, 0, 1, 2][rng.usize(..4)]),
        3 => return room.nearest(room.low + rng.i128(0..2)),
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
        9 => {
            let bits = rng.u32(0..=most.ilog2());
            rng.i128(0..=2 << bits)
        }
        _ => return rng.i128(room.low..=room.high),
    };
    let value = if room.low < 0 && (room.high <= 0 || rng.bool()) { -magnitude } else { magnitude };
    if room.contains(value) { value } else { rng.i128(room.low..=room.high) }
}

/// The next of a sorted row, with `left` more to come and at least `gap` between neighbours.
pub fn sorted(
    rng: &mut Rng,
    room: Range,
    style: Style,
    left: i128,
    gap: i128,
    rises: bool,
) -> i128 {
    let spare = (room.len() - 1 - left * gap).max(0);
    let step = match style {
        Style::Highest => spare,
        Style::Lowest => 0,
        // Mostly level, with a few jumps.
        Style::Few(_) | Style::Ends if rng.i128(0..=left) > 1 => 0,
        Style::Few(_) | Style::Ends => rng.i128(0..=spare),
        _ => rng.i128(0..=spare.min((2 * spare + left) / (left + 1))),
    };
    if rises { room.low + step } else { room.high - step }
}

/// `len` different numbers from a `room` that has few to spare.
pub fn sample(rng: &mut Rng, room: Range, len: usize, style: Style) -> Vec<i128> {
    let mut all: Vec<i128> = (room.low..=room.high).collect();
    rng.shuffle(&mut all);
    all.truncate(len);
    if matches!(style, Style::Rising | Style::Falling | Style::Lowest | Style::Highest) {
        all.sort_unstable();
    }
    match style {
        Style::Falling | Style::Highest => all.reverse(),
        // A permutation that is one long cycle.
        Style::Lowest if !all.is_empty() => all.rotate_left(1),
        _ => {}
    }
    all
}
