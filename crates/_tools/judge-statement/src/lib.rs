//! From a problem's statement to its samples, settings and `input.txt`.
//!
//! ```text
//! HTML or copied text -> Page -> layout + constraints -> Description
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

pub use companion::Task;
pub use describe::{Description, describe};
pub use page::{Judging, Limits, Page, Sample, Tolerance, label_of};
