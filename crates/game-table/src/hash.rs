//! A quick hash that keeps similar positions close together.
//!
//! A large table is slow because of where it is read, not because of arithmetic. A move usually
//! changes a number of the position by a little. So the last three numbers give their lowest three
//! bits as an offset, and only the rest is scrambled:
//!
//! ```text
//!   (left, right)   ->   scramble(left / 8, right / 8)  +  left % 8 × 8  +  right % 8
//! ```

use std::hash::{Hash, Hasher};

#[inline]
pub(crate) fn hash_of(position: &impl Hash) -> u32 {
    let mut hasher = Nearby { scrambled: 0, offset: 0 };
    position.hash(&mut hasher);
    hasher.finish() as u32
}

struct Nearby {
    scrambled: u64,
    /// Three digits in base 8.
    offset: u64,
}

/// 2⁶⁴ divided by the golden ratio.
const ODD: u64 = 0x9e37_79b9_7f4a_7c15;

impl Hasher for Nearby {
    #[inline]
    fn write_u64(&mut self, word: u64) {
        // The oldest digit leaves the offset, and takes the place that the new digit frees.
        let rest = word >> 3 | (self.offset / 64) << 61;
        self.offset = self.offset % 64 * 8 + word % 8;
        // Both halves of the product are kept, so that high bits reach the low ones too.
        let product = u128::from(self.scrambled ^ rest ^ ODD) * u128::from(ODD);
        self.scrambled = product as u64 ^ (product >> 64) as u64;
    }

    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            self.write_u64(u64::from_le_bytes(word));
        }
    }

    #[inline]
    fn finish(&self) -> u64 {
        (self.scrambled.wrapping_mul(ODD) >> 32) + self.offset
    }
}
