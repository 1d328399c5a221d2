//! Draws counts, numbers, pairs and words that are likely to find bugs. It knows no constraints.

pub mod counts;
pub mod numbers;
pub mod pairs;
pub mod words;
