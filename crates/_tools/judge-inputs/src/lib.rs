//! The inputs that `judge check` tries, and how a failing one is shrunk.
//!
//! Every input that leaves this crate has passed its format's check, and keeps the bounds that are
//! called assumed. The same arguments always give the same inputs in the same order.
//!
//! `analysis` works out a format's `space`: which values may come next. `generate` chooses among
//! them with the styles of `draw`, and `global` has a file for each constraint that needs a plan.
//!
//! The [`Explorer`] takes turns between listing the smallest inputs (`enumerate`), drawing inputs at
//! random, and changing a sample or a random input. A change is made by `mutate`, with no care for
//! the rules, and then `edit` makes the counts and the other values fit. So it does after each cut
//! of `shrink`.

mod analysis;
mod clues;
mod draw;
mod edit;
mod enumerate;
mod explorer;
mod generate;
mod global;
mod input;
mod large;
mod mutate;
mod nearby;
mod shrink;
mod space;
mod write;

use judge_notation::Format;
use judge_notation::range::Range;

pub use crate::clues::Clues;
pub use crate::draw::counts::{FULL, SMALL};
pub use crate::enumerate::Coverage;
pub use crate::explorer::Explorer;
pub use crate::input::{Input, hash};
pub use crate::nearby::{Likeness, likeness};
pub use crate::shrink::halved::halved;
pub use crate::shrink::shrink;

/// A legal input, the same for the same arguments. `size` goes from 1 (about the smallest) to
/// [`FULL`] (the limits). Up to [`SMALL`], the values are small too, so that a brute force can answer.
pub fn generate(format: &Format, seed: u64, size: u32) -> judge_notation::Result<String> {
    generate::input(&analysis::analyse(format), seed, size, None, None)
}

/// For each name of the format, the values that it may have, or the lengths of a word.
pub fn ranges(format: &Format) -> Vec<Range> {
    analysis::analyse(format).facts.iter().map(|facts| facts.range).collect()
}
