//! What the statement leaves unsaid, but a program would count on: the width of a board, say.

use super::draft::Draft;
use super::notable;
use crate::constraint::Known;
use crate::names::{Names, Value, Variable};
use crate::notation::{Alphabet, Claim, Property, Span, Term};
use crate::page::{Sample, Statement};
use crate::pattern::pattern;

/// Fills each gap with the likeliest claim that the samples obey, if there is one.
pub(super) fn fill_gaps(
    draft: &mut Draft,
    statement: &Statement,
    names: &Names,
    samples: &[Sample],
) {
    let known = draft.known();
    for variable in names.iter() {
        let name = &variable.name;
        // One value alone shows no rule.
        let has_several_values = variable.rank() > 0 || samples.len() > 1;
        let mut limits = known.0.iter().filter(|claim| !matches!(claim, Claim::Distinct(..)));
        let is_limited = limits.any(|claim| claim.terms().iter().any(|term| term.mentions(name)));
        match variable.value {
            Value::Integer if variable.rank() > 0 && !is_limited => {
                draft.guess(numberings(variable, names));
            }
            Value::Letter | Value::Word => {
                // A word that nothing limits may have any character.
                let is_doubted =
                    draft.unread().iter().any(|sentence| sentence.contains(&variable.spelling));
                if is_doubted && !known.spells(name) {
                    draft.guess(alphabets(variable, statement, names));
                }
                if has_several_values && !known.measures(variable) {
                    draft.guess(lengths(variable, names));
                }
            }
            _ => {}
        }
    }
}

/// The values that may be sizes, the likeliest first.
fn sizes(names: &Names) -> impl Iterator<Item = Term> {
    let sizes = ["W", "N", "M", "L", "C"].into_iter().filter_map(|size| names.find(size));
    let is_number = |size: &&Variable| size.ranges.is_empty() && size.value == Value::Integer;
    sizes.filter(is_number).map(|size| size.at([]))
}

/// A row that has no bounds at all most often holds the numbers of vertices, or the like.
fn numberings(row: &Variable, names: &Names) -> Vec<Claim> {
    sizes(names)
        .map(|size| Claim::within(names.every(row), Span::new(Term::Integer(1), size)))
        .collect()
}

fn lengths(word: &Variable, names: &Names) -> Vec<Claim> {
    let one = (word.value == Value::Letter).then_some(Term::Integer(1));
    let lengths = one.into_iter().chain(sizes(names));
    lengths.map(|length| Claim::equal(names.length(word), length)).collect()
}

/// The characters that the statement quotes, and then the usual classes.
fn alphabets(word: &Variable, statement: &Statement, names: &Names) -> Vec<Claim> {
    if statement.constraints.iter().any(|item| item.contains("記号")) {
        return Vec::new();
    }
    let mut quoted = Alphabet::default();
    for text in statement.constraints.iter().chain(&statement.input_prose).chain(&statement.story) {
        for found in pattern!("`([!-&(-_a-~])`").captures_iter(text) {
            if !quoted.spells(&found[1]) {
                quoted.singles.push_str(&found[1]);
            }
        }
    }
    let all = [Alphabet::DIGITS, Alphabet::LOWER, Alphabet::UPPER];
    let classes = [&all[..1], &all[1..2], &all[2..], &all[1..], &all].map(Alphabet::of);
    let alphabets = [quoted].into_iter().filter(|quoted| quoted.singles.len() > 1).chain(classes);
    // The story's words must stay legal, so that the search can try them.
    let notable = notable::words(statement, names, &Known::default());
    let spells_them = |alphabet: &Alphabet| {
        notable.iter().all(|word| matches!(word, Term::Text(text) if alphabet.spells(text)))
    };
    let claim = |alphabet| Claim::Is(names.every(word), Property::ConsistsOf(alphabet));
    alphabets.filter(spells_them).map(claim).collect()
}
