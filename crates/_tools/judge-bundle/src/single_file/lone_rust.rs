//! What a lone Rust file uses that the judge will not have.

use std::fs;

use itertools::Itertools;
use judge_runner::{Problem, Site};

use crate::cfg;
use crate::syntax::{Item, Kind, Token, Tokens};

/// Each with its line.
pub fn files_and_crates(text: &str, problem: &Problem) -> Vec<(String, usize)> {
    let tokens = Tokens::of(text);
    let files = tokens.iter().filter_map(|token| match token.ahead() {
        ["mod", name, ";", ..] => Some((token, *name)),
        ["include" | "include_str" | "include_bytes", "!", _, path, ..] => {
            Some((token, path.trim_matches('"')))
        }
        _ => None,
    });
    let only_here = crates_only_here(problem);
    let crates = crate_names(&tokens).filter(|name| only_here.contains(&name.word().into()));
    let all = files.chain(crates.map(|name| (name, name.word())));
    let compiled = all.filter(|&(token, _)| !cfg::is_left_out(token));
    let line = |token: Token| 1 + text[..token.start()].matches('\n').count();
    compiled.map(|(token, name)| (name.into(), line(token))).collect()
}

/// A lone file is built with any of AtCoder's crates, and with the workspace's libraries.
fn crates_only_here(problem: &Problem) -> Vec<String> {
    let mut atcoders = Site::Atcoder.crates();
    atcoders.retain(|known| !problem.settings.site.has_crate(known.package));
    let folders = fs::read_dir(problem.root.join("crates")).into_iter().flatten().flatten();
    let libraries = folders.filter(|folder| folder.path().join("src/lib.rs").is_file());
    let ours = libraries.map(|folder| folder.file_name().to_string_lossy().replace('-', "_"));
    ours.chain(atcoders.into_iter().map(|known| known.library)).collect()
}

/// The first words of paths, except those that the file declares or imports.
fn crate_names<'a>(tokens: &'a Tokens) -> impl Iterator<Item = Token<'a>> {
    let imports = tokens.imports();
    let imported = imports.iter().filter(|import| !import.is_one_word());
    let declared = tokens.items().filter(|item| item.kind() == Some(Kind::Module)).map(Item::name);
    let own = imported.map(|import| import.alias.unwrap_or(import.name)).chain(declared);
    let own = own.map(Token::word).collect_vec();
    let uses = tokens.items().filter(|item| item.kind() == Some(Kind::Use)).collect_vec();
    let starts_a_path = move |word: &Token| match (word.previous().word(), word.next().word()) {
        _ if uses.iter().any(|item| item.holds(word.start())) => {
            imports.iter().any(|import| import.head == *word)
        }
        (before, after) => before == "crate" || before != "::" && after == "::",
    };
    tokens.iter().filter(starts_a_path).filter(move |word| !own.contains(&word.word()))
}
