//! Writes the start of a solution: code that reads the format, and a place for the rest.
//!
//! ```text
//! Format -> plan: steps with names and counts -> Rust, Python or C++
//! ```

mod code;
mod counts;
mod cpp;
mod names;
mod plan;
mod python;
mod rust;
mod steps;

use judge_lang::pick;
use judge_notation::Format;
use judge_runner::Language;

/// A program that reads the input, and then fails as not written yet. `title` heads its editorial.
///
/// Gives `None` for the rare format that it cannot read in this language.
pub fn solver(format: &Format, language: Language, title: &str) -> Option<String> {
    let (steps, editorial) = (plan::steps(&format.parts(), language)?, editorial(title));
    match language {
        Language::Rust => rust::program(&editorial, &steps),
        Language::Python => Some(python::program(&editorial, &steps)),
        Language::Cpp => Some(cpp::program(&editorial, &steps)),
    }
}

/// The same with no code to read the input. `None` for Rust, which has the crate's own template.
pub fn plain_solver(language: Language, title: &str) -> Option<String> {
    match language {
        Language::Rust => None,
        Language::Python => Some(python::program(&editorial(title), &[])),
        Language::Cpp => Some(cpp::program(&editorial(title), &[])),
    }
}

/// The lines of the opening comment. The title cannot break out of it.
fn editorial(title: &str) -> [String; 3] {
    let is_safe = |c: char| c == ' ' || c.is_ascii_graphic() && !matches!(c, '"' | '\\');
    let request = pick(
        "Give the idea here, and why it is right.",
        "ここに解法と、それが正しい理由を書きます。",
    );
    [title.replace(|c| !is_safe(c), "?"), String::new(), request.to_owned()]
}
