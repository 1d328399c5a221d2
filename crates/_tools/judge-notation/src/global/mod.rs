//! The constraints that no short formula can check or generate. Each has one file here, which says
//! what it means and checks it. A file of the same name in `judge-inputs` chooses values for it.

pub mod appears;
pub mod balanced;
pub mod distinct;
pub mod graph;
pub mod pattern;
