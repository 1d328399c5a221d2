//! Numbers with a structure that chance never gives: powers, primes and round numbers.

use fastrand::Rng;
use judge_notation::number::is_prime;
use judge_notation::range::Range;

use crate::draw::numbers::{notable, of_any_length, signed};

/// Larger primes take too long to find.
const LARGEST_PRIME: i128 = 1 << 64;

pub fn number(rng: &mut Rng, allowed: Range) -> i128 {
    let top = match rng.u8(..4) {
        0 => allowed.abs().high,
        1 => rng.i128(allowed.low..=allowed.high).abs(),
        _ => of_any_length(rng, allowed).abs(),
    };
    let (top, nudge) = (top.max(4), [0, 0, 1, -1][rng.usize(..4)]);
    let magnitude = match rng.u8(..12) {
        0..3 => return notable(rng, allowed),
        3 => return of_any_length(rng, allowed),
        4 | 5 => top.isqrt().pow(2) + nudge,
        6 => {
            let base = rng.i128(2..=10);
            base.pow(top.ilog(base)) + nudge
        }
        7 => prime_up_to(top),
        8 => prime_up_to(top.isqrt()).pow(2),
        9 => prime_up_to(top.isqrt()) * prime_up_to(top.isqrt() - 1),
        // Such as 7777, and then 3000 or 1999.
        10 => 10_i128.pow(top.ilog10() + 1) / 9 * rng.i128(1..=9),
        _ => 10_i128.pow(top.ilog10()) * rng.i128(1..=9) + nudge,
    };
    signed(rng, magnitude, allowed)
}

fn prime_up_to(top: i128) -> i128 {
    (2..=top.min(LARGEST_PRIME)).rev().find(|&number| is_prime(number)).unwrap_or(2)
}
