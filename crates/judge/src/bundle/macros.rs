//! Macros that are reached by a path.
//!
//! `#[macro_export]` puts a macro in the bundle's root, whichever crate it came from. So each one
//! takes its crate's name as a prefix, and is imported back under its own.

use super::crates::Crate;
use super::file::{File, Macro};
use super::rewrite::Replacement;
use super::site::Site;
use super::words::{Role, Word};

pub struct MovedMacros<'a> {
    prefix: &'a str,
    moved: Vec<(&'a File, &'a Macro)>,
}

impl<'a> MovedMacros<'a> {
    pub fn of(owner: &'a Crate<'a>, site: Site) -> Self {
        let mut moved = Vec::new();
        for file in owner.root.kept_files() {
            for defined in file.macros.iter().filter(|it| file.keeps(&it.name_range)) {
                // Edition 2015 can `use` a macro only if it is exported.
                let is_imported =
                    site == Site::Paiza && file.kept_words().any(|word| imports(word, defined));
                if is_imported || defined.is_exported && owner.module.is_some() {
                    moved.push((file, defined));
                }
            }
        }
        MovedMacros { prefix: owner.module.as_deref().unwrap_or("main"), moved }
    }

    pub fn new_name(&self, file: &File, word: &Word) -> Option<String> {
        let &(home, defined) = self.moved.iter().find(|(_, defined)| defined.name == word.name)?;
        let (prefix, name) = (self.prefix, &word.name);
        if std::ptr::eq(home, file) && word.range == defined.name_range {
            Some(format!("{prefix}_{name}"))
        } else if imports(word, defined) {
            Some(format!("crate::{prefix}_{name} as {name}"))
        } else {
            let is_bare_call = word.is_macro_call && word.role == Role::Alone;
            is_bare_call.then(|| format!("crate::{prefix}_{name}"))
        }
    }

    /// The exports and imports that `file` needs.
    pub fn additions(&self, file: &File, is_crate_root: bool) -> Vec<Replacement> {
        let (prefix, end) = (self.prefix, file.text.len());
        let addition = |&(home, Macro { name, start, is_exported, .. }): &(&File, &Macro)| {
            if *is_exported {
                is_crate_root
                    .then(|| (end..end, format!("pub use crate::{prefix}_{name} as {name};\n")))
            } else {
                std::ptr::eq(home, file).then(|| (*start..*start, "#[macro_export]\n".into()))
            }
        };
        self.moved.iter().filter_map(addition).collect()
    }
}

/// Whether `word` is the name in `use name;`.
fn imports(word: &Word, defined: &Macro) -> bool {
    word.role == Role::Head && word.binds.as_ref() == Some(&defined.name)
}
