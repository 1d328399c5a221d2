//! A source file, and which of its text goes into the bundle.

use std::cell::Cell;
use std::fmt::Display;
use std::ops::Range;
use std::path::PathBuf;

use anyhow::{Error, anyhow};

use super::words::{Role, Word, Words};

#[derive(Default)]
pub struct File {
    /// As errors show it.
    pub path: PathBuf,
    pub text: String,
    pub words: Words,
    /// Goes in with tabs and no plain comments, which makes a shared crate a sixth shorter.
    pub is_compact: bool,
    /// Tests and other text that is always left out.
    pub cuts: Vec<Range<usize>>,
    pub parts: Vec<Part>,
    /// The whole file, and then the inside of each inline module.
    pub scopes: Vec<Range<usize>>,
    pub macros: Vec<Macro>,
}

/// A `macro_rules!` definition.
pub struct Macro {
    pub name: String,
    pub name_range: Range<usize>,
    pub start: usize,
    pub is_exported: bool,
}

/// A module, function or macro that is left out unless the bundle mentions it.
pub struct Part {
    /// The item, and then any re-exports from it.
    pub ranges: Vec<Range<usize>>,
    /// Its own name, and then any others by which code reaches it.
    pub names: Vec<String>,
    pub is_module: bool,
    /// What `mod name;` stands for.
    pub file: Option<File>,
    pub is_kept: Cell<bool>,
}

impl File {
    pub fn left_out(&self) -> impl Iterator<Item = &Range<usize>> {
        let unused = self.parts.iter().filter(|part| !part.is_kept.get());
        self.cuts.iter().chain(unused.flat_map(|part| &part.ranges))
    }

    pub fn keeps(&self, range: &Range<usize>) -> bool {
        !self.left_out().any(|cut| cut.contains(&range.start))
    }

    pub fn kept_words(&self) -> impl Iterator<Item = &Word> {
        self.words.all.iter().filter(|word| self.keeps(&word.range))
    }

    /// The names of the modules that it declares.
    pub fn modules(&self) -> impl Iterator<Item = &str> {
        self.parts.iter().filter(|part| part.is_module).map(|part| part.names[0].as_str())
    }

    /// Each `mod name;` that is kept, with its file.
    pub fn kept_modules(&self) -> impl Iterator<Item = (&Range<usize>, &File)> {
        let files =
            self.parts.iter().filter_map(|part| Some((&part.ranges[0], part.file.as_ref()?)));
        files.filter(|(declaration, _)| self.keeps(declaration))
    }

    /// This file and the kept ones below it.
    pub fn kept_files(&self) -> Vec<&File> {
        let below = self.kept_modules().flat_map(|(_, file)| file.kept_files());
        [self].into_iter().chain(below).collect()
    }

    /// The innermost module that holds `word`, as an index into `scopes`.
    pub fn scope_of(&self, word: &Word) -> usize {
        self.scopes.iter().rposition(|scope| scope.contains(&word.range.start)).unwrap_or(0)
    }

    /// Whether the file has a module or import of its own that hides a crate of this name.
    pub fn shadows(&self, name: &str) -> bool {
        let imports =
            |word: &Word| word.role == Role::Tail && word.name == name && word.binds.is_some();
        self.modules().any(|module| module == name) || self.words.all.iter().any(imports)
    }

    pub fn line_at(&self, offset: usize) -> usize {
        self.text[..offset].matches('\n').count() + 1
    }

    pub fn error_at(&self, offset: usize, cause: impl Display) -> Error {
        anyhow!("{}:{}: {cause}", self.path.display(), self.line_at(offset))
    }
}
