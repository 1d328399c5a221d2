//! Everything that a page says about its input, sentence by sentence.

use super::digits;
use super::translation::{Item, merge};
use crate::constraint::{Context, Coverage, Finding, Known, paragraph, prose};
use crate::definitions;
use crate::names::{Names, Value, Variable};
use crate::notation::{Alphabet, Claim, Function, Property, Relation, Term};
use crate::page::Statement;
use crate::pattern::pattern;
use judge_lang::tr;

/// Reads the constraints twice. The first reading shows which variables are words of digits, and
/// gives the bounds that show, for one, which columns are the edges of a graph.
pub(super) fn read(
    statement: &Statement,
    translation: Option<&Statement>,
    names: &mut Names,
) -> Vec<Finding> {
    names.definitions = definitions::find(statement, names);
    let story = story(statement);
    let context = Context { names, known: &Known::default(), story: &story };
    let first = known(
        &[constraints(statement, context), input_prose(statement, context)].concat().concat(),
    );
    find_words(names, &first, &story);
    names.definitions = definitions::find(statement, names);

    let in_both = |section: fn(&Statement, Context) -> Vec<Item>, known: &Known| {
        let context = Context { names, known, story: &story };
        let theirs = translation.map(|translation| section(translation, context));
        merge(section(statement, context), &theirs.unwrap_or_default())
    };
    let mut findings = in_both(constraints, &first);
    for section in [guarantees, in_passing, input_prose] {
        findings.extend(in_both(section, &Known([known(&findings).0, first.0.clone()].concat())));
    }
    generalise_last_elements(&mut findings, names);
    for finding in &mut findings {
        let as_words =
            |claim: Claim| digits::as_words(&claim, names, &first).unwrap_or_else(|| vec![claim]);
        finding.claims = finding.claims.drain(..).flat_map(as_words).collect();
    }
    for variable in names.iter() {
        let context = Context { names, known: &known(&findings), story: &story };
        findings.extend(
            prose::introduction(variable, context)
                .filter(|_| lacks_something(variable, context.known)),
        );
        findings.extend(spelt_by_counts(variable, names, context.known));
        findings.extend(doubt_about_characters(variable, statement, &findings));
    }
    findings
}

pub(super) fn known(findings: &[Finding]) -> Known {
    Known(findings.iter().flat_map(|finding| finding.claims.clone()).collect())
}

fn story(statement: &Statement) -> String {
    [&statement.story[..], &statement.input_prose].concat().join("\n")
}

fn constraints(statement: &Statement, context: Context) -> Vec<Item> {
    statement.constraints.iter().map(|item| paragraph(item, context)).collect()
}

fn input_prose(statement: &Statement, context: Context) -> Vec<Item> {
    one_by_one(statement.input_prose.iter().flat_map(|text| prose::input_prose(text, context)))
}

fn guarantees(statement: &Statement, context: Context) -> Vec<Item> {
    let texts = statement.story.iter().chain(&statement.output_prose);
    one_by_one(texts.flat_map(|text| prose::guarantees(text, context)))
}

fn in_passing(statement: &Statement, context: Context) -> Vec<Item> {
    one_by_one(statement.story.iter().flat_map(|text| prose::story(text, context)))
}

fn one_by_one(findings: impl Iterator<Item = Finding>) -> Vec<Item> {
    findings.map(|finding| vec![finding]).collect()
}

/// A word of digits passes for an integer in the samples. The statement says which it is.
fn find_words(names: &mut Names, known: &Known, story: &str) {
    let strings = pattern!(r"(?:文字列|string) ?([A-Za-z]+)").captures_iter(story);
    let strings: Vec<_> = strings.map(|found| found.extract::<1>().1[0]).collect();
    let is_of_text = |property: &Property| property.implies_text() || *property == Property::Word;
    for variable in names.variables.iter_mut().filter(|variable| !variable.is_text()) {
        let name = &variable.name;
        if known.says(name, is_of_text)
            || known.applies(Function::Length, name)
            || known.applies(Function::Absolute, name) && strings.contains(&&*variable.spelling)
        {
            variable.value = Value::Word;
        }
    }
    // So does a word that is one letter long in every sample.
    for letter in names.variables.iter_mut().filter(|variable| variable.value == Value::Letter) {
        let is_length = |term: &&Term| {
            term.arguments(Function::Length).is_some() && term.mentions(&letter.name)
        };
        let allows_more = |claim: &Claim| {
            let is_one = matches!(claim.comparison(), Some((_, Relation::Equal, Term::Integer(1))));
            !is_one && claim.terms().iter().any(is_length)
        };
        if known.0.iter().any(allows_more) {
            letter.value = Value::Word;
        }
    }
}

/// Some statements bound `a_n` and mean every `a_i`.
fn generalise_last_elements(findings: &mut [Finding], names: &Names) {
    let known = known(findings);
    for row in names.iter().filter(|row| row.rank() == 1 && !row.glued) {
        let last = row.at([row.ranges[0].last.clone()]);
        let mut uses =
            known.0.iter().flat_map(Claim::terms).filter(|term| term.mentions(&row.name));
        if !uses.all(|term| *term == last) {
            continue;
        }
        for claim in findings.iter_mut().flat_map(|finding| &mut finding.claims) {
            let Claim::Chain(chain) = claim else { continue };
            let bounded = chain.sides.iter_mut().skip(1).take(chain.relations.len() - 1).flatten();
            bounded.filter(|term| **term == last).for_each(|term| *term = names.every(row));
        }
    }
}

fn lacks_something(variable: &Variable, known: &Known) -> bool {
    match variable.is_text() {
        true => !known.spells(&variable.name) || !known.measures(variable),
        false => known.bounds(&variable.name).0.is_none() && !known.says(&variable.name, |_| true),
    }
}

/// If the counts of some characters add up to a word's length, it has no other character.
fn spelt_by_counts(word: &Variable, names: &Names, known: &Known) -> Option<Finding> {
    let (mut alphabet, mut counted, mut length) = (Alphabet::default(), 0_i128, None);
    for (left, relation, right) in known.0.iter().filter_map(Claim::comparison) {
        match (left.arguments(Function::Count), relation, right.value()) {
            (Some([place, Term::Text(character)]), Relation::Equal, Some(times))
                if *place == names.every(word) && !alphabet.spells(character) =>
            {
                alphabet.singles.push_str(character);
                counted = counted.saturating_add(times);
            }
            (_, Relation::Equal, value) if *left == names.length(word) => length = value,
            _ => {}
        }
    }
    let claims = vec![Claim::Is(names.every(word), Property::ConsistsOf(alphabet))];
    (length == Some(counted) && !known.spells(&word.name)).then(|| Finding {
        sentence: String::new(),
        claims,
        coverage: Coverage::Hint,
    })
}

/// A `?` line for a word whose characters the story may limit in a way that was not read.
fn doubt_about_characters(
    word: &Variable,
    statement: &Statement,
    findings: &[Finding],
) -> Option<Finding> {
    (word.is_text() && !known(findings).spells(&word.name)).then_some(())?;
    let takes_signs = statement.constraints.iter().any(|item| item.contains("記号"));
    let may_limit = pattern!("[小大英]文字|数字|`|ercase|digit").is_match(&story(statement));
    let is_doubted = findings
        .iter()
        .any(|finding| !finding.is_whole() && finding.sentence.contains(&word.spelling));
    let name = &word.name.text;
    let doubt = tr!(
        "The statement may limit the characters of {name}.",
        "{name} に使える文字が、問題文で制限されているかもしれません。"
    );
    (may_limit && !takes_signs && !is_doubted).then(|| Finding::new(&doubt, None))
}
