//! A flat list of tokens. Unlike a syntax tree, it also shows what is inside macros.

use std::iter::successors;
use std::ops::{Index, Range};

use rustc_lexer::TokenKind::{BlockComment, LineComment, Whitespace};

pub struct Token {
    /// `::` is one token, and every doc comment reads `///` or `//!`.
    pub text: String,
    pub range: Range<usize>,
    /// The bracket that opens the group round it.
    pub parent: Option<usize>,
    /// The token after it, or after its group if it opens one.
    pub next: usize,
}

const PREFIXES: &str = "#|[|///|pub|(|unsafe|async|extern|\"C\"";
static BEYOND: Token = Token { text: String::new(), range: 0..0, parent: None, next: usize::MAX };

pub struct Tokens(Vec<Token>);

impl Index<usize> for Tokens {
    type Output = Token;
    fn index(&self, at: usize) -> &Token {
        self.0.get(at).unwrap_or(&BEYOND)
    }
}

impl Tokens {
    pub fn of(text: &str) -> Self {
        let (mut all, mut open, mut end) = (Vec::<Token>::new(), Vec::<usize>::new(), 0);
        for rustc_lexer::Token { kind, len } in rustc_lexer::tokenize(text) {
            let (start, next) = (end, all.len() + 1);
            end += len;
            let (word, end) = match (kind, &text[start..end]) {
                (_, word) if matches!(word.get(..3), Some("//!" | "/*!")) => ("//!", end),
                (_, word) if matches!(word.get(..3), Some("///" | "/**")) => ("///", end),
                (Whitespace | LineComment | BlockComment { .. }, _) => continue,
                _ if all.last().is_some_and(|last| start < last.range.end) => continue,
                (_, ":") if text[end..].starts_with(':') => ("::", end + 1),
                (_, word) => (word, end),
            };
            open.pop_if(|_| matches!(word, ")" | "]" | "}")).inspect(|&it| all[it].next = next);
            let parent = open.last().copied();
            all.push(Token { text: word.into(), range: start..end, parent, next });
            open.extend(matches!(word, "(" | "[" | "{").then_some(next - 1));
        }
        Tokens(all)
    }

    /// Whether `pattern` starts at this token. In it, `?` is any token, and `|` parts choices.
    pub fn is(&self, at: usize, pattern: &str) -> bool {
        let fits = |words: &str, at| words == "?" || words.split('|').any(|it| it == self[at].text);
        pattern.split(' ').enumerate().all(|(step, words)| fits(words, at.wrapping_add(step)))
    }

    /// Whether `pattern` ends just before this token.
    pub fn follows(&self, at: usize, pattern: &str) -> bool {
        self.is(at.wrapping_sub(pattern.split(' ').count()), pattern)
    }

    pub fn find(&self, pattern: &str) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.0.len()).filter(move |&at| self.is(at, pattern))
    }

    pub fn has(&self, pattern: &str) -> bool {
        self.find(pattern).next().is_some()
    }

    /// The token that holds this byte, or else the next one.
    pub fn at(&self, byte: usize) -> usize {
        self.0.partition_point(|token| token.range.end <= byte)
    }

    /// The bytes from the token `first` to the end of the token or group `last`.
    pub fn span(&self, first: usize, last: usize) -> Range<usize> {
        self[first].range.start..self[self[last].next - 1].range.end
    }

    /// The brackets that open the groups round a token, from the inside out.
    pub fn parents(&self, at: usize) -> impl Iterator<Item = usize> {
        successors(self[at].parent, |&it| self[it].parent)
    }

    /// The innermost bracket round a token that follows `pattern`.
    pub fn within(&self, at: usize, pattern: &str) -> Option<usize> {
        self.parents(at).find(|&open| self.follows(open, pattern))
    }

    /// This token and the later ones of its group, passing over the insides of other groups.
    pub fn onwards(&self, at: usize) -> impl Iterator<Item = usize> {
        let in_group = move |&it: &usize| it < self.0.len() && self[it].parent == self[at].parent;
        successors(Some(at), |&it| Some(self[it].next)).take_while(in_group)
    }

    /// The first token of the item or statement whose head holds this one, with its attributes.
    pub fn item_start(&self, at: usize) -> usize {
        let first = self[at].parent.map_or(0, |open| open + 1);
        let is_inner = |it| self.is(it, "]") && self.within(it - 1, "# !").is_some();
        let mut before = (first..at).filter(|&it| self[it].parent == self[at].parent);
        before.rfind(|&it| self.is(it, ";|}|//!") || is_inner(it)).map_or(first, |it| it + 1)
    }

    /// The `;` or `{` that ends that item or statement, or else the last token of the group.
    pub fn item_end(&self, at: usize) -> usize {
        let goes_on = |it: usize| self.is(self[it].next, ";|else|.|=|as|+|>");
        let end = self.onwards(at).find(|&it| self.is(it, ";") || self.is(it, "{") && !goes_on(it));
        end.or_else(|| self.onwards(at).last()).unwrap_or(at)
    }

    pub fn item(&self, at: usize) -> Range<usize> {
        self.span(self.item_start(at), self.item_end(at))
    }

    /// The word that says what kind of item starts here, after its attributes and its `pub`.
    pub fn keyword(&self, at: usize) -> usize {
        let is_prefix = |it| self.is(it, PREFIXES) || self.is(it, "const fn|unsafe");
        self.onwards(self.item_start(at)).find(|&it| !is_prefix(it)).unwrap_or(at)
    }

    pub fn is_in_macro(&self, at: usize) -> bool {
        self.within(at, "!").or(self.within(at, "macro_rules ! ?")).is_some()
    }

    /// Where an item has this attribute, given a token of its head.
    pub fn attribute(&self, at: usize, name: &str) -> Option<usize> {
        (self.item_start(at)..at).find(|&it| self.is(it, "# [") && self.is(it + 2, name))
    }

    /// The first word of each path that a `use` imports.
    pub fn use_heads(&self) -> Vec<usize> {
        let (mut todo, mut heads) = (Vec::from_iter(self.find("use").map(|it| it + 1)), Vec::new());
        while let Some(at) = todo.pop() {
            match self[at].text.as_str() {
                "{" => todo.extend(self.onwards(at + 1).filter(|&it| self.follows(it, "{|,"))),
                "::" => todo.push(at + 1),
                "<" | "$" => {}
                _ => heads.push(at),
            }
        }
        heads
    }
}
