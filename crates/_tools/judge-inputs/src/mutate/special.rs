//! Numbers with a structure that chance never gives: powers, primes, products and digit patterns.

use fastrand::Rng;
use judge_notation::number::is_prime;
use judge_notation::range::Range;

use crate::draw::numbers::notable;

/// Larger primes take too long to find.
const LARGEST_PRIME: i128 = 1 << 64;

/// One from `allowed`, where a number of 2 digits is as likely as one of 9.
pub fn of_any_length(rng: &mut Rng, allowed: Range) -> i128 {
    let plainest = allowed.nearest(0);
    let reach = 2 << rng.u32(0..=allowed.len().max(1).ilog2());
    let near = allowed.and(Range::new(plainest - reach, plainest + reach));
    rng.i128(near.low..=near.high)
}

pub fn number(rng: &mut Rng, allowed: Range) -> i128 {
    let top = match rng.u8(..4) {
        0 => allowed.abs().high,
        1 => rng.i128(allowed.low..=allowed.high).abs(),
        _ => of_any_length(rng, allowed).abs(),
    };
    let (top, nudge) = (top.max(4), [0, 0, 1, -1][rng.usize(..4)]);
    let magnitude = match rng.u8(..13) {
        0..3 => return notable(rng, allowed),
        3 => return of_any_length(rng, allowed),
        4 => top.isqrt().pow(2) + nudge,
        5 => {
            let exponent = rng.u32(2..=top.ilog2().min(6));
            root(top, exponent).pow(exponent) + nudge
        }
        6 => {
            let base = rng.i128(2..=10);
            base.pow(top.ilog(base)) + nudge
        }
        7 => prime_up_to(top),
        8 => prime_up_to(top.isqrt()).pow(2),
        9 => prime_up_to(top.isqrt()) * prime_up_to(top.isqrt() - 1),
        10 => many_primes(rng, top),
        _ => digit_pattern(rng, top.ilog10() + 1),
    };
    let value =
        if allowed.low < 0 && (allowed.high <= 0 || rng.bool()) { -magnitude } else { magnitude };
    if allowed.contains(value) { value } else { of_any_length(rng, allowed) }
}

/// The largest number whose power is at most `top`.
fn root(top: i128, exponent: u32) -> i128 {
    let fits = |base: &i128| base.checked_pow(exponent).is_some_and(|power| power <= top);
    (0..64).rev().fold(0, |root, bit| Some(root | 1 << bit).filter(fits).unwrap_or(root))
}

fn prime_up_to(top: i128) -> i128 {
    (2..=top.min(LARGEST_PRIME)).rev().find(|&number| is_prime(number)).unwrap_or(2)
}

/// A factorial, or another number with very many divisors.
fn many_primes(rng: &mut Rng, top: i128) -> i128 {
    let (is_factorial, kinds) = (rng.u8(..3) == 0, rng.usize(2..=6));
    let mut product = 1;
    for step in 2.. {
        let factor = if is_factorial { step } else { [2, 3, 5, 7, 11, 13][rng.usize(..kinds)] };
        if product > top / factor {
            break;
        }
        product *= factor;
    }
    product
}

/// Such as 7777, 3000, 1999 or 9090.
fn digit_pattern(rng: &mut Rng, len: u32) -> i128 {
    let mut digit = || [0, 0, 9, 9, 1, 5, rng.i128(0..10), rng.i128(0..10)][rng.usize(..8)];
    let (head, a, b) = (digit().max(1), digit(), digit());
    let mut digits: Vec<i128> = (0..len).map(|_| [a, b][rng.usize(..2)]).collect();
    match rng.u8(..4) {
        0 => digits.fill(head),
        1 => digits.fill(a),
        _ => {}
    }
    digits[0] = head;
    digits.iter().fold(0, |number, digit| number * 10 + digit)
}
