//! An input to try, and how hard it is for a brute force.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use judge_notation::data::Data;

use crate::draw::counts::SMALL;
use crate::space::InputSpace;

/// A legal input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    /// As the judge would send it.
    pub text: String,
    /// Where it came from, for a report.
    pub name: String,
    /// From 1 to 1000. Up to 10, a brute force can answer. From 11 to 99 the text is still short,
    /// and the size rises with the largest number or length. From 100 on the text may be long.
    pub size: u32,
}

/// The size of an input with a short text: how far its farthest value is from the plainest one.
pub fn size_of(space: &InputSpace, data: &Data) -> u32 {
    let mut farthest = 1;
    for (id, var) in data.model.vars.iter().enumerate() {
        // An index is as small as its count, and a word from a list costs nothing.
        let is_index = !space.facts[id].indexes.is_empty() && !space.facts[id].is_count;
        if var.word().map_or(is_index, |word| !word.choices.is_empty()) {
            continue;
        }
        let plainest = space.facts[id].assumed.nearest(0);
        for at in 0..data.len(id) {
            let distance = data.measure(id, at).abs_diff(plainest) / 10_u128.pow(var.places);
            // A count from 1 to 10 is small, and so is one from 100 to 109.
            farthest = farthest.max(distance + u128::from(plainest != 0));
        }
    }
    match u32::try_from(farthest) {
        Ok(size @ ..=20) => size,
        _ => (SMALL + 3 * farthest.ilog2()).min(99),
    }
}

/// Stands for a text that was tried, which may be long.
pub fn hash(text: &str) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(text)
}
