//! From a constraint as it is written to what it means.
//!
//! `short_forms` writes a tree out in a few plain forms, `names` says what its names refer to, and
//! `resolve` makes an [`Expr`](crate::expr::Expr) of it, with `folds` for each sum or count.

mod folds;
pub mod names;
pub mod resolve;
pub mod short_forms;
