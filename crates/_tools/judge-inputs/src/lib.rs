//! The inputs that `make check` tries, and how a failing one is shrunk.
//!
//! Every input that leaves this crate has passed the checks of `input.txt`. The same arguments
//! always give the same inputs in the same order.
//!
//! The [`Explorer`] takes turns between listing the smallest inputs (`enumerate`), drawing inputs at
//! random, and changing a sample or an earlier input. A change is made by `mutate`, with
//! no care for the rules, and then `edit` makes the counts and the other values fit.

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
mod scale;
mod shrink;
mod space;
pub mod view;
mod write;

pub use crate::clues::Clues;
pub use crate::draw::counts::{FULL, SMALL};
pub use crate::enumerate::Coverage;
pub use crate::explorer::Explorer;
pub use crate::input::Input;
pub use crate::nearby::{Likeness, Neighbour, likeness, neighbours};
pub use crate::scale::{Scaled, scaled};
pub use crate::shrink::shrink;

/// A legal input, the same for the same arguments. `size` goes from 1 (about the smallest) to
/// [`FULL`] (the limits). Up to [`SMALL`], the values are small too, so that a brute force can answer.
pub fn generate(
    format: &judge_notation::Format,
    seed: u64,
    size: u32,
) -> judge_notation::Result<String> {
    generate::input(&analysis::analyse(format), seed, size, None, None)
}
