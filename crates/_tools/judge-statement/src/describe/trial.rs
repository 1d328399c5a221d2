//! Tries a format on the samples.

use crate::layout::Layout;
use crate::page::PageSample;
use crate::trees::Tree;
use judge_lang::tr;
use judge_notation::Format;

#[derive(Clone, Copy)]
pub(super) struct SampleTrial<'a> {
    pub layout: &'a Layout,
    pub samples: &'a [PageSample],
}

impl SampleTrial<'_> {
    /// The format with these claims, if it accepts every sample.
    pub fn with(&self, claims: &[Tree]) -> Result<Format, String> {
        let format = Format::new(&[&self.layout.lines(), claims].concat()).map_err(|error| {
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

    pub fn accepts(&self, claims: &[Tree]) -> bool {
        self.with(claims).is_ok()
    }
}
