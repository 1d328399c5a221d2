//! What the statement leaves unsaid, but a program would count on: the width of a board, say.

use super::accepted::Accepted;
use super::notable;
use crate::alphabet::Alphabet;
use crate::known::Known;
use crate::names::{Datatype, NameTable, Variable};
use crate::page::{PageSample, Statement};
use crate::pattern::pattern;
use crate::trees::{Interval, Property, Tag, Tree, TreeExt, equal};

/// Fills each gap with the likeliest claim that the samples obey, if there is one.
pub(super) fn fill_gaps(
    accepted: &mut Accepted,
    statement: &Statement,
    names: &NameTable,
    samples: &[PageSample],
) {
    let known = accepted.known();
    for variable in names.iter() {
        let name = &variable.name;
        // One value alone shows no rule.
        let has_several_values = variable.rank() > 0 || samples.len() > 1;
        let mut limits = known.0.iter().filter(|claim| !claim.has(&Tag::Is(Property::Distinct)));
        let is_limited = limits.any(|claim| claim.mentions(name));
        match variable.datatype {
            Datatype::Integer if variable.rank() > 0 && !is_limited => {
                accepted.guess(numberings(variable, names));
            }
            Datatype::Letter | Datatype::Word => {
                // A word that nothing limits may have any character.
                let is_doubted =
                    accepted.unread().iter().any(|sentence| sentence.contains(&variable.spelling));
                if is_doubted && !known.spells(name, names) {
                    accepted.guess(alphabets(variable, statement, names));
                }
                if has_several_values && !known.measures(variable, names) {
                    accepted.guess(lengths(variable, names));
                }
            }
            _ => {}
        }
    }
}

/// The values that may be sizes, the likeliest first.
fn sizes(names: &NameTable) -> impl Iterator<Item = Tree> {
    let sizes = ["W", "N", "M", "L", "C"].into_iter().filter_map(|size| names.find(size));
    let is_number = |size: &&Variable| size.ranges.is_empty() && size.datatype == Datatype::Integer;
    sizes.filter(is_number).map(|size| size.at([]))
}

/// A row that has no bounds at all most often holds the numbers of vertices, or the like.
fn numberings(row: &Variable, names: &NameTable) -> Vec<Tree> {
    sizes(names)
        .map(|size| Interval::new(Tree::number(1), size).holding(names.every(row)))
        .collect()
}

fn lengths(word: &Variable, names: &NameTable) -> Vec<Tree> {
    let one = (word.datatype == Datatype::Letter).then_some(Tree::number(1));
    let lengths = one.into_iter().chain(sizes(names));
    lengths.map(|length| equal(names.length(word), length)).collect()
}

/// The characters that the statement quotes, and then the usual classes.
fn alphabets(word: &Variable, statement: &Statement, names: &NameTable) -> Vec<Tree> {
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
        notable.iter().all(|word| word.as_text().is_some_and(|text| alphabet.spells(text)))
    };
    alphabets.filter(spells_them).map(|alphabet| alphabet.making(names.every(word))).collect()
}
