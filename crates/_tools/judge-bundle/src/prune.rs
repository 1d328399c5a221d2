//! Drops what rustc reports as unused. Names never decide that something goes, only that it stays.

use std::collections::HashSet;
use std::ops::Range;

use anyhow::Result;
use itertools::Itertools;

use crate::rustc::{Remark, Rustc};
use crate::source::{Source, insert};
use crate::tokens::Tokens;

/// While rustc looks, one of these stands before each item. What is allowed counts as used.
const KEEP: &str = "#[allow(dead_code /* bundle */)] ";
const ASK: &str = "#[warn(dead_code, unused_imports, unused_macros /* bundle */)] ";
/// What is public in the root would count as used too.
const HIDE: &str = "(crate /* bundle */)";
const ITEMS: &str = "impl|fn|struct|enum|union|trait|type|const|static|use|macro_rules";

/// Gives the last version that compiled.
pub fn prune(rustc: &Rustc, whole: &Source) -> Result<Source> {
    // The judge may compile code that our rustc leaves out, so all that such code names must stay.
    let tokens = whole.tokens();
    let open = tokens.find("# [ cfg").filter(|&it| !tokens.is(it + 4, "all ( )"));
    let words = open.flat_map(|it| it..tokens[tokens.item_end(it)].next).map(|it| &tokens[it].text);
    let mut kept = HashSet::from_iter(words.filter(|it| it.contains(char::is_alphabetic)).cloned());
    let (mut good, mut next) = (whole.clone(), whole.clone());
    loop {
        let mut probe = marked(&next, &kept);
        let (tokens, remarks) = (probe.tokens(), rustc.run(&probe, "2024", "--cap-lints=warn")?);
        let errors = remarks.iter().filter(|it| it.is_error()).collect_vec();
        let is_ours = |it: &Range<usize>| !probe.origin(it.end - 1).is_solver;
        let gone = |error, at| import(&tokens, at).or(orphan(&tokens, at, error).filter(is_ours));
        let at = errors.iter().flat_map(|&it| it.ranges().map(move |range| (it, range.start)));
        let mut cuts = at.flat_map(|(error, byte)| gone(error, tokens.at(byte))).collect_vec();
        if errors.is_empty() {
            (good, cuts) = (next, unused(&tokens, &remarks, &kept));
            cuts.retain(is_ours);
        }
        if cuts.is_empty() {
            // Whatever the errors miss is needed after all. Try again with it.
            let missed = errors.iter().filter_map(|it| it.0.message.split('`').nth(1));
            if missed.filter(|&name| kept.insert(name.into())).count() == 0 {
                return Ok(good);
            }
            next = good.clone();
        } else {
            probe.cut(cuts);
            let marks = [KEEP, ASK, HIDE].into_iter().flat_map(|it| probe.text.match_indices(it));
            probe.edit(marks.map(|(at, mark)| (at..at + mark.len(), String::new())).collect_vec());
            next = probe;
        }
    }
}

fn marked(source: &Source, kept: &HashSet<String>) -> Source {
    let (tokens, mut probe) = (source.tokens(), source.clone());
    let public = tokens.onwards(0).filter(|&it| tokens.is(it, "pub") && !tokens.is(it, "? ("));
    let marks = tokens.find(ITEMS).filter(|&it| is_item(&tokens, it)).filter_map(|at| {
        let head = tokens.onwards(tokens.item_start(at)).find(|&it| !tokens.is(it, "#|[|///"))?;
        let (start, name) = (tokens[head].range.start, &tokens[at + 1].text);
        let is_kept = source.origin(start).is_solver || kept.contains(name);
        Some(insert(start, if is_kept { KEEP } else { ASK }))
    });
    probe.edit(marks.chain(public.map(|it| insert(tokens[it].range.end, HIDE))));
    probe
}

/// Whether this keyword declares an item, outside any macro.
fn is_item(tokens: &Tokens, at: usize) -> bool {
    let in_block = tokens[at].parent.is_none_or(|it| tokens.is(it, "{"));
    in_block && !tokens.is(at, "const {") && tokens.keyword(at) == at && !tokens.is_in_macro(at)
}

fn unused(tokens: &Tokens, warnings: &[Remark], kept: &HashSet<String>) -> Vec<Range<usize>> {
    let ranges = |codes| warnings.iter().filter(move |it| it.is(codes)).flat_map(|it| it.ranges());
    let is_free = |&at: &usize| !kept.contains(&tokens[at].text);
    let reported = |codes| ranges(codes).map(|it| tokens.at(it.end - 1)).filter(is_free);
    let dead = reported("dead_code unused_macros").map(|at| tokens.keyword(at));
    // rustc never reports an exported macro, but each has a name of its own in the bundle.
    let is_lone = |at, end| tokens.find(&tokens[at].text).all(|it| (at..end).contains(&it));
    let macros = tokens.find("macro_rules !").filter(|&it| is_lone(it + 2, tokens[it + 3].next));
    let empty = tokens.find("mod|impl").filter(|&at| {
        let open = tokens.onwards(at).find(|&it| tokens.is(it, "for|{")).unwrap_or(at);
        tokens.is(open, "{ }") || tokens.onwards(open + 1).all(|it| tokens.is(it, "//!|#|!|["))
    });
    let items = dead.chain(macros).filter(|&it| tokens.is(it, ITEMS)).chain(empty);
    let imports = reported("unused_imports").chain(tokens.find(":: { }"));
    let items = items.filter(|&it| is_item(tokens, it)).map(|it| tokens.item(it));
    items.chain(imports.filter_map(|at| import(tokens, at))).collect()
}

/// The smallest part of a `use` that holds this token.
fn import(tokens: &Tokens, at: usize) -> Option<Range<usize>> {
    let outer = tokens.parents(at).take_while(|&it| tokens.follows(it, "::|use|{|,")).last();
    let keyword = tokens.keyword(outer.unwrap_or(at));
    (tokens.is(keyword, "use") && is_item(tokens, keyword)).then_some(())?;
    let Some(open) = outer.and(tokens[at].parent) else { return Some(tokens.item(keyword)) };
    let starts = tokens.onwards(open + 1).filter(|&it| it <= at && tokens.follows(it, "{|,"));
    Some(tokens.span(starts.last()?, tokens.onwards(at).find_or_last(|&it| tokens.is(it, ","))?))
}

/// The impl whose header names something that is gone, or the method that its trait has lost.
fn orphan(tokens: &Tokens, at: usize, error: &Remark) -> Option<Range<usize>> {
    let outer = tokens.parents(at).take_while(|&it| !tokens.is(it, "{")).last().unwrap_or(at);
    let is_gone = tokens.is(tokens.keyword(outer), "impl") && error.is("E0405 E0412 E0425 E0433");
    ((is_gone || error.is("E0407")) && !tokens.is_in_macro(at)).then(|| tokens.item(outer))
}
