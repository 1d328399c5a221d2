//! What the crates of earlier releases do not say in their manifests.
//!
//! This is the only place that reads a solver's text to learn what kind it is.

use itertools::Itertools;

use crate::problem::Problem;
use crate::samples::read_text;

/// What the first release's `make new` wrote, without its comments and spaces.
const FIRST_TEMPLATE: &str = r#"useproconio::input;fnmain(){input!{n:usize}println!("{n}");}"#;

impl Problem {
    /// Whether the Rust solver is still as `make new` wrote it: `main` ends in `todo!()`.
    pub fn is_template(&self) -> bool {
        let code = self.code();
        let ends_in_todo = |(line, next): (&String, &String)| {
            line.trim_start().starts_with("todo!(") && next == "}"
        };
        code.iter().tuple_windows().any(ends_in_todo)
            || code.concat().replace(char::is_whitespace, "") == FIRST_TEMPLATE
    }

    /// The solution's lines, but for comments and blank ones.
    fn code(&self) -> Vec<String> {
        let source = read_text(&self.solution_path()).unwrap_or_default();
        let is_code = |line: &&str| !line.is_empty() && !line.trim_start().starts_with("//");
        source.lines().map(str::trim_end).filter(is_code).map(String::from).collect()
    }
}
