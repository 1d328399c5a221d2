//! Reads a crate into one text: with its modules and included files, and without its tests.

use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use judge_lang::tr;
use judge_problem::Role;
use judge_problem::files::{cannot_read, read_text};

use super::cfg;
use super::code::{FileKind, RustCode, TextEdit};
use super::crates::{CrateGraph, SOLVER};
use super::items::{Attribute, RustItem};
use super::tokens::{RustToken, span};

const MAX_DEPTH: usize = 32;
/// Twice what AtCoder takes for a whole program.
const MAX_INCLUDED_MIB: u64 = 1;

/// The crate with this index. Only the problem's own code keeps its doc comments.
pub fn whole_crate(graph: &CrateGraph, owner: usize) -> Result<RustCode> {
    let (this, loader) = (&graph.crates[owner], Loader { graph, owner, depth: 0 });
    if owner == SOLVER {
        let first = graph.problem.source_of(Role::Cmd).map(|source| source.path);
        return loader.root(&first.unwrap_or_default());
    }
    let code = match this.is_proconio() {
        true => RustCode::new(include_str!("../../stub/lib.rs"), "the stub", owner, FileKind::Stub),
        false => loader.root(&this.built.source)?,
    };
    let tokens = code.tokens();
    let is_own = this.built.package_id == graph.crates[SOLVER].built.package_id;
    let docs = tokens.iter().filter(|token| matches!(token.word(), "///" | "//!") && !is_own);
    let notes = tokens.attributes().filter(|attribute| match attribute.name.word() {
        "no_std" | "warn" | "deny" | "forbid" => attribute.is_inner(),
        name => name == "doc",
    });
    Ok(code.without(docs.map(RustToken::bytes).chain(notes.map(Attribute::bytes))))
}

#[derive(Clone, Copy)]
struct Loader<'a> {
    graph: &'a CrateGraph<'a>,
    owner: usize,
    /// How many files led to this one.
    depth: usize,
}

impl Loader<'_> {
    /// A file whose modules lie beside it.
    fn root(self, path: &Path) -> Result<RustCode> {
        self.file(path, &path.with_file_name(""))
    }

    /// A file with all that it includes, and with its modules, which lie in `modules`.
    fn file(self, path: &Path, modules: &Path) -> Result<RustCode> {
        let shown = self.graph.problem.shown(path);
        ensure!(
            self.depth < MAX_DEPTH,
            tr!("{shown}: modules are nested too deep", "{shown}: モジュールの入れ子が深すぎます")
        );
        let is_first = self.owner == SOLVER && self.depth == 0;
        let kind = if is_first { FileKind::FirstFile } else { FileKind::Module };
        let built = &self.graph.crates[self.owner].built;
        let own = RustCode::new(&read_text(path)?, &shown, self.owner, kind);
        let own = cfg::settled(&own, &built.features);

        let deeper = Loader { depth: self.depth + 1, ..self };
        let (folder, package) = (path.with_file_name(""), built.manifest.with_file_name(""));
        let mut code = own.clone();
        for token in own.tokens().iter().rev() {
            if let ["mod", _, ";", ..] = token.ahead() {
                let semicolon = token.next().next();
                let ends_line = own.text[semicolon.end()..].starts_with('\n');
                let bytes = semicolon.start()..semicolon.end() + usize::from(ends_line);
                code.splice(bytes, deeper.module(token, &folder, modules)?);
            } else if let Some((bytes, file)) = include_at(token, &folder, &package) {
                code.splice(bytes, deeper.included(token, &file, &own)?);
            }
        }
        let tokens = code.tokens();
        let is_path = |attribute: &Attribute| matches!(attribute.name.ahead(), ["path", "=", ..]);
        Ok(code.without(tokens.attributes().filter(is_path).map(Attribute::bytes)))
    }

    /// The body for `mod name;`, in a file that lies in `folder`.
    fn module(self, keyword: RustToken, folder: &Path, modules: &Path) -> Result<RustCode> {
        let file_name = |name: RustToken| name.word().trim_start_matches("r#").to_string();
        let outer = keyword.parents().filter(|open| open.opens_module());
        let outer = Vec::from_iter(outer.map(|open| file_name(open.previous())));
        let here = modules.join(PathBuf::from_iter(outer.iter().rev()));
        let below = here.join(file_name(keyword.next()));
        let path = keyword.attribute("path");
        let body = match path.and_then(|attribute| attribute.name.next().next().string()) {
            Some(path) if outer.is_empty() => self.root(&folder.join(path)),
            Some(path) => self.root(&here.join(path)),
            None if below.join("mod.rs").is_file() => self.root(&below.join("mod.rs")),
            None => self.file(&below.with_extension("rs"), &below),
        };
        Ok(body?.in_braces("", outer.len()))
    }

    /// What takes the place of the macro with this name, in `caller`.
    fn included(self, name: RustToken, file: &Path, caller: &RustCode) -> Result<RustCode> {
        let (shown, word) = (self.graph.problem.shown(file), name.word());
        if file.metadata()?.len() > MAX_INCLUDED_MIB << 20 {
            let cause = tr!(
                "cannot bundle `{word}!`: {shown} is over {MAX_INCLUDED_MIB} MiB",
                "この `{word}!` は提出用ファイルに入れられません。{shown} が {MAX_INCLUDED_MIB} MiB を超えています"
            );
            return Err(caller.refusal(name.start(), &cause));
        }
        // Text and bytes go in exactly as they are, with any BOM and CR.
        let literal = match word {
            "include_str" => fs::read_to_string(file).map(|text| format!("{text:?}")),
            "include_bytes" => fs::read(file).map(|bytes| format!("b\"{}\"", bytes.escape_ascii())),
            _ if included_items(name).is_some() => return self.root(file),
            _ => {
                let code = self.root(file)?;
                let end = code.text.len();
                return Ok(code.edited([TextEdit::insert(0, "("), TextEdit::insert(end, ")")]));
            }
        };
        let mut code = RustCode::default();
        code.push(&literal.with_context(|| cannot_read(file))?, caller.origin(name.start()));
        Ok(code)
    }
}

