//! `#[macro_export]` puts a macro in the bundle's root, whichever crate it came from. So each one
//! takes its crate's name as a prefix, and is imported back under its own.

use std::collections::BTreeMap;

use judge_runner::Site;

use crate::source::{Source, insert};
use crate::tokens::Tokens;

/// Macros by their bare names, each with its path in the bundle.
pub type Paths = BTreeMap<String, String>;

const IN_STD: &str = "assert|assert_eq|assert_ne|dbg|debug_assert|debug_assert_eq|eprint|eprintln|\
                      format|matches|panic|print|println|todo|unreachable|vec|write|writeln";

/// Moves a crate's macros to the root, and gives the exported ones. `others` are in scope by their
/// bare names. Edition 2015 can `use` a macro only if it is exported, so for paiza those move too.
pub fn export(source: &mut Source, owner: Option<&str>, others: &Paths, site: Site) -> Paths {
    let (tokens, end) = (source.tokens(), source.text.len());
    let all = definitions(&tokens);
    // A macro's body may call one that is defined after it.
    let meant = |word: usize| {
        let mut named = all.iter().filter(|it| word < it.1 && tokens.is(word, &tokens[it.0].text));
        let earlier = named.clone().rfind(|it| it.0 < word);
        earlier.or_else(|| tokens.within(word, "macro_rules ! ?").and(named.next()))
    };
    let mut imports = tokens.use_heads();
    imports.retain(|&it| !tokens.is(it + 1, "::"));
    let is_exported = |at| tokens.attribute(at, "macro_export").is_some();
    let new_name = |&(at, scope): &(usize, usize)| {
        let name = &tokens[at].text;
        let mut same = imports.iter().filter(|&&it| tokens.is(it, name)).flat_map(|&it| meant(it));
        let is_imported = same.any(|it| it.1 == scope);
        let module = tokens.within(at, "mod ?").filter(|_| !is_exported(at));
        let module = module.map_or(String::new(), |open| format!("{}_", tokens[open - 1].text));
        let new = format!("{}_{module}{}", owner.unwrap_or("main"), name.trim_start_matches('_'));
        let moves = is_exported(at) && owner.is_some() || site == Site::Paiza && is_imported;
        moves.then(|| new.replace("r#", ""))
    };

    let (mut edits, mut exports) = (Vec::new(), Paths::new());
    for (at, new) in all.iter().filter_map(|it| Some((it.0, new_name(it)?))) {
        edits.push((tokens.span(at, at), new.clone()));
        if is_exported(at) {
            exports.insert(tokens[at].text.clone(), format!("crate::{new}"));
            edits.push(insert(end, format!("pub use crate::{new} as {};\n", tokens[at].text)));
        } else {
            edits.push(insert(tokens[at - 2].range.start, "#[macro_export] "));
        }
    }
    let calls = tokens.find("? ! (|[|{").filter(|&it| !tokens.follows(it, "::|$"));
    for word in calls.chain(imports.iter().copied()) {
        let old = &tokens[word].text;
        let other = others.get(old).filter(|_| tokens.is(word + 1, "!")).cloned();
        let new = meant(word).map_or(other, |it| Some(format!("crate::{}", new_name(it)?)));
        let alias = if tokens.is(word + 1, "!|as") { String::new() } else { format!(" as {old}") };
        edits.extend(new.map(|new| (tokens.span(word, word), new + &alias)));
    }
    source.edit(edits);
    exports
}

/// The solver's macros would reach the libraries below it. This gives what their names mean there.
pub fn left_in_scope(tokens: &Tokens) -> Paths {
    let home = |at| if tokens.is(at, IN_STD) { "::std" } else { "self" };
    let path = |(at, _)| (tokens[at].text.clone(), format!("{}::{}", home(at), tokens[at].text));
    definitions(tokens).into_iter().filter(|it| it.1 == usize::MAX).map(path).collect()
}

/// Each macro's name, and the token at which its scope ends.
fn definitions(tokens: &Tokens) -> Vec<(usize, usize)> {
    let is_closed = |&open: &usize| tokens.attribute(open, "macro_use").is_none();
    let end = |at| tokens.parents(at).find(is_closed).map_or(usize::MAX, |it| tokens[it].next);
    tokens.find("macro_rules ! ? (|[|{").map(|at| (at + 2, end(at))).collect()
}
