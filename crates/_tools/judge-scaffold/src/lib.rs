//! A new problem's files, and code that reads a format. It knows nothing of pages.
//!
//! This crate serves the workspace's own tools, and changes with them.
#![warn(missing_docs)]

pub mod package;
mod reading;

pub use reading::{Crates, Starter, Stub};
