//! A flat list of tokens. Unlike a syntax tree, it also shows what is inside macros.

use std::iter::successors;
use std::ops::Range;

use rustc_lexer::TokenKind::{BlockComment, LineComment, Whitespace};

/// A text's tokens, with an empty one at each end.
pub struct Tokens<'a> {
    text: &'a str,
    /// `::` is one word, and every doc comment reads `///` or `//!`.
    words: Vec<&'a str>,
    positions: Vec<TokenPosition>,
}

struct TokenPosition {
    bytes: Range<usize>,
    /// The bracket that opens the group round it.
    parent: Option<usize>,
    /// The bracket that closes it, or else the token itself.
    last: usize,
}

/// One token. A bracket that opens a group also stands for that group.
#[derive(Clone, Copy)]
pub struct RustToken<'a> {
    all: &'a Tokens<'a>,
    index: usize,
}

impl<'a> Tokens<'a> {
    pub fn of(text: &'a str) -> Self {
        let mut tokens = Tokens { text, words: Vec::new(), positions: Vec::new() };
        tokens.push("", 0..0, None);
        let (mut open, mut end): (Vec<usize>, _) = (Vec::new(), 0);
        for lexed in rustc_lexer::tokenize(text) {
            let (start, index) = (end, tokens.words.len());
            end += lexed.len;
            let word = &text[start..end];
            let (word, end) = match (lexed.kind, word.get(..3)) {
                (_, Some("//!" | "/*!")) => ("//!", end),
                (_, Some("///" | "/**")) => ("///", end),
                (Whitespace | LineComment | BlockComment { .. }, _) => continue,
                // The second half of a `::`.
                _ if start < tokens.positions[index - 1].bytes.end => continue,
                _ if text[start..].starts_with("::") => ("::", end + 1),
                _ => (word, end),
            };
            if let Some(opener) = open.pop_if(|_| matches!(word, ")" | "]" | "}")) {
                tokens.positions[opener].last = index;
            }
            tokens.push(word, start..end, open.last().copied());
            if matches!(word, "(" | "[" | "{") {
                open.push(index);
            }
        }
        tokens.push("", text.len()..text.len(), None);
        tokens
    }

    fn push(&mut self, word: &'a str, bytes: Range<usize>, parent: Option<usize>) {
        self.positions.push(TokenPosition { bytes, parent, last: self.words.len() });
        self.words.push(word);
    }

    fn get(&self, index: usize) -> RustToken<'_> {
        RustToken { all: self, index: index.min(self.words.len() - 1) }
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = RustToken<'_>> {
        (1..self.words.len() - 1).map(|index| self.get(index))
    }

    /// Each token at which these words start.
    pub fn find(&self, words: &[&str]) -> impl DoubleEndedIterator<Item = RustToken<'_>> {
        self.iter().filter(move |token| token.ahead().starts_with(words))
    }

    pub fn has(&self, word: &str) -> bool {
        self.words.contains(&word)
    }

    /// The token that holds this byte, or else the next one.
    pub fn at(&self, byte: usize) -> RustToken<'_> {
        self.get(self.positions.partition_point(|position| position.bytes.end <= byte))
    }
}

impl<'a> RustToken<'a> {
    pub fn word(self) -> &'a str {
        self.all.words[self.index]
    }

    /// Its word and all the later ones, to match against a pattern.
    pub fn ahead(self) -> &'a [&'a str] {
        &self.all.words[self.index..]
    }

    /// All the words before it.
    pub fn behind(self) -> &'a [&'a str] {
        &self.all.words[..self.index]
    }

    /// The token after it, or after its group.
    pub fn next(self) -> Self {
        self.all.get(self.position().last + 1)
    }

    /// The token just before it.
    pub fn previous(self) -> Self {
        self.all.get(self.index.saturating_sub(1))
    }

    pub fn start(self) -> usize {
        self.position().bytes.start
    }

    /// The end of the token, or of its group.
    pub fn end(self) -> usize {
        self.all.positions[self.position().last].bytes.end
    }

    pub fn bytes(self) -> Range<usize> {
        self.start()..self.end()
    }

    /// The text from this token to the end of `last`.
    pub fn text_to(self, last: Self) -> &'a str {
        &self.all.text[self.start()..last.end()]
    }

    /// What stands between the quotes, if it is a string. Escapes are left as they are.
    pub fn string(self) -> Option<&'a str> {
        let quoted = self.word().trim_start_matches('r').trim_matches('#');
        quoted.strip_prefix('"')?.strip_suffix('"')
    }

    /// The bracket that opens the group round it.
    pub fn parent(self) -> Option<Self> {
        self.position().parent.map(|index| self.all.get(index))
    }

    /// The same for every group round it, from the inside out.
    pub fn parents(self) -> impl Iterator<Item = Self> {
        successors(self.parent(), |open| open.parent())
    }

    /// This token and the later ones of its group, passing over the insides of other groups.
    pub fn onwards(self) -> impl Iterator<Item = Self> {
        let is_sibling = move |token: &Self| token.parent() == self.parent() && !token.is_edge();
        successors(Some(self), |token| Some(token.next())).take_while(is_sibling)
    }

    /// All the tokens of its group.
    pub fn siblings(self) -> impl Iterator<Item = Self> {
        self.all.get(self.position().parent.unwrap_or(0) + 1).onwards()
    }

    /// What the group that it opens holds.
    pub fn inside(self) -> impl Iterator<Item = Self> {
        self.all.get(self.index + 1).onwards().take_while(move |token| token.parent() == Some(self))
    }

    /// The same, split at the commas. No entry is empty.
    pub fn entries(self) -> Vec<Vec<Self>> {
        let inside = Vec::from_iter(self.inside());
        let entries = inside.split(|token| token.word() == ",");
        entries.filter(|entry| !entry.is_empty()).map(Vec::from).collect()
    }

    /// Whether it is the name in a macro's call.
    pub fn calls_macro(self) -> bool {
        matches!(self.ahead(), [_, "!", "(" | "[" | "{", ..])
    }

    pub fn is_in_macro_rules(self) -> bool {
        self.parents().any(|open| matches!(open.behind(), [.., "macro_rules", "!", _]))
    }

    /// Whether it is in a macro's definition, or in the arguments of a call.
    pub fn is_in_macro(self) -> bool {
        self.is_in_macro_rules() || self.parents().any(|open| open.previous().word() == "!")
    }

    /// Whether it is the brace in `mod name {`.
    pub fn opens_module(self) -> bool {
        matches!(self.behind(), [.., "mod", _])
    }

    /// The brace of the innermost module round it.
    pub fn module(self) -> Option<Self> {
        self.parents().find(|open| open.opens_module())
    }

    fn position(self) -> &'a TokenPosition {
        &self.all.positions[self.index]
    }

    fn is_edge(self) -> bool {
        self.word().is_empty()
    }
}

impl PartialEq for RustToken<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

/// The bytes from `first` to the end of `last`.
pub fn span(first: RustToken, last: RustToken) -> Range<usize> {
    first.start()..last.end()
}