/// The call of an `include` macro with this name, and its file if that can be told. `folder` holds
/// the calling file, and `package` its manifest.
fn include_at(name: RustToken, folder: &Path, package: &Path) -> Option<(Range<usize>, PathBuf)> {
    // In a macro's body, the path starts from whichever file calls that macro.
    if !is_include(name) || name.is_in_macro_rules() || cfg::over(name).any(cfg::is_off) {
        return None;
    }
    let arguments = name.next().next();
    let bytes = match included_items(name) {
        // An attribute would apply to the first of the items only.
        Some(call) if call.attributes().any(cfg::depends_on_the_judge) => return None,
        Some(call) => call.bytes(),
        None => span(path_start(name), arguments),
    };
    let file = folder.join(constant(arguments.inside().next()?, package)?);
    file.is_file().then_some((bytes, file))
}

fn is_include(name: RustToken) -> bool {
    matches!(name.word(), "include" | "include_str" | "include_bytes") && name.calls_macro()
}

/// The call, if it is an `include!` that stands for items and not for an expression.
fn included_items(name: RustToken) -> Option<RustItem> {
    let is_in_module =
        name.word() == "include" && name.parent().is_none_or(RustToken::opens_module);
    name.item().filter(|item| is_in_module && item.head == path_start(name))
}

/// Refuses a call that is left, and would read this machine while the judge compiles.
pub fn refuse_other_includes(code: &RustCode) -> Result<()> {
    let tokens = code.tokens();
    let reads = |name: &RustToken| is_include(*name) || name.word() == "env" && name.calls_macro();
    // The compiler will tell whether the judge reaches a call under a `cfg`.
    let is_reached = |name: &RustToken| cfg::over(*name).next().is_none();
    let Some(call) = tokens.iter().filter(reads).find(is_reached) else { return Ok(()) };
    let name = call.word();
    let cause = tr!(
        "cannot bundle `{name}!`: the judge gets one file",
        "この `{name}!` は提出用ファイルに入れられません。ジャッジに送れるのは 1 ファイルだけです"
    );
    Err(code.refusal(call.start(), &cause))
}

/// Where `::std::include_str` starts, given its last word.
fn path_start(name: RustToken) -> RustToken {
    match name.behind() {
        [.., "::", "std" | "core", "::"] => name.previous().previous().previous(),
        [.., "std" | "core", "::"] => name.previous().previous(),
        _ => name,
    }
}

/// The value of a string, of `env!("CARGO_MANIFEST_DIR")`, or of a `concat!` of those.
fn constant(first: RustToken, package: &Path) -> Option<String> {
    match first.ahead() {
        ["env", "!", _, "\"CARGO_MANIFEST_DIR\"", ..] => package.to_str().map(String::from),
        ["concat", "!", ..] => {
            first.next().next().entries().iter().map(|part| constant(part[0], package)).collect()
        }
        _ => first.string().map(String::from),
    }
}
