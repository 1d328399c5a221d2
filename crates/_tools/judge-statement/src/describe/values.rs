//! Finds from the samples which variables are integers, decimals, letters and words.

use super::finding::SentenceFinding;
use super::trial::SampleTrial;
use crate::names::{Datatype, NameTable, Separation, Variable};
use crate::trees::{Property, Tree, TreeExt, equal};
use judge_lang::tr;

const MOST_PLACES: u32 = 18;

/// The names with their kinds of value. Any line would pass as [`Datatype::Line`], so the caller
/// says what the `loosest` kind may be.
pub(super) fn find(trial: SampleTrial, loosest: Datatype) -> Result<NameTable, String> {
    let mut names = trial.layout.names.clone();
    let is_open =
        |(_, variable): &(_, &Variable)| !trial.layout.is_count(&variable.name) && !variable.glued;
    let open: Vec<_> = names.iter().enumerate().filter(is_open).map(|(id, _)| id).collect();
    names
        .variables
        .iter_mut()
        .filter(|row| row.glued)
        .for_each(|row| row.datatype = Datatype::Word);
    if trial.accepts(&[]) {
        return Ok(names);
    }

    // Start from kinds that surely fit, and then narrow one variable at a time.
    let loosen = |names: &mut NameTable, alone: Datatype| {
        for &id in &open {
            let variable = &mut names.variables[id];
            variable.datatype = match variable.spacing {
                Separation::Alone => alone,
                Separation::Spaced => Datatype::Word,
                Separation::Joined => Datatype::Padded,
            };
        }
        trial.with(&declarations(names))
    };
    loosen(&mut names, Datatype::Word)
        .or_else(|reason| loosen(&mut names, loosest).map_err(|_| reason))?;
    // If one part of a date has zeros in front, so has the other, whatever the samples show.
    let mut plain = names.clone();
    plain
        .variables
        .iter_mut()
        .filter(|it| it.datatype == Datatype::Padded)
        .for_each(|it| it.datatype = Datatype::Integer);
    if trial.accepts(&declarations(&plain)) {
        names = plain;
    }
    for id in open
        .into_iter()
        .filter(|&id| trial.layout.names.variables[id].spacing != Separation::Joined)
    {
        let loose = names.variables[id].datatype;
        let mut fits = |datatype: &Datatype| {
            names.variables[id].datatype = *datatype;
            let length = equal(names.length(&names.variables[id]), Tree::number(1));
            let length = (*datatype == Datatype::Letter).then_some(length);
            trial.accepts(&declarations(&names).into_iter().chain(length).collect::<Vec<_>>())
        };
        let most_places = if fits(&Datatype::Decimal(MOST_PLACES)) { MOST_PLACES } else { 0 };
        let decimals = (1..=most_places).map(Datatype::Decimal);
        let numbers = [Datatype::Integer, Datatype::Padded].into_iter();
        let mut narrower = numbers.chain(decimals).chain([Datatype::Letter, Datatype::Word]);
        names.variables[id].datatype = narrower.find(fits).unwrap_or(loose);
    }
    Ok(names)
}

/// `12:34` does not show whether the judge sends `7:5` or `07:05`.
pub(super) fn doubt_about_zeros(trial: SampleTrial, names: &NameTable) -> Option<SentenceFinding> {
    let is_unsure =
        |part: &Variable| part.spacing == Separation::Joined && part.datatype == Datatype::Integer;
    let parts: Vec<_> = names.iter().filter(|part| is_unsure(part)).collect();
    let padded = parts.iter().map(|part| names.every(part).is(Property::Padded { digits: 2 }));
    let part = &parts.first()?.name;
    let doubt = tr!(
        "{part} may be padded to 2 digits, as in 07. No sample shows it.",
        "{part} は 07 のように 0 で埋めた 2 桁かもしれません。入力例からは分かりません。"
    );
    trial
        .accepts(&[declarations(names), padded.collect()].concat())
        .then(|| SentenceFinding::new(&doubt, None))
}

/// The claims that say which variables are not plain integers.
pub(super) fn declarations(names: &NameTable) -> Vec<Tree> {
    let declaration = |variable: &Variable| {
        Some(names.every(variable).is(match variable.datatype {
            Datatype::Integer => return None,
            Datatype::Padded => Property::Padded { digits: 2 },
            Datatype::Decimal(places) => Property::Decimal { places, exactly: false },
            Datatype::Letter | Datatype::Word => Property::Word,
            Datatype::Line => Property::Line,
        }))
    };
    names.iter().filter_map(declaration).collect()
}
