//! The changes that make a file mean the same inside a bundle.

use std::ops::Range;

use anyhow::Result;

use super::crates::{Crate, Dependency};
use super::file::File;
use super::site::Site;
use super::words::{Role, Within, Word};

/// Macros that read something that the judge will not have.
const OUTSIDE_MACROS: [&str; 4] = ["include", "include_str", "include_bytes", "env"];

/// Traits that joined the prelude in edition 2021: module, name and method.
const NEW_IN_THE_PRELUDE: [(&str, &str, &str); 3] = [
    ("convert", "TryFrom", "try_from"),
    ("convert", "TryInto", "try_into"),
    ("iter", "FromIterator", "from_iter"),
];

pub type Replacement = (Range<usize>, String);

pub struct Rewriter<'a> {
    owner: &'a Crate<'a>,
    site: Site,
    /// The `#[macro_export]` macros of a library. They land in the bundle's root, so each takes
    /// its crate's name as a prefix, and is imported back under its own.
    macros: Vec<&'a str>,
}

impl<'a> Rewriter<'a> {
    pub fn new(owner: &'a Crate<'a>, site: Site) -> Self {
        let mut macros = Vec::new();
        for file in owner.root.kept_files().into_iter().filter(|_| owner.module.is_some()) {
            let kept = file.exported_macros.iter().filter(|(_, name)| file.keeps(name));
            macros.extend(kept.map(|(name, _)| name.as_str()));
        }
        Rewriter { owner, site, macros }
    }

    pub fn replacements(&self, file: &File) -> Result<Vec<Replacement>> {
        let mut replacements = Vec::new();
        for word in file.kept_words() {
            if let Some(cause) = self.refusal(file, word) {
                return Err(file.error_at(word.range.start, cause));
            }
            replacements.extend(self.new_name(file, word).map(|name| (word.range.clone(), name)));
            // In the bundle's root, `use some_crate;` would clash with that crate's module.
            let imports_a_crate =
                word.binds.as_ref().is_some_and(|name| self.owner.bundles(file, name));
            if imports_a_crate && self.is_in_the_root(file, word) {
                replacements.push((word.range.end..word.range.end, " as _".into()));
            }
        }
        if self.site == Site::Paiza {
            replacements.extend(prelude_imports(file));
        }
        if let Some(module) = self.owner.module.as_ref().filter(|_| self.is_root(file)) {
            let end = file.text.len();
            let import = |name| (end..end, format!("pub use crate::{module}_{name} as {name};\n"));
            replacements.extend(self.macros.iter().map(import));
        }
        Ok(replacements)
    }

    fn refusal(&self, file: &File, word: &Word) -> Option<String> {
        let (name, site) = (word.name.as_str(), self.site);
        if let Some(Dependency::Unavailable) = self.owner.dependency(file, word) {
            Some(format!("cannot bundle the crate `{name}` for {site}"))
        } else if word.is_macro_call && OUTSIDE_MACROS.contains(&name) {
            Some(format!("cannot bundle `{name}!`: the judge gets this one file only"))
        } else if word.within == Within::Cfg && name == "feature" {
            Some("cannot bundle code that depends on a Cargo feature".into())
        } else {
            None
        }
    }

    fn new_name(&self, file: &File, word: &Word) -> Option<String> {
        let name = word.name.as_str();
        if let Some(dependency) = self.owner.dependency(file, word) {
            return dependency.module().map(|module| format!("crate::{module}"));
        }
        if let Some(module) = &self.owner.module {
            let is_exported = self.macros.contains(&name);
            if name == "crate" && word.role == Role::Head {
                return Some(format!("crate::{module}"));
            } else if is_exported && word.is_macro_call && word.role == Role::Alone {
                return Some(format!("crate::{module}_{name}"));
            } else if file.exported_macros.iter().any(|(_, defined)| *defined == word.range) {
                return Some(format!("{module}_{name}"));
            }
        }
        // In edition 2015 a `use` starts from the root, where std is the only crate.
        let starts_a_use = word.within == Within::Use && word.role == Role::Head;
        match name {
            _ if !starts_a_use || self.site != Site::Paiza => None,
            "crate" | "self" | "super" | "std" => None,
            "core" | "alloc" if !file.shadows(name) => Some("std".into()),
            _ if self.is_in_the_root(file, word) => None,
            _ => Some(format!("self::{}", &file.text[word.range.clone()])),
        }
    }

    fn is_root(&self, file: &File) -> bool {
        std::ptr::eq(file, &self.owner.root)
    }

    fn is_in_the_root(&self, file: &File, word: &Word) -> bool {
        self.owner.module.is_none() && self.is_root(file) && file.scope_of(word) == 0
    }
}

fn prelude_imports(file: &File) -> Vec<Replacement> {
    let mut imports = Vec::new();
    for (index, scope) in file.scopes.iter().enumerate() {
        let words: Vec<&Word> =
            file.kept_words().filter(|word| file.scope_of(word) == index).collect();
        for (module, name, method) in NEW_IN_THE_PRELUDE {
            let is_used = words.iter().any(|word| word.name == name || word.name == method);
            if is_used && !words.iter().any(|word| word.binds.as_deref() == Some(name)) {
                let import = format!("\nuse std::{module}::{name}; // for editions before 2021\n");
                imports.push((scope.end..scope.end, import));
            }
        }
    }
    imports
}
