//! Drops what rustc reports as unused. Names never decide that something goes, only that it stays.

use std::collections::HashSet;
use std::ops::Range;

use anyhow::Result;
use judge_runner::cargo::UNRESOLVED_PATH;

use super::cfg;
use super::code::{FileKind, RustCode};
use super::items::RustItem;
use super::rustc::{Remark, Rustc, RustcTask};
use super::tokens::{RustToken, Tokens};

/// A few rounds are usual. Pruning may stop at any time, as it only makes the bundle shorter.
const MAX_ROUNDS: usize = 50;
/// While rustc looks, one of these two stands before each item. What is allowed counts as used.
const KEEP: &str = "#[allow(dead_code)] ";
const ASK: &str = "#[warn(dead_code, unused_imports, unused_macros)] ";
/// This follows each `pub`, since what is public in the root would count as used too.
const HIDE: &str = "(crate)";
/// The errors for a type, a trait or a value that is not there.
const UNKNOWN_NAME: &[&str] = &["E0405", "E0412", "E0425"];
/// The error for an impl with an item that its trait has not.
const NOT_IN_TRAIT: &[&str] = &["E0407"];

type NeededNames = HashSet<String>;
type DeadRange = Range<usize>;

/// Cuts and compiles in turn, and gives the last version that compiled.
pub fn prune(whole: &RustCode, rustc: &Rustc) -> Result<RustCode> {
    let mut needed = named_under_cfg(whole);
    let (mut compiled, mut attempt) = (whole.clone(), whole.clone());
    for _ in 0..MAX_ROUNDS {
        let tokens = attempt.tokens();
        let round = PruneRound::of(&attempt, &tokens, &needed, rustc)?;
        let cuts = if round.errors().next().is_none() {
            compiled = attempt.clone();
            round.unused()
        } else {
            round.loose_ends()
        };
        if !cuts.is_empty() {
            attempt = attempt.without(cuts);
            continue;
        }
        // What the errors miss is needed after all. Go back, and try again with it.
        let names = round.errors().filter_map(|error| error.quoted().next());
        let missed = names.filter(|&name| !needed.contains(name) && compiled.tokens().has(name));
        let missed = Vec::from_iter(missed.map(String::from));
        if missed.is_empty() {
            break;
        }
        needed.extend(missed);
        attempt = compiled.clone();
    }
    Ok(compiled)
}

/// The judge may compile code that our rustc leaves out, so all that such code names must stay.
fn named_under_cfg(code: &RustCode) -> NeededNames {
    let tokens = code.tokens();
    let mut names = NeededNames::new();
    for attribute in tokens.attributes().filter(|&attribute| cfg::depends_on_the_judge(attribute)) {
        let start = attribute.hash.start();
        // The stub's `cfg` stands before code that its caller gives it.
        if !attribute.is_inner() && code.origin(start).file_kind != FileKind::Stub {
            let reach = attribute.reach();
            let words = tokens.iter().filter(|it| reach.contains(&it.start())).map(RustToken::word);
            names.extend(words.filter(|word| word.contains(char::is_alphabetic)).map(String::from));
        }
    }
    names
}

/// One look of rustc's at a bundle, and what can be cut after it.
struct PruneRound<'a> {
    code: &'a RustCode,
    tokens: &'a Tokens<'a>,
    items: Vec<RustItem<'a>>,
    /// What has one of these names stays, whatever rustc says.
    needed: &'a NeededNames,
    remarks: Vec<Remark>,
}

impl<'a> PruneRound<'a> {
    fn of(
        code: &'a RustCode,
        tokens: &'a Tokens,
        needed: &'a NeededNames,
        rustc: &Rustc,
    ) -> Result<Self> {
        let items = tokens.items();
        let mut marks = Vec::new();
        for item in items.iter().filter(|item| item.keyword().word() != "mod") {
            let is_in_first_file = code.origin(item.head.start()).file_kind == FileKind::FirstFile;
            let stays = is_in_first_file || needed.contains(item.name().word());
            marks.push((item.head.start(), if stays { KEEP } else { ASK }));
        }
        let public = tokens.find(&["pub"]).filter(|word| word.next().word() != "(");
        marks.extend(public.filter(|word| word.parent().is_none()).map(|word| (word.end(), HIDE)));
        let remarks = rustc.probe(code, &marks, RustcTask::Warn)?;
        Ok(PruneRound { code, tokens, items, needed, remarks })
    }

