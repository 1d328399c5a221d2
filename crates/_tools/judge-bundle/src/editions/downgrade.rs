//! Mends code of edition 2024, so that rustc 1.70 gives it the same meaning in every edition.

use anyhow::Result;

use super::let_chain;
use crate::remark::{Remark, Topic};
use crate::rustc::{Edition, Rustc, Task};
use crate::source::{Edit, Source};
use crate::syntax::{Token, Tokens, span};

/// One mended error can bring the next to light, but mending that does not help must end.
const MAX_ROUNDS: usize = 4;

/// `ours` knows edition 2024, and `judges` is the one to satisfy.
pub fn downgrade(source: &Source, ours: &Rustc, judges: &Rustc) -> Result<Source> {
    let source = with_arrays_by_value(source, ours)?;
    let mut source = with_imports_from_the_root(&let_chain::split_all(source)?);
    for _ in 0..MAX_ROUNDS {
        let remarks = judges.run(&source.text, Edition::E2015, Task::Check)?;
        let (tokens, errors) = (source.tokens(), remarks.iter().filter(|remark| remark.is_error));
        let edits = Vec::from_iter(errors.filter_map(|error| match error.topic {
            Topic::HiddenBorrow => state_the_borrow(&tokens, error),
            _ => import_from_the_prelude(tokens.at(error.about.first()?.start)),
        }));
        if edits.is_empty() {
            break;
        }
        source = source.edited(edits);
    }
    Ok(source)
}

/// Before 2021, `array.into_iter()` gives references. To learn which receivers are arrays, each
/// result is called as a function: rustc's error then has its type, and where it starts.
fn with_arrays_by_value(source: &Source, rustc: &Rustc) -> Result<Source> {
    let (tokens, mut edits) = (source.tokens(), Vec::new());
    let dots = tokens.find(&[".", "into_iter", "(", ")"]);
    let mut unknown = Vec::from_iter(dots.map(|dot| span(dot, dot.next().next())));
    // An error hides those in the closures after it, so the rest are asked again.
    while !unknown.is_empty() {
        let marks = Vec::from_iter(unknown.iter().map(|call| (call.end, "()")));
        let remarks = rustc.probe(&source.text, &marks, Task::Check)?;
        for error in remarks.iter().filter(|remark| remark.topic == Topic::NotCallable) {
            let Some(whole) = error.about.first() else { continue };
            let Some(index) = unknown.iter().position(|call| call.end == whole.end) else {
                continue;
            };
            let call = unknown.remove(index);
            if error.quoted().any(|kind| kind.starts_with("std::array::IntoIter<")) {
                edits.push(Edit::insert(whole.start, "IntoIterator::into_iter("));
                edits.push(Edit::replace(call, ")"));
            }
        }
        if unknown.len() == marks.len() {
            break;
        }
    }
    Ok(source.edited(edits))
}

/// In 2015 a `use` starts from the root, where std is the only crate.
fn with_imports_from_the_root(source: &Source) -> Source {
    let tokens = source.tokens();
    let is_module = |name| tokens.find(&["mod", name]).next().is_some();
    source.edited(tokens.imports().into_iter().filter_map(|import| {
        let head = match import.head.word() {
            "self" | "super" | "crate" | "std" => return None,
            name @ ("core" | "alloc") if !is_module(name) => "std".into(),
            name => import.head.module().map(|_| format!("self::{name}"))?,
        };
        Some(Edit::replace(import.head.bytes(), head))
    }))
}

/// Adds `+ '_` to an `impl Trait`.
fn state_the_borrow(tokens: &Tokens, error: &Remark) -> Option<Edit> {
    let opaque = error.related.iter().find(|bytes| tokens.at(bytes.start).word() == "impl")?;
    Some(Edit::insert(opaque.end, " + '_"))
}

/// Imports what this word needs at the end of its module, if only later preludes have that.
fn import_from_the_prelude(word: Token) -> Option<Edit> {
    let path = match word.word() {
        "TryFrom" | "try_from" => "convert::TryFrom",
        "TryInto" | "try_into" => "convert::TryInto",
        "FromIterator" | "from_iter" => "iter::FromIterator",
        "size_of" => "mem::size_of",
        _ => return None,
    };
    let module = word.module();
    let in_module = word.parents().find(|open| open.parent() == module).unwrap_or(word);
    let last = in_module.onwards().last()?;
    let margin = "    ".repeat(last.parents().count());
    Some(Edit::insert(last.end(), format!("\n{margin}use std::{path};")))
}
