//! From a problem's statement to its samples, settings, `input.txt` and the code that reads the input.
//!
//! ```text
//! HTML or copied text -> Page -> layout + constraints -> Description -> solver
//! ```
//!
//! This crate serves the workspace's own tools, and changes with them.
#![warn(missing_docs)]

mod brackets;
mod companion;
mod constraint;
mod definitions;
mod describe;
mod formula;
mod layout;
mod names;
mod notation;
mod page;
mod pattern;
pub mod properties;
mod solver;

pub use companion::Task;
pub use describe::{Description, describe};
pub use page::{Judging, Limits, Page, Sample, Tolerance, label_of};
pub use solver::{plain_solver, solver};
