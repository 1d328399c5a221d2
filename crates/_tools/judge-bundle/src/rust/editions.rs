//! Carries code from one edition to another, or refuses it where its meaning would change.
//!
//! Every crate goes up to edition 2024, so that they can share one file. For a judge whose edition
//! is not known, that file then goes down to what all editions have in common.

use anyhow::Result;
use itertools::Itertools;
use judge_lang::pick;

use super::code::{RustCode, TextEdit};
use super::crates::CrateGraph;
use super::let_chain;
use super::rustc::{Edition, Remark, Rustc, RustcTask};
use super::tokens::{RustToken, Tokens, span};

const EDITIONS: [Edition; 4] = [2015, 2018, 2021, 2024];
/// Lints for code that compiles in two editions, and iterates over something else in each.
pub const OTHER_ITERATOR: &[&str] = &["array_into_iter", "boxed_slice_into_iter"];
/// The same for code that drops a value at another time.
pub const OTHER_DROP_TIME: &[&str] =
    &["if_let_rescope", "tail_expr_drop_order", "rust_2021_incompatible_closure_captures"];
/// The error for a call of something that is no function.
const NOT_CALLABLE: &[&str] = &["E0618"];
/// The error for an `impl Trait` that borrows something, and does not say so.
const HIDDEN_BORROW: &[&str] = &["E0700"];
/// One mended error can bring the next to light, but mending that does not help must end.
const MAX_ROUNDS: usize = 4;
/// In edition 2024, a reference to a `static mut` is an error unless it is allowed.
const ALLOW_STATIC_MUT: &str = "#![allow(unknown_lints, static_mut_refs)]\n";

/// Makes the changes that `cargo fix --edition` would, in the crate with this index.
pub fn upgrade(mut code: RustCode, graph: &CrateGraph, index: usize) -> Result<RustCode> {
    let this = &graph.crates[index];
    let own: Edition = this.built.edition.parse()?;
    // The stub suits every edition.
    if own == 2024 || this.is_proconio() {
        return Ok(code);
    }
    let libraries = this.dependencies.iter();
    let libraries = libraries.map(|(name, &used)| (name.as_str(), &graph.crates[used].built));
    let rustc = Rustc::new(&graph.rustc, graph, libraries);
    for (old, new) in EDITIONS.into_iter().filter(|&edition| edition >= own).tuple_windows() {
        let every_change = format!("rust_{new}_compatibility");
        let lints: &[&str] = if new == 2024 && graph.site.facts().edition.is_none() {
            // The other changes bring in syntax that rustc 1.70 does not know.
            &["keyword_idents_2024", "rust_2024_incompatible_pat"]
        } else {
            &[&every_change]
        };
        let remarks = rustc.run(&code.text, old, RustcTask::Lint(lints))?;
        let (left, mended): (Vec<_>, _) = remarks.into_iter().partition(|said| said.fix.is_empty());
        refuse_other_meanings(&code, &left)?;
        code = code.edited(mended.into_iter().flat_map(|remark| remark.fix));
    }
    let has_static_mut = code.tokens().find(&["static", "mut"]).next().is_some();
    Ok(code.edited(has_static_mut.then(|| TextEdit::insert(0, ALLOW_STATIC_MUT))))
}

/// Mends code so that rustc 1.70 gives it the same meaning in every edition.
/// `ours` knows edition 2024, and `judges` is the one to satisfy.
pub fn downgrade(code: &RustCode, ours: &Rustc, judges: &Rustc) -> Result<RustCode> {
    let code = with_arrays_by_value(code, ours)?;
    let mut code = with_imports_from_the_root(&let_chain::split_all(code)?);
    for _ in 0..MAX_ROUNDS {
        let remarks = judges.run(&code.text, 2015, RustcTask::Check)?;
        let (tokens, errors) = (code.tokens(), remarks.iter().filter(|remark| remark.is_error));
        let edits = Vec::from_iter(errors.filter_map(|error| match error.is(HIDDEN_BORROW) {
            true => state_the_borrow(&tokens, error),
            false => import_from_the_prelude(tokens.at(error.about.first()?.start)),
        }));
        if edits.is_empty() {
            break;
        }
        code = code.edited(edits);
    }
    Ok(code)
}

/// Before 2021, `array.into_iter()` gives references. To learn which receivers are arrays, each
/// result is called as a function: rustc's error then has its type, and where it starts.
fn with_arrays_by_value(code: &RustCode, rustc: &Rustc) -> Result<RustCode> {
    let (tokens, mut edits) = (code.tokens(), Vec::new());
    let dots = tokens.find(&[".", "into_iter", "(", ")"]);
    let mut unknown = Vec::from_iter(dots.map(|dot| span(dot, dot.next().next())));
    // An error hides those in the closures after it, so the rest are asked again.
    while !unknown.is_empty() {
        let marks = Vec::from_iter(unknown.iter().map(|call| (call.end, "()")));
        let remarks = rustc.probe(code, &marks, RustcTask::Check)?;
        for error in remarks.iter().filter(|remark| remark.is(NOT_CALLABLE)) {
            let Some(whole) = error.about.first() else { continue };
            let Some(call) = unknown.extract_if(.., |call| call.end == whole.end).next() else {
                continue;
            };
            if error.quoted().any(|kind| kind.starts_with("std::array::IntoIter<")) {
                edits.push(TextEdit::insert(whole.start, "IntoIterator::into_iter("));
                edits.push(TextEdit::replace(call, ")"));
            }
        }
        if unknown.len() == marks.len() {
            break;
        }
    }
    Ok(code.edited(edits))
}

/// In 2015 a `use` starts from the root, where std is the only crate.
fn with_imports_from_the_root(code: &RustCode) -> RustCode {
    let tokens = code.tokens();
    let is_module = |name| tokens.find(&["mod", name]).next().is_some();
    code.edited(tokens.imports().into_iter().filter_map(|import| {
        let head = match import.head.word() {
            "self" | "super" | "crate" | "std" => return None,
            name @ ("core" | "alloc") if !is_module(name) => "std".into(),
            name => import.head.module().map(|_| format!("self::{name}"))?,
        };
        Some(TextEdit::replace(import.head.bytes(), head))
    }))
}

/// Adds `+ '_` to an `impl Trait`.
fn state_the_borrow(tokens: &Tokens, error: &Remark) -> Option<TextEdit> {
    let opaque = error.related.iter().find(|bytes| tokens.at(bytes.start).word() == "impl")?;
    Some(TextEdit::insert(opaque.end, " + '_"))
}

/// Imports what this word needs at the end of its module, if only later preludes have that.
fn import_from_the_prelude(word: RustToken) -> Option<TextEdit> {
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
    Some(TextEdit::insert(last.end(), format!("\n{margin}use std::{path};")))
}

/// Refuses the first code that these remarks report to do something else in another edition.
pub fn refuse_other_meanings(code: &RustCode, remarks: &[Remark]) -> Result<()> {
    let matters = |remark: &&Remark| {
        remark.is(OTHER_ITERATOR) || remark.is(OTHER_DROP_TIME) && can_see_drops(code)
    };
    let cause = pick("its meaning depends on the edition", "エディションによって意味が変わります");
    remarks.iter().find(matters).map_or(Ok(()), |remark| Err(remark.refusal(code, cause)))
}

/// Without one of these, a program cannot tell when a value is dropped.
fn can_see_drops(code: &RustCode) -> bool {
    code.tokens().iter().any(|token| {
        matches!(
            token.ahead(),
            ["Drop" | "RefCell" | "RwLock", ..] | ["Mutex", "::", "new" | "default", ..]
        )
    })
}
