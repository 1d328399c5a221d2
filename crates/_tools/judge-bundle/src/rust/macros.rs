//! `#[macro_export]` puts a macro in the bundle's root, whichever crate it came from. So each one
//! takes its crate's name as a prefix, and is imported back under its own.

use std::collections::BTreeMap;

use judge_problem::Site;

use super::code::{RustCode, TextEdit};
use super::tokens::{RustToken, Tokens};

/// Macros by their bare names, each with its path in the bundle.
pub type MacroPaths = BTreeMap<String, String>;

/// The macros of std that a solver may define again.
#[rustfmt::skip]
const IN_STD: [&str; 22] = [
    "assert", "assert_eq", "assert_ne", "dbg", "debug_assert", "debug_assert_eq", "debug_assert_ne",
    "eprint", "eprintln", "file", "format", "line", "matches", "panic", "print", "println", "todo",
    "unimplemented", "unreachable", "vec", "write", "writeln",
];

/// One `macro_rules!`.
#[derive(Clone, Copy)]
struct Macro<'a> {
    keyword: RustToken<'a>,
    name: RustToken<'a>,
    /// The block that its scope ends with, unless it lasts to the end of the crate.
    scope: Option<RustToken<'a>>,
}

/// Gives the crate's new text, and the macros that it exports. `library` is its name, unless it is
/// the solver, whose root is the bundle's. `in_scope` has other crates' macros that need no path.
pub fn renamed(
    code: &RustCode,
    library: Option<&str>,
    site: Site,
    in_scope: &MacroPaths,
) -> (RustCode, MacroPaths) {
    let tokens = code.tokens();
    let macros = definitions(&tokens);
    let heads = tokens.imports().into_iter().map(|import| import.head);
    let imported = Vec::from_iter(heads.filter(|head| head.next().word() != "::"));
    let new_name = |definition: Macro| {
        let mut targets = imported.iter().filter_map(|&name| meant_by(name, &macros));
        // Two versions of one macro, each under a `cfg`, share their name and their scope.
        let is_imported = targets
            .any(|it| it.name.word() == definition.name.word() && it.scope == definition.scope);
        // A judge may have edition 2015, which can `use` a macro only if it is exported.
        let moves = definition.is_exported() && library.is_some()
            || is_imported && site.facts().edition.is_none();
        moves.then(|| definition.unique_name(library.unwrap_or("main")))
    };

    let (mut edits, mut exported) = (Vec::new(), MacroPaths::new());
    for &definition in &macros {
        let (old, Some(new)) = (definition.name.word(), new_name(definition)) else { continue };
        edits.push(TextEdit::replace(definition.name.bytes(), &new));
        if definition.is_exported() {
            let import = format!("pub use crate::{new} as {old};\n");
            edits.push(TextEdit::insert(code.text.len(), import));
            exported.insert(old.into(), format!("crate::{new}"));
        } else {
            edits.push(TextEdit::insert(definition.keyword.start(), "#[macro_export] "));
        }
    }

    let is_bare = |name: &RustToken| !matches!(name.previous().word(), "::" | "$");
    let calls = tokens.iter().filter(|name| name.calls_macro()).filter(is_bare);
    for name in calls.chain(imported.iter().copied()) {
        let path = match meant_by(name, &macros) {
            Some(definition) => new_name(definition).map(|new| format!("crate::{new}")),
            None => in_scope.get(name.word()).filter(|_| name.calls_macro()).cloned(),
        };
        let Some(mut path) = path else { continue };
        if !matches!(name.next().word(), "!" | "as") {
            path += &format!(" as {}", name.word());
        }
        edits.push(TextEdit::replace(name.bytes(), path));
    }
    (code.edited(edits), exported)
}

/// The solver's macros would reach the libraries below it. This gives what their names mean there.
pub fn hidden_by(solver: &Tokens) -> MacroPaths {
    let lasting = definitions(solver).into_iter().filter(|definition| definition.scope.is_none());
    let path = |name: &str| {
        let home = if IN_STD.contains(&name) { "::std" } else { "self" };
        (name.to_string(), format!("{home}::{name}"))
    };
    lasting.map(|definition| path(definition.name.word())).collect()
}

fn definitions<'a>(tokens: &'a Tokens) -> Vec<Macro<'a>> {
    let is_definition = |keyword: &RustToken| {
        matches!(keyword.ahead(), ["macro_rules", "!", _, "(" | "[" | "{", ..])
    };
    let describe = |keyword: RustToken<'a>| Macro {
        keyword,
        name: keyword.next().next(),
        scope: keyword.parents().find(|open| open.attribute("macro_use").is_none()),
    };
    tokens.iter().filter(is_definition).map(describe).collect()
}

/// The last definition before this use of a name. A macro's body may also call a later one.
fn meant_by<'a>(name: RustToken, macros: &[Macro<'a>]) -> Option<Macro<'a>> {
    let mut candidates = macros.iter().copied().filter(|definition| {
        definition.name.word() == name.word()
            && definition.scope.is_none_or(|block| name.start() < block.end())
    });
    let earlier = candidates.clone().rfind(|definition| definition.name.start() < name.start());
    earlier.or_else(|| candidates.next().filter(|_| name.is_in_macro_rules()))
}

impl Macro<'_> {
    fn is_exported(self) -> bool {
        self.keyword.attribute("macro_export").is_some()
    }

    /// `crate_name`, or `crate_module_name` for a macro that only its module had.
    fn unique_name(self, owner: &str) -> String {
        let module = self.name.module().filter(|_| !self.is_exported());
        let module = module.map(|open| open.previous().word());
        let parts = [Some(owner), module, Some(self.name.word().trim_start_matches('_'))];
        Vec::from_iter(parts.into_iter().flatten()).join("_").replace("r#", "")
    }
}
