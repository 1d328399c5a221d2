//! What must hold for any text at all. Above all, nothing panics.
//!
//! The tests and the fuzz targets call these. Each panics if its property does not hold.

use crate::{Page, Task, describe, solver};
use judge_notation::{Format, Reading};
use judge_runner::Language;

/// The text as a page, and as a request to the listener.
pub fn page(text: &str) {
    for name in Task::read(text.as_bytes()).iter().flat_map(Task::names) {
        assert!(name.len() <= judge_runner::new::MAX_NAME_LENGTH, "{name}");
        assert!(name.chars().all(|c| c.is_ascii_alphanumeric() || c == '-'), "{name}");
    }
    Page::read_all(text).iter().for_each(task);
}

fn task(page: &Page) {
    let Ok(description) = describe(page) else { return };
    let format = Format::parse(&description.text).expect("input.txt parses");
    for sample in &page.samples {
        format.check(&sample.input).expect("input.txt accepts every sample");
    }
    judge_lang::speak(judge_lang::Language::English);
    for source in Language::ALL.iter().flat_map(|&language| solver(&format, language, "demo")) {
        assert!(source.is_ascii() && !source.contains("/*"), "{source}");
    }
}

/// The text as an `input.txt`, then a line `===`, then an input.
pub fn notation(text: &str) {
    let (notation, input) = text.split_once("\n===\n").unwrap_or((text, ""));
    let Ok(format) = Format::parse(notation) else { return };
    for language in Language::ALL {
        solver(&format, language, "demo");
    }
    let tidied = format.tidy(input.lines(), Reading::default());
    assert!(tidied.is_ok() || format.check(input).is_err(), "a legal input can be tidied");
    for legal in tidied.into_iter().chain(format.generate(1, 3)) {
        format.check(&legal).expect("what is tidied or generated is legal");
    }
}
