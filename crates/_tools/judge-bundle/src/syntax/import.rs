//! What `use` brings in.

use super::tokens::{Token, Tokens};

/// One name or glob. In `use a::{b::C as D, e};` they are `a::b::C` as `D`, and `a::e`.
pub struct Import<'a> {
    /// The first word of its path.
    pub head: Token<'a>,
    /// The last word of its path. For `a::{self}`, that is `a`.
    pub name: Token<'a>,
    pub alias: Option<Token<'a>>,
}

impl Import<'_> {
    /// Whether its path is one word: a crate, a macro or a local item.
    pub fn is_one_word(&self) -> bool {
        self.head == self.name
    }
}

impl Tokens<'_> {
    /// Every import, in macros too, unless its path starts with a macro's variable.
    pub fn imports(&self) -> Vec<Import<'_>> {
        let mut imports = Vec::new();
        // `use<'a>` is a bound.
        for keyword in self.find(&["use"]).filter(|keyword| keyword.next().word() != "<") {
            let tree = keyword.onwards().skip(1).take_while(|token| token.word() != ";");
            collect(tree.collect(), Vec::new(), &mut imports);
        }
        imports.retain(|import| import.head.word() != "$");
        imports
    }
}

fn collect<'a>(tree: Vec<Token<'a>>, mut path: Vec<Token<'a>>, imports: &mut Vec<Import<'a>>) {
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
                    collect(entry, path.clone(), imports);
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
