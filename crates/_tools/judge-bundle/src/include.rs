//! `include!`, `include_str!` and `include_bytes!`: the judge gets one file, so theirs go into it.

use std::fmt;
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::Result;
use judge_lang::tr;

use crate::cfg;
use crate::source::Source;
use crate::syntax::{Token, span};

/// A call that names a file, and what takes its place.
pub struct Include {
    pub bytes: Range<usize>,
    pub file: PathBuf,
    pub form: Form,
}

pub enum Form {
    Text,
    Bytes,
    Expression,
    Items,
}

/// The macro's name.
impl fmt::Display for Form {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Form::Text => "include_str!",
            Form::Bytes => "include_bytes!",
            Form::Expression | Form::Items => "include!",
        })
    }
}

impl Include {
    /// The call whose name this is, if its file can be told. `folder` holds the calling file, and
    /// `package` its manifest.
    pub fn at(name: Token, folder: &Path, package: &Path) -> Option<Self> {
        let mut form = match name.word() {
            "include_str" => Form::Text,
            "include_bytes" => Form::Bytes,
            "include" => Form::Expression,
            _ => return None,
        };
        // In a macro's body, the path starts from whichever file calls that macro.
        if !name.calls_macro() || name.is_in_macro_rules() || cfg::is_left_out(name) {
            return None;
        }
        let (first, arguments) = (path_start(name), name.next().next());
        let mut bytes = span(first, arguments);
        let item = first.item();
        let is_item = item.head == first && first.parent().is_none_or(Token::opens_module);
        if matches!(form, Form::Expression) && is_item {
            // An attribute would apply to the first of the items only.
            if item.attributes().any(cfg::depends_on_the_judge) {
                return None;
            }
            (form, bytes) = (Form::Items, item.bytes());
        }
        let file = folder.join(constant(arguments.inside().next()?, package)?);
        file.is_file().then_some(Include { bytes, file, form })
    }
}

/// Refuses a call that is left, and would read this machine while the judge compiles.
pub fn refuse_the_rest(source: &Source) -> Result<()> {
    let tokens = source.tokens();
    let reads = |name: &Token| {
        matches!(name.word(), "include" | "include_str" | "include_bytes" | "env")
            && name.calls_macro()
    };
    // The compiler will tell whether the judge reaches a call under a `cfg`.
    let is_reached =
        |name: &Token| name.enclosing_items().all(|item| item.attribute("cfg").is_none());
    let Some(call) = tokens.iter().filter(reads).find(is_reached) else { return Ok(()) };
    let name = call.word();
    let cause = tr!(
        "cannot bundle `{name}!`: the judge gets one file",
        "この `{name}!` はバンドルできません。ジャッジに送れるのは 1 ファイルだけです"
    );
    Err(source.refusal(call.start(), &cause))
}

/// Where `::std::include_str` starts, given its last word.
fn path_start(name: Token) -> Token {
    match name.behind() {
        [.., "::", "std" | "core", "::"] => name.previous().previous().previous(),
        [.., "std" | "core", "::"] => name.previous().previous(),
        _ => name,
    }
}

/// The value of a string, of `env!("CARGO_MANIFEST_DIR")`, or of a `concat!` of those.
fn constant(first: Token, package: &Path) -> Option<String> {
    match first.ahead() {
        ["env", "!", _, "\"CARGO_MANIFEST_DIR\"", ..] => package.to_str().map(String::from),
        ["concat", "!", ..] => {
            first.next().next().entries().iter().map(|part| constant(part[0], package)).collect()
        }
        _ => first.string().map(String::from),
    }
}
