//! Finds from the samples which variables are integers, decimals, letters and words.

use super::trial::Trial;
use crate::constraint::Finding;
use crate::names::{Company, Names, Value, Variable};
use crate::notation::{Claim, Places, Property, Term};
use judge_lang::tr;

const MOST_PLACES: u32 = 18;
/// As in `07/04`.
const PADDED: Value = Value::Padded(2);

/// The names with their kinds of value. Any line would pass as [`Value::Line`], so the caller says
/// what the `loosest` kind may be.
pub(super) fn find(trial: Trial, loosest: Value) -> Result<Names, String> {
    let mut names = trial.layout.names.clone();
    let counts = trial.layout.counts();
    let is_open = |variable: &&Variable| !counts.contains(&&variable.name) && !variable.glued;
    let open: Vec<_> = names.iter().filter(is_open).map(|variable| variable.name.id).collect();
    names.variables.iter_mut().filter(|row| row.glued).for_each(|row| row.value = Value::Word);
    if trial.accepts(&[]) {
        return Ok(names);
    }

    // Start from kinds that surely fit, and then narrow one variable at a time.
    let loosen = |names: &mut Names, alone: Value| {
        for &id in &open {
            let variable = &mut names.variables[id];
            variable.value = match variable.company {
                Company::Alone => alone,
                Company::Spaced => Value::Word,
                Company::Joined => PADDED,
            };
        }
        trial.with(&declarations(names))
    };
    loosen(&mut names, Value::Word)
        .or_else(|reason| loosen(&mut names, loosest).map_err(|_| reason))?;
    for id in open {
        let loose = names.variables[id].value;
        let mut fits = |value: &Value| {
            names.variables[id].value = *value;
            let length = Claim::equal(names.length(&names.variables[id]), Term::Integer(1));
            let length = (*value == Value::Letter).then_some(length);
            trial.accepts(&declarations(&names).into_iter().chain(length).collect::<Vec<_>>())
        };
        let most_places = if fits(&Value::Decimal(MOST_PLACES)) { MOST_PLACES } else { 0 };
        let decimals = (1..=most_places).map(Value::Decimal);
        let mut narrower = [Value::Integer, PADDED]
            .into_iter()
            .chain(decimals)
            .chain([Value::Letter, Value::Word]);
        names.variables[id].value = narrower.find(fits).unwrap_or(loose);
    }
    // If one part of a date has zeros in front, so has the other, whatever the samples show.
    let shows_zeros = joined(&names).any(|part| part.value == PADDED);
    Ok(shows_zeros.then(|| padded(trial, &names)).flatten().unwrap_or(names))
}

fn joined(names: &Names) -> impl Iterator<Item = &Variable> {
    names.iter().filter(|part| part.company == Company::Joined)
}

/// The names with zeros in front of every joined value, if the samples allow that.
fn padded(trial: Trial, names: &Names) -> Option<Names> {
    let mut padded = names.clone();
    joined(names).for_each(|part| padded.variables[part.name.id].value = PADDED);
    trial.accepts(&declarations(&padded)).then_some(padded)
}

/// `12:34` does not show whether the judge sends `7:5` or `07:05`.
pub(super) fn doubt_about_zeros(trial: Trial, names: &Names) -> Option<Finding> {
    let part = &joined(names).find(|part| part.value == Value::Integer)?.name.text;
    padded(trial, names)?;
    let doubt = tr!(
        "{part} may be padded to 2 digits, as in 07. No sample shows it.",
        "{part} は 07 のように 0 で埋めた 2 桁かもしれません。入力例からは分かりません。"
    );
    Some(Finding::new(&doubt, None))
}

/// The claims that say which variables are not plain integers.
pub(super) fn declarations(names: &Names) -> Vec<Claim> {
    let declaration = |variable: &Variable| {
        let property = match variable.value {
            Value::Integer => return None,
            Value::Padded(digits) => Property::Padded(digits),
            Value::Decimal(places) => Property::Decimal(Places::AtMost(places)),
            Value::Letter | Value::Word => Property::Word,
            Value::Line => Property::Line,
        };
        Some(Claim::Is(names.every(variable), property))
    };
    names.iter().filter_map(declaration).collect()
}
