//! Splices the files into one text, and remembers where each piece came from.
//!
//! The solver is not indented or reformatted, so its comments and strings stay as they were.

use std::ops::Range;

use anyhow::Result;

use super::crates::Crate;
use super::file::File;
use super::rewrite::Rewriter;
use super::site::Site;

pub struct Bundle {
    pub text: String,
    /// Where each copied line starts in `text`, with its `file:line`.
    origins: Vec<(usize, String)>,
}

enum Change<'a> {
    Cut,
    Replace(String),
    Inline(&'a File),
}

impl Bundle {
    pub fn new(heading: String, crates: &[Crate<'_>], site: Site) -> Result<Self> {
        let mut bundle = Bundle { text: heading, origins: Vec::new() };
        for member in crates {
            let rewriter = Rewriter::new(member, site);
            if let Some(module) = &member.module {
                bundle.text += &format!("\nmod {module}");
                bundle.add_module(&member.root, &rewriter)?;
                bundle.text += &format!(" // mod {module}\n");
            } else {
                bundle.add(&member.root, &rewriter)?;
            }
        }
        Ok(bundle)
    }

    /// The `file:line` that the byte at `offset` came from.
    pub fn origin(&self, offset: usize) -> Option<&str> {
        self.origins.iter().rfind(|(start, _)| *start <= offset).map(|(_, origin)| origin.as_str())
    }

    fn add_module(&mut self, file: &File, rewriter: &Rewriter<'_>) -> Result<()> {
        self.text += " {\n";
        self.add(file, rewriter)?;
        self.text += "}";
        Ok(())
    }

    fn add(&mut self, file: &File, rewriter: &Rewriter<'_>) -> Result<()> {
        let mut changes = Vec::new();
        changes.extend(
            rewriter.replacements(file)?.into_iter().map(|(at, new)| (at, Change::Replace(new))),
        );
        changes.extend(file.left_out().map(|cut| (whole_lines(&file.text, cut), Change::Cut)));
        for (declaration, child) in file.kept_modules() {
            let semicolon = declaration.end - 1..declaration.end;
            changes.push((semicolon, Change::Inline(child)));
        }
        changes.sort_by_key(|(range, _)| range.start);

        let mut done = 0;
        for (range, change) in changes {
            self.copy(file, done..range.start.max(done));
            done = range.end.max(done);
            match change {
                Change::Cut => done += self.close_gap(&file.text[done..]),
                Change::Replace(new) => self.text += &new,
                Change::Inline(child) => self.add_module(child, rewriter)?,
            }
        }
        self.copy(file, done..file.text.len());
        self.text.truncate(self.text.trim_end().len());
        self.text.push('\n');
        Ok(())
    }

    fn copy(&mut self, file: &File, range: Range<usize>) {
        let numbers = file.line_at(range.start)..;
        for (line, number) in file.text[range].split_inclusive('\n').zip(numbers) {
            let is_compact = file.is_compact && self.text.ends_with('\n');
            let rest = if is_compact { line.trim_start_matches("    ") } else { line };
            if !(is_compact && is_plain_comment(rest)) {
                self.origins.push((self.text.len(), format!("{}:{number}", file.path.display())));
                self.text += &"\t".repeat((line.len() - rest.len()) / 4);
                self.text += rest;
            }
        }
    }

    /// Takes away the spare blank line that a cut leaves. Gives the bytes of `rest` to skip.
    fn close_gap(&mut self, rest: &str) -> usize {
        let after_blank = self.text.ends_with("\n\n");
        if after_blank && rest.trim_start_matches(' ').starts_with('}') {
            self.text.pop();
        }
        usize::from((after_blank || self.text.ends_with("{\n")) && rest.starts_with('\n'))
    }
}

/// Widens `range` to the lines that it has to itself, with a comment just above them.
fn whole_lines(text: &str, range: &Range<usize>) -> Range<usize> {
    let mut before = text[..range.start].trim_end_matches([' ', '\t']);
    let after = text[range.end..].trim_start_matches([' ', '\t']);
    if !(before.is_empty() || before.ends_with('\n')) || !after.starts_with('\n') {
        return range.clone();
    }
    while let Some(line) =
        before.split_inclusive('\n').next_back().filter(|it| is_plain_comment(it))
    {
        before = &before[..before.len() - line.len()];
    }
    before.len()..text.len() - after.len() + 1
}

/// A line with a quote or a star is not plain: it might end a string or a block comment.
fn is_plain_comment(line: &str) -> bool {
    line.trim_start().starts_with("// ") && !line.contains(['"', '*'])
}
