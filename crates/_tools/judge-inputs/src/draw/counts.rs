//! How large an input is: what a size means for counts and for values.

use fastrand::Rng;

use super::numbers::Style;
use judge_notation::number::Op;
use judge_notation::range::Range;

/// The size that asks for an input at the limits.
pub const FULL: u32 = 1000;
/// Up to this size, a brute force can answer.
pub const SMALL: u32 = 10;
pub const MOST_VALUES: usize = 10_000_000;
pub const MOST_CHARACTERS: usize = 40_000_000;
const CHARACTERS_A_VALUE: usize = 8;
/// Stands in for a limit on a count that no input could reach.
pub const USUAL_LIMIT: i128 = 200_000;

#[derive(Clone, Copy)]
pub struct Scale {
    size: u32,
    plan: CountPlan,
    /// Picks the shapes of boards and graphs, so that successive seeds take turns.
    pub turn: u64,
    /// How far from the plainest value a number may be, if there is a limit.
    pub reach: Option<i128>,
    /// The style of every row, if it is not left to chance.
    pub style: Option<Style>,
    pub shape: Option<LargeShape>,
    pub most_values: usize,
}

/// An input that a person would try. Each has one test case, which is as large as can be.
#[derive(Clone, Copy, PartialEq)]
pub enum LargeShape {
    Plain,
    /// One element of each row or board stands out, after this many halves of its length.
    OddOne(usize),
    /// A long run of the first kind of query, and then a run of this one.
    Runs(usize),
}

#[derive(Clone, Copy, PartialEq)]
enum CountPlan {
    /// No count is above this, unless it must be.
    UpTo(i128),
    /// Each count is at one end or anywhere: one long row, or many vertices and few edges.
    Uneven,
    Large,
}

impl Scale {
    pub fn new(
        seed: u64,
        size: u32,
        attempt: u32,
        style: Option<Style>,
        shape: Option<LargeShape>,
    ) -> Scale {
        // A style or a shape that cannot be kept must not stop generation.
        let (style, shape) = if attempt < 2 { (style, shape) } else { (None, None) };
        let plan = match (size, seed % 12) {
            (..=SMALL, _) => CountPlan::UpTo(size.into()),
            // A few elements, so that extreme values meet each other.
            (FULL, 5 | 11) | (..FULL, 1 | 5 | 7 | 11) => CountPlan::UpTo(6),
            (FULL, 2) | (..FULL, 2 | 4 | 8) => CountPlan::Uneven,
            _ if attempt % 4 == 3 => CountPlan::Uneven,
            _ => CountPlan::Large,
        };
        let (turn, reach) =
            (seed.wrapping_add(attempt.into()), (size <= SMALL).then_some(size.into()));
        Scale { size, plan, turn, reach, style, shape, most_values: MOST_VALUES }
    }

    /// Counts up to `most`, whatever the `reach` of the values.
    pub fn up_to(most: i128, reach: Option<i128>, most_values: usize, turn: u64) -> Scale {
        let plan = CountPlan::UpTo(most);
        Scale { size: SMALL, plan, turn, reach, style: None, shape: None, most_values }
    }

    /// The place among `len` of the element that stands out.
    pub fn odd_place(self, len: usize) -> Option<usize> {
        let LargeShape::OddOne(halves) = self.shape? else { return None };
        Some(len.checked_sub(1)? * halves / 2)
    }

    pub fn most_characters(self) -> usize {
        MOST_CHARACTERS.min(self.most_values * CHARACTERS_A_VALUE)
    }

    /// An index is small because its count is, so it may have this many values whatever the reach.
    pub fn index_span(self) -> i128 {
        if let CountPlan::UpTo(most) = self.plan { most * most + 10 } else { 0 }
    }

    /// A count from `allowed`, where `limit` is the most that it can ever be. A count that `shares` a
    /// budget with later ones, as H does in `H*W <= 10^6`, often leaves them a part.
    pub fn count(self, rng: &mut Rng, allowed: Range, limit: i128, shares: Option<Op>) -> i128 {
        let size = i128::from(self.size);
        let cap = match self.plan {
            CountPlan::UpTo(most) => most.max(allowed.low + most / 3),
            _ if self.size == FULL => limit,
            // From 10 at size 10 up to the limit at size 1000, by 16 equal factors.
            _ => {
                let limit =
                    if limit > self.most_characters() as i128 { USUAL_LIMIT } else { limit };
                let factor = (limit as f64 / 10.0).sqrt().sqrt().sqrt().sqrt();
                (10.0 * factor.powi(size.pow(8).ilog10() as i32 - 8)).round() as i128
            }
        };
        let (low, high) = (allowed.low, allowed.nearest(cap));
        let even_share =
            allowed.nearest(if shares == Some(Op::Add) { high / 2 } else { high.max(0).isqrt() });
        let shares = shares.is_some();
        match (self.plan, rng.u8(..6)) {
            _ if shares && self.shape.is_some() => even_share,
            (CountPlan::UpTo(_), 0..3) => high,
            (CountPlan::UpTo(_), _) => rng.i128(low..=high),
            (CountPlan::Uneven, 0 | 1) => allowed.nearest(low + rng.i128(0..2)),
            (CountPlan::Uneven, 2) => rng.i128(low..=high),
            (CountPlan::Large, 0 | 1) if shares => allowed.nearest(1),
            (CountPlan::Large, 2 | 3) if shares => even_share,
            (CountPlan::Large, 4) if shares => allowed.nearest(rng.i128(2..10)),
            (CountPlan::Large, 0..3) if self.size < FULL => rng.i128(low.midpoint(high)..=high),
            _ => high,
        }
    }
}
