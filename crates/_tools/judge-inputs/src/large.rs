//! Large inputs, the most telling first.

use judge_lang::tr;

use crate::draw::counts::{FULL, LargeShape};
use crate::draw::numbers::Style;
use crate::generate;
use crate::input::Input;
use crate::space::InputSpace;

/// The size, the seed, the style of every row, and the shape. The seed picks the kind of a tree or a word.
type Recipe = (u32, u64, Option<Style>, Option<LargeShape>);

const FIRST: [Recipe; 3] = [
    (FULL, 0, Some(Style::Highest), Some(LargeShape::Plain)), // a star, and one letter throughout
    (FULL, 55, Some(Style::Lowest), Some(LargeShape::Plain)),
    (FULL, 6, Some(Style::Any), None), // a path, and periodic words
];
const THEN: [Recipe; 16] = [
    (FULL, 0, Some(Style::Lowest), Some(LargeShape::OddOne(1))), // the centre of an open board
    (100, 3, None, None),
    (FULL, 13, Some(Style::Rising), None), // a path, and random words
    (FULL, 0, Some(Style::Highest), Some(LargeShape::OddOne(2))),
    (300, 10, None, None),
    (FULL, 15, Some(Style::Corner), None),
    (FULL, 3, Some(Style::Falling), None),
    (FULL, 1, Some(Style::Few(1)), None), // a binary tree, and long runs of a letter
    (FULL, 2, None, None),                // some counts at their limit and some tiny
    (FULL, 4, Some(Style::Ends), None),
    (FULL, 55, Some(Style::Lowest), Some(LargeShape::OddOne(2))),
    (FULL, 55, Some(Style::Highest), Some(LargeShape::OddOne(1))),
    (FULL, 0, Some(Style::Highest), None),
    (FULL, 16, Some(Style::Corner), None),
    (100, 9, Some(Style::Notable), None),
    (FULL, 10, Some(Style::Notable), None),
];
const LATER_SIZES: [u32; 4] = [100, FULL, 100, 300];
const INPUTS: usize = 100;

pub fn input(space: &InputSpace, index: usize) -> Option<Input> {
    let model = space.model();
    // The first kind of query most often fills what the others empty, and the last asks about it.
    let kinds = model.scopes().filter(|&scope| model.label_of(scope).is_some()).count();
    let runs =
        |style| (1..kinds).rev().map(move |kind| (FULL, 0, style, Some(LargeShape::Runs(kind))));
    let runs = [Style::Highest, Style::Any, Style::Lowest].map(Some).into_iter().flat_map(runs);
    let later = (0..).map(|nth: usize| {
        let style = nth.is_multiple_of(3).then_some(Style::Corner);
        (LATER_SIZES[nth % LATER_SIZES.len()], (17 + nth + nth / 4) as u64, style, None)
    });
    let mut recipes = FIRST.into_iter().chain(runs).chain(THEN).chain(later).take(INPUTS);
    let (size, seed, style, shape) = recipes.nth(index)?;
    let text = generate::input(space, seed, size, style, shape).ok()?;
    Some(Input { text, name: tr!("large input {}", "大きな入力 {}", index + 1), size })
}
