//! The solver that is written for a format.

use super::page_text;
use judge_notation::Format;
use judge_runner::Language;
use judge_scaffold::solver;
use judge_statement::{Page, describe};
use std::process::Command;
use test_kit::Run;

fn for_page(name: &str) -> String {
    solver(&describe(&Page::read(&page_text(name))).unwrap().format, Language::Rust, "demo")
        .unwrap()
}

#[test]
fn names_are_the_statements_but_legal() {
    let source = for_page("queries.txt");
    for field in ["n: usize,", "type_: Chars,", "n2: usize,", "l_prime: usize,", "a: [[usize]; n],"]
    {
        assert!(source.contains(field), "{field} in {source}");
    }
    assert!(source.contains("1 => {\n                input! { x: i64, c: Chars }"), "{source}");
}

#[test]
fn a_line_of_text_keeps_its_spaces() {
    let source = for_page("text.txt");
    assert!(source.contains("let s: Vec<String> = lines.by_ref().take(n).collect();"), "{source}");
}

#[test]
fn types_hold_the_bounds() {
    let format = "a b c d e\n\n0 <= a <= 10^9\n0 <= b <= 10^19\n-1 <= c <= 5\n0 <= d <= 10^30\n\
                  e is a decimal with at most 2 places";
    let source = solver(&Format::parse(format).unwrap(), Language::Rust, "x\n}").unwrap();
    assert!(source.contains("input! { a: usize, b: u64, c: i64, d: i128, e: f64 }"), "{source}");
    assert!(source.starts_with("//! x?}\n"));
}

#[test]
fn solvers_are_as_rustfmt_would_write_them() {
    for name in ["served.html", "paiza.txt", "queries.txt", "triangle.txt", "text.txt"] {
        let mut rustfmt = Command::new("rustfmt");
        assert_eq!(
            Run::of(rustfmt.arg("--edition=2024"), for_page(name)).success(),
            for_page(name)
        );
    }
}
