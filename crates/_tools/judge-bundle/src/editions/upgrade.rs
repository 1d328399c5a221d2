//! Makes the changes that `cargo fix --edition` would.

use anyhow::Result;
use itertools::Itertools;

use super::meaning::refuse_other_meanings;
use crate::graph::Graph;
use crate::rustc::{self, Edition, Rustc, Task};
use crate::source::{Edit, Source};

/// In edition 2024, a reference to a `static mut` is an error unless it is allowed.
const ALLOW_STATIC_MUT: &str = "#![allow(unknown_lints, static_mut_refs)]\n";

/// The text of the crate with this index, in edition 2024.
pub fn upgrade(mut source: Source, graph: &Graph, index: usize) -> Result<Source> {
    let this = &graph.crates[index];
    let own: Edition = this.built.edition.parse()?;
    // The stub suits every edition.
    if own == Edition::E2024 || this.is_proconio() {
        return Ok(source);
    }
    let libraries = this.dependencies.iter();
    let libraries = libraries.map(|(name, &used)| (name.as_str(), &graph.crates[used].built));
    let rustc = Rustc::new(&rustc::usual(), graph.site).with(libraries).for_a_library();
    for (old, new) in Edition::ALL.into_iter().filter(|&edition| edition >= own).tuple_windows() {
        let every_change = format!("rust_{new}_compatibility");
        let lints: &[&str] = if new == Edition::E2024 && graph.site.habits().edition.is_none() {
            // The other changes bring in syntax that rustc 1.70 does not know.
            &["keyword_idents_2024", "rust_2024_incompatible_pat"]
        } else {
            &[&every_change]
        };
        let remarks = rustc.run(&source.text, old, Task::Lint(lints))?;
        let (left, mended): (Vec<_>, _) = remarks.into_iter().partition(|said| said.fix.is_empty());
        refuse_other_meanings(&source, &left)?;
        source = source.edited(mended.into_iter().flat_map(|remark| remark.fix));
    }
    let has_static_mut = source.tokens().find(&["static", "mut"]).next().is_some();
    Ok(source.edited(has_static_mut.then(|| Edit::insert(0, ALLOW_STATIC_MUT))))
}
