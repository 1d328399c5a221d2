//! Tests on small pages that were written for this project.

mod constraints;
mod fuzzing;
mod judging;
mod properties;
mod reading;
mod tasks;

use judge_statement::{Page, describe};

const PAGES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/statements/pages");

fn page_text(name: &str) -> String {
    std::fs::read_to_string(format!("{PAGES}/{name}")).unwrap()
}

fn input_txt(page: &str) -> String {
    describe(&Page::read(page)).unwrap().text
}

/// An HTML page with a format, a list of constraints and one sample.
fn html(format: &str, constraints: &[&str], sample: &str) -> String {
    let items = constraints.iter().map(|item| format!("<li>{}</li>", item.replace('<', "&lt;")));
    format!(
        "<h3>制約</h3><ul>{}</ul><h3>入力</h3><pre>{format}</pre>\
         <h3>入力例 1</h3><pre>{sample}</pre><h3>出力例 1</h3><pre>0</pre>",
        items.collect::<String>()
    )
}
