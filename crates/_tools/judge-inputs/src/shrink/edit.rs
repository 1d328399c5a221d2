//! One cut, as a change to a few values.

use std::ops::Range;

use judge_notation::expr::VarId;

/// Some elements of a variable. For [`Change::Blank`] on words, some of the column's bytes.
pub type Place = (VarId, Range<usize>);

#[derive(Clone)]
pub struct Edit {
    pub places: Vec<Place>,
    pub change: Change,
}

#[derive(Clone)]
pub enum Change {
    /// Takes `len` from a count or from a word's length. What it counts loses a part at `from`.
    Remove {
        from: usize,
        len: usize,
    },
    /// Merges vertices. The places are the count of the vertices, and that of the edges if it has one.
    Merge(std::rc::Rc<Merge>),
    /// Makes the values as plain as they can be.
    Blank,
    /// Moves the numbers this far towards zero.
    Lower(i128),
    Halve,
}

pub struct Merge {
    /// The ends of the edges, and the edges that stay.
    pub ends: [Place; 2],
    pub kept_edges: Vec<usize>,
    /// The first vertex's number, the new number of each old vertex, and the old ones that stay.
    pub first: i128,
    pub numbers: Vec<i128>,
    pub kept_vertices: Vec<usize>,
    /// Whether the smaller end must come first.
    pub ordered: bool,
}
