//! Large inputs, the most telling first.

use crate::generate::{self, FULL, Style};
use judge_lang::tr;
use judge_notation::model::Model;

use crate::input::Input;

/// The size, the seed and the style of every row. The seed picks the shape of a tree or a word.
const MOST_TELLING: [(u32, u64, Option<Style>); 14] = [
    (FULL, 6, Some(Style::Any)),     // a path, and periodic words
    (FULL, 0, Some(Style::Highest)), // a star, and one letter throughout
    (100, 3, None),
    (FULL, 13, Some(Style::Rising)), // a path, and random words
    (300, 10, None),
    (FULL, 15, Some(Style::Corner)),
    (FULL, 3, Some(Style::Falling)), // a maze, and palindromes
    (FULL, 1, Some(Style::Few(1))),  // a binary tree, and long runs of a letter
    (FULL, 2, None),                 // some counts at their limit and some tiny
    (FULL, 4, Some(Style::Ends)),    // a winding corridor
    (FULL, 55, Some(Style::Lowest)),
    (FULL, 16, Some(Style::Corner)),
    (100, 9, Some(Style::Notable)),
    (FULL, 10, Some(Style::Notable)),
];
const LATER_SIZES: [u32; 4] = [100, FULL, 100, 300];
const INPUTS: usize = 100;

pub fn input(model: &Model, index: usize) -> Option<Input> {
    let style = (index % 3 == 0).then_some(Style::Corner);
    let later = (LATER_SIZES[index % LATER_SIZES.len()], (index + index / 4) as u64, style);
    let (size, seed, style) =
        MOST_TELLING.get(index).copied().or((index < INPUTS).then_some(later))?;
    let text = generate::input(model, seed, size, style).ok()?;
    Some(Input { text, name: tr!("large input {}", "大きな入力 {}", index + 1), size })
}
