//! Mends paths, so that they mean the same once a crate has become a module.

use anyhow::Result;

use crate::rustc::Rustc;
use crate::source::{Source, insert};
use crate::tokens::Tokens;

/// What a word stands for in the crate of this index, if it names another crate there.
type PathOf<'a> = &'a dyn Fn(usize, &str) -> Option<String>;

/// The module for a crate. It goes one level down if there is another use for its name.
pub fn module_for(name: &str, own: &Tokens, solver: &Tokens) -> String {
    let has_self = |at| solver.onwards(at).any(|it| solver.is(it, "self ,|}"));
    let is_bound = |at| solver.is(at, ";|,|}") || solver.is(at, ":: {") && has_self(at + 2);
    let clashes = [own, solver].iter().any(|it| it.has(&format!("mod|struct|enum|type|as {name}")))
        || solver.use_heads().into_iter().any(|it| solver.is(it, name) && is_bound(it + 1));
    if clashes { format!("{name}_crate::{name}") } else { name.into() }
}

/// Makes `crate` mean `module`. That holds for `pub(crate)` too, or else a method that was hidden
/// could take the place of one that the solver calls.
pub fn move_into(source: &mut Source, module: &str) {
    let tokens = source.tokens();
    let is_visibility = |at: usize| tokens.is(at.wrapping_sub(2), "pub ( crate )");
    let stays = |at| tokens.follows(at, "extern") || is_visibility(at) && tokens.is_in_macro(at);
    let new = |at| format!("{}crate::{module}", if is_visibility(at) { "in " } else { "" });
    let moved = tokens.find("crate").filter(|&it| !stays(it));
    source.edit(moved.map(|it| (tokens.span(it, it), new(it))));
}

/// Turns proconio's attributes into calls of the stand-in's macros of the same names.
pub fn call_attributes(source: &mut Source, module: &str) {
    let tokens = source.tokens();
    let names = tokens.find("fastout|derive_readable ]");
    let attributes = names.filter_map(|at| Some((at, tokens[at].parent?)));
    source.edit(attributes.filter(|it| tokens.follows(it.1, "#")).flat_map(|(at, open)| {
        let (item, call) = (tokens.item(open), format!("crate::{module}::{}! {{", tokens[at].text));
        let attribute = (tokens.span(open - 1, open), String::new());
        [insert(item.start, call), attribute, insert(item.end, "\n}")]
    }));
}

/// A crate's name may also name a module, a type or an import. So only the paths that rustc cannot
/// resolve are mended; `dep-info` stops it there. Says whether there were any.
pub fn resolve(source: &mut Source, rustc: &Rustc, path_of: PathOf) -> Result<bool> {
    let (tokens, remarks) = (source.tokens(), rustc.run(source, "2024", "--emit=dep-info")?);
    let (heads, mut edits) = (tokens.use_heads(), Vec::new());
    for range in remarks.iter().filter(|it| it.is("E0432 E0433")).flat_map(|it| it.ranges()) {
        let at = tokens.at(range.start) + usize::from(tokens.is(tokens.at(range.start), "::"));
        let group = tokens.within(at, "? ::").filter(|_| tokens.is(at, "self"));
        let at = group.map_or(at, |open| open.saturating_sub(2));
        let (old, first) = (&tokens[at].text, at - usize::from(tokens.follows(at, "::")));
        let before = source.text[..tokens[first].range.start].chars().next_back();
        let is_head = first == at || before.is_none_or(|it| !it.is_alphanumeric() && it != '_');
        if let Some(new) = path_of(source.origin(range.start).owner, old).filter(|_| is_head) {
            let is_import = heads.contains(&at) && !tokens.is(at + 1, "::|as");
            let alias = if is_import { format!(" as {old}") } else { String::new() };
            edits.push((tokens.span(first, at), new + &alias));
        }
    }
    Ok(source.edit(edits))
}
