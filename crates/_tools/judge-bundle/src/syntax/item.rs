//! Items and statements, and their attributes.

use std::ops::Range;

use super::tokens::{Token, Tokens, span};

/// An item or a statement.
#[derive(Clone, Copy)]
pub struct Item<'a> {
    /// Its first token, which may belong to an attribute or a doc comment.
    pub first: Token<'a>,
    /// The first token after those.
    pub head: Token<'a>,
    /// The word that says what it is, after any `pub` or `unsafe`.
    pub keyword: Token<'a>,
    /// The `;` or `{` that ends it, or else the last token of its group.
    pub last: Token<'a>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Module,
    Use,
    Impl,
    Macro,
    /// A function, a type, a trait, a constant or a static.
    Definition,
}

/// `#[...]` or `#![...]`
#[derive(Clone, Copy)]
pub struct Attribute<'a> {
    pub hash: Token<'a>,
    pub brackets: Token<'a>,
    /// The first word in the brackets.
    pub name: Token<'a>,
}

impl Tokens<'_> {
    /// Every item at any depth, except in macros.
    pub fn items(&self) -> impl Iterator<Item = Item<'_>> {
        let keywords = self.iter().filter(|&token| kind_at(token).is_some());
        keywords.filter_map(|token| Some(token.item()).filter(|item| item.is_declared_by(token)))
    }

    pub fn attributes(&self) -> impl Iterator<Item = Attribute<'_>> {
        self.iter().filter_map(Attribute::at)
    }
}

impl<'a> Token<'a> {
    /// The item or statement whose head holds this token.
    pub fn item(self) -> Item<'a> {
        let first = self.backwards().take_while(|&token| !ends_an_item(token)).last();
        let first = first.unwrap_or(self);
        let is_note = |token: &Token| matches!(token.word(), "#" | "[" | "///");
        let head = first.onwards().find(|token| !is_note(token)).unwrap_or(self);
        let keyword = head.onwards().find(|&token| !is_qualifier(token)).unwrap_or(self);
        let is_last = |token: &Token| match token.word() {
            "{" => !matches!(token.next().word(), ";" | "else" | "." | "=" | "as" | "+" | ">"),
            word => word == ";",
        };
        let last = self.onwards().find(is_last).or_else(|| self.onwards().last());
        Item { first, head, keyword, last: last.unwrap_or(self) }
    }

    /// The items and statements round it, from the inside out.
    pub fn enclosing_items(self) -> impl Iterator<Item = Item<'a>> {
        [self].into_iter().chain(self.parents()).map(Token::item)
    }
}

impl<'a> Item<'a> {
    /// `None` for a statement, a field or a macro's call.
    pub fn kind(self) -> Option<Kind> {
        kind_at(self.keyword)
    }

    pub fn name(self) -> Token<'a> {
        let mut later = self.keyword.onwards().skip(1);
        later.find(|token| !matches!(token.word(), "!" | "mut")).unwrap_or(self.keyword)
    }

    pub fn bytes(self) -> Range<usize> {
        span(self.first, self.last)
    }

    /// Whether a byte lies between its first token and its last.
    pub fn holds(self, byte: usize) -> bool {
        self.bytes().contains(&byte)
    }

    pub fn attributes(self) -> impl Iterator<Item = Attribute<'a>> {
        self.first.onwards().take_while(move |&token| token != self.head).filter_map(Attribute::at)
    }

    pub fn attribute(self, name: &str) -> Option<Attribute<'a>> {
        self.attributes().find(|attribute| attribute.name.word() == name)
    }

    fn is_declared_by(self, keyword: Token) -> bool {
        let is_in_block = keyword.parent().is_none_or(|open| open.word() == "{");
        self.keyword == keyword && is_in_block && !keyword.is_in_macro()
    }
}

impl<'a> Attribute<'a> {
    fn at(hash: Token<'a>) -> Option<Self> {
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
}

fn kind_at(keyword: Token) -> Option<Kind> {
    match keyword.ahead() {
        ["mod", ..] => Some(Kind::Module),
        ["use", ..] => Some(Kind::Use),
        ["impl", ..] => Some(Kind::Impl),
        ["macro_rules", "!", ..] => Some(Kind::Macro),
        ["const", "{", ..] => None,
        ["fn" | "struct" | "enum" | "trait" | "type" | "const" | "static", ..]
        | ["union", _, "{" | "<", ..] => Some(Kind::Definition),
        _ => None,
    }
}

fn is_qualifier(token: Token) -> bool {
    matches!(token.ahead(), ["pub" | "unsafe" | "async" | "extern", ..])
        || matches!(token.ahead(), ["const", "fn" | "unsafe" | "extern", ..])
        || matches!((token.previous().word(), token.word()), ("pub", "(") | ("extern", "\"C\""))
}

fn ends_an_item(token: Token) -> bool {
    let is_inner = |open: Token| open.behind().ends_with(&["#", "!"]);
    match token.word() {
        "]" => token.previous().parents().any(is_inner),
        word => matches!(word, ";" | "}" | "//!"),
    }
}
