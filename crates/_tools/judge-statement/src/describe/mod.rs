//! Writes `input.txt` for a page.
//!
//! ```text
//! layouts -> the one that the samples fit -> findings -> draft -> text
//! ```

mod digits;
mod draft;
mod findings;
mod guesses;
mod notable;
mod slips;
mod translation;
mod trial;
mod values;

use crate::layout;
use crate::names::{Names, Value};
use crate::page::{Page, Statement};
use draft::Draft;
use judge_lang::tr;
use judge_notation::Format;
use trial::Trial;

/// Real statements stay far below these.
const MOST_CONSTRAINTS: usize = 100;
const MOST_SECTION_BYTES: usize = 32 << 10;
const MOST_FORMAT_BYTES: usize = 4 << 10;
const MOST_SAMPLE_BYTES: usize = 256 << 10;

/// An `input.txt` that accepts all the samples of its page.
pub struct Description {
    /// The text of the file.
    pub text: String,
    /// That text, parsed.
    pub format: Format,
}

/// Describes the input of a page.
///
/// # Errors
/// Says why no `input.txt` can be written.
pub fn describe(page: &Page) -> Result<Description, String> {
    let bytes = |texts: &[String]| texts.iter().map(String::len).sum::<usize>();
    let is_too_long = |statement: &Statement| {
        statement.constraints.len() > MOST_CONSTRAINTS
            || bytes(&statement.formats) > MOST_FORMAT_BYTES
            || bytes(&statement.constraints)
                + bytes(&statement.input_prose)
                + bytes(&statement.story)
                + bytes(&statement.output_prose)
                > MOST_SECTION_BYTES
    };
    let sample_bytes = page.samples.iter().map(|sample| sample.input.len()).sum::<usize>();
    if page.statements.iter().any(is_too_long) || sample_bytes > MOST_SAMPLE_BYTES {
        return Err(tr!("the statement is too long to read", "問題文が長すぎて読み取れません"));
    }
    if page.samples.is_empty() {
        return Err(tr!("there is no sample to try it on", "確かめるための入力例がありません"));
    }
    let mut reason = None;
    for loosest in [Value::Word, Value::Line] {
        for (at, statement) in page.statements.iter().enumerate() {
            if loosest == Value::Line && !speaks_of_text(statement) {
                continue;
            }
            for layout in layout::readings(statement) {
                let trial = Trial { layout: &layout, samples: &page.samples };
                match values::find(trial, loosest) {
                    Ok(names) => {
                        return constrain(trial, names, statement, page.statements.get(1 - at));
                    }
                    Err(why) => reason = reason.or(Some(why)),
                }
            }
        }
    }
    Err(reason.unwrap_or_else(|| {
        tr!("no format of the input was found", "入力形式が見つかりませんでした")
    }))
}

fn speaks_of_text(statement: &Statement) -> bool {
    let mut prose =
        statement.constraints.iter().chain(&statement.input_prose).chain(&statement.story);
    prose.any(|text| text.contains("文字列") || text.contains("string"))
}

fn constrain(
    trial: Trial,
    by_samples: Names,
    statement: &Statement,
    translation: Option<&Statement>,
) -> Result<Description, String> {
    let mut names = by_samples.clone();
    let mut findings = findings::read(statement, translation, &mut names);
    let names = if trial.accepts(&values::declarations(&names)) { names } else { by_samples };
    findings.extend(values::doubt_about_zeros(trial, &names));
    let mut draft = Draft::new(trial, &names, findings);
    let known = draft.known();
    guesses::fill_gaps(&mut draft, statement, &names, trial.samples);
    draft.make_way_for_generation();
    draft.suggest(notable::words(statement, &names, &known));
    draft.suggest(notable::numbers(statement, &names, &known));
    let text = draft.to_string().trim_end().to_owned() + "\n";
    Ok(Description { format: trial.format(&text)?, text })
}
