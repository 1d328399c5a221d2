//! What the statement leaves unsaid, but a program would count on: the width of a board, say.

use super::accepted::Accepted;
use crate::names::{Datatype, NameTable, Variable};
use crate::page::PageSample;
use crate::trees::{Interval, Property, Tag, Tree, TreeExt, equal};

/// Fills each gap with the likeliest claim that the samples obey, if there is one.
pub(super) fn fill_gaps(accepted: &mut Accepted, names: &NameTable, samples: &[PageSample]) {
    let known = accepted.known();
    for variable in names.iter() {
        let name = &variable.name;
        // One value alone shows no rule.
        let has_several_values = variable.rank() > 0 || samples.len() > 1;
        let mut limits = known.0.iter().filter(|claim| !claim.has(&Tag::Is(Property::Distinct)));
        let is_limited = limits.any(|claim| claim.mentions(name));
        let is_word = matches!(variable.datatype, Datatype::Letter | Datatype::Word);
        if variable.datatype == Datatype::Integer && variable.rank() > 0 && !is_limited {
            accepted.guess(numberings(variable, names));
        } else if is_word && has_several_values && !known.measures(variable, names) {
            accepted.guess(lengths(variable, names));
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
