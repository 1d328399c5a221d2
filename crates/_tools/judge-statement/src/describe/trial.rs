//! Tries lines of `input.txt` on the samples.

use crate::layout::Layout;
use crate::names::{Names, Value, Variable};
use crate::page::Sample;
use crate::pattern::pattern;
use judge_format::Format;

const MOST_PLACES: u32 = 18;

pub(super) struct Trial<'a> {
    pub layout: &'a str,
    pub samples: &'a [Sample],
}

impl Trial<'_> {
    /// The format with these constraints, if it accepts every sample.
    pub fn format(&self, lines: &[String]) -> Result<Format, String> {
        let text = format!("{}\n{}\n", self.layout, lines.join("\n"));
        let format = Format::parse(&text)
            .map_err(|error| format!("its format has a shape that input.txt lacks ({error})"))?;
        for (number, sample) in (1..).zip(self.samples) {
            format
                .check(&sample.input)
                .map_err(|error| format!("sample {number} does not fit its format ({error})"))?;
        }
        Ok(format)
    }

    pub fn accepts(&self, lines: &[String]) -> bool {
        self.format(lines).is_ok()
    }
}

/// Finds from the samples which variables are integers, decimals, letters and words. Any line
/// would pass as a line of text, so that is tried only if the statement `has_text`.
pub(super) fn find_values(
    layout: &mut Layout,
    samples: &[Sample],
    has_text: bool,
) -> Result<(), String> {
    let trial = Trial { layout: &layout.text, samples };
    let names = &mut layout.names;
    let subscripts: Vec<_> =
        pattern!(r"_(\{[^ ]*\}|\w+)").find_iter(&layout.text).map(|it| it.as_str()).collect();
    let in_subscripts: Vec<_> = subscripts
        .iter()
        .flat_map(|it| it.split(|c: char| !c.is_ascii_alphanumeric() && c != '\''))
        .collect();
    let is_count =
        |it: &Variable| in_subscripts.contains(&it.name.split('_').next().unwrap_or_default());
    let open: Vec<_> =
        (0..names.0.len()).filter(|&at| !is_count(&names.0[at]) && !names.0[at].glued).collect();
    names.0.iter_mut().filter(|it| it.glued).for_each(|it| it.value = Value::Word);
    if trial.accepts(&[]) {
        return Ok(());
    }
    open.iter().for_each(|&at| names.0[at].value = Value::Word);
    if let Err(reason) = trial.format(&declarations(names)) {
        for &at in open.iter().filter(|_| has_text) {
            names.0[at].value = if names.0[at].alone { Value::Line } else { Value::Word };
        }
        trial.format(&declarations(names)).map_err(|_| reason)?;
    }
    for at in open {
        let mut fits = |value| {
            names.0[at].value = value;
            trial.accepts(&declarations(names))
        };
        let value = match () {
            () if fits(Value::Integer) => Value::Integer,
            () if fits(Value::Decimal(MOST_PLACES)) => {
                (1..=MOST_PLACES).map(Value::Decimal).find(|&it| fits(it)).unwrap_or(Value::Word)
            }
            () if fits(Value::Word) => Value::Word,
            () => Value::Line,
        };
        names.0[at].value = value;
        let one_letter =
            [declarations(names), vec![format!("|{}| = 1", names.every(&names.0[at]))]].concat();
        if value == Value::Word && trial.accepts(&one_letter) {
            names.0[at].value = Value::Letter;
        }
    }
    Ok(())
}

/// The lines that say which variables are not integers.
pub(super) fn declarations(names: &Names) -> Vec<String> {
    let line = |variable: &Variable| match variable.value {
        Value::Integer => None,
        Value::Line => Some(format!("{} is a line", names.every(variable))),
        Value::Decimal(places) => {
            Some(format!("{} is a decimal with at most {places} places", names.every(variable)))
        }
        Value::Letter | Value::Word => Some(format!("{} is a word", names.every(variable))),
    };
    names.0.iter().filter_map(line).collect()
}
