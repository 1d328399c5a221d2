//! Interval arithmetic: what a formula can be, given what its parts can be.
//!
//! What only `judge-inputs` calls is `#[inline]`, so that a solver's build makes no code for it.

use crate::number::{LIMIT, Op};

/// The numbers from `low` to `high`, both included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Range {
    pub low: i128,
    pub high: i128,
}

impl Range {
    pub const ALL: Range = Range::new(-i128::MAX, i128::MAX);
    /// What a condition can be when nothing is known.
    pub const MAYBE: Range = Range::new(0, 1);

    pub const fn new(low: i128, high: i128) -> Range {
        Range { low, high }
    }

    pub const fn only(value: i128) -> Range {
        Range::new(value, value)
    }

    pub const fn at_least(low: i128) -> Range {
        Range { low, ..Range::ALL }
    }

    pub const fn at_most(high: i128) -> Range {
        Range { high, ..Range::ALL }
    }

    pub fn is_empty(self) -> bool {
        self.low > self.high
    }

    pub fn has_low(self) -> bool {
        self.low > -LIMIT
    }

    pub fn has_high(self) -> bool {
        self.high < LIMIT
    }

    pub fn contains(self, value: i128) -> bool {
        self.low <= value && value <= self.high
    }

    /// How many numbers it has.
    pub fn len(self) -> i128 {
        self.high.saturating_sub(self.low).saturating_add(1).max(0)
    }

    #[inline]
    pub fn nearest(self, value: i128) -> i128 {
        value.min(self.high).max(self.low)
    }

    #[inline]
    pub fn and(self, other: Range) -> Range {
        Range::new(self.low.max(other.low), self.high.min(other.high))
    }

    #[inline]
    pub fn hull(self, other: Range) -> Range {
        Range::new(self.low.min(other.low), self.high.max(other.high))
    }

    #[inline]
    pub fn abs(self) -> Range {
        Range::new(self.nearest(0).saturating_abs(), self.high.max(self.low.saturating_neg()))
    }

    #[inline]
    pub fn apply(self, op: Op, other: Range) -> Range {
        let (a, b) = (self, other);
        let pair = |x, y| op.apply(x, y);
        match op {
            _ if a.low == a.high && b.low == b.high => Range::only(pair(a.low, b.low)),
            Op::Add | Op::Min | Op::Max => Range::new(pair(a.low, b.low), pair(a.high, b.high)),
            Op::Sub => Range::new(pair(a.low, b.high), pair(a.high, b.low)),
            Op::Less | Op::AtMost => Range::new(pair(a.high, b.low), pair(a.low, b.high)),
            Op::Equal if a.and(b).is_empty() => Range::only(0),
            Op::Differs if a.and(b).is_empty() => Range::only(1),
            Op::Equal | Op::Differs => Range::MAYBE,
            Op::Xor => Range::ALL,
            Op::Rem => Range::new(0, b.abs().high),
            Op::Gcd => Range::new(0, a.abs().high.max(b.abs().high)),
            Op::Div if b.contains(0) || !a.has_low() || !a.has_high() => Range::ALL,
            Op::Pow if b == Range::only(2) => a.abs().apply(Op::Mul, a.abs()),
            Op::Pow if a.low < 0 => Range::ALL,
            Op::Mul | Op::Div | Op::Pow => {
                let with = |x| Range::only(pair(x, b.low)).hull(Range::only(pair(x, b.high)));
                with(a.low).hull(with(a.high))
            }
        }
    }
}
