//! Alice&Brown, for use from other programs. The editorial is in `solution.rs`.

#[expect(dead_code, reason = "its main belongs to the binary")]
mod solution;

use judge_io::{Error, Reader};
use judge_lang::pick;

pub use self::solution::solve;

/// Reads the piles, `X Y`.
pub fn read(input: &mut Reader<'_>) -> Result<[u64; 2], Error> {
    input.numbers(pick(["the pile X", "the pile Y"], ["石の数 X", "石の数 Y"]), 0..=u64::MAX)
}
