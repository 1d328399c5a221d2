//! Writes `input.txt` for a page.
//!
//! ```text
//! layouts -> the one that the samples fit -> findings -> those that the samples obey -> text
//! ```

mod accepted;
mod digits;
mod finding;
mod prose;
mod sections;
mod trial;
mod values;

use crate::context::RuleLog;
use crate::layout;
use crate::names::{Datatype, NameTable};
use crate::page::{Page, Statement};
use accepted::Accepted;
use judge_lang::tr;
use judge_notation::Format;
use judge_problem::Site;
use trial::SampleTrial;

/// Real statements stay far below these.
const MOST_CONSTRAINTS: usize = 100;
const MOST_SECTION_BYTES: usize = 32 << 10;
const MOST_FORMAT_BYTES: usize = 4 << 10;
const MOST_SAMPLE_BYTES: usize = 256 << 10;

/// An `input.txt` that accepts all the samples of its page.
pub struct Description {
    /// The text of the file.
    pub text: String,
    /// What that text says.
    pub format: Format,
    /// The names of the rules that read a part of the page.
    pub rules: Vec<&'static str>,
}

/// Describes the input of a page.
///
/// # Errors
/// Says why no `input.txt` can be written.
pub fn describe(page: &Page) -> Result<Description, String> {
    describe_without(page, None)
}

/// What [`describe`] would give if it lacked one of [`rule_names`](crate::rule_names).
///
/// # Errors
/// As for [`describe`].
pub fn describe_without(page: &Page, rule: Option<&str>) -> Result<Description, String> {
    let bytes = |texts: &[String]| texts.iter().map(String::len).sum::<usize>();
    let is_too_long = |statement: &Statement| {
        statement.constraints.len() > MOST_CONSTRAINTS
            || bytes(&statement.formats) > MOST_FORMAT_BYTES
            || statement.prose().map(String::len).sum::<usize>() > MOST_SECTION_BYTES
    };
    let sample_bytes = page.samples.iter().map(|sample| sample.input.len()).sum::<usize>();
    if page.statements.iter().any(is_too_long) || sample_bytes > MOST_SAMPLE_BYTES {
        return Err(tr!("the statement is too long to read", "問題文が長すぎて読み取れません"));
    }
    if page.samples.is_empty() {
        return Err(tr!("there is no sample to try it on", "確かめるための入力例がありません"));
    }
    let mut reason = None;
    for loosest in [Datatype::Word, Datatype::Line] {
        for (at, statement) in page.statements.iter().enumerate() {
            if loosest == Datatype::Line && !speaks_of_text(statement) {
                continue;
            }
            for layout in layout::readings(statement) {
                let trial = SampleTrial { layout: &layout, samples: &page.samples };
                match values::find(trial, loosest) {
                    Ok(names) => {
                        let site = page.site.unwrap_or(Site::Other);
                        let other = page.statements.get(usize::from(at == 0));
                        return constrain(trial, names, (statement, other), site, rule);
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
    trial: SampleTrial,
    by_samples: NameTable,
    (statement, translation): (&Statement, Option<&Statement>),
    site: Site,
    left_out: Option<&str>,
) -> Result<Description, String> {
    let log = RuleLog { left_out, ..RuleLog::default() };
    let mut names = by_samples.clone();
    let findings = sections::read(statement, translation, site.facts(), &mut names, &log);
    let names = if trial.accepts(&values::declarations(&names)) { names } else { by_samples };
    let mut accepted = Accepted::new(trial, &names, findings);
    accepted.fill_gaps();
    let lines = accepted.lines();
    let format = trial.with(&lines)?;
    let text = judge_notation::print(&[trial.layout.lines(), lines].concat());
    let text = text.trim_end().to_owned() + "\n";
    Ok(Description { text, format, rules: log.used.take().into_iter().collect() })
}
