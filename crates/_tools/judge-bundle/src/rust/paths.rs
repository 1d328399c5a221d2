//! Mends paths, so that they mean the same once a crate has become a module.

use anyhow::Result;
use judge_runner::cargo::UNRESOLVED_PATH;

use super::code::{RustCode, TextEdit};
use super::items::Import;
use super::rustc::{Rustc, RustcTask};
use super::tokens::{RustToken, Tokens, span};

/// rustc reports some paths only once others are mended. Any that is left is refused later.
const MAX_ROUNDS: usize = 20;

/// The module for a crate. It goes one level down if there is another use for its name.
pub fn module_for(name: &str, own: &Tokens, solver: &Tokens) -> String {
    let declares = |tokens: &Tokens| {
        let is_new = |word: RustToken| {
            matches!(word.previous().word(), "mod" | "struct" | "enum" | "type" | "as")
        };
        tokens.find(&[name]).any(is_new)
    };
    let binds = |import: &Import| {
        import.head == import.name && import.name.word() == name && import.alias.is_none()
    };
    let clashes = declares(own) || declares(solver) || solver.imports().iter().any(binds);
    if clashes { format!("{name}_crate::{name}") } else { name.into() }
}

/// Turns `use ::{a::b, c::d}` into `use {::a::b, ::c::d}`, so that each path can change alone.
pub fn with_own_roots(code: &RustCode) -> RustCode {
    let tokens = code.tokens();
    code.edited(tokens.imports().into_iter().flat_map(|Import { head, .. }| {
        let lists = head.parents().take_while(|open| open.word() == "{");
        let lists = lists.take_while(|open| matches!(open.behind(), [.., "::" | "{" | ","]));
        let root = lists.map(RustToken::previous).find(|before| before.word() == "::");
        let edits = |root: RustToken| {
            [TextEdit::replace(root.bytes(), ""), TextEdit::insert(head.start(), "::")]
        };
        root.into_iter().flat_map(edits).collect::<Vec<_>>()
    }))
}

/// Makes `crate` mean `module`. That holds for `pub(crate)` too, or else a method that was hidden
/// could take the place of one that the solver calls.
pub fn moved_into(code: &RustCode, module: &str) -> RustCode {
    let tokens = code.tokens();
    code.edited(tokens.find(&["crate"]).filter_map(|word| {
        let path = match (word.behind(), word.next().word()) {
            ([.., "extern"], _) => return None,
            // A macro may be called outside this module.
            ([.., "pub", "("], ")") if word.is_in_macro() => return None,
            ([.., "pub", "("], ")") => format!("in crate::{module}"),
            _ => format!("crate::{module}"),
        };
        Some(TextEdit::replace(word.bytes(), path))
    }))
}

/// A crate's name may also name a module, a type or an import. So only the paths that rustc cannot
/// resolve are mended. `path_of` says what a word stands for in the crate with this index, if it
/// names another crate there.
pub fn resolved(
    mut code: RustCode,
    rustc: &Rustc,
    path_of: impl Fn(usize, &str) -> Option<String>,
) -> Result<RustCode> {
    for _ in 0..MAX_ROUNDS {
        let remarks = rustc.run(&code.text, 2024, RustcTask::Resolve)?;
        let unresolved = remarks.iter().filter(|remark| remark.is(UNRESOLVED_PATH));
        let tokens = code.tokens();
        let imports = tokens.imports();
        let mend = |byte: usize| {
            let head = head_at(tokens.at(byte))?;
            let mut path = path_of(code.origin(byte).owner, head.word())?;
            let is_import = imports.iter().any(|import| import.head == head);
            if is_import && !matches!(head.next().word(), "::" | "as") {
                path += &format!(" as {}", head.word());
            }
            let first = if head.previous().word() == "::" { head.previous() } else { head };
            Some(TextEdit::replace(span(first, head), path))
        };
        let places = unresolved.flat_map(|remark| &remark.about);
        let edits = Vec::from_iter(places.filter_map(|bytes| mend(bytes.start)));
        if edits.is_empty() {
            break;
        }
        code = code.edited(edits);
    }
    Ok(code)
}

/// The first word of a path, if that is what an error at this token is about.
fn head_at(token: RustToken) -> Option<RustToken> {
    let word = match (token.word(), token.parent()) {
        ("::", _) => token.next(),
        // `name::{self}`
        ("self", Some(list)) if list.previous().word() == "::" => list.previous().previous(),
        _ => token,
    };
    let (before, earlier) = (word.previous(), word.previous().previous());
    let continues_a_path = before.word() == "::"
        && earlier.end() == before.start()
        && earlier.word() != "use"
        && earlier.word().ends_with(|last: char| last.is_alphanumeric() || last == '_');
    (!continues_a_path).then_some(word)
}
