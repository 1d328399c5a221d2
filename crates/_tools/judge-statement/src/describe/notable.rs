//! The words and numbers of the story, which chance would never pick: values for the search to try.

use crate::alphabet::Alphabet;
use crate::formula;
use crate::known::Known;
use crate::names::{NameTable, Variable};
use crate::page::Statement;
use crate::pattern::pattern;
use crate::sentence::spelling::plain_numbers;
use crate::trees::{Tag, Tree, TreeExt};

/// Of words, and of numbers. More would bury the constraints.
const MOST_VALUES: usize = 12;
/// A search tries the smaller numbers anyway.
const LEAST_NUMBER: i128 = 11;

pub(super) fn words(statement: &Statement, names: &NameTable, known: &Known) -> Vec<Tree> {
    // A cell or a row of a table is a line of its own.
    let word =
        pattern!(r"(?m)`([!#-&(-_a-~]{2,30})`|^([A-Za-z][\w.-]{2,29})(?: +\d+)?$|「(\w{2,30})」");
    let could_hold = |variable: &Variable, word: &str| {
        let forbids = |claim: &Tree| {
            claim.tag == Tag::In || Alphabet::stated_by(claim).is_some_and(|it| !it.spells(word))
        };
        variable.is_text() && !known.describing(&variable.name, names).any(forbids)
    };
    let is_answer = |word: &str| ["yes", "no"].contains(&&*word.to_lowercase());
    let texts = statement.story.iter().chain(&statement.constraints);
    let words =
        texts.flat_map(|text| word.captures_iter(text)).map(|found| found.extract::<1>().1[0]);
    let fitting = words
        .filter(|word| !is_answer(word) && names.iter().any(|variable| could_hold(variable, word)));
    first_few(fitting.map(Tree::text))
}

pub(super) fn numbers(statement: &Statement, names: &NameTable, known: &Known) -> Vec<Tree> {
    let number = pattern!(
        r"`[^`]*`|[A-Za-z_^]+(?:\{[^{}]*\}|\d+)|\d+\.\d+|((?:(?:\d+ ?\* ?)?10|2)\^(?:\d+|\{\d+\})(?: ?[-+] ?\d\b)?|\d+)"
    );
    let bounds: Vec<_> = known.0.iter().flat_map(Tree::nodes).filter_map(Tree::value).collect();
    let largest = bounds.iter().max().copied().unwrap_or(i128::MAX);
    let is_notable = |term: &Tree| {
        term.value().is_some_and(|value| {
            (LEAST_NUMBER..largest).contains(&value) && !bounds.contains(&value)
        })
    };
    let has_numbers = names.iter().any(|variable| !variable.is_text());
    // A note on binary numbers is full of digits that are not meant as decimal.
    let story =
        statement.story.iter().filter(|text| !pattern!("[2二] ?進|binary|base two").is_match(text));
    let story = plain_numbers(&story.cloned().collect::<Vec<_>>().join("\n"));
    let terms = number
        .captures_iter(&story)
        .filter_map(|found| formula::term(found.get(1)?.as_str(), names));
    first_few(terms.filter(|term| has_numbers && is_notable(term)))
}

fn first_few(values: impl Iterator<Item = Tree>) -> Vec<Tree> {
    let mut few = Vec::new();
    for value in values {
        if few.len() < MOST_VALUES && !few.contains(&value) {
            few.push(value);
        }
    }
    few
}
