//! Names that a statement uses but the input does not hold: `L = 2^{H-1}`, "a string of length N".

use crate::constraint::plain_numbers;
use crate::formula;
use crate::names::Names;
use crate::notation::Term;
use crate::page::Statement;
use crate::pattern::pattern;

pub(crate) fn find(statement: &Statement, names: &Names) -> Vec<(String, Term)> {
    let equation =
        pattern!(r"(?:^|[^\w^*+/-])([A-Z]) ?= ?((?:[\w^{}|*+ -]|\([\w+-]*\))+)(?:$|[^ -~]|[),.])");
    let length = pattern!(
        r"長さ ?(?<length>[A-Z])(?<offset>[-+]1)? ?の[^、。]*文字列 ?(?<word>[A-Za-z])\b",
        r"|\b(?<word2>[A-Za-z]) ?(?:は[^。]*長さ|の長さ[をは]|\| ?=|(?:is a string )?of length) ?(?<length2>[A-Z])(?<offset2>[-+]1)?(?:$|[^\w^*+-])"
    );
    let mut found = Vec::new();
    // In the story, an equation may be only an example.
    for text in statement.constraints.iter().chain(&statement.input_prose) {
        let text = plain_numbers(text);
        for (_, [name, value]) in equation.captures_iter(&text).map(|found| found.extract()) {
            let term = formula::term(value, names).filter(|term| term.letters().is_empty());
            found.extend(term.map(|term| (name.to_owned(), term)));
        }
    }
    for text in statement.constraints.iter().chain(&statement.story) {
        for captures in length.captures_iter(text) {
            let group = |name: &str| {
                let either = captures.name(name).or(captures.name(&format!("{name}2")));
                either.map_or("", |text| text.as_str())
            };
            let word =
                names.exactly(group("word")).filter(|word| word.is_text() && word.rank() == 0);
            let offset: i128 = group("offset").parse().unwrap_or(0);
            found.extend(
                word.map(|word| (group("length").to_owned(), names.length(word).plus(-offset))),
            );
        }
    }
    found.retain(|(name, _)| names.find(name).is_none());
    found
}