    /// What code that compiles can do without.
    fn unused(&self) -> Vec<DeadRange> {
        // A field, a variant and what a macro declares are no items.
        let item_named = |name| self.items.iter().copied().find(|item| item.name() == name);
        let dead = self.reported(&["dead_code", "unused_macros"]).filter_map(item_named);
        let idle =
            self.items.iter().copied().filter(|&item| self.is_uncalled(item) || is_empty(item));
        let imports = self.reported(&["unused_imports"]).chain(self.tokens.find(&["::", "{", "}"]));
        let imports = imports.filter_map(|token| self.import_with(token));
        let cuts = dead.chain(idle).map(RustItem::bytes).chain(imports);
        cuts.filter(|cut| self.may_go(cut)).collect()
    }

    /// What fails only because of the last cuts: imports of what has gone, and impls for it.
    fn loose_ends(&self) -> Vec<DeadRange> {
        let mut cuts = Vec::new();
        for error in self.errors() {
            for token in error.about.iter().map(|bytes| self.tokens.at(bytes.start)) {
                // Even the first file loses an import that nothing uses, if its item has gone.
                let orphan = || orphan(token, error).filter(|cut| self.may_go(cut));
                cuts.extend(self.import_with(token).or_else(orphan));
            }
        }
        cuts
    }

    fn errors(&self) -> impl Iterator<Item = &Remark> {
        self.remarks.iter().filter(|remark| remark.is_error)
    }

    /// The last token of each thing that is reported by these lints, which is its name.
    fn reported(&self, lints: &[&str]) -> impl Iterator<Item = RustToken<'a>> {
        let remarks = self.remarks.iter().filter(move |remark| remark.is(lints));
        let places = remarks.flat_map(|remark| &remark.about);
        let names = places.map(|bytes| self.tokens.at(bytes.end - 1));
        names.filter(|name| !self.needed.contains(name.word()))
    }

    /// rustc never reports an exported macro, but each has a name of its own in the bundle.
    fn is_uncalled(&self, item: RustItem) -> bool {
        item.keyword().word() == "macro_rules"
            && self.tokens.find(&[item.name().word()]).all(|name| item.holds(name.start()))
    }

    /// The smallest part of a `use` that holds this token: an entry of a list, or else all of it.
    fn import_with(&self, token: RustToken) -> Option<DeadRange> {
        let mut imports = self.items.iter().filter(|item| item.keyword().word() == "use");
        let import = imports.find(|item| item.holds(token.start()))?;
        let Some(list) = token.parent().filter(|open| open.start() > import.head.start()) else {
            return Some(import.bytes());
        };
        let entry = list.entries().into_iter().rfind(|entry| entry[0].start() <= token.start())?;
        let last = entry[entry.len() - 1];
        let comma = Some(last.next()).filter(|next| next.word() == ",");
        Some(entry[0].start()..comma.unwrap_or(last).end())
    }

    /// A module that is declared in the first file ends in another.
    fn may_go(&self, cut: &DeadRange) -> bool {
        self.code.origin(cut.end - 1).file_kind != FileKind::FirstFile
    }
}

/// A module, or an impl of no trait, that has no item left.
fn is_empty(item: RustItem) -> bool {
    let mut header = item.head.onwards().take_while(|&token| token != item.last);
    let is_note = |token: RustToken| matches!(token.word(), "//!" | "#" | "!" | "[");
    matches!(item.keyword().word(), "mod" | "impl")
        && item.last.word() == "{"
        && item.last.inside().all(is_note)
        && header.all(|token| token.word() != "for")
}

/// The impl whose header names something that has gone, or the method that its trait has lost.
fn orphan(token: RustToken, error: &Remark) -> Option<DeadRange> {
    let in_header = token.parents().take_while(|open| open.word() != "{").last();
    let item = in_header.unwrap_or(token).item()?;
    let misses_a_name = error.is(UNKNOWN_NAME) || error.is(UNRESOLVED_PATH);
    let is_orphan = misses_a_name && item.keyword().word() == "impl" || error.is(NOT_IN_TRAIT);
    (is_orphan && !token.is_in_macro()).then(|| item.bytes())
}
