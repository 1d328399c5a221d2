//! Parses a whole format: the format block, then any named blocks, then the constraints.

use judge_lang::{pick, tr};

use super::parser::Parser;
pub use super::tokens::plain;
use super::tree::{Tag, Tree};
use crate::error::{Error, Parsed, Result, limited};

const MOST_BYTES: usize = 64 << 10;

/// A tree for each line of `text`. An error names the line and the cause.
pub fn parse(text: &str) -> Result<Vec<Tree>> {
    limited(text.len(), MOST_BYTES, pick("bytes in the format", "バイト数")).map_err(Error::new)?;
    let lines: Vec<String> = text.lines().map(plain).collect();
    let (mut trees, mut in_block, mut has_rows) = (Vec::new(), true, false);
    for (line, written) in lines.iter().zip(text.lines()) {
        let remark = || written.trim().trim_start_matches(['?', '？', '#', '＃']).trim().to_owned();
        let tree = if let Some((name, rest)) = heading(line, &lines) {
            (in_block, has_rows) = (true, !rest.is_empty());
            let heading = Tag::Heading(name.into());
            if has_rows { row(rest).map(|row| heading.of([row])) } else { Ok(heading.alone()) }
        } else if line.is_empty() {
            in_block &= !has_rows;
            Ok(Tag::Blank.alone())
        } else if line.starts_with('?') {
            Ok(Tag::Unenforced(remark()).alone())
        } else if line.starts_with('#') {
            Ok(Tag::Comment(remark()).alone())
        } else if in_block {
            has_rows = true;
            row(line)
        } else {
            Parser::line(line, Parser::condition).map_err(|cause| {
                tr!(
                    "{cause} (a line that starts with ? is not enforced)",
                    "{cause} (? で始めた行は検査されません)"
                )
            })
        };
        trees.push(tree.map_err(|cause| Error::at(trees.len() + 1, cause))?);
    }
    Ok(trees)
}

fn row(line: &str) -> Parsed<Tree> {
    Parser::row(line).map_err(|cause| match Parser::line(line, Parser::condition) {
        Ok(_) => tr!(
            "put the format first, then a blank line, then the constraints",
            "入力形式、空行、制約の順に書いてください"
        ),
        Err(_) => cause,
    })
}

/// Splits `query: 1 x` into the name and the rest. `h:m` is two values, unless `h` is a block.
fn heading<'a>(line: &'a str, lines: &[String]) -> Option<(&'a str, &'a str)> {
    let (name, rest) = line.split_once(':')?;
    let is_name = name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name.chars().all(|c| c.is_ascii_alphanumeric());
    let is_a_line_of_it = |other: &String| {
        let after = other.rsplit(':').next().unwrap_or_default().trim().strip_prefix(name);
        after.is_some_and(|after| {
            after.is_empty() || after.starts_with('_') && !after.contains(['<', '>', '='])
        })
    };
    let joins = || rest.starts_with(char::is_alphabetic) && !lines.iter().any(is_a_line_of_it);
    (is_name && !joins()).then_some((name, rest.trim()))
}

impl Tree {
    /// Parses a constraint, a formula or a list of formulas. An error is the cause.
    pub fn parse(line: &str) -> Parsed<Tree> {
        Parser::line(&plain(line), Parser::either)
    }
}
