//! Indented lines of source code, and what the three languages write alike.

use judge_lang::{pick, tr};

#[derive(Default)]
pub(super) struct Code {
    pub text: String,
    pub depth: usize,
}

impl Code {
    pub fn line(&mut self, text: &str) {
        let line = "    ".repeat(self.depth) + text;
        self.text.extend([line.trim_end(), "\n"]);
    }

    /// Writes a line, and indents those after it.
    pub fn open(&mut self, text: &str) {
        self.line(text);
        self.depth += 1;
    }

    /// Ends the indent, and writes a line.
    pub fn close(&mut self, text: &str) {
        self.depth -= 1;
        self.line(text);
    }
}

/// One item as it is, or several in brackets.
pub(super) fn tuple(items: &[impl AsRef<str>]) -> String {
    let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    if let [one] = items[..] { one.to_owned() } else { format!("({})", items.join(", ")) }
}

/// The comment where a test case or a query has been read.
pub(super) fn handle_here(block: &str) -> String {
    tr!("Handle this {block}.", "ここで、この {block} を処理します。")
}

/// The comment that stands for the reading of a format that is not known.
pub(super) fn read_here(example: &str) -> String {
    tr!("Read the input here, as in: {example}", "ここで入力を読みます。例: {example}")
}

/// The comment above the lines that make an unfinished program fail.
pub(super) fn solve_here() -> &'static str {
    pick(
        "Write the solution here, in place of what follows.",
        "この下の行を消して、ここに解答を書きます。",
    )
}
