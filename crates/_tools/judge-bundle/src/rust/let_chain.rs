//! Splits let chains, which only edition 2024 has:
//!
//! ```text
//! if a && let b = c { x } else { y }     if a { if let b = c { x } else { y } } else { y }
//! while a && let b = c { x }             while a { if let b = c { x } else { break } }
//! ```

use anyhow::Result;
use judge_lang::tr;
use proc_macro2::TokenTree;
use syn::{Block, Expr, ExprIf};

use super::code::{RustCode, TextEdit};
use super::items::parse_each;
use super::tokens::{RustToken, span};

/// Each split copies an `else`, which may hold more chains. The compiler refuses any that is left.
const MAX_SPLITS: usize = 300;

struct LetChain<'a> {
    /// `if` or `while`
    keyword: RustToken<'a>,
    /// The first half of its first `&&`.
    and: RustToken<'a>,
    body: RustToken<'a>,
    /// The last block of its `else`, or else the body.
    last: RustToken<'a>,
}

pub fn split_all(mut code: RustCode) -> Result<RustCode> {
    for _ in 0..MAX_SPLITS {
        let tokens = code.tokens();
        let Some(chain) = tokens.iter().find_map(LetChain::at) else { break };
        if let Some(name) = chain.shadowed_name() {
            let cause = tr!(
                "cannot split this let chain for rustc 1.70: it binds `{name}`, and its `else` \
                 uses that name too",
                "この let チェーンは rustc 1.70 向けに分割できません。\
                 チェーンが束縛する名前 `{name}` を `else` でも使っています"
            );
            return Err(code.refusal(chain.keyword.start(), &cause));
        }
        code = code.edited(chain.split());
    }
    Ok(code)
}

impl<'a> LetChain<'a> {
    fn at(keyword: RustToken<'a>) -> Option<Self> {
        if !matches!(keyword.word(), "if" | "while") {
            return None;
        }
        let tokens = Vec::from_iter(keyword.onwards().take_while(|token| token.word() != ";"));
        let is_and = |token: &RustToken| {
            matches!(token.ahead(), ["&", "&", ..]) && !matches!(token.behind(), [.., "let" | "="])
        };
        let and = tokens.iter().position(is_and)?;
        let up_to_body = parse_each(&tokens, |input| {
            input.parse::<TokenTree>()?;
            Expr::parse_without_eager_brace(input).and_then(|_| input.parse::<Block>())
        });
        let head = up_to_body.first().map(|(_, head)| *head).filter(|head| head[0] == keyword)?;
        if and >= head.len() || head.iter().all(|token| token.word() != "let") {
            return None;
        }
        let with_else = parse_each(&tokens, |input| input.parse::<ExprIf>());
        let whole = with_else.iter().map(|(_, whole)| *whole).find(|whole| whole[0] == keyword);
        let (body, last) = (*head.last()?, *whole.unwrap_or(head).last()?);
        Some(LetChain { keyword, and: tokens[and], body, last })
    }

    /// The text of its `else`, or of what ends its loop.
    fn otherwise(&self) -> &str {
        match self.keyword.word() {
            "while" => "else { break }",
            _ if self.last == self.body => "",
            _ => self.body.next().text_to(self.last),
        }
    }

    /// A name that the copy of the `else` would take from the first link's pattern.
    fn shadowed_name(&self) -> Option<&str> {
        let mut first_link = self.keyword.next().onwards().take_while(|&token| token != self.and);
        let (keyword, equals) = (first_link.next()?, first_link.find(|token| token.word() == "=")?);
        let pattern = (keyword.word() == "let").then(|| keyword.text_to(equals))?;
        let is_variable = |word: &&str| {
            word.starts_with(|first: char| !first.is_uppercase() && !first.is_ascii_digit())
                && !matches!(*word, "let" | "mut" | "ref" | "_" | "true" | "false")
        };
        let used = Vec::from_iter(words(self.otherwise()));
        words(pattern).filter(is_variable).find(|name| used.contains(name))
    }

    fn split(&self) -> [TextEdit; 2] {
        let ending = match self.otherwise() {
            "" => " }".into(),
            otherwise => format!(" {otherwise} }}"),
        };
        [
            TextEdit::replace(span(self.and, self.and.next()), "{ if"),
            TextEdit::insert(self.body.end(), ending),
        ]
    }
}

/// Those in strings too, since `"{n}"` uses `n`.
fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
}
