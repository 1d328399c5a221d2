//! From a problem's statement to its samples, settings and `input.txt`.
//!
//! ```text
//! HTML or copied text -> Page -> layout + constraints -> Description
//! ```
//!
//! This crate serves the workspace's own tools, and changes with them.
#![warn(missing_docs)]

mod alphabet;
mod brackets;
mod companion;
mod context;
mod definitions;
mod describe;
mod formula;
mod known;
mod layout;
mod names;
mod page;
mod pattern;
mod rules;
mod sentence;
mod trees;

pub use companion::CompanionTask;
pub use describe::{Description, describe, describe_without};
pub use page::{Judging, Page, PageSample, StatedLimits, Tolerance, label_of};
pub use rules::rule_names;
