//! Seeded damage to the test pages. `fuzz/` does the same for longer, with cargo fuzz.

use crate::{input_txt, page_text, properties};
use judge_statement::Page;

#[test]
fn damaged_pages_never_panic_or_break_out() {
    let pages = [
        "served.html",
        "saved.html",
        "paiza.txt",
        "queries.txt",
        "triangle.txt",
        "two-tasks.html",
        "plain-headings.html",
    ]
    .map(page_text);
    let pieces = [
        "_", "{", "}", "(", ")", "`", "\"", "\\", "\n", " ", "...", ",", "^", "<=", "は",
        "\u{200b}", "0", "|",
    ];
    let mut random = fastrand::Rng::with_seed(13);
    for _ in 0..400 {
        let mut text: Vec<char> = random.choice(&pages).unwrap().chars().collect();
        for _ in 0..random.usize(1..5) {
            let at = random.usize(..text.len() - 3);
            text.splice(at..at + random.usize(..3), random.choice(pieces).unwrap().chars());
        }
        properties::page(&String::from_iter(text));
    }
}

#[test]
fn legal_and_generated_inputs_survive_tidying() {
    for page in ["served.html", "paiza.txt", "queries.txt", "text.txt"].map(page_text) {
        let sample = Page::read(&page).samples.swap_remove(0).input;
        properties::notation(&format!("{}===\n{sample}", input_txt(&page)));
    }
}
