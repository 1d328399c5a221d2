//! A bundle is written only if it compiles and passes the samples, so success proves both.
//!
//! Each Rust bundle takes seconds, so one crate holds many cases. The ignored tests run in CI, with
//! the judges' own compilers.

mod bundling;
mod code;
mod files;
mod folder;
mod headers;
mod languages;
mod packages;
mod refusals;
mod reports;
mod verdicts;
mod workspace;
