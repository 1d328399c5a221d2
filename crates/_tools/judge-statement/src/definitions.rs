//! Names that a statement uses but the input does not hold: `L = 2^{H-1}`, "a string of length N".

use crate::constraint::plain_numbers;
use crate::formula;
use crate::names::{Names, Variable};
use crate::notation::{Function, Term};
use crate::page::Statement;
use crate::pattern::pattern;
use regex_lite::Captures;

type Definition = (String, Term);

pub(crate) fn find(statement: &Statement, names: &Names) -> Vec<Definition> {
    let mut found = Vec::new();
    // In the story, an equation may be only an example.
    for text in statement.constraints.iter().chain(&statement.input_prose) {
        found.extend(equations(&plain_numbers(text), names));
    }
    let text = [&statement.constraints[..], &statement.story].concat().join("\n");
    found.extend(lengths(&text, names));
    found.extend(counts(&text, names));
    found.retain(|(name, _)| names.find(name).is_none());
    found
}

/// The text of a group. The ways to say one thing name theirs `word`, `word2` and so on.
fn group<'t>(found: &Captures<'t>, name: &str) -> &'t str {
    let mut groups = ["", "2"].into_iter().filter_map(|way| found.name(&format!("{name}{way}")));
    groups.next().map_or("", |group| group.as_str())
}

fn single_word<'a>(spelling: &str, names: &'a Names) -> Option<&'a Variable> {
    names.exactly(spelling).filter(|word| word.is_text() && word.rank() == 0)
}

fn equations(text: &str, names: &Names) -> Vec<Definition> {
    let equation =
        pattern!(r"(?:^|[^\w^*+/-])([A-Z]) ?= ?((?:[\w^{}|*+ -]|\([\w+-]*\))+)(?:$|[^ -~]|[),.])");
    let define = |found: Captures| {
        let term = formula::term(&found[2], names).filter(|term| term.letters().is_empty())?;
        Some((found[1].to_owned(), term))
    };
    equation.captures_iter(text).filter_map(define).collect()
}

/// "A string S of length N-1."
fn lengths(text: &str, names: &Names) -> Vec<Definition> {
    let length = pattern!(
        r"長さ ?(?<name>[A-Z])(?<offset>[-+]1)? ?の[^、。\n]*文字列 ?(?<word>[A-Za-z])\b",
        r"|\b(?<word2>[A-Za-z]) ?(?:は[^。\n]*長さ|の長さ[をは]?|\| ?=|(?:is a string )?of length) ?",
        r"(?<name2>[A-Z])(?<offset2>[-+]1)?(?:$|[^\w^*+-])"
    );
    let define = |found: Captures| {
        let word = single_word(group(&found, "word"), names)?;
        let offset: i128 = group(&found, "offset").parse().unwrap_or(0);
        Some((group(&found, "name").to_owned(), names.length(word).plus(-offset)))
    };
    length.captures_iter(text).filter_map(define).collect()
}

/// "x is the number of `o`s in S."
fn counts(text: &str, names: &Names) -> Vec<Definition> {
    let count = pattern!(
        r"\b(?<name>[A-Za-z]) ?[をは](?:文字列)? ?(?<word>[A-Za-z]) ?(?:に含まれる|の?中の) ?(?:文字 ?)?`(?<character>.)` ?の(?:個数|総数|数)",
        r"|\b(?<name2>[A-Za-z]) (?:is|be) the (?:total )?number of (?:occurrences of )?`(?<character2>.)`(?:'?s)? in (?:the string )?(?<word2>[A-Za-z])\b"
    );
    let define = |found: Captures| {
        let in_word = |word: &str| {
            let word = names.every(single_word(word, names)?);
            Some(Function::Count.of([word, Term::text(group(&found, "character"))]))
        };
        let in_copies = || {
            let (copies, word) = repetition(group(&found, "word"), text)?;
            Some(Function::Multiply.of([formula::term(copies, names)?, in_word(word)?]))
        };
        Some((group(&found, "name").to_owned(), in_word(group(&found, "word")).or_else(in_copies)?))
    };
    count.captures_iter(text).filter_map(define).collect()
}

/// The M and the S of "T is M copies of S".
fn repetition<'t>(whole: &str, text: &'t str) -> Option<(&'t str, &'t str)> {
    let copies = pattern!(
        r"\b(?<word>[A-Za-z]) ?を ?(?<copies>[A-Z]) ?[個回](?:連結|繰り返)[^、。\n]*文字列を ?(?<whole>[A-Z])\b",
        r"|\b(?<whole2>[A-Z]) (?:is|be) [^.\n]*?\b(?<copies2>[A-Z]) copies of (?<word2>[A-Za-z])\b"
    );
    let found = copies.captures_iter(text).find(|found| group(found, "whole") == whole)?;
    Some((group(&found, "copies"), group(&found, "word")))
}
