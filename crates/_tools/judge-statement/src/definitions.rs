//! Names that a statement uses but the input does not hold: `L = 2^{H-1}`, "a string of length N".

use crate::formula;
use crate::names::NameTable;
use crate::page::Statement;
use crate::pattern::pattern;
use crate::sentence::spelling::{named, plain_numbers};
use crate::trees::{Tree, TreeExt};
use regex_lite::Captures;

pub(crate) fn find(statement: &Statement, names: &NameTable) -> Vec<(String, Tree)> {
    let equation =
        pattern!(r"(?:^|[^\w^*+/-])([A-Z]) ?= ?((?:[\w^{}|*+ -]|\([\w+-]*\))+)(?:$|[^ -~]|[),.])");
    let mut found = Vec::new();
    // In the story, an equation may be only an example.
    for text in statement.constraints.iter().chain(&statement.input_prose) {
        for (_, [name, value]) in
            equation.captures_iter(&plain_numbers(text)).map(|it| it.extract())
        {
            let term = formula::term(value, names).filter(|term| names.letters(term).is_empty());
            found.extend(term.map(|term| (name.to_owned(), term)));
        }
    }
    let of_length = pattern!(
        r"長さ ?(?<name>[A-Z])(?<offset>[-+]1)? ?の[^、。\n]*文字列 ?(?<word>[A-Za-z])\b",
        r"|\b(?<word2>[A-Za-z]) ?(?:は[^。\n]*長さ|の長さ[をは]?|\| ?=|(?:is a string )?of length) ?",
        r"(?<name2>[A-Z])(?<offset2>[-+]1)?(?:$|[^\w^*+-])"
    );
    let length = |found: Captures| {
        let group = |name| named(&found, name).map(|group| group.as_str());
        let offset: i128 = group("offset").and_then(|offset| offset.parse().ok()).unwrap_or(0);
        let word =
            names.exactly(group("word")?).filter(|word| word.is_text() && word.rank() == 0)?;
        Some((group("name")?.to_owned(), names.length(word).plus(-offset)))
    };
    let text = [&statement.constraints[..], &statement.story].concat().join("\n");
    found.extend(of_length.captures_iter(&text).filter_map(length));
    found.retain(|(name, _)| names.find(name).is_none());
    found
}
