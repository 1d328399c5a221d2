//! Reads a crate's files into one text, without its tests and the features that are off.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use judge_runner::read_text;

use crate::graph::{Crate, Graph};
use crate::source::Source;
use crate::tokens::Tokens;

/// The first words of what is cut when its `cfg` is false. The rest is false on the judge too.
const CUT: &str = "mod|fn|use|impl|struct|enum|const|static|macro_rules|eprintln|println|dbg";

/// A whole crate. Only the problem's own code keeps its doc comments.
pub fn root(graph: &Graph, owner: usize) -> Result<Source> {
    let Crate { name, built, .. } = &graph.crates[owner];
    let open = |path: &Path| file(graph, owner, path, &path.with_file_name(""), 0);
    let mut source = match name.as_str() {
        _ if owner == 0 => return open(&graph.problem.solution_path()),
        "proconio" => Source::new(include_str!("../stand-in/lib.rs"), "the stand-in", owner, false),
        _ => open(built.target.src_path.as_ref())?,
    };
    let (tokens, is_own) = (source.tokens(), built.package_id == graph.crates[0].built.package_id);
    let docs = tokens.find("///|//!").filter(|_| !is_own).map(|it| (it, it));
    let inner = tokens.find("# ! [ doc|no_std|warn|deny|forbid").map(|it| (it, it + 2));
    let outer = tokens.find("# [ doc").map(|it| (it, it + 1));
    source.cut(docs.chain(inner).chain(outer).map(|(first, last)| tokens.span(first, last)));
    Ok(source)
}

/// `folder` holds the files of its modules.
fn file(graph: &Graph, owner: usize, path: &Path, folder: &Path, depth: usize) -> Result<Source> {
    let shown = graph.problem.shown(path);
    ensure!(depth < 32, "{shown}: modules are nested too deep");
    let mut source = Source::new(&read_text(path)?, &shown, owner, owner + depth == 0);
    settle_cfg(&mut source, &graph.crates[owner].built.features);
    let tokens = source.tokens();
    let name = |at: usize| tokens[at].text.trim_start_matches("r#").trim_matches('"');
    for at in tokens.find("mod ? ;").rev() {
        let inline = Vec::from_iter(tokens.parents(at).filter(|&it| tokens.follows(it, "mod ?")));
        let here = folder.join(inline.iter().rev().map(|it| name(it - 1)).collect::<PathBuf>());
        let mut below = here.join(name(at + 1));
        let mut found = Some(below.join("mod.rs")).filter(|it| it.is_file());
        if let Some(attribute) = tokens.attribute(at, "path") {
            let base = if inline.is_empty() { path.with_file_name("") } else { here };
            below = found.insert(base.join(name(attribute + 4))).with_file_name("");
        }
        let found = found.unwrap_or(below.with_extension("rs"));
        let child = file(graph, owner, &found, &below, depth + 1)?;
        let at = tokens[at + 2].range.start;
        let end = at + 1 + usize::from(source.text[at..].starts_with(";\n"));
        source.splice(at..end, child.in_braces("", inline.len()));
    }
    let tokens = source.tokens();
    source.cut(tokens.find("# [ path =").map(|it| tokens.span(it, it + 1)));
    Ok(source)
}

fn settle_cfg(source: &mut Source, features: &[String]) {
    let tokens = source.tokens();
    let in_cfg = |it| tokens.within(it, "cfg|cfg_attr").or(tokens.within(it, "cfg !")).is_some();
    let is_on = |it: usize| features.contains(&tokens[it + 2].text.replace('"', ""));
    let on = tokens.find("feature =").filter(|&it| in_cfg(it) && is_on(it));
    source.edit(on.map(|it| (tokens.span(it, it + 2), "all()".into())));

    let (tokens, all) = (source.tokens(), 0..source.text.len());
    let is_off = |it| tokens.is(it, "[ cfg") && value(&tokens, it + 3) == Some(false);
    let is_item = |&it: &usize| tokens.is(tokens.keyword(it), CUT) && !tokens.is_in_macro(it);
    let off = tokens.find("# [").filter(|&it| is_off(it + 1) || tokens.is(it + 2, "test ]"));
    let whole = tokens.find("# !").filter(|&it| tokens[it].parent.is_none() && is_off(it + 2));
    source.cut(off.filter(is_item).map(|it| tokens.item(it)).chain(whole.map(|_| all.clone())));
}

/// The value of the condition that starts here, unless it depends on the judge.
fn value(tokens: &Tokens, at: usize) -> Option<bool> {
    let starts = tokens.onwards(at + 2).filter(|&it| tokens.follows(it, "(|,"));
    let parts = starts.filter(|&it| !tokens.is(it, ")")).map(|it| value(tokens, it));
    let rank = |it: &Option<bool>| it.map_or(1, |it| 2 * u8::from(it));
    match tokens[at].text.as_str() {
        "test" | "feature" => Some(false),
        "not" => value(tokens, at + 2).map(|it| !it),
        "all" => parts.min_by_key(rank).unwrap_or(Some(true)),
        "any" => parts.max_by_key(rank).unwrap_or(Some(false)),
        _ => None,
    }
}
