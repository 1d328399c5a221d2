//! Finds from the samples which variables are integers, decimals, letters and words.

use super::trial::SampleTrial;
use crate::names::{Datatype, NameTable, Variable};
use crate::trees::{Property, Tree, TreeExt, equal};
use itertools::{Itertools, chain};

const MOST_PLACES: u32 = 18;

/// The names with their kinds of value. Any line would pass as [`Datatype::Line`], so the caller
/// says what the `loosest` kind may be.
pub(super) fn find(trial: SampleTrial, loosest: Datatype) -> Result<NameTable, String> {
    let mut names = trial.layout.names.clone();
    let open: Vec<_> =
        names.iter().positions(|it| !trial.layout.is_count(&it.name) && !it.glued).collect();
    for row in names.variables.iter_mut().filter(|row| row.glued) {
        row.datatype = Datatype::Word;
    }
    if trial.accepts(&[]) {
        return Ok(names);
    }

    // Start from kinds that surely fit, and then narrow one variable at a time.
    let loosen = |names: &mut NameTable, alone: Datatype| {
        for &id in &open {
            let variable = &mut names.variables[id];
            variable.datatype = if variable.has_neighbours { Datatype::Word } else { alone };
        }
        trial.with(&declarations(names))
    };
    loosen(&mut names, Datatype::Word)
        .or_else(|reason| loosen(&mut names, loosest).map_err(|_| reason))?;
    for id in open {
        let loose = names.variables[id].datatype;
        let mut fits = |datatype: &Datatype| {
            names.variables[id].datatype = *datatype;
            let length = equal(names.length(&names.variables[id]), Tree::number(1));
            let length = (*datatype == Datatype::Letter).then_some(length);
            trial.accepts(&declarations(&names).into_iter().chain(length).collect::<Vec<_>>())
        };
        let most_places = if fits(&Datatype::Decimal(MOST_PLACES)) { MOST_PLACES } else { 0 };
        let decimals = (1..=most_places).map(Datatype::Decimal);
        let mut narrower =
            chain!([Datatype::Integer], decimals, [Datatype::Letter, Datatype::Word]);
        names.variables[id].datatype = narrower.find(fits).unwrap_or(loose);
    }
    Ok(names)
}

/// The claims that say which variables are not plain integers.
pub(super) fn declarations(names: &NameTable) -> Vec<Tree> {
    let declaration = |variable: &Variable| {
        Some(names.every(variable).is(match variable.datatype {
            Datatype::Integer => return None,
            Datatype::Decimal(places) => Property::Decimal { places, exactly: false },
            Datatype::Letter | Datatype::Word => Property::Word,
            Datatype::Line => Property::Line,
        }))
    };
    names.iter().filter_map(declaration).collect()
}
