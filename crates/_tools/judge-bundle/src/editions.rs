//! Carries code from one edition to another, or refuses it where its meaning would change.

use anyhow::Result;
use cargo_metadata::diagnostic::{Applicability, Diagnostic};
use judge_runner::Site;

use crate::graph::{Graph, extern_args};
use crate::rustc::{Remark, Rustc, bytes, usual};
use crate::source::{Edit, Source, insert};
use crate::tokens::Tokens;

/// Lints for code that compiles in two editions, and does something else in each.
pub const MEANINGS: &str = "+array_into_iter +boxed_slice_into_iter +if_let_rescope \
                            +tail_expr_drop_order +rust_2021_incompatible_closure_captures";
/// What later preludes have: the words that need it, and its path in std.
const PRELUDE: [(&str, &str); 4] = [
    ("TryFrom|try_from", "convert::TryFrom"),
    ("TryInto|try_into", "convert::TryInto"),
    ("FromIterator|from_iter", "iter::FromIterator"),
    ("size_of", "mem::size_of"),
];

/// Makes the changes that `cargo fix --edition` would.
pub fn upgrade(source: &mut Source, graph: &Graph, index: usize) -> Result<()> {
    let (Graph { crates, site, .. }, this) = (graph, &graph.crates[index]);
    let externs = this.dependencies.iter().flat_map(|it| extern_args(it.0, &crates[*it.1].built));
    let rustc = Rustc::new(&usual(), *site, externs.chain(["--crate-type=lib".into()]).collect())?;
    for (old, new) in [("2015", "2018"), ("2018", "2021"), ("2021", "2024")] {
        let lints = match (new, site) {
            _ if old < this.built.target.edition.as_str() || this.name == "proconio" => continue,
            // The other changes bring in syntax that paiza's rustc does not know.
            ("2024", Site::Paiza) => "+keyword_idents_2024 +rust_2024_incompatible_pat".into(),
            _ => format!("+rust_{new}_compatibility"),
        };
        let fix = |it: &Remark| it.0.children.iter().map(suggestion).find(|it| !it.is_empty());
        let mut remarks = rustc.run(source, old, &format!("--cap-lints=allow {lints}"))?;
        let mut edits = Vec::from_iter(remarks.iter().filter_map(fix).flatten());
        remarks.retain(|it| fix(it).is_none());
        refuse_other_meanings(source, &remarks)?;
        let allow = insert(0, "#![allow(unknown_lints, static_mut_refs)]\n");
        edits.extend((new == "2024" && source.tokens().has("static mut")).then_some(allow));
        source.edit(edits);
    }
    Ok(())
}

fn suggestion(help: &Diagnostic) -> Vec<Edit> {
    let sure = Some(Applicability::MachineApplicable);
    let spans = help.spans.iter().filter(|it| it.suggestion_applicability == sure);
    spans.filter_map(|it| bytes(it).zip(it.suggested_replacement.clone())).collect()
}

pub fn refuse_other_meanings(source: &Source, remarks: &[Remark]) -> Result<()> {
    // Without these, a program cannot tell when a value is dropped.
    let tokens = source.tokens();
    let sees_drops = tokens.has("Drop|RefCell|RwLock") || tokens.has("Mutex :: new|default");
    let matters = |it: &Remark| sees_drops || it.is("array_into_iter boxed_slice_into_iter");
    let found = remarks.iter().find(|it| it.is(&MEANINGS.replace('+', "")) && matters(it));
    found.map_or(Ok(()), |it| Err(it.refusal(source, "its meaning depends on the edition")))
}

/// Mends code of edition 2024, so that rustc 1.70 gives it the same meaning in every edition.
pub fn downgrade(source: &mut Source, usual: &Rustc, judges: &Rustc) -> Result<()> {
    arrays_by_value(source, usual)?;
    while source.edit(let_chain(&source.tokens(), &source.text).into_iter().flatten()) {}
    let tokens = source.tokens();
    source.edit(tokens.use_heads().into_iter().filter_map(|at| use_head(&tokens, at)));
    // One mended error can bring the next to light, but mending that does not help must end.
    for _ in 0..4 {
        let (tokens, remarks) = (source.tokens(), judges.run(source, "2015", "")?);
        if !source.edit(remarks.iter().filter_map(|it| mend(&tokens, it))) {
            break;
        }
    }
    Ok(())
}

