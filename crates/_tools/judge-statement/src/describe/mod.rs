//! Writes `input.txt` for a page. A line goes in only if every sample obeys it.

mod digits;
mod findings;
mod trial;

use crate::layout::{self, Layout};
use crate::names::Value;
use crate::page::{DOUBT, Page, Statement};
use judge_format::Format;
use trial::{Trial, declarations, find_values};

/// Real statements stay far below these.
const MOST_CONSTRAINTS: usize = 100;
const MOST_SECTION_BYTES: usize = 32 << 10;
const MOST_FORMAT_BYTES: usize = 4 << 10;
const MOST_SAMPLE_BYTES: usize = 256 << 10;
const MOST_QUOTED_CHARACTERS: usize = 300;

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
    let is_too_long = |it: &Statement| {
        it.constraints.len() > MOST_CONSTRAINTS
            || bytes(&it.formats) > MOST_FORMAT_BYTES
            || bytes(&it.constraints) + bytes(&it.input_prose) + bytes(&it.story)
                > MOST_SECTION_BYTES
    };
    let sample_bytes = page.samples.iter().map(|sample| sample.input.len()).sum::<usize>();
    if page.statements.iter().any(is_too_long) || sample_bytes > MOST_SAMPLE_BYTES {
        return Err("the statement is too long to read".to_owned());
    }
    if page.samples.is_empty() {
        return Err("there is no sample to try it on".to_owned());
    }
    let mut reason = None;
    for with_lines in [false, true] {
        for (at, statement) in page.statements.iter().enumerate() {
            let mut prose =
                statement.constraints.iter().chain(&statement.input_prose).chain(&statement.story);
            let has_text =
                with_lines && prose.any(|text| text.contains("文字列") || text.contains("string"));
            for mut layout in layout::readings(statement) {
                match find_values(&mut layout, &page.samples, has_text) {
                    Ok(()) => return constrain(page, at, layout),
                    Err(why) => reason = reason.or(Some(why)),
                }
            }
        }
    }
    Err(reason.unwrap_or_else(|| "no format of the input was found".to_owned()))
}

fn constrain(page: &Page, language: usize, mut layout: Layout) -> Result<Description, String> {
    let trial = Trial { layout: &layout.text, samples: &page.samples };
    let by_samples = layout.names.clone();
    let findings = findings::read(
        &page.statements[language],
        page.statements.get(1 - language),
        &mut layout.names,
    );
    let names =
        if trial.accepts(&declarations(&layout.names)) { &layout.names } else { &by_samples };

    let mut kinds = declarations(names);
    // Where the statement gives the places of a decimal, the samples' guess makes way.
    let stated = findings::lines(&findings);
    for variable in names.0.iter().filter(|it| matches!(it.value, Value::Decimal(_))) {
        let is_decimal = |line: &&String| findings::is_about(line, variable, &[" is a decimal"]);
        let others = kinds.iter().filter(|line| !is_decimal(line));
        let restated: Vec<_> = others.chain(stated.iter().find(is_decimal)).cloned().collect();
        if trial.accepts(&restated) {
            kinds = restated;
        }
    }
    let with = |lines: &[String], more: &[String]| {
        let mut all = lines.to_vec();
        more.iter().for_each(|line| all.extend((!all.contains(line)).then(|| line.clone())));
        all
    };
    let all_fit = trial.accepts(&with(&kinds, &stated));
    let (mut lines, mut unread) = (Vec::new(), Vec::new());
    for finding in &findings {
        let longer = finding.lines.as_ref().map(|more| with(&lines, more));
        match longer.filter(|longer| all_fit || trial.accepts(&with(&kinds, longer))) {
            Some(longer) if !finding.partly => lines = longer,
            longer => {
                lines = longer.unwrap_or(lines);
                unread = with(&unread, &[quoted(&finding.sentence)]);
            }
        }
    }

    // "S is a word" is needless beside "S consists of a-z".
    let mut lines = with(&lines, &kinds);
    for variable in &names.0 {
        if variable.glued
            || lines.iter().any(|line| {
                !line.contains(" if ")
                    && findings::is_about(
                        line,
                        variable,
                        &[" consists of ", " in {'", " is a line"],
                    )
            })
        {
            lines.retain(|line| !findings::is_about(line, variable, &[" is a word"]));
        }
    }
    lines.extend(unread);
    let format = trial.format(&lines)?;
    let text = format!("{}\n{}\n", layout.text, lines.join("\n"));
    Ok(Description { text: text.trim_end().to_owned() + "\n", format })
}

/// A `?` line. The page's text cannot break out of it.
fn quoted(sentence: &str) -> String {
    let is_visible = |c: &char| {
        !c.is_control() && !matches!(*c, DOUBT | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let mut visible = sentence.chars().filter(is_visible);
    let shown: String = visible.by_ref().take(MOST_QUOTED_CHARACTERS).collect();
    format!(
        "? {}{}",
        shown.trim(),
        if visible.next().is_some() { " [cut: too long to read]" } else { "" }
    )
}
