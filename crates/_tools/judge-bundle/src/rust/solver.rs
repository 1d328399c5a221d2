//! The code that a bundle starts from, with one of its variants.

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use judge_lang::tr;
use judge_problem::terminal::setting;

use super::code::{RustCode, TextEdit};
use super::crates::{CrateGraph, SOLVER};
use super::load;
use super::tokens::{RustToken, Tokens};

/// The solver with no command line, and with this variant in the place of its usual one.
pub fn code(graph: &CrateGraph, variant: Option<&str>) -> Result<RustCode> {
    let code = load::whole_crate(graph, SOLVER)?;
    let tokens = code.tokens();
    let starts = tokens.find(&["solver_cli", "::", "start", "!"]).filter_map(RustToken::item);
    let code = code.without(starts.map(|call| call.bytes()));
    let Some(name) = variant else { return Ok(code) };

    let tokens = code.tokens();
    let usual = chosen_variant(&tokens).with_context(no_variants)?;
    let inside = tokens.find(&["mod", "variants", "{"]).flat_map(|it| it.next().next().inside());
    let names =
        inside.filter(|name| name.previous().word() == "mod").map(RustToken::word).collect_vec();
    let (flag, known) = (setting("variant"), names.join(", "));
    ensure!(
        names.contains(&name),
        tr!(
            "{flag}: expected one of {known}, found {name:?}",
            "{flag} には {known} のどれかを指定してください（指定された値: {name:?}）"
        )
    );
    Ok(code.edited([TextEdit::replace(usual.bytes(), name)]))
}

pub fn no_variants() -> String {
    let variant = setting("variant");
    tr!(
        "this problem has no variants: leave {variant} out",
        "この問題にはバリアントがありません。{variant} を外してください"
    )
}

/// The name in `variants::name as variant`.
pub fn chosen_variant<'a>(tokens: &'a Tokens) -> Option<RustToken<'a>> {
    let mut aliases = tokens.find(&["as", "variant"]);
    aliases.find(|word| matches!(word.behind(), [.., "variants", "::", _])).map(RustToken::previous)
}
