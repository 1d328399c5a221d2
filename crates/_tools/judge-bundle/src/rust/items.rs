//! Items, statements, attributes and imports. syn tells where an item ends, and what it is.

use std::ops::Range;

use itertools::Itertools;
use proc_macro2::{Delimiter, TokenTree};
use syn::Stmt;
use syn::parse::{ParseStream, Parser};

use super::tokens::{RustToken, Tokens, span};

/// An item or a statement.
#[derive(Clone, Copy)]
pub struct RustItem<'a> {
    /// A definition or an import, and no `let`, expression or macro's call.
    is_declaration: bool,
    /// Its first token, which may belong to an attribute or a doc comment.
    pub first: RustToken<'a>,
    /// The first token after those.
    pub head: RustToken<'a>,
    pub last: RustToken<'a>,
}

/// `#[...]` or `#![...]`
#[derive(Clone, Copy)]
pub struct Attribute<'a> {
    pub hash: RustToken<'a>,
    pub brackets: RustToken<'a>,
    /// The first word in the brackets.
    pub name: RustToken<'a>,
}

/// One name or glob. In `use a::{b::C as D, e};` they are `a::b::C` as `D`, and `a::e`.
pub struct Import<'a> {
    /// The first word of its path.
    pub head: RustToken<'a>,
    /// The last word of its path. For `a::{self}`, that is `a`.
    pub name: RustToken<'a>,
    pub alias: Option<RustToken<'a>>,
}

/// The words that say what kind an item is.
const KEYWORDS: &str = "fn struct enum union trait type const static mod use impl macro_rules";

impl Tokens<'_> {
    /// Every item at any depth, except in macros.
    pub fn items(&self) -> Vec<RustItem<'_>> {
        let keywords = self.iter().filter(is_keyword);
        let one_per_group = keywords.unique_by(|keyword| keyword.parent().map(RustToken::start));
        let all = one_per_group.filter(|keyword| !keyword.is_in_macro()).flat_map(items_beside);
        all.filter(|item| item.is_declaration && is_keyword(&item.keyword())).collect()
    }

    pub fn attributes(&self) -> impl Iterator<Item = Attribute<'_>> {
        self.iter().filter_map(Attribute::at)
    }

    /// Every import, in macros too, unless its path starts with a macro's variable.
    pub fn imports(&self) -> Vec<Import<'_>> {
        let mut imports = Vec::new();
        // `use<'a>` is a bound.
        for keyword in self.find(&["use"]).filter(|keyword| keyword.next().word() != "<") {
            let tree = keyword.onwards().skip(1).take_while(|token| token.word() != ";");
            collect_imports(tree.collect(), Vec::new(), &mut imports);
        }
        imports.retain(|import| import.head.word() != "$");
        imports
    }
}

impl<'a> RustToken<'a> {
    /// The item or statement of its group that holds it. A field or a match's arm is in none.
    pub fn item(self) -> Option<RustItem<'a>> {
        items_beside(self).into_iter().find(|item| item.holds(self.start()))
    }

    /// The attribute with this name, of the item that holds it.
    pub fn attribute(self, name: &str) -> Option<Attribute<'a>> {
        self.item()?.attributes().find(|attribute| attribute.name.word() == name)
    }
}

impl<'a> RustItem<'a> {
    /// Such as `fn` or `impl`.
    pub fn keyword(self) -> RustToken<'a> {
        let mut header = self.head.onwards().take_while(|&token| token != self.last);
        header.find(is_keyword).unwrap_or(self.head)
    }

    pub fn name(self) -> RustToken<'a> {
        let next = self.keyword().next();
        if matches!(next.word(), "!" | "mut") { next.next() } else { next }
    }

    pub fn bytes(self) -> Range<usize> {
        span(self.first, self.last)
    }

    pub fn holds(self, byte: usize) -> bool {
        self.bytes().contains(&byte)
    }

    pub fn attributes(self) -> impl Iterator<Item = Attribute<'a>> {
        self.first.onwards().take_while(move |&token| token != self.head).filter_map(Attribute::at)
    }
}

impl<'a> Attribute<'a> {
    pub fn at(hash: RustToken<'a>) -> Option<Self> {
        let brackets = match hash.ahead() {
            ["#", "[", ..] => hash.next(),
            ["#", "!", "[", ..] => hash.next().next(),
            _ => return None,
        };
        Some(Attribute { hash, brackets, name: brackets.inside().next()? })
    }

