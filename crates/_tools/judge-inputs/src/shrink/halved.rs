//! An input at half of its size and of the same shape, to see how a program's time grows.

use judge_notation::Format;

use super::cut::mended;
use crate::analysis::{analyse, assumed};
use crate::edit::EditableInput;

/// What is no longer than this is not where the time goes.
const SHORT: usize = 30;

/// Every other element of each long row and word. With none, each large number is halved.
pub fn halved(format: &Format, input: &str) -> Option<String> {
    let space = &assumed::fitted(analyse(format), &[input]);
    let mut half = EditableInput::of(&format.read(input).ok()?);
    let rows = half.runs.iter_mut().flatten().map(thin).filter(|&was_long| was_long).count();
    let words = half.words.iter_mut().flatten().map(thin).filter(|&was_long| was_long).count();
    let columns = half.numbers.iter_mut().zip(&space.facts);
    let sizes = columns.filter(|(_, facts)| facts.is_count || rows + words == 0);
    for size in sizes.flat_map(|(column, _)| column).filter(|size| **size > SHORT as i128) {
        *size -= *size / 2;
    }
    mended(space, &half).map(|(_, text)| text).filter(|text| text != input)
}

fn thin<T: Copy>(items: &mut Vec<T>) -> bool {
    let is_long = items.len() > SHORT;
    *items = items.iter().copied().step_by(1 + usize::from(is_long)).collect();
    is_long
}
