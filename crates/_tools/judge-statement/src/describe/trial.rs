//! Prints an `input.txt`, and tries it on the samples.

use crate::layout::Layout;
use crate::notation::Claim;
use crate::page::Sample;
use judge_lang::tr;
use judge_notation::Format;

/// Seeds and sizes of a few small inputs.
const SMALL_INPUTS: [(u64, u32); 3] = [(0, 1), (1, 4), (2, 10)];

#[derive(Clone, Copy)]
pub(super) struct Trial<'a> {
    pub layout: &'a Layout,
    pub samples: &'a [Sample],
}

impl Trial<'_> {
    /// The format of this text, if it accepts every sample.
    pub fn format(&self, text: &str) -> Result<Format, String> {
        let format = Format::parse(text).map_err(|error| {
            tr!(
                "its format has a shape that input.txt lacks ({error})",
                "この入力形式は input.txt では表せません（{error}）"
            )
        })?;
        for (number, sample) in (1..).zip(self.samples) {
            format.check(&sample.input).map_err(|error| {
                tr!(
                    "sample {number} does not fit its format ({error})",
                    "入力例 {number} が入力形式に合いません（{error}）"
                )
            })?;
        }
        Ok(format)
    }

    pub fn with(&self, claims: &[Claim]) -> Result<Format, String> {
        let lines: String = claims.iter().map(|claim| format!("{claim}\n")).collect();
        self.format(&format!("{}\n{lines}", self.layout))
    }

    pub fn accepts(&self, claims: &[Claim]) -> bool {
        self.with(claims).is_ok()
    }

    /// Whether the search would get inputs from these claims.
    pub fn generates(&self, claims: &[Claim]) -> bool {
        self.with(claims).is_ok_and(|format| {
            SMALL_INPUTS
                .iter()
                .all(|&(seed, size)| judge_inputs::generate(&format, seed, size).is_ok())
        })
    }
}
