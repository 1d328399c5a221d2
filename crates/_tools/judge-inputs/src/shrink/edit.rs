//! One cut, as a change to a few values.

use std::ops::Range;

use judge_notation::expr::VarId;

use crate::global::graph::Merge;

/// Some elements of a variable. For [`Change::Blank`] on words, some of the column's bytes.
pub type Elements = (VarId, Range<usize>);

#[derive(Clone)]
pub struct Edit {
    pub places: Vec<Elements>,
    pub change: Change,
}

#[derive(Clone)]
pub enum Change {
    /// Takes `len` from a count or from a word's length. What it counts loses a part at `from`.
    Remove {
        from: usize,
        len: usize,
    },
    /// Merges vertices. The places are its counts.
    Merge(std::rc::Rc<Merge>),
    /// Makes the values as plain as they can be.
    Blank,
    /// Moves the numbers this far towards zero.
    Lower(i128),
    Halve,
}

impl From<Merge> for Edit {
    fn from(merge: Merge) -> Edit {
        Edit { places: merge.counts.clone(), change: Change::Merge(merge.into()) }
    }
}
