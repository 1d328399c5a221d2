//! Arithmetic that cannot overflow, and numbers as text. A decimal is kept as a whole number of its
//! last place: with 3 places, 1.5 is 1500.

use std::io::Write;

use judge_lang::tr;

/// Every number in an input or a constraint is nearer to zero than this.
pub const LIMIT: i128 = 10_i128.pow(36);
pub const MOST_PLACES: u32 = 18;

pub(crate) fn too_large() -> String {
    tr!(
        "numbers must stay below 10^36; describe a longer one as a word",
        "数は 10^36 未満にしてください。それより長い数は文字列として書きます"
    )
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Op {
    Add,
    Sub,
    Mul,
    Div,
    Rem,
    Pow,
    Min,
    Max,
    Gcd,
    Xor,
    Less,
    AtMost,
    Equal,
    Differs,
}

impl Op {
    /// A comparison gives 1 or 0. Results saturate, and dividing by zero gives zero.
    pub fn apply(self, a: i128, b: i128) -> i128 {
        let result = match self {
            Op::Add => a.saturating_add(b),
            Op::Sub => a.saturating_sub(b),
            Op::Mul => a.saturating_mul(b),
            Op::Div => a.checked_div_euclid(b).unwrap_or(0),
            Op::Rem => a.checked_rem_euclid(b).unwrap_or(0),
            Op::Pow if b < 0 => 0,
            Op::Pow => a.saturating_pow(b.min(200 + b % 2) as u32),
            Op::Min => a.min(b),
            Op::Max => a.max(b),
            Op::Gcd if b == 0 => a.saturating_abs(),
            Op::Gcd => self.apply(b, Op::Rem.apply(a, b)),
            Op::Xor => a ^ b,
            Op::Less => (a < b).into(),
            Op::AtMost => (a <= b).into(),
            Op::Equal => (a == b).into(),
            Op::Differs => (a != b).into(),
        };
        result.max(-i128::MAX)
    }

    /// What a sum, a product or an xor of no terms is.
    pub fn identity(self) -> i128 {
        (self == Op::Mul).into()
    }

    pub fn compares(self) -> bool {
        matches!(self, Op::Less | Op::AtMost | Op::Equal | Op::Differs)
    }
}

/// The Miller-Rabin test, with bases that make it exact up to 3 * 10^24.
pub fn is_prime(n: i128) -> bool {
    const PRIMES: [u128; 13] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41];
    let Ok(n @ 2..) = u128::try_from(n) else { return false };
    if let Some(&factor) = PRIMES.iter().find(|&&prime| n % prime == 0) {
        return n == factor;
    }
    let bases = if n < 3_215_031_751 { &PRIMES[..4] } else { &PRIMES };
    let twos = (n - 1).trailing_zeros();
    bases.iter().all(|&base| {
        let mut power = 1;
        for bit in (twos..=n.ilog2()).rev() {
            power = times(power, power, n);
            if (n - 1) >> bit & 1 == 1 {
                power = times(power, base, n);
            }
        }
        let squares = std::iter::successors(Some(power), |&x| Some(times(x, x, n)));
        power == 1 || squares.take(twos as usize).any(|x| x == n - 1)
    })
}

/// `a * b % modulus`, by doubling where the product would overflow.
fn times(a: u128, b: u128, modulus: u128) -> u128 {
    match a.checked_mul(b) {
        Some(product) => product % modulus,
        None => (times(a, b / 2, modulus) * 2 % modulus + a * (b % 2)) % modulus,
    }
}

/// Reads `-12.50` as -1250 and 2 places. A number too long for [`LIMIT`] comes out as the limit.
pub fn parse(text: &[u8]) -> Option<(i128, u32)> {
    let digits = text.strip_prefix(b"-").unwrap_or(text);
    let (mut value, mut places) = (0_i128, 0);
    for (at, &byte) in digits.iter().enumerate() {
        match byte {
            // It cannot overflow, and checking for that would be slow.
            b'0'..=b'9' if value < LIMIT => {
                value = value.wrapping_mul(10) + i128::from(byte - b'0')
            }
            b'0'..=b'9' => {}
            b'.' if places == 0 && at > 0 && at + 1 < digits.len() => {
                places = u32::try_from(digits.len() - at - 1).ok()?
            }
            _ => return None,
        }
    }
    value = value.min(LIMIT);
    (!digits.is_empty()).then_some((if digits.len() < text.len() { -value } else { value }, places))
}

/// Appends `value` with exactly `places` places.
pub fn print(value: i128, places: u32, out: &mut Vec<u8>) {
    let (sign, digits) = (if value < 0 { "-" } else { "" }, places as usize + 1);
    write!(out, "{sign}{:0digits$}", value.unsigned_abs()).expect("a Vec takes every write");
    if places > 0 {
        out.insert(out.len() - places as usize, b'.');
    }
}

/// `value` with no more places than it needs.
pub fn shown(value: i128, places: u32) -> String {
    if places > 0 && value % 10 == 0 { shown(value / 10, places - 1) } else { text(value, places) }
}

/// `value` with exactly `places` places.
pub fn text(value: i128, places: u32) -> String {
    let mut text = Vec::new();
    print(value, places, &mut text);
    String::from_utf8_lossy(&text).into()
}

/// One number that stands for several. Different lists get different numbers, but for a chance too
/// small to matter.
pub fn fingerprint(parts: impl IntoIterator<Item = i128>) -> i128 {
    const ODD: i128 = 0x2d35_8dcc_aa6c_78a5_8bb8_4b93_962e_acc9;
    let stir = |x: i128| (x ^ (x as u128 >> 67) as i128).wrapping_mul(ODD);
    parts.into_iter().fold(1, |hash, part| stir(stir(hash).wrapping_add(part))) >> 8
}

/// Stands for a word, so that words are compared as numbers are. A character is its own code.
pub fn word_key(word: &[u8]) -> i128 {
    let packed = |bytes: &[u8]| bytes.iter().fold(0, |key, &byte| key << 8 | i128::from(byte));
    if word.len() <= 14 { packed(word) } else { fingerprint(word.chunks(14).map(packed)) }
}
