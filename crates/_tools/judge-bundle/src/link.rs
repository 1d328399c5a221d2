//! Joins a solver and its libraries into one text, where each library is a module.

use std::collections::BTreeMap;

use anyhow::Result;
use itertools::Itertools;

use crate::graph::{Crate, Graph, extern_args};
use crate::macros::{self, Paths};
use crate::rustc::{self, Rustc};
use crate::source::Source;
use crate::{editions, load, paths};

struct Unit {
    source: Source,
    module: String,
    /// Its dependencies, and the other names that `extern crate` gives them.
    names: BTreeMap<String, usize>,
    exported: Paths,
    /// What only the bundle's root may say for it.
    for_the_root: String,
}
type Units = BTreeMap<usize, Unit>;

/// The crates that stay outside, and our own rustc with our own builds of them.
pub type Outside<'a> = (Vec<&'a Crate>, Rustc);

pub fn link<'a>(graph: &'a Graph, solver: Source) -> Result<(Source, Outside<'a>)> {
    let (crates, mut units) = (&graph.crates, Units::new());
    add(&mut units, graph, &solver, 0)?;
    let mut bundle = units[&0].source.clone();
    for Unit { source, module, for_the_root, .. } in units.values().skip(1) {
        let wrap = |inside: Source, name| inside.in_braces(&format!("pub mod {name}"), 0);
        let source = module.rsplit("::").fold(source.clone(), wrap);
        bundle.push(&format!("\n{for_the_root}"), source.origin(0));
        bundle.splice(bundle.text.len()..bundle.text.len(), source);
        if module.ends_with("proconio") {
            paths::call_attributes(&mut bundle, module);
        }
    }
    let path_of = |owner, word: &str| match *units.get(&owner)?.names.get(word)? {
        0 => Some("crate".into()),
        index if crates[index].is_inlined => Some(format!("crate::{}", units.get(&index)?.module)),
        index => Some(crates[index].name.clone()).filter(|name| name != word),
    };
    let named = units.values().flat_map(|it| it.names.values()).map(|&it| &crates[it]);
    let external = named.filter(|it| !it.is_inlined).unique_by(|it| &it.name).collect_vec();
    let externs = external.iter().flat_map(|it| extern_args(&it.name, &it.built));
    let rustc = Rustc::new(&rustc::usual(), graph.site, externs.collect())?;
    while paths::resolve(&mut bundle, &rustc, &path_of)? {}
    Ok((bundle, (external, rustc)))
}

/// Adds a crate, and first every crate that it may use. `root` is the solver's text.
fn add(units: &mut Units, graph: &Graph, root: &Source, this: usize) -> Result<()> {
    let mut source = if this == 0 { root.clone() } else { load::root(graph, this)? };
    editions::upgrade(&mut source, graph, this)?;
    let (tokens, crates, mut for_the_root) = (source.tokens(), &graph.crates, String::new());
    let (mut names, mut edits) = (crates[this].dependencies.clone(), Vec::new());
    for (word, &next) in &names {
        if crates[next].is_inlined && tokens.has(word) && !units.contains_key(&next) {
            add(units, graph, root, next)?;
        }
    }
    let mut in_scope = if this > 0 { macros::left_in_scope(&root.tokens()) } else { Paths::new() };
    for at in tokens.find("extern crate") {
        let (name, alias) = (&tokens[at + 2].text, &tokens[tokens.item_end(at) - 1].text);
        let used = names.get(name).copied().or((name == "self").then_some(this));
        let Some(used) = used.filter(|&it| this > 0 || crates[it].is_inlined) else { continue };
        names.insert(alias.clone(), used);
        let path = if used == this { "crate" } else { name };
        match tokens.attribute(at, "macro_use").map(|_| units.get(&used)) {
            Some(Some(unit)) => in_scope.extend(unit.exported.clone()),
            Some(None) => for_the_root += &format!("#[macro_use] extern crate {name} as _;\n"),
            None => {}
        }
        let is_needless = this == 0 && tokens[at].parent.is_none() && name == alias;
        let import = (!is_needless).then(|| format!("pub use {path} as {alias};"));
        edits.push((tokens.item(at), import.unwrap_or_default()));
    }
    source.edit(edits);
    let module = paths::module_for(&crates[this].name, &tokens, &root.tokens());
    let owner = (this > 0).then_some(crates[this].name.as_str());
    owner.inspect(|_| paths::move_into(&mut source, &module));
    let exported = macros::export(&mut source, owner, &in_scope, graph.site);
    units.insert(this, Unit { source, module, names, exported, for_the_root });
    Ok(())
}