/// Before 2021, `array.into_iter()` gives references. To learn which receivers are arrays, each
/// result is called as a function: rustc's error then has its type, and where it starts.
fn arrays_by_value(source: &mut Source, rustc: &Rustc) -> Result<()> {
    let (tokens, mut edits) = (source.tokens(), Vec::new());
    let mut open = Vec::from_iter(tokens.find(". into_iter ( )").map(|it| tokens.span(it, it + 3)));
    // An error hides those in the closures after it, so the rest are asked again.
    let mut asked = Vec::new();
    while !open.is_empty() && open != asked {
        let mut probe = source.clone();
        asked.clone_from(&open);
        probe.edit(asked.iter().map(|call| insert(call.end, "()")));
        let before = |at| at - 2 * (0..).zip(&asked).filter(|(n, it)| it.end + 2 * n < at).count();
        for error in rustc.run(&probe, "2024", "")?.iter().filter(|it| it.is("E0618")) {
            let Some(whole) = error.ranges().next() else { continue };
            let call = open.extract_if(.., |it| it.end == before(whole.end)).next();
            let is_array = error.0.message.contains("`std::array::IntoIter<");
            let start = insert(before(whole.start), "IntoIterator::into_iter(");
            edits.extend(call.filter(|_| is_array).map(|it| [start, (it, ")".into())]));
        }
    }
    source.edit(edits.into_iter().flatten());
    Ok(())
}

/// Splits the first `a && let b = c` in two. Its `else` is copied, so must not name what `a` binds.
fn let_chain(tokens: &Tokens, text: &str) -> Option<[Edit; 2]> {
    let is_block = |it, unless| tokens.is(it, "{") && !tokens.is(tokens[it].next, unless);
    let is_gap = |it: char| !it.is_alphanumeric() && it != '_';
    tokens.find("if|while").find_map(|at| {
        let end = |unless| tokens.onwards(at).find(|&it| is_block(it, unless));
        let (body, last) = (end("=")?, tokens.span(at, end("=|else")?).end);
        let has = |it| tokens.onwards(at).take_while(|&n| n < body).find(|&n| tokens.is(n, it));
        let and = has("let").and(has("& &")).filter(|_| has(";|match").or(has("= >")).is_none())?;
        let end = tokens.span(at, body).end;
        let other = if tokens.is(at, "while") { " else { break }" } else { &text[end..last] };
        let pattern = (has("let")? + 1..has("=")?.min(and)).map(|it| &tokens[it].text);
        let mut bound = pattern.filter(|it| !it.starts_with(char::is_uppercase));
        let is_safe = !bound.any(|it| other.split(is_gap).any(|word| word == it));
        let split = (tokens.span(and, and + 1), "{ if".into());
        is_safe.then(|| [split, insert(end, format!("{other} }}"))])
    })
}

/// In 2015 a `use` starts from the root, where std is the only crate.
fn use_head(tokens: &Tokens, at: usize) -> Option<Edit> {
    let new = match tokens[at].text.as_str() {
        "self" | "super" | "crate" | "std" => return None,
        name @ ("core" | "alloc") if !tokens.has(&format!("mod {name}")) => "std".into(),
        name => tokens.within(at, "mod ?").map(|_| format!("self::{name}"))?,
    };
    Some((tokens.span(at, at), new))
}

/// Says what an `impl Trait` borrows, or imports what the prelude lacks.
fn mend(tokens: &Tokens, error: &Remark) -> Option<Edit> {
    if error.is("E0700") {
        let mut ranges = error.0.spans.iter().filter_map(bytes);
        let opaque = ranges.find(|it| tokens.is(tokens.at(it.start), "impl"))?;
        return Some(insert(opaque.end, " + '_"));
    }
    let at = tokens.at(error.ranges().next().filter(|_| error.is_error())?.start);
    let (_, path) = PRELUDE.iter().find(|(words, _)| tokens.is(at, words))?;
    let last = tokens.onwards(tokens.within(at, "mod ?").map_or(0, |open| open + 1)).last()?;
    let margin = "    ".repeat(tokens.parents(last).count());
    Some(insert(tokens.span(last, last).end, format!("\n{margin}use std::{path};")))
}
