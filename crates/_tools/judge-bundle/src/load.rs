//! Reads a crate's files into one text, without its tests and the features that are off.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use judge_lang::tr;
use judge_runner::read_text;

use crate::cfg;
use crate::graph::{Graph, SOLVER};
use crate::include::{Form, Include};
use crate::source::{Edit, Part, Source};
use crate::syntax::{Attribute, Token};

const MAX_DEPTH: usize = 32;
/// Twice what AtCoder takes for a whole program.
const MAX_INCLUDED_MIB: u64 = 1;

/// The crate with this index. Only the problem's own code keeps its doc comments.
pub fn whole_crate(graph: &Graph, owner: usize) -> Result<Source> {
    let (this, loader) = (&graph.crates[owner], Loader { graph, owner, depth: 0 });
    if owner == SOLVER {
        return loader.root(&graph.problem.solution_path());
    }
    let source = match this.is_proconio() {
        true => Source::new(include_str!("../stub/lib.rs"), "the stub", owner, Part::Stub),
        false => loader.root(&this.built.source)?,
    };
    let tokens = source.tokens();
    let is_own = this.built.package_id == graph.crates[SOLVER].built.package_id;
    let docs = tokens.iter().filter(|token| matches!(token.word(), "///" | "//!") && !is_own);
    let notes = tokens.attributes().filter(|attribute| match attribute.name.word() {
        "no_std" | "warn" | "deny" | "forbid" => attribute.is_inner(),
        name => name == "doc",
    });
    Ok(source.without(docs.map(Token::bytes).chain(notes.map(Attribute::bytes))))
}

#[derive(Clone, Copy)]
struct Loader<'a> {
    graph: &'a Graph<'a>,
    owner: usize,
    /// How many files led to this one.
    depth: usize,
}

impl Loader<'_> {
    /// A file whose modules lie beside it.
    fn root(self, path: &Path) -> Result<Source> {
        self.file(path, &path.with_file_name(""))
    }

    /// A file with all that it includes, and with its modules, which lie in `modules`.
    fn file(self, path: &Path, modules: &Path) -> Result<Source> {
        let shown = self.graph.problem.shown(path);
        ensure!(
            self.depth < MAX_DEPTH,
            tr!("{shown}: modules are nested too deep", "{shown}: モジュールの入れ子が深すぎます")
        );
        let is_first = self.owner == SOLVER && self.depth == 0;
        let part = if is_first { Part::FirstFile } else { Part::Module };
        let built = &self.graph.crates[self.owner].built;
        let own = Source::new(&read_text(path)?, &shown, self.owner, part);
        let own = cfg::settled(&own, &built.features);

        let deeper = Loader { depth: self.depth + 1, ..self };
        let (folder, package) = (path.with_file_name(""), built.manifest.with_file_name(""));
        let mut source = own.clone();
        for token in own.tokens().iter().rev() {
            if let ["mod", _, ";", ..] = token.ahead() {
                let semicolon = token.next().next();
                let ends_line = own.text[semicolon.end()..].starts_with('\n');
                let bytes = semicolon.start()..semicolon.end() + usize::from(ends_line);
                source.splice(bytes, deeper.module(token, &folder, modules)?);
            } else if let Some(include) = Include::at(token, &folder, &package) {
                source.splice(include.bytes.clone(), deeper.included(&include, &own)?);
            }
        }
        let tokens = source.tokens();
        let is_path = |attribute: &Attribute| matches!(attribute.name.ahead(), ["path", "=", ..]);
        Ok(source.without(tokens.attributes().filter(is_path).map(Attribute::bytes)))
    }

    /// The body for `mod name;`, in a file that lies in `folder`.
    fn module(self, keyword: Token, folder: &Path, modules: &Path) -> Result<Source> {
        let file_name = |name: Token| name.word().trim_start_matches("r#").to_string();
        let outer = keyword.parents().filter(|open| open.opens_module());
        let outer = Vec::from_iter(outer.map(|open| file_name(open.previous())));
        let here = modules.join(PathBuf::from_iter(outer.iter().rev()));
        let below = here.join(file_name(keyword.next()));
        let path = keyword.item().attribute("path");
        let body = match path.and_then(|attribute| attribute.name.next().next().string()) {
            Some(path) if outer.is_empty() => self.root(&folder.join(path)),
            Some(path) => self.root(&here.join(path)),
            None if below.join("mod.rs").is_file() => self.root(&below.join("mod.rs")),
            None => self.file(&below.with_extension("rs"), &below),
        };
        Ok(body?.in_braces("", outer.len()))
    }

    /// What takes the place of a call in `caller`.
    fn included(self, include: &Include, caller: &Source) -> Result<Source> {
        let Include { bytes, file, form } = include;
        let shown = self.graph.problem.shown(file);
        if file.metadata()?.len() > MAX_INCLUDED_MIB << 20 {
            let cause = tr!(
                "cannot bundle `{form}`: {shown} is over {MAX_INCLUDED_MIB} MiB",
                "この `{form}` はバンドルできません。{shown} が {MAX_INCLUDED_MIB} MiB を超えています"
            );
            return Err(caller.refusal(bytes.start, &cause));
        }
        // Text and bytes go in exactly as they are, with any BOM and CR.
        let literal = match form {
            Form::Text => fs::read_to_string(file).map(|text| format!("{text:?}")),
            Form::Bytes => fs::read(file).map(|bytes| format!("b\"{}\"", bytes.escape_ascii())),
            Form::Items => return self.root(file),
            Form::Expression => {
                let code = self.root(file)?;
                return Ok(code.edited([Edit::insert(0, "("), Edit::insert(code.text.len(), ")")]));
            }
        };
        let literal =
            literal.with_context(|| tr!("cannot read {shown}", "{shown} を読み込めません"))?;
        let mut source = Source::default();
        source.push(&literal, caller.origin(bytes.start));
        Ok(source)
    }
}
