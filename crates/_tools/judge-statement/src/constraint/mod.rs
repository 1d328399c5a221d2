//! From the sentences of a statement to claims.
//!
//! ```text
//! paragraph -> sentence -> wording -> scope + marked phrases -> one rule -> claims
//! ```
//!
//! The rules are `relation` (formulas), `subject` ("S is a string of ..."), `board`, `sums`,
//! `graph`, `counts`, `nouns` and `motif`. A sentence is either understood whole, or it becomes a
//! `?` line.

mod board;
mod context;
mod counts;
mod distinct;
mod division;
mod filler;
mod finding;
mod graph;
mod kinds;
mod known;
mod list;
mod members;
mod motif;
mod nouns;
mod phrase;
pub(crate) mod prose;
mod relation;
mod scope;
mod sentence;
mod subject;
mod sums;
mod wording;

pub(crate) use context::Context;
pub(crate) use finding::{Coverage, Finding, paragraph};
pub(crate) use known::Known;
pub(crate) use wording::{gist, plain_numbers};
