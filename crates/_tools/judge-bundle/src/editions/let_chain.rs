//! Splits let chains, which only edition 2024 has:
//!
//! ```text
//! if a && let b = c { x } else { y }     if a { if let b = c { x } else { y } } else { y }
//! while a && let b = c { x }             while a { if let b = c { x } else { break } }
//! ```

use anyhow::Result;
use judge_lang::tr;

use crate::source::{Edit, Source};
use crate::syntax::{Token, span};

/// Each split copies an `else`, which may hold more chains. The compiler refuses any that is left.
const MAX_SPLITS: usize = 300;

struct Chain<'a> {
    /// `if` or `while`
    keyword: Token<'a>,
    /// What stands before the first `&&`.
    first_link: Vec<Token<'a>>,
    /// The first half of that `&&`.
    and: Token<'a>,
    body: Token<'a>,
    /// The last block of its `else`, or else the body.
    last: Token<'a>,
}

pub fn split_all(mut source: Source) -> Result<Source> {
    for _ in 0..MAX_SPLITS {
        let tokens = source.tokens();
        let Some(chain) = tokens.iter().find_map(Chain::at) else { break };
        if let Some(name) = chain.shadowed_name() {
            let cause = tr!(
                "cannot split this let chain for rustc 1.70: it binds `{name}`, and its `else` \
                 uses that name too",
                "この let チェーンは rustc 1.70 向けに分割できません。\
                 チェーンが束縛する名前 `{name}` を `else` でも使っています"
            );
            return Err(source.refusal(chain.keyword.start(), &cause));
        }
        source = source.edited(chain.split());
    }
    Ok(source)
}

impl<'a> Chain<'a> {
    fn at(keyword: Token<'a>) -> Option<Self> {
        if !matches!(keyword.word(), "if" | "while") {
            return None;
        }
        // Braces before `=` belong to a pattern.
        let mut blocks = keyword.onwards().filter(|open| open.word() == "{");
        let body = blocks.find(|open| open.next().word() != "=")?;
        let is_last = |open: &Token| !matches!(open.next().word(), "=" | "else");
        let last = [body].into_iter().chain(blocks).find(is_last)?;

        let condition =
            Vec::from_iter(keyword.onwards().skip(1).take_while(|&token| token != body));
        // In a match's guard, or with a `match` as the condition, that block was not the body.
        let is_other =
            |token: &Token| matches!(token.ahead(), [";" | "match", ..] | ["=", ">", ..]);
        if condition.iter().any(is_other) || condition.iter().all(|token| token.word() != "let") {
            return None;
        }
        let is_and = |token: &Token| {
            matches!(token.ahead(), ["&", "&", ..]) && !matches!(token.behind(), [.., "let" | "="])
        };
        let (first_link, rest) = condition.split_at(condition.iter().position(is_and)?);
        Some(Chain { keyword, first_link: first_link.into(), and: rest[0], body, last })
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
        let [keyword, rest @ ..] = &self.first_link[..] else { return None };
        let equals = rest.iter().find(|token| token.word() == "=")?;
        let pattern = (keyword.word() == "let").then(|| keyword.text_to(*equals))?;
        let is_variable = |word: &&str| {
            word.starts_with(|first: char| !first.is_uppercase() && !first.is_ascii_digit())
                && !matches!(*word, "let" | "mut" | "ref" | "_" | "true" | "false")
        };
        let used = Vec::from_iter(words(self.otherwise()));
        words(pattern).filter(is_variable).find(|name| used.contains(name))
    }

    fn split(&self) -> [Edit; 2] {
        let ending = match self.otherwise() {
            "" => " }".into(),
            otherwise => format!(" {otherwise} }}"),
        };
        [
            Edit::replace(span(self.and, self.and.next()), "{ if"),
            Edit::insert(self.body.end(), ending),
        ]
    }
}

/// Those in strings too, since `"{n}"` uses `n`.
fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
}
