//! Rust text that remembers where each byte came from, so that an error can name the user's line.

use std::ops::Range;
use std::sync::Arc;

use itertools::Itertools;

use crate::tokens::Tokens;

#[derive(Default)]
pub struct Origin {
    /// `path:line`
    pub place: String,
    /// The crate, as an index into the list of them.
    pub owner: usize,
    /// Whether it is in the solver's first file, which stays as it was written.
    pub is_solver: bool,
}

#[derive(Clone, Default)]
pub struct Source {
    pub text: String,
    pub origins: Vec<Arc<Origin>>,
}

pub type Edit = (Range<usize>, String);

pub fn insert(at: usize, text: impl Into<String>) -> Edit {
    (at..at, text.into())
}

impl Source {
    /// As the compiler does, this passes over a BOM and a `#!` line, and reads CRLF as LF.
    pub fn new(text: &str, path: &str, owner: usize, is_solver: bool) -> Self {
        let mut source = Source::default();
        let lines = text.trim_start_matches('\u{feff}').lines().zip(1..);
        for (line, number) in lines.skip_while(|(line, _)| line.starts_with("#!/")) {
            let place = format!("{path}:{number}");
            source.push(&format!("{line}\n"), Arc::new(Origin { place, owner, is_solver }));
        }
        source
    }

    pub fn origin(&self, byte: usize) -> Arc<Origin> {
        self.origins.get(byte).or(self.origins.last()).cloned().unwrap_or_default()
    }

    pub fn tokens(&self) -> Tokens {
        Tokens::of(&self.text)
    }

    pub fn push(&mut self, text: &str, origin: Arc<Origin>) {
        self.text.push_str(text);
        self.origins.resize(self.text.len(), origin);
    }

    pub fn splice(&mut self, range: Range<usize>, other: Source) {
        self.text.replace_range(range.clone(), &other.text);
        self.origins.splice(range, other.origins);
    }

    /// Where edits overlap, the first one wins. Says whether there were any.
    pub fn edit(&mut self, edits: impl IntoIterator<Item = Edit>) -> bool {
        let (old, mut done) = (std::mem::take(self), 0);
        let edits = edits.into_iter().unique().sorted_by_key(|it| (it.0.start, it.0.end));
        for (range, text) in edits.chain([insert(old.text.len(), "")]) {
            if range.start >= done {
                self.text.push_str(&old.text[done..range.start]);
                self.origins.extend_from_slice(&old.origins[done..range.start]);
                self.push(&text, old.origin(range.start));
                done = range.end;
            }
        }
        self.text != old.text
    }

    /// Removes each range, with the lines that it leaves empty.
    pub fn cut(&mut self, ranges: impl IntoIterator<Item = Range<usize>>) {
        let joined = ranges.into_iter().sorted_by_key(|it| it.start).coalesce(|a, b| {
            let touches = self.text[a.end.min(b.start)..b.start].trim().is_empty();
            if touches { Ok(a.start..a.end.max(b.end)) } else { Err((a, b)) }
        });
        self.edit(joined.map(|range| (self.widen(range), String::new())).collect_vec());
    }

    fn widen(&self, range: Range<usize>) -> Range<usize> {
        let mut before = self.text[..range.start].trim_end_matches([' ', '\t']);
        let (rest, mut after) = self.text[range.end..].split_once('\n').unwrap_or_default();
        let starts_a_line = before.is_empty() || before.ends_with('\n');
        if !starts_a_line || !(rest.trim().is_empty() || rest.trim().starts_with("//")) {
            let is_last = before.ends_with(',') && rest.starts_with('}');
            let start = if is_last { before.len() - 1 } else { range.start };
            return start..range.end + rest.len() - rest.trim_start().len();
        }
        // A library's item takes the comments above it along.
        let goes = |it: &&str| it.trim().starts_with("// ") && !self.origin(range.start).is_solver;
        let comments = before.split_inclusive('\n').rev().take_while(goes).map(str::len);
        before = &before[..before.len() - comments.sum::<usize>()];
        if after.is_empty() || after.trim_start().starts_with('}') {
            before = &before[..before.len() - usize::from(before.ends_with("\n\n"))];
        } else if before.is_empty() || before.ends_with("\n\n") || before.ends_with("{\n") {
            after = after.trim_start_matches('\n');
        }
        before.len()..self.text.len() - after.len()
    }

    /// `head { text }`, indented for a place that is `depth` deep. Strings are left as they are.
    pub fn in_braces(mut self, head: &str, depth: usize) -> Source {
        let (tokens, margin) = (self.tokens(), "    ".repeat(depth));
        let (mut edits, mut start) = (vec![insert(0, format!("{head} {{\n"))], 0);
        for line in self.text.split_inclusive('\n') {
            let token = &tokens[tokens.at(start)].range;
            let is_code = line != "\n" && !(token.start < start && start < token.end);
            edits.extend(is_code.then(|| insert(start, format!("{margin}    "))));
            start += line.len();
        }
        self.edit(edits.into_iter().chain([insert(start, margin + "}\n")]));
        self
    }
}
