//! One look of rustc's at a bundle, and what can be cut after it.

use std::collections::HashSet;
use std::ops::Range;

use anyhow::Result;

use crate::remark::{Remark, Topic};
use crate::rustc::{Rustc, Task};
use crate::source::{Part, Source};
use crate::syntax::{Item, Kind, Token, Tokens};

/// While rustc looks, one of these two stands before each item. What is allowed counts as used.
const KEEP: &str = "#[allow(dead_code)] ";
const ASK: &str = "#[warn(dead_code, unused_imports, unused_macros)] ";
/// This follows each `pub`, since what is public in the root would count as used too.
const HIDE: &str = "(crate)";

pub type Names = HashSet<String>;
type Cut = Range<usize>;

pub struct Round<'a> {
    source: &'a Source,
    tokens: &'a Tokens<'a>,
    items: Vec<Item<'a>>,
    /// What has one of these names stays, whatever rustc says.
    needed: &'a Names,
    remarks: Vec<Remark>,
}

impl<'a> Round<'a> {
    pub fn of(
        source: &'a Source,
        tokens: &'a Tokens,
        needed: &'a Names,
        rustc: &Rustc,
    ) -> Result<Self> {
        let items = Vec::from_iter(tokens.items());
        let mut marks = Vec::new();
        for item in items.iter().filter(|item| item.kind() != Some(Kind::Module)) {
            let is_in_first_file = source.origin(item.head.start()).part == Part::FirstFile;
            let stays = is_in_first_file || needed.contains(item.name().word());
            marks.push((item.head.start(), if stays { KEEP } else { ASK }));
        }
        let public = tokens.find(&["pub"]).filter(|word| word.next().word() != "(");
        marks.extend(public.filter(|word| word.parent().is_none()).map(|word| (word.end(), HIDE)));
        let remarks = rustc.probe(&source.text, &marks, Task::Warn)?;
        Ok(Round { source, tokens, items, needed, remarks })
    }

    pub fn compiles(&self) -> bool {
        self.errors().next().is_none()
    }

    /// What code that compiles can do without.
    pub fn unused(&self) -> Vec<Cut> {
        let dead = self.reported(Topic::UnusedItem).filter_map(|name| self.item_named(name));
        let idle =
            self.items.iter().copied().filter(|&item| self.is_uncalled(item) || is_empty(item));
        let imports = self.reported(Topic::UnusedImport).chain(self.tokens.find(&["::", "{", "}"]));
        let imports = imports.filter_map(|token| self.import_with(token));
        dead.chain(idle).map(Item::bytes).chain(imports).filter(|cut| self.may_go(cut)).collect()
    }

    /// What fails only because of the last cuts: imports of what has gone, and impls for it.
    pub fn loose_ends(&self) -> Vec<Cut> {
        let mut cuts = Vec::new();
        for error in self.errors() {
            for token in error.about.iter().map(|bytes| self.tokens.at(bytes.start)) {
                // Even the first file loses an import that nothing uses, if its item has gone.
                let orphan = || orphan(token, error.topic).filter(|cut| self.may_go(cut));
                cuts.extend(self.import_with(token).or_else(orphan));
            }
        }
        cuts
    }

    /// The names that the errors ask for, and that were not yet known to be needed.
    pub fn missed(&self) -> impl Iterator<Item = String> {
        let names = self.errors().filter_map(|error| error.quoted().next());
        names.filter(|&name| !self.needed.contains(name)).map(String::from)
    }

    fn errors(&self) -> impl Iterator<Item = &Remark> {
        self.remarks.iter().filter(|remark| remark.is_error)
    }

    /// The last token of each thing that is reported on this topic, which is its name.
    fn reported(&self, topic: Topic) -> impl Iterator<Item = Token<'a>> {
        let remarks = self.remarks.iter().filter(move |remark| remark.topic == topic);
        let places = remarks.flat_map(|remark| &remark.about);
        let names = places.map(|bytes| self.tokens.at(bytes.end - 1));
        names.filter(|name| !self.needed.contains(name.word()))
    }

    /// `None` for a field or a variant, and for what a macro declares.
    fn item_named(&self, name: Token) -> Option<Item<'a>> {
        self.items.iter().copied().find(|item| item.name().start() == name.start())
    }

    /// rustc never reports an exported macro, but each has a name of its own in the bundle.
    fn is_uncalled(&self, item: Item) -> bool {
        item.kind() == Some(Kind::Macro)
            && self.tokens.find(&[item.name().word()]).all(|name| item.holds(name.start()))
    }

    /// The smallest part of a `use` that holds this token: an entry of a list, or else all of it.
    fn import_with(&self, token: Token) -> Option<Cut> {
        let mut imports = self.items.iter().filter(|item| item.kind() == Some(Kind::Use));
        let import = imports.find(|item| item.holds(token.start()))?;
        let Some(list) = token.parent().filter(|open| open.start() > import.keyword.start()) else {
            return Some(import.bytes());
        };
        let entry = list.entries().into_iter().rfind(|entry| entry[0].start() <= token.start())?;
        let last = entry[entry.len() - 1];
        let comma = Some(last.next()).filter(|next| next.word() == ",");
        Some(entry[0].start()..comma.unwrap_or(last).end())
    }

    /// A module that is declared in the first file ends in another.
    fn may_go(&self, cut: &Cut) -> bool {
        self.source.origin(cut.end - 1).part != Part::FirstFile
    }
}

/// A module, or an impl of no trait, that has no item left.
fn is_empty(item: Item) -> bool {
    let mut header = item.keyword.onwards().take_while(|&token| token != item.last);
    let is_note = |token: Token| matches!(token.word(), "//!" | "#" | "!" | "[");
    matches!(item.kind(), Some(Kind::Module | Kind::Impl))
        && item.last.word() == "{"
        && item.last.inside().all(is_note)
        && header.all(|token| token.word() != "for")
}

/// The impl whose header names something that has gone, or the method that its trait has lost.
fn orphan(token: Token, topic: Topic) -> Option<Cut> {
    let in_header = token.parents().take_while(|open| open.word() != "{").last();
    let item = in_header.unwrap_or(token).item();
    let is_orphan = match topic {
        Topic::UnknownName | Topic::UnresolvedPath => item.kind() == Some(Kind::Impl),
        _ => topic == Topic::NotInTrait,
    };
    (is_orphan && !token.is_in_macro()).then(|| item.bytes())
}