    /// Whether it is `#![...]`, which is about what lies round it.
    pub fn is_inner(self) -> bool {
        self.hash.next() != self.brackets
    }

    pub fn bytes(self) -> Range<usize> {
        span(self.hash, self.brackets)
    }

    /// All that it may be about: its item, or else the rest of its group.
    pub fn reach(self) -> Range<usize> {
        let last = self.hash.item().map(|item| item.last).or_else(|| self.hash.onwards().last());
        span(self.hash, last.unwrap_or(self.hash))
    }
}

/// The items and statements of this token's group.
fn items_beside(token: RustToken) -> Vec<RustItem> {
    let is_inner_note = |token: &RustToken| {
        matches!(token.ahead(), ["//!", ..] | ["#", "!", ..] | ["!", "[", ..])
            || token.behind().ends_with(&["#", "!"])
    };
    let tokens = token.siblings().skip_while(is_inner_note).collect_vec();
    let items = parse_each(&tokens, |input| input.parse::<Stmt>()).into_iter();
    let item = |(statement, tokens): (Stmt, &[_])| {
        let is_note = |token: &&RustToken| {
            matches!(token.word(), "#" | "///") || token.previous().word() == "#"
        };
        let head = *tokens.iter().find(|token| !is_note(token))?;
        let is_declaration = matches!(statement, Stmt::Item(_));
        Some(RustItem { is_declaration, first: tokens[0], head, last: *tokens.last()? })
    };
    items.filter_map(item).collect()
}

fn is_keyword(token: &RustToken) -> bool {
    let is_modifier = matches!(token.ahead(), ["const", "fn" | "unsafe" | "async" | "extern", ..]);
    !is_modifier && KEYWORDS.split(' ').any(|word| word == token.word())
}

/// Reads one thing after another from the tokens of one group, and gives each with its own tokens.
/// Each must end in `;` or `{}`. What is no such thing is passed over, up to the next of those.
pub fn parse_each<'t, 'a, T>(
    tokens: &'t [RustToken<'a>],
    parse: impl Fn(ParseStream) -> syn::Result<T>,
) -> Vec<(T, &'t [RustToken<'a>])> {
    let is_end = |tree: &TokenTree| match tree {
        TokenTree::Group(group) => group.delimiter() == Delimiter::Brace,
        _ => tree.to_string() == ";",
    };
    let mut lengths =
        tokens.split_inclusive(|token| matches!(token.word(), ";" | "{")).map(<[_]>::len);
    let (mut parsed, mut rest) = (Vec::new(), tokens);
    let parser = |input: ParseStream| {
        while !input.is_empty() {
            let ahead = input.fork();
            let value = parse(&ahead).ok();
            let mut own = 0;
            loop {
                while !is_end(&input.parse()?) {}
                own += lengths.next().unwrap_or_default();
                if value.is_none() || input.cursor() >= ahead.cursor() {
                    break;
                }
            }
            parsed.extend(value.map(|value| (value, &rest[..own])));
            rest = &rest[own..];
        }
        Ok(())
    };
    // Only text that is not Rust fails, and rustc will say so.
    parser.parse_str(&outline(tokens)).ok();
    parsed
}

/// The text of one group with its inner groups emptied. So syn reads little, and neither a macro's
/// variables nor the syntax of an old edition in a function's body can stop it.
fn outline(tokens: &[RustToken]) -> String {
    let mut text = String::new();
    for token in tokens {
        text += match (token.previous().word(), token.word()) {
            ("pub", "(") | (_, "///" | "$") => "",
            (_, "(") => "()",
            (_, "[") => "[x]",
            (_, "{") => "{}",
            (_, word) => word,
        };
        text += if token.end() == token.next().start() && token.word() != "pub" { "" } else { " " };
    }
    // A block's last expression has no `;`.
    text + ";"
}

fn collect_imports<'a>(
    tree: Vec<RustToken<'a>>,
    mut path: Vec<RustToken<'a>>,
    imports: &mut Vec<Import<'a>>,
) {
    let mut alias = None;
    for token in tree {
        match token.word() {
            "::" => {}
            "self" if !path.is_empty() => {}
            "as" => {
                alias = Some(token.next());
                break;
            }
            "{" => {
                for entry in token.entries() {
                    collect_imports(entry, path.clone(), imports);
                }
                return;
            }
            _ => path.push(token),
        }
    }
    if let (Some(&head), Some(&name)) = (path.first(), path.last()) {
        imports.push(Import { head, name, alias });
    }
}
