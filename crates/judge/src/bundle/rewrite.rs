//! The changes that make a file mean the same inside a bundle.

use std::ops::Range;

use anyhow::Result;
use itertools::Itertools;

use super::crates::{Crate, Dependency};
use super::file::File;
use super::macros::MovedMacros;
use super::site::Site;
use super::words::{Role, Within, Word};

/// Macros that read something that the judge will not have.
const OUTSIDE_MACROS: [&str; 4] = ["include", "include_str", "include_bytes", "env"];

const NOT_IN_THE_STAND_IN: [&str; 2] = ["fastout", "derive_readable"];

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
    macros: MovedMacros<'a>,
}

impl<'a> Rewriter<'a> {
    pub fn new(owner: &'a Crate<'a>, site: Site) -> Self {
        Rewriter { owner, site, macros: MovedMacros::of(owner, site) }
    }

    pub fn replacements(&self, file: &File) -> Result<Vec<Replacement>> {
        let mut replacements = Vec::new();
        for word in file.kept_words() {
            if let Some(cause) = self.refusal(file, word) {
                return Err(file.error_at(word.range.start, cause));
            }
            replacements.extend(self.new_name(file, word).map(|name| (word.range.clone(), name)));
            // In the bundle's root, `use some_crate;` would clash with that crate's module.
            let imported = word.binds.as_ref().and_then(|name| self.owner.named(file, name));
            if imported.and_then(Dependency::module).is_some() && self.is_in_the_root(file, word) {
                replacements.push((word.range.end..word.range.end, " as _".into()));
            }
        }
        if self.site == Site::Paiza {
            replacements.extend(prelude_imports(file));
        }
        replacements.extend(self.macros.additions(file, self.is_root(file)));
        Ok(replacements)
    }

    fn refusal(&self, file: &File, word: &Word) -> Option<String> {
        let (name, site) = (word.name.as_str(), self.site);
        if let Some(Dependency::Unavailable) = self.owner.dependency(file, word) {
            let known = ["std"].into_iter().chain(site.crates().iter().map(|it| it.0)).join(", ");
            Some(format!(
                "cannot bundle the crate `{name}` for {site}, where we count only on {known}"
            ))
        } else if site == Site::Paiza
            && word.role == Role::Tail
            && NOT_IN_THE_STAND_IN.contains(&name)
        {
            Some(format!("cannot bundle `{name}` for {site}: our stand-in for proconio lacks it"))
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
        if let Some(name) = self.macros.new_name(file, word) {
            return Some(name);
        }
        if name == "crate" && word.role == Role::Head {
            return self.owner.module.as_ref().map(|module| format!("crate::{module}"));
        }
        // In edition 2015 a `use` starts from the root, where std is the only crate.
        let starts_a_use = word.within == Within::Use && word.role == Role::Head;
        match name {
            _ if !starts_a_use || self.site != Site::Paiza => None,
            "self" | "super" | "std" => None,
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
