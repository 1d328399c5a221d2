//! What is copied along with a sample.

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
        let what = if self.has_title {
            (line == "Copy").then_some("a button's label")
        } else {
            let is_title = is_sample_title(line) || (self.starts_with_a_number && is_words(line));
            is_title.then_some("a title")
        };
        (self.has_title, self.is_over) = (true, what.is_none());
        let start: String = line.chars().take(60).collect();
        Some(format!("note: skipped line {} as {}: {start:?}", self.lines, what?))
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
