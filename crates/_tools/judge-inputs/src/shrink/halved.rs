//! An input at half of its size and of the same shape, to see how a program's time grows.

use fastrand::Rng;
use judge_notation::Format;

use crate::analysis::{analyse, assumed};
use crate::draw::counts::{MOST_VALUES, Scale};
use crate::edit::{EditableInput, repair};
use crate::write::legal_text;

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
    let data = repair(space, &half, Scale::up_to(1, None, MOST_VALUES, 0), &mut Rng::with_seed(0))?;
    legal_text(space, &data).ok().filter(|text| text != input)
}

fn thin<T: Copy>(items: &mut Vec<T>) -> bool {
    let is_long = items.len() > SHORT;
    *items = items.iter().copied().step_by(1 + usize::from(is_long)).collect();
    is_long
}
