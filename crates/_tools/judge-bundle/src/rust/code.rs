//! Rust text that remembers where each byte came from, so that an error can name the user's line.

use std::ops::Range;
use std::rc::Rc;

use anyhow::anyhow;
use itertools::Itertools;
use judge_lang::tr;

use super::tokens::Tokens;

const INDENT: &str = "    ";

#[derive(Clone, Default)]
pub struct RustCode {
    pub text: String,
    /// One for each byte.
    origins: Vec<Rc<LineOrigin>>,
}

#[derive(Default)]
pub struct LineOrigin {
    /// `path:line`
    pub place: String,
    /// The crate, as an index into the list of them.
    pub owner: usize,
    pub file_kind: FileKind,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum FileKind {
    /// The solver's first file, which stays as it was written.
    #[default]
    FirstFile,
    /// Any other file of the solver or of a library.
    Module,
    /// The stub for proconio.
    Stub,
}

/// New text for a range of bytes.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct TextEdit {
    bytes: Range<usize>,
    text: String,
}

impl TextEdit {
    pub fn replace(bytes: Range<usize>, text: impl Into<String>) -> Self {
        TextEdit { bytes, text: text.into() }
    }

    pub fn insert(byte: usize, text: impl Into<String>) -> Self {
        TextEdit::replace(byte..byte, text)
    }
}

impl RustCode {
    /// As the compiler does, this passes over a `#!` line.
    pub fn new(text: &str, path: &str, owner: usize, file_kind: FileKind) -> Self {
        let mut code = RustCode::default();
        let lines = text.lines().zip(1..);
        for (line, number) in lines.skip_while(|(line, _)| line.starts_with("#!/")) {
            let place = format!("{path}:{number}");
            code.push(&format!("{line}\n"), Rc::new(LineOrigin { place, owner, file_kind }));
        }
        code
    }

    pub fn origin(&self, byte: usize) -> Rc<LineOrigin> {
        self.origins.get(byte).or(self.origins.last()).cloned().unwrap_or_default()
    }

    /// An error about the user's line that this byte came from.
    pub fn refusal(&self, byte: usize, cause: &str) -> anyhow::Error {
        let place = &self.origin(byte).place;
        anyhow!(tr!(
            "{place}: {cause} (see docs/bundle.md)",
            "{place}: {cause}（docs/bundle.ja.md を参照）"
        ))
    }

    pub fn tokens(&self) -> Tokens<'_> {
        Tokens::of(&self.text)
    }

    pub fn push(&mut self, text: &str, origin: Rc<LineOrigin>) {
        self.text.push_str(text);
        self.origins.resize(self.text.len(), origin);
    }

    /// Puts other code in the place of these bytes.
    pub fn splice(&mut self, bytes: Range<usize>, other: RustCode) {
        self.text.replace_range(bytes.clone(), &other.text);
        self.origins.splice(bytes, other.origins);
    }

    /// Where edits overlap, the first one wins.
    pub fn edited(&self, edits: impl IntoIterator<Item = TextEdit>) -> RustCode {
        let (mut new, mut done) = (RustCode::default(), 0);
        let place = |edit: &TextEdit| (edit.bytes.start, edit.bytes.end);
        let in_order = edits.into_iter().unique().sorted_by_key(place);
        for TextEdit { bytes, text } in in_order.chain([TextEdit::insert(self.text.len(), "")]) {
            if bytes.start >= done {
                new.text.push_str(&self.text[done..bytes.start]);
                new.origins.extend_from_slice(&self.origins[done..bytes.start]);
                new.push(&text, self.origin(bytes.start));
                done = bytes.end;
            }
        }
        new
    }

    /// Removes each range, with the lines that it leaves empty.
    pub fn without(&self, ranges: impl IntoIterator<Item = Range<usize>>) -> RustCode {
        let joined = ranges.into_iter().sorted_by_key(|range| range.start).coalesce(|one, next| {
            let touches = self.text[one.end.min(next.start)..next.start].trim().is_empty();
            if touches { Ok(one.start..one.end.max(next.end)) } else { Err((one, next)) }
        });
        self.edited(joined.map(|range| TextEdit::replace(self.with_its_space(range), "")))
    }

    fn with_its_space(&self, range: Range<usize>) -> Range<usize> {
        let before = self.text[..range.start].trim_end_matches([' ', '\t']);
        let (rest, after) = self.text[range.end..].split_once('\n').unwrap_or_default();
        let starts_a_line = before.is_empty() || before.ends_with('\n');
        let ends_a_line = rest.trim().is_empty() || rest.trim().starts_with("//");
        if starts_a_line && ends_a_line {
            return self.lines_between(before, after);
        }
        let ends_a_list = before.ends_with(',') && rest.starts_with('}');
        let start = if ends_a_list { before.len() - 1 } else { range.start };
        start..range.end + rest.len() - rest.trim_start().len()
    }

    /// The lines between a start and an end of the text, and a blank line that would be too many.
    fn lines_between(&self, mut before: &str, mut after: &str) -> Range<usize> {
        // A library's item takes the comments above it along.
        if self.origin(before.len()).file_kind != FileKind::FirstFile {
            let lines = before.split_inclusive('\n').rev();
            let comments = lines.take_while(|line| line.trim().starts_with("// "));
            before = &before[..before.len() - comments.map(str::len).sum::<usize>()];
        }
        let follows_a_gap = before.ends_with("\n\n");
        if after.is_empty() || after.trim_start().starts_with('}') {
            before = &before[..before.len() - usize::from(follows_a_gap)];
        } else if follows_a_gap || before.is_empty() || before.ends_with("{\n") {
            after = after.trim_start_matches('\n');
        }
        before.len()..self.text.len() - after.len()
    }

    /// `head { text }`, indented for a place that is `depth` deep. Strings are left as they are.
    pub fn in_braces(&self, head: &str, depth: usize) -> RustCode {
        let (tokens, margin) = (self.tokens(), INDENT.repeat(depth));
        let mut edits = vec![TextEdit::insert(0, format!("{head} {{\n"))];
        let mut start = 0;
        for line in self.text.split_inclusive('\n') {
            let is_in_a_token = tokens.at(start).start() < start;
            if line != "\n" && !is_in_a_token {
                edits.push(TextEdit::insert(start, format!("{margin}{INDENT}")));
            }
            start += line.len();
        }
        edits.push(TextEdit::insert(start, margin + "}\n"));
        self.edited(edits)
    }
}
