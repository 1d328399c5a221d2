//! What is copied along with a sample.

use judge_lang::tr;

/// Finds what was copied along with a sample: its title, and the label of its Copy button.
pub struct Opening {
    starts_with_a_number: bool,
    lines: usize,
    has_title: bool,
    is_over: bool,
}

impl Opening {
    /// Where the input must start with a number, any line of words is a title.
    pub fn new(starts_with_a_number: bool) -> Self {
        Opening { starts_with_a_number, lines: 0, has_title: false, is_over: false }
    }

    /// Whether the input itself has begun.
    pub fn is_over(&self) -> bool {
        self.is_over
    }

    /// A note for the user, if the next line is not part of the input.
    pub fn skips(&mut self, line: &str) -> Option<String> {
        self.lines += 1;
        let line = line.trim();
        if self.is_over || line.is_empty() {
            return None;
        }
        let is_under_title = std::mem::replace(&mut self.has_title, true);
        let (number, start) = (self.lines, line.chars().take(60).collect::<String>());
        let note = if is_under_title {
            (line == "Copy").then(|| {
                tr!(
                    "note: skipped line {number} as a button's label: {start:?}",
                    "注: {number} 行目はボタンのラベルとみなして読み飛ばしました: {start:?}"
                )
            })
        } else {
            (is_sample_title(line) || (self.starts_with_a_number && is_words(line))).then(|| {
                tr!(
                    "note: skipped line {number} as a title: {start:?}",
                    "注: {number} 行目は見出しとみなして読み飛ばしました: {start:?}"
                )
            })
        };
        self.is_over = note.is_none();
        note
    }
}

fn is_sample_title(line: &str) -> bool {
    let rest = ["入力例", "Sample Input"].iter().find_map(|title| line.strip_prefix(title));
    rest.is_some_and(|rest| rest.trim_end_matches("Copy").trim().chars().all(char::is_numeric))
}

/// `-1 5`, `1e5 3`, `x 3` and `A..B` are faults to report, and no titles.
fn is_words(line: &str) -> bool {
    let is_number =
        line.trim_start_matches(['-', '+', '.']).starts_with(|c: char| c.is_ascii_digit());
    let has_word = line.split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 1);
    has_word && !is_number
}
