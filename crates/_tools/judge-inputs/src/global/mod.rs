//! For each global constraint of the notation: what it implies, and how values are chosen for it.

pub mod appears;
pub mod balanced;
pub mod distinct;
pub mod graph;
pub mod pattern;
mod plan;

pub use self::plan::PlannedValues;
