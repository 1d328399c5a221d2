//! What a name in a formula stands for.

use crate::names::{Names, Value, Variable};
use crate::notation::Term;
use crate::pattern::pattern;

/// What a formula is about. Among subscripts, `i` is never a query's value.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Level {
    Values,
    Subscripts,
}

/// The term for a name. `read` parses one subscript.
pub(super) fn resolve(
    name: &str,
    subscripts: &[String],
    names: &Names,
    level: Level,
    read: impl Fn(&str) -> Option<Term>,
) -> Option<Term> {
    if let Some(single) = names.find(&format!("{name}_{}", subscripts.join(","))) {
        return Some(single.at([]));
    }
    let definition = names.definitions.iter().find(|(defined, _)| defined == name);
    if let Some((_, term)) = definition.filter(|_| subscripts.is_empty()) {
        return Some(term.clone());
    }
    let Some(variable) = variable(name, subscripts, names, level) else {
        return letter(name, subscripts, names);
    };
    let mut subscripts = split_pair(subscripts, variable, names);
    // `x_i` is the `x` of the i-th query.
    if variable.is_repeated() && variable.ranges.is_empty() && variable.value != Value::Word {
        subscripts.retain(|subscript| !is_small_letter(subscript));
    }
    // The notation numbers a word's characters from 1, so `S_0` would say nothing.
    (!(variable.ranges.is_empty() && subscripts == ["0"])).then_some(())?;
    let are_too_few =
        subscripts.len() < variable.rank() && subscripts.iter().all(|text| is_small_letter(text));
    if subscripts.is_empty() || are_too_few && subscripts.len() > 1 {
        return Some(names.every(variable));
    }
    Some(variable.at(subscripts.into_iter().map(read).collect::<Option<Vec<_>>>()?))
}

fn is_small_letter(text: &str) -> bool {
    matches!(text.as_bytes(), [b'a'..=b'z'])
}

fn variable<'a>(
    name: &str,
    subscripts: &[String],
    names: &'a Names,
    level: Level,
) -> Option<&'a Variable> {
    let is_usual_letter = ["i", "j", "k"].contains(&name);
    // A query may use the name of a row again for a single value.
    let twins = names.iter().filter(|variable| variable.spelling == name);
    let exact = twins.min_by_key(|twin| twin.ranges.is_empty() != subscripts.is_empty());
    let in_other_case = names.find(name).filter(|variable| {
        level == Level::Values && !is_usual_letter
            || variable.rank() == 0 && ["n", "m"].contains(&name)
    });
    let could_run = level == Level::Subscripts && subscripts.is_empty() && is_small_letter(name);
    exact.or(in_other_case).filter(|variable| {
        !(could_run && (variable.rank() > 0 || is_usual_letter && !variable.kinds.is_empty()))
    })
}

/// A running letter. `i'` and `i_2` are the second of a pair, and get letters of their own.
fn letter(name: &str, subscripts: &[String], names: &Names) -> Option<Term> {
    const USUAL: &str = "ijk";
    let stem = name.trim_end_matches('\'');
    let letter = stem.chars().next().filter(|_| is_small_letter(stem))?;
    match (USUAL.find(letter), stem == name, subscripts.concat().as_str()) {
        (None, true, "") => Some(Term::Index(letter)),
        (Some(nth), true, "" | "1") => Some(names.index(nth)),
        (Some(nth), false, "") | (Some(nth), true, "2") => Some(names.index(USUAL.len() + nth)),
        _ => None,
    }
}

/// In a table, `A_{ij}` is `A_{i,j}`.
fn split_pair<'s>(subscripts: &'s [String], variable: &Variable, names: &Names) -> Vec<&'s str> {
    let pair = pattern!(
        r"^(?:([a-z](?:_[12]|')?)([a-z](?:_[12]|')?)|([1-9])([1-9])|([A-Z](?:_\w)?)([A-Z](?:_\w)?))$"
    );
    let has_two = variable.ranges.len() + usize::from(variable.is_text() && !variable.glued) == 2;
    match subscripts {
        [both] if has_two && names.find(both).is_none() && pair.is_match(both) => {
            let halves = pair.captures(both).map(|found| found.extract::<2>().1);
            halves.into_iter().flatten().collect()
        }
        _ => subscripts.iter().map(String::as_str).collect(),
    }
}
