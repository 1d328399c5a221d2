//! How near an input is to a sample. The nearer, the likelier it is to keep the `?` lines.

use judge_notation::Format;
use judge_notation::data::Data;

use crate::write;

/// In bytes. Each step back from a longer input costs too much.
const SHORT: usize = 1000;

/// How an input differs from a sample that has the same lengths and the same order of queries.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Likeness {
    /// For each value that differs, the input with the sample's value put back, if that is legal.
    pub steps_back: Vec<Option<String>>,
    /// Whether the input keeps the `?` lines for sure, as they name only values that are the sample's.
    pub is_legal: bool,
}

/// For the nearest of the short samples that have the input's shape.
pub fn likeness(format: &Format, samples: &[String], input: &str) -> Option<Likeness> {
    let data = format.read(Some(input).filter(|input| input.len() <= SHORT)?).ok()?;
    let vars = &data.model.vars;
    let likeness = |sample: Data| {
        let mut runs = data.runs.iter().zip(&sample.runs);
        runs.all(|(a, b)| a.starts == b.starts && a.rounds == b.rounds).then_some(())?;
        let (mut steps_back, mut changed) = (Vec::new(), Vec::new());
        for (var, column) in sample.columns.iter().enumerate() {
            let is_word = vars[var].word().is_some();
            (!is_word || column.numbers == data.columns[var].numbers).then_some(())?;
            for at in (0..data.len(var)).filter(|&at| data.value(var, at) != sample.value(var, at))
            {
                let mut back = data.clone();
                back.columns[var].numbers[at] = column.numbers[at];
                if is_word {
                    back.columns[var].bytes[column.word_span(at)].copy_from_slice(column.word(at));
                }
                steps_back.push(Some(write::text(&back)).filter(|text| format.check(text).is_ok()));
                changed.push(&vars[var].name);
            }
        }
        // A sentence may be about any value, but a formula is only about those that it names.
        let lines = format.unenforced().join(" ");
        let is_kept = |word: &str| {
            let is_name = vars.iter().any(|var| var.name == word) || ["", "i", "j"].contains(&word);
            is_name && changed.iter().all(|name| *name != word)
        };
        let is_legal = changed.is_empty() || lines.split(|c: char| !c.is_alphabetic()).all(is_kept);
        Some(Likeness { steps_back, is_legal })
    };
    let all = samples.iter().filter(|sample| sample.len() <= SHORT).flat_map(|it| format.read(it));
    all.filter_map(likeness).min_by_key(|one| (!one.is_legal, one.steps_back.len()))
}
