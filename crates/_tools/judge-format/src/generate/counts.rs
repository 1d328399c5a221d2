//! How large an input is: what a size means for counts and for values.

use fastrand::Rng;

use crate::range::Range;

/// Up to this size, a brute force must be able to answer.
pub const SMALL: u32 = 10;
pub const FULL: u32 = 1000;
pub const MOST_VALUES: usize = 5_000_000;
pub const MOST_CHARACTERS: usize = 40_000_000;

#[derive(Clone, Copy)]
pub struct Scale {
    size: u32,
    plan: Plan,
    /// Picks the shapes of boards and graphs, so that successive seeds take turns.
    pub turn: u64,
}

#[derive(Clone, Copy, PartialEq)]
enum Plan {
    /// A few elements, so that extreme values meet each other.
    Few,
    /// Each count is at one end or anywhere: one long row, or many vertices and few edges.
    Uneven,
    Large,
}

impl Scale {
    pub fn new(seed: u64, size: u32, attempt: u32) -> Scale {
        let plan = match (size, seed % 12) {
            (..=SMALL, _) => Plan::Large,
            (FULL, 5 | 11) | (..FULL, 1 | 5 | 7 | 11) => Plan::Few,
            (FULL, 2) | (..FULL, 2 | 4 | 8) => Plan::Uneven,
            _ if attempt % 4 == 3 => Plan::Uneven,
            _ => Plan::Large,
        };
        Scale { size, plan, turn: seed.wrapping_add(attempt.into()) }
    }

    /// How far from the plainest value a number may be, if the size limits that.
    pub fn reach(self) -> Option<i128> {
        (self.size <= SMALL).then_some(self.size.into())
    }

    /// A count from `room`, where `limit` is the most that it can ever be. A count that `shares` a
    /// budget with later ones, as H does in `H*W <= 10^6`, often leaves them a part.
    pub fn count(self, rng: &mut Rng, room: Range, limit: i128, shares: bool) -> i128 {
        let size = i128::from(self.size);
        let cap = match self.plan {
            _ if self.size <= SMALL => size.max(room.low + size / 3),
            Plan::Few => room.low.max(1) + 5,
            _ if self.size == FULL => limit,
            // From 10 at size 10 up to the limit at size 1000, by 16 equal factors. With `powf`,
            // every solver would load the maths library when it starts.
            _ => {
                let factor = (limit as f64 / 10.0).sqrt().sqrt().sqrt().sqrt();
                (10.0 * factor.powi(size.pow(8).ilog10() as i32 - 8)).round() as i128
            }
        };
        let (low, high) = (room.low, room.nearest(cap));
        match (self.plan, rng.u8(..6)) {
            (_, 0..3) if self.size <= SMALL => high,
            _ if self.size <= SMALL => rng.i128(low..=high),
            (Plan::Few, _) => rng.i128(low..=high),
            (Plan::Uneven, 0 | 1) => room.nearest(low + rng.i128(0..2)),
            (Plan::Uneven, 2) => rng.i128(low..=high),
            (Plan::Large, 0 | 1) if shares => room.nearest(1),
            (Plan::Large, 2 | 3) if shares => room.nearest(high.max(0).isqrt()),
            (Plan::Large, 4) if shares => room.nearest(rng.i128(2..10)),
            (Plan::Large, 0..3) if self.size < FULL => rng.i128(low.midpoint(high)..=high),
            _ => high,
        }
    }
}
