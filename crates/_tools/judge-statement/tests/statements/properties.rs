//! What must hold for any text at all. Above all, nothing panics.
//!
//! The tests and the fuzz targets call these. Each panics if its property does not hold.

use judge_notation::{Format, Reading};
use judge_statement::{CompanionTask, Description, Page, describe};

/// The text as a page, and as a request to the listener.
pub fn page(text: &str) {
    for name in CompanionTask::read(text.as_bytes()).iter().flat_map(CompanionTask::names) {
        assert!(name.len() <= judge_problem::MAX_NAME_LENGTH, "{name}");
        assert!(name.chars().all(|c| c.is_ascii_alphanumeric() || c == '-'), "{name}");
    }
    Page::read_all(text).iter().for_each(task);
}

/// The reader tries only trees on the samples. The text that it prints must say the same.
fn task(page: &Page) {
    let Ok(Description { text, format, .. }) = describe(page) else { return };
    let stored = Format::parse(&text).unwrap_or_else(|error| panic!("{error}\n{text}"));
    for sample in &page.samples {
        stored.check(&sample.input).unwrap_or_else(|error| panic!("{error}\n{text}"));
    }
    assert_eq!(stored.unenforced(), format.unenforced(), "a quotation keeps to its line");
    let input = |format| judge_inputs::generate(format, 1, 3).ok();
    assert_eq!(input(&stored), input(&format), "{text}");
}

/// The text as an `input.txt`, then a line `===`, then an input.
pub fn notation(text: &str) {
    let (notation, input) = text.split_once("\n===\n").unwrap_or((text, ""));
    let Ok(format) = Format::parse(notation) else { return };
    let tidied = format.tidy(input.lines(), Reading::default());
    let tokens = |text: &str| text.split_whitespace().collect::<String>().to_lowercase();
    if format.check(input).is_ok() {
        assert_eq!(tidied.ok().as_deref().map(tokens), Some(tokens(input)), "tidying keeps values");
    }
    // The generator, the strict reader and the forgiving one each walk the format by themselves.
    if let Ok(generated) = judge_inputs::generate(&format, 1, 3) {
        let again = format.tidy(generated.lines(), Reading::default());
        assert_eq!(again.ok(), Some(generated), "a generated input is tidy already");
    }
}
