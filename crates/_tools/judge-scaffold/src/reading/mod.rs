//! Writes the start of a solution: code that reads the format, and a place for the rest.
//!
//! ```text
//! Format -> parts -> plan: steps with names and counts -> writer, with one language's spelling -> code
//! ```

mod counts;
mod languages;
mod parts;
mod plan;
mod spelling;
mod steps;
mod writer;

use itertools::Itertools;
use judge_lang::pick;
use judge_notation::Format;

pub use self::languages::Crates;
use self::spelling::{Spelling, fill, filled};

/// Where a user's template wants the reading code. It has a line to itself, or a comment's.
const PLACE: &str = "{{read}}";

/// What a new source file is made from.
#[derive(Clone, Copy)]
pub struct Stub<'a> {
    /// The usual name of its language, such as `cpp`.
    pub language: &'a str,
    /// What it may use, if it is Rust.
    pub crates: Crates,
    /// The user's own template.
    pub template: Option<&'a str>,
    /// The comment at the top of our own template.
    pub heading: &'a [String],
    /// What it is to read.
    pub format: Option<&'a Format>,
}

/// A source file that is ready for a solution to be written in it.
pub struct Starter {
    /// All of the file.
    pub text: String,
    /// Whether it has code that reads the format.
    pub reads_input: bool,
}

impl Stub<'_> {
    /// The file. For a language that the user has added, it is only their template.
    pub fn write(&self) -> Starter {
        let reading = self.format.and_then(|format| self.reading(format));
        let (spelling, read) = reading.clone().or_else(|| self.example()).unzip();
        let read = read.unwrap_or_default();
        let imports = spelling.iter().flat_map(|spelling| spelling.imports);
        let imports = imports.filter(|(sign, _)| reading.is_some() && read.contains(sign));
        let imports = imports.map(|(_, line)| line).join("\n");
        let text = match (self.template, spelling) {
            (None, Some(spelling)) => {
                let solve = pick(
                    "Write the solution here, in place of what follows.",
                    "この下の行を消して、ここに解答を書きます。",
                );
                let heading = commented(
                    spelling.heading.unwrap_or(spelling.comment),
                    self.heading.iter().map(|line| safe(line)),
                );
                paragraphs([&heading, &imports, &fill!(spelling.program, solve, read)]) + "\n"
            }
            (template, _) => placed(template.unwrap_or_default(), &paragraphs([&imports, &read])),
        };
        let has_place = self.template.is_none_or(|template| template.lines().any(is_place));
        Starter { text, reads_input: reading.is_some() && has_place }
    }

    /// `None` for the rare format that cannot be read.
    fn reading(&self, format: &Format) -> Option<(Spelling, String)> {
        let parts = &parts::of(format);
        let spelling = languages::spelling(self.language, self.crates, plan::needs(parts))?;
        let statements = spelling.statements(&plan::steps(parts, &spelling)?);
        Some((spelling, paragraphs([spelling.setup, &statements])))
    }

    /// A comment that shows how a number is read.
    fn example(&self) -> Option<(Spelling, String)> {
        let (spelling, code) = self.reading(&Format::parse("N\n\n1 <= N <= 9").ok()?)?;
        let request = pick("Read the input here, as in:", "ここで入力を読みます。例:");
        let imports = spelling.imports.iter().filter(|(sign, _)| code.contains(sign));
        let code =
            imports.map(|(_, line)| *line).chain(code.lines().filter(|line| !line.is_empty()));
        Some((spelling, commented(spelling.comment, [request].into_iter().chain(code))))
    }
}

/// A line that has [`PLACE`], and beside it nothing but the marks of a comment.
fn is_place(line: &str) -> bool {
    line.trim_matches(|c: char| c.is_whitespace() || "/*#-;%".contains(c)) == PLACE
}

fn placed(template: &str, code: &str) -> String {
    let line = |line: &str| match line.strip_suffix(line.trim_start()) {
        Some(_) if is_place(line) && code.is_empty() => String::new(),
        Some(indent) if is_place(line) => filled(&format!("{indent}{PLACE}\n"), PLACE, code),
        _ => line.to_owned(),
    };
    template.split_inclusive('\n').map(line).collect()
}

fn paragraphs<const N: usize>(texts: [&str; N]) -> String {
    texts.into_iter().filter(|text| !text.is_empty()).join("\n\n")
}

fn commented(mark: &str, lines: impl Iterator<Item = impl AsRef<str>>) -> String {
    lines.map(|line| format!("{mark} {}", line.as_ref()).trim_end().to_owned()).join("\n")
}

/// Text that cannot end its comment or, as `\` can in C++ and Java, go on past it.
fn safe(line: &str) -> String {
    line.replace(|c: char| c == '\\' || c.is_control() || c.is_whitespace() && c != ' ', "?")
}
