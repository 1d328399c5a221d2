//! The code that a bundle starts from, and its variants.

use anyhow::{Context, Result, ensure};
use judge_lang::tr;
use judge_problem::terminal::setting;

use super::code::{Code, TextEdit};
use super::crates::{CrateGraph, SOLVER};
use super::load;
use super::tokens::{Token, Tokens};

pub struct Solver {
    code: Code,
    /// The modules in `mod variants`, if the solver takes one of them `as variant`.
    pub variants: Vec<String>,
}

impl Solver {
    pub fn of(graph: &CrateGraph) -> Result<Self> {
        let code = load::whole_crate(graph, SOLVER)?;
        let tokens = code.tokens();
        let starts = tokens.find(&["solver_cli", "::", "start", "!"]);
        let has_choice = choice(&tokens).is_some();
        let modules = tokens.find(&["mod", "variants", "{"]).filter(|_| has_choice);
        let inside = modules.flat_map(|keyword| keyword.next().next().inside());
        let names = inside.filter(|name| name.previous().word() == "mod");
        Ok(Solver {
            variants: names.map(|name| name.word().into()).collect(),
            code: code.without(starts.filter_map(Token::item).map(|call| call.bytes())),
        })
    }

    /// The variant that it uses unless told otherwise.
    pub fn usual_variant(&self) -> Option<String> {
        choice(&self.code.tokens()).map(|name| name.word().into())
    }

    /// Its text, with this variant in the place of the usual one.
    pub fn with(&self, variant: Option<&str>) -> Result<Code> {
        let Some(name) = variant else { return Ok(self.code.clone()) };
        let (tokens, known) = (self.code.tokens(), self.variants.join(", "));
        let usual = choice(&tokens).with_context(no_variants)?;
        let flag = setting("variant");
        ensure!(
            self.variants.iter().any(|variant| variant == name),
            tr!(
                "{flag}: expected one of {known}, found {name:?}",
                "{flag} には {known} のどれかを指定してください（指定された値: {name:?}）"
            )
        );
        Ok(self.code.edited([TextEdit::replace(usual.bytes(), name)]))
    }
}

pub fn no_variants() -> String {
    let variant = setting("variant");
    tr!(
        "this problem has no variants: leave {variant} out",
        "この問題にはバリアントがありません。{variant} を外してください"
    )
}

/// The name in `variants::name as variant`.
fn choice<'a>(tokens: &'a Tokens) -> Option<Token<'a>> {
    let mut aliases = tokens.find(&["as", "variant"]);
    aliases.find(|word| matches!(word.behind(), [.., "variants", "::", _])).map(Token::previous)
}
