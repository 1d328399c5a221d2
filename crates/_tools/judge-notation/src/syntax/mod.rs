//! The notation as it is written: its tree, its parser and its printer. They know no meanings.

pub mod lines;
mod parser;
pub mod print;
mod spelling;
mod tokens;
pub mod tree;
