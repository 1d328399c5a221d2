//! What the judge may set: its constraints, and seeded piles that keep to them.

use fastrand::Rng;

const JUDGE_MAX_PILE: u64 = 10_u64.pow(18);

pub fn beyond_the_judge([x, y]: [u64; 2]) -> Option<&'static str> {
    (x.max(y) > JUDGE_MAX_PILE).then_some("X and Y are at most 10^18")
}

/// The larger pile grows as the sixth power of `size`, so that size 1000 is the judge's limit.
pub fn piles(rng: &mut Rng, shape: usize, size: usize) -> String {
    let most = (size as u64).pow(6);
    let larger = if rng.bool() { most } else { rng.u64(most / 2..=most) };
    // Random piles are nearly always far apart, so most shapes sit at the edge of the rule.
    let gap = match shape % 7 {
        gap @ 0..=3 => gap as u64,
        4 => larger,
        // Equal in their low 32 bits.
        5 => rng.u64(..=larger) >> 32 << 32,
        _ => rng.u64(..=larger),
    };
    let mut piles = [larger, larger.saturating_sub(gap)];
    rng.shuffle(&mut piles);
    format!("{} {}\n", piles[0], piles[1])
}
