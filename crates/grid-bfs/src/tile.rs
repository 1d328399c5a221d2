//! The 8 x 8 cells of a [`BitGrid`](crate::BitGrid) that fill one `u64`, with a byte a column.

pub(crate) const TOP: u64 = 0x0101_0101_0101_0101;
pub(crate) const BOTTOM: u64 = TOP << 7;

/// The cells of the same tile that are one step from those of `mask`.
#[inline]
pub(crate) fn step_within(mask: u64) -> u64 {
    (mask & !TOP) >> 1 | (mask & !BOTTOM) << 1 | mask >> 8 | mask << 8
}

/// A cell's neighbours lie in three tiles at most: its own, one above or below, and one beside.
pub(crate) fn neighbours_of(bit: usize, stride: isize) -> [(isize, u64); 3] {
    let cell = 1 << bit;
    let vertical = if bit % 8 == 0 { -stride } else { stride * isize::from(bit % 8 == 7) };
    let sideways = if bit < 8 { -1 } else { isize::from(bit >= 56) };
    [
        (0, step_within(cell)),
        (vertical, (cell & TOP) << 7 | (cell & BOTTOM) >> 7),
        (sideways, cell << 56 | cell >> 56),
    ]
}

/// Compares eight bytes at once: each byte of the result is 1 where `eight` has `byte`, else 0.
#[inline]
pub(crate) fn equal_bytes(eight: &[u8], byte: u8) -> u64 {
    const LOW_BITS: u64 = TOP * 0x7f;
    let mut word = [0; 8];
    word.copy_from_slice(eight);
    let difference = u64::from_le_bytes(word) ^ u64::from_le_bytes([byte; 8]);
    // Adding 0x7f carries into a byte's top bit unless its low bits are all zero.
    !(((difference & LOW_BITS) + LOW_BITS) | difference) >> 7 & TOP
}
