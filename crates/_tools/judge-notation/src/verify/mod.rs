//! Checks the constraints as an input is read, and says which value breaks which.

mod blame;
mod sets;

use judge_lang::{pick, tr};

use self::blame::{breaks, broken, shown};
pub use self::sets::tuple_key;
use self::sets::{apart, joined, tallied};
use crate::brackets::is_balanced;
use crate::data::Data;
use crate::error::{Error, Result, quoted};
use crate::expr::{Letters, VarId};
use crate::facts::stated_bound;
use crate::model::{LoopId, When, Word};

/// The element of `var` that was just read.
pub fn element(data: &Data, var: VarId) -> Result<()> {
    let (model, at) = (data.model, data.len(var) - 1);
    let (facts, column) = (&model.vars[var].facts, &data.columns[var]);
    let mut measure = column.numbers[at];
    if let Some(word) = model.vars[var].word() {
        characters(data, var, at, word)?;
        measure = column.word_span(at).len() as i128;
    }
    if !facts.stated.contains(measure) {
        for rule in model.rules.iter().filter(|rule| rule.when != When::Never) {
            if stated_bound(&rule.holds)
                .is_some_and(|bound| bound.0 == var && !bound.1.contains(measure))
            {
                let letters = rule.holds.anchors().first().and_then(|anchor| data.bind(anchor));
                return Err(broken(data, rule, &letters.unwrap_or_default(), 0));
            }
        }
    }
    for watch in &facts.watches {
        let rule = &model.rules[watch.rule];
        if rule.when == When::ValueIsRead
            && !watch.is_early
            && let Some(letters) = data.bind(&watch.at)
            && data.eval(&rule.holds, &letters) == Some(0)
        {
            return Err(broken(data, rule, &letters, 0));
        }
    }
    Ok(())
}

fn characters(data: &Data, var: VarId, at: usize, word: &Word) -> Result<()> {
    let (text, line) = (data.columns[var].word(at), data.columns[var].lines[at]);
    let quote = |rule: Option<usize>| {
        rule.map_or(
            pick(
                "the rule that a word is visible ASCII",
                "「文字列は ASCII の表示できる文字からなる」という規則",
            )
            .into(),
            |rule| data.model.quote(rule),
        )
    };
    if !word.choices.is_empty() && !word.choices.iter().any(|choice| choice.as_bytes() == text) {
        return Err(breaks(line as usize, &[shown(data, var, at)], &quote(word.line)));
    }
    let mut allowed = [false; 256];
    word.alphabet.iter().for_each(|&character| allowed[usize::from(character)] = true);
    allowed[usize::from(b' ')] = word.spaced && text.trim_ascii().len() == text.len();
    let stray = text.iter().position(|&character| !allowed[usize::from(character)]);
    let repeated = || word.unique.and((0..text.len()).find(|&at| text[..at].contains(&text[at])));
    let Some(column) = stray.or_else(repeated) else {
        let unmatched = word.patterns.iter().find(|pattern| !pattern.matches(text));
        let rule =
            unmatched.map(|pattern| pattern.line).or(word.balanced.filter(|_| !is_balanced(text)));
        return rule.map_or(Ok(()), |rule| {
            Err(breaks(line as usize, &[shown(data, var, at)], &quote(Some(rule))))
        });
    };
    let rule = quote(if stray.is_some() { word.line } else { word.unique });
    let (character, name) = (quoted(&text[column..=column]), data.label(var, at));
    let message = tr!(
        "line {line}, column {}: {character} in {name} breaks {rule}",
        "{line} 行目の {} 文字目: {name} の {character} が {rule} を満たしていません",
        column + 1
    );
    Err(Error::new(message).out_of_bounds())
}

/// What can be checked once a round of `id` is over, on `line` of the input.
pub fn round(data: &Data, id: LoopId, line: usize) -> Result<()> {
    let model = data.model;
    for distinct in model.distincts.iter().filter(|distinct| distinct.over == id) {
        apart(data, distinct)?;
    }

    for rule in model.rules.iter().filter(|rule| rule.when == When::RoundEnds(id)) {
        let mut failing = Letters::default();
        let holds = data.each_binding(&rule.holds, &mut |letters| {
            failing = *letters;
            data.eval(&rule.holds, letters) != Some(0)
        });
        if !holds {
            return Err(broken(data, rule, &failing, line));
        }
    }
    for tally in model.tallies.iter().filter(|tally| tally.over == id) {
        tallied(data, tally, line)?;
    }
    model
        .graphs
        .iter()
        .filter(|graph| graph.over == id)
        .try_for_each(|graph| joined(data, graph, line))
}
