//! A new problem's files, and code that reads a format. It knows nothing of pages.
//!
//! Every write goes through [`Changes`], so a command does all of its work or none of it.
#![warn(missing_docs)]

mod changes;
mod home;
mod package;
mod reading;

pub use self::changes::Changes;
pub use self::home::{Home, add_samples, has_input};
pub use self::reading::{Crates, Starter, Stub};

/// Runs the manual's examples of the libraries, with the crates that a new problem has.
#[cfg(doctest)]
#[doc = include_str!("../../../../docs/libraries.md")]
struct LibrariesPage;
