//! Joins a solver and its libraries into one text, where each library is a module.

use std::collections::BTreeMap;

use anyhow::Result;
use itertools::Itertools;

use super::code::{RustCode, TextEdit};
use super::crates::{Crate, CrateGraph, SOLVER};
use super::macros::{self, MacroPaths};
use super::rustc::Rustc;
use super::{editions, load, paths, proconio};

pub struct Linked<'a> {
    pub code: RustCode,
    /// The crates that stay outside the bundle.
    pub external: Vec<&'a Crate>,
    /// Our own rustc, with our own builds of those.
    pub rustc: Rustc,
}

/// A crate that has become a module.
struct CrateModule {
    code: RustCode,
    module: String,
    /// Its dependencies, and the other names that `extern crate` gives them.
    names: BTreeMap<String, usize>,
    exported: MacroPaths,
    /// What only the bundle's root may say for it.
    for_the_root: String,
}

/// Each under its index in the list of crates.
type CrateModules = BTreeMap<usize, CrateModule>;

pub fn link<'a>(graph: &'a CrateGraph, solver: &RustCode) -> Result<Linked<'a>> {
    let (crates, mut loaded) = (&graph.crates, Vec::new());
    load_in_order(graph, SOLVER, solver.clone(), &mut loaded)?;
    if loaded.iter().any(|&(index, _)| crates[index].is_proconio()) {
        let names =
            proconio::attribute_names(&loaded.iter().map(|(_, text)| text.tokens()).collect_vec());
        for (_, code) in &mut loaded {
            *code = proconio::as_calls(code, &names);
        }
    }
    let mut units = CrateModules::new();
    for (index, code) in loaded {
        units.insert(index, CrateModule::new(graph, index, &code, solver, &units));
    }

    let named = units.values().flat_map(|unit| unit.names.values()).map(|&index| &crates[index]);
    let external = named.filter(|used| !used.is_inlined).unique_by(|used| &used.name).collect_vec();
    let libraries = external.iter().map(|used| (used.name.as_str(), &used.built));
    let rustc = Rustc::new(&graph.rustc, graph, libraries);
    let path_of = |owner, word: &str| match *units.get(&owner)?.names.get(word)? {
        SOLVER => Some("crate".into()),
        index if crates[index].is_inlined => Some(format!("crate::{}", units.get(&index)?.module)),
        index => Some(crates[index].name.clone()).filter(|name| name != word),
    };
    let code = paths::resolved(joined(&units), &rustc, path_of)?;
    Ok(Linked { code, external, rustc })
}

/// Adds a crate in edition 2024, and before it every crate that it may use.
fn load_in_order(
    graph: &CrateGraph,
    index: usize,
    code: RustCode,
    loaded: &mut Vec<(usize, RustCode)>,
) -> Result<()> {
    let code = editions::upgrade(paths::with_own_roots(&code), graph, index)?;
    for (name, &next) in &graph.crates[index].dependencies {
        let is_new = loaded.iter().all(|&(known, _)| known != next);
        if is_new && graph.crates[next].is_inlined && code.tokens().has(name) {
            load_in_order(graph, next, load::whole_crate(graph, next)?, loaded)?;
        }
    }
    loaded.push((index, code));
    Ok(())
}

fn joined(units: &CrateModules) -> RustCode {
    let mut bundle = units[&SOLVER].code.clone();
    for CrateModule { code, module, for_the_root, .. } in units.values().skip(1) {
        let wrap = |inside: RustCode, name| inside.in_braces(&format!("pub mod {name}"), 0);
        bundle.push(&format!("\n{for_the_root}"), code.origin(0));
        let end = bundle.text.len();
        bundle.splice(end..end, module.rsplit("::").fold(code.clone(), wrap));
    }
    bundle
}

impl CrateModule {
    /// `earlier` has the crates that it uses.
    fn new(
        graph: &CrateGraph,
        index: usize,
        code: &RustCode,
        solver: &RustCode,
        earlier: &CrateModules,
    ) -> Self {
        let (this, solver) = (&graph.crates[index], solver.tokens());
        let library = (index != SOLVER).then_some(this.name.as_str());
        let mut unit = CrateModule {
            code: code.clone(),
            module: paths::module_for(&this.name, &code.tokens(), &solver),
            names: this.dependencies.clone(),
            exported: MacroPaths::new(),
            for_the_root: String::new(),
        };
        let mut in_scope = library.map(|_| macros::hidden_by(&solver)).unwrap_or_default();
        in_scope.extend(unit.replace_extern_crates(graph, index, earlier));
        if library.is_some() {
            unit.code = paths::moved_into(&unit.code, &unit.module);
        }
        (unit.code, unit.exported) = macros::renamed(&unit.code, library, graph.site, &in_scope);
        unit
    }

    /// Makes each `extern crate` a `use`. Gives the macros that they brought with `#[macro_use]`.
    fn replace_extern_crates(
        &mut self,
        graph: &CrateGraph,
        index: usize,
        earlier: &CrateModules,
    ) -> MacroPaths {
        let (tokens, mut edits, mut macros) = (self.code.tokens(), Vec::new(), MacroPaths::new());
        for keyword in tokens.find(&["extern", "crate"]) {
            let Some(item) = keyword.item() else { continue };
            let (name, alias) = (keyword.next().next().word(), item.last.previous().word());
            let (used, path) = match self.names.get(name) {
                // The solver's root is the bundle's, so there it can stay.
                Some(&used) if index == SOLVER && !graph.crates[used].is_inlined => continue,
                Some(&used) => (used, name),
                None if name == "self" => (index, "crate"),
                None => continue,
            };
            self.names.insert(alias.into(), used);
            if keyword.attribute("macro_use").is_some() {
                match earlier.get(&used) {
                    Some(unit) => macros.extend(unit.exported.clone()),
                    None => {
                        self.for_the_root += &format!("#[macro_use] extern crate {name} as _;\n")
                    }
                }
            }
            // The crate's module will stand in the root under this very name.
            let is_needless = index == SOLVER && keyword.parent().is_none() && name == alias;
            let import =
                if is_needless { "".into() } else { format!("pub use {path} as {alias};") };
            edits.push(TextEdit::replace(item.bytes(), import));
        }
        self.code = self.code.edited(edits);
        macros
    }
}
