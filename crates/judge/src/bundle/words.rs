//! The identifiers of a file and their place in paths.
//!
//! This works on tokens, so it sees into macros and function bodies, and never into strings or
//! comments.

use std::ops::Range;

use proc_macro2::{Spacing, TokenStream, TokenTree};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// The first segment of a path: only this can name a crate.
    Head,
    /// A later segment.
    Tail,
    /// No part of a path: a variable, say.
    Alone,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Within {
    Code,
    Use,
    Cfg,
}

pub struct Word {
    /// An identifier, or `*` for a glob import.
    pub name: String,
    /// Includes the colons of `::name`, where they begin a path.
    pub range: Range<usize>,
    pub role: Role,
    pub within: Within,
    /// The name that a `use` brings into scope here.
    pub binds: Option<String>,
    pub is_macro_call: bool,
    /// A method or a field.
    pub follows_dot: bool,
}

#[derive(Default)]
pub struct Words {
    pub all: Vec<Word>,
    /// Doc comments, which are tokens too.
    pub docs: Vec<Range<usize>>,
    pub has_multiline_string: bool,
}

impl Words {
    pub fn of(tokens: TokenStream) -> Self {
        let mut words = Words::default();
        words.scan(tokens, Within::Code, None);
        words
    }

    /// `stem` is `b` for the braces of `use a::b::{...}`.
    fn scan(&mut self, tokens: TokenStream, outer: Within, stem: Option<&str>) {
        let tokens: Vec<TokenTree> = tokens.into_iter().collect();
        let mut within = outer;
        for (index, token) in tokens.iter().enumerate() {
            let (before, after) = (&tokens[..index], &tokens[index + 1..]);
            let range = token.span().byte_range();
            match token {
                TokenTree::Group(_) if before.last().is_some_and(|hash| is_doc(hash, &range)) => {
                    self.docs.push(range);
                }
                TokenTree::Group(group) => {
                    let before = without(before, "!").unwrap_or(before);
                    let is_cfg = ends_with(before, "cfg") || ends_with(before, "cfg_attr");
                    let segment = without_colons(before).and_then(<[_]>::last);
                    let segment = segment.map(TokenTree::to_string);
                    let within = if is_cfg { Within::Cfg } else { within };
                    self.scan(group.stream(), within, segment.as_deref().or(stem));
                }
                TokenTree::Literal(literal) => {
                    self.has_multiline_string |= literal.to_string().contains('\n');
                }
                _ if is(token, "use") && !starts_with(after, "<") => within = Within::Use,
                _ if is(token, ";") => within = outer,
                _ if is(token, "as") || ends_with(before, "$") && !is(token, "crate") => {}
                TokenTree::Ident(_) => self.all.push(word(before, token, after, within, stem)),
                _ if is(token, "*") && within == Within::Use => {
                    self.all.push(word(before, token, after, within, stem));
                }
                _ => {}
            }
        }
    }
}

fn word(
    before: &[TokenTree],
    token: &TokenTree,
    after: &[TokenTree],
    within: Within,
    stem: Option<&str>,
) -> Word {
    let name = token.to_string().trim_start_matches("r#").to_string();
    let mut range = token.span().byte_range();
    let goes_on = matches!(after, [one, two, next, ..] if are_colons(one, two) && !is(next, "<"));
    let is_imported = within == Within::Use && !ends_with(before, "as");
    let role = match without_colons(before) {
        Some(earlier) if ends_in_segment(earlier) => Role::Tail,
        Some(earlier) => {
            range.start = before[earlier.len()].span().byte_range().start;
            Role::Head
        }
        None if is_imported && stem.is_some() => Role::Tail,
        None if is_imported || goes_on => Role::Head,
        None => Role::Alone,
    };
    let binds = (within == Within::Use && !goes_on && !starts_with(after, "as"))
        .then(|| stem.filter(|_| name == "self").unwrap_or(&name).to_string());
    let is_macro_call = matches!(after, [bang, TokenTree::Group(_), ..] if is(bang, "!"));
    Word { name, range, role, within, binds, is_macro_call, follows_dot: ends_with(before, ".") }
}

/// Whether `::` after these tokens continues a path, as in `a::` or `<T>::`, or begins one.
fn ends_in_segment(tokens: &[TokenTree]) -> bool {
    match tokens {
        [.., TokenTree::Ident(ident)] => {
            syn::parse2::<syn::PathSegment>(TokenTree::from(ident.clone()).into()).is_ok()
        }
        [.., arrow, last] => is(last, ">") && !is(arrow, "-") && !is(arrow, "="),
        _ => false,
    }
}

/// A doc comment becomes `#[doc = "..."]`, with the comment's own span on every token.
fn is_doc(previous: &TokenTree, group: &Range<usize>) -> bool {
    previous.span().byte_range() == *group
}

fn is(token: &TokenTree, text: &str) -> bool {
    match token {
        TokenTree::Ident(ident) => ident == text,
        TokenTree::Punct(punct) => text.chars().eq([punct.as_char()]),
        _ => false,
    }
}

fn are_colons(one: &TokenTree, two: &TokenTree) -> bool {
    let is_joint = matches!(one, TokenTree::Punct(punct) if punct.spacing() == Spacing::Joint);
    is_joint && is(one, ":") && is(two, ":")
}

fn starts_with(tokens: &[TokenTree], text: &str) -> bool {
    tokens.first().is_some_and(|first| is(first, text))
}

fn ends_with(tokens: &[TokenTree], text: &str) -> bool {
    without(tokens, text).is_some()
}

fn without<'a>(tokens: &'a [TokenTree], last: &str) -> Option<&'a [TokenTree]> {
    tokens.split_last().filter(|(token, _)| is(token, last)).map(|(_, rest)| rest)
}

fn without_colons(tokens: &[TokenTree]) -> Option<&[TokenTree]> {
    tokens.split_last_chunk().filter(|(_, [one, two])| are_colons(one, two)).map(|(rest, _)| rest)
}
