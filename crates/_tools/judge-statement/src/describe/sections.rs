//! Everything that a page says about its input, sentence by sentence.

use super::finding::{SentenceFinding, paragraph};
use super::translation::{ListItem, merge};
use super::{digits, prose};
use crate::alphabet::Alphabet;
use crate::context::{Context, RuleLog};
use crate::definitions;
use crate::known::{Known, implies_text};
use crate::names::{Datatype, NAME, NameTable, Variable};
use crate::page::Statement;
use crate::pattern::pattern;
use crate::trees::{Property, Relation, Tag, Tree, TreeExt, equal, occurrences};
use judge_lang::tr;
use judge_problem::SiteFacts;

/// Reads the constraints twice. The first reading shows which variables are words of digits, and
/// gives the bounds that show, for one, which columns are the edges of a graph.
pub(super) fn read(
    statement: &Statement,
    translation: Option<&Statement>,
    site: &SiteFacts,
    names: &mut NameTable,
    log: &RuleLog,
) -> Vec<SentenceFinding> {
    let story = &story(statement);
    find_measured_words(names, statement);
    names.definitions = definitions::find(statement, names);
    let context = Context { names, known: &Known::default(), story, log };
    let first = known(
        &[constraints(statement, context), input_prose(statement, context)].concat().concat(),
    );
    find_words(names, &first);
    names.definitions = definitions::find(statement, names);

    let in_both = |section: fn(&Statement, Context) -> Vec<ListItem>,
                   earlier: &[SentenceFinding]| {
        let context = Context {
            names,
            known: &Known([known(earlier).0, first.0.clone()].concat()),
            story,
            log,
        };
        let theirs = translation.map(|translation| section(translation, context));
        merge(section(statement, context), &theirs.unwrap_or_default())
    };
    let mut findings = in_both(constraints, &[]);
    let mut promises = in_both(guarantees, &findings);
    if site.lists_all_constraints && findings.iter().all(SentenceFinding::is_whole) {
        prose::drop_repeated(&mut promises, &findings);
    }
    findings.extend(promises);
    for section in [in_passing, input_prose] {
        findings.extend(in_both(section, &findings));
    }
    generalise_last_elements(&mut findings, names);
    for finding in &mut findings {
        let as_words =
            |claim: Tree| digits::as_words(&claim, names, &first).unwrap_or_else(|| vec![claim]);
        finding.claims = finding.claims.drain(..).flat_map(as_words).collect();
    }
    for variable in names.iter() {
        findings.extend(filled_by_counts(variable, names, &known(&findings)));
        let context = Context { names, known: &known(&findings), story, log };
        findings.extend(
            lacks_something(variable, context)
                .then(|| prose::introduction(variable, context))
                .flatten(),
        );
        findings.extend(doubt_about_characters(variable, statement, names, &findings));
    }
    findings
}

fn known(findings: &[SentenceFinding]) -> Known {
    Known(findings.iter().flat_map(|finding| finding.claims.clone()).collect())
}

fn story(statement: &Statement) -> String {
    [&statement.story[..], &statement.input_prose].concat().join("\n")
}

fn constraints(statement: &Statement, context: Context) -> Vec<ListItem> {
    statement.constraints.iter().map(|item| paragraph(item, context)).collect()
}

fn input_prose(statement: &Statement, context: Context) -> Vec<ListItem> {
    one_by_one(statement.input_prose.iter().flat_map(|text| prose::input_prose(text, context)))
}

fn guarantees(statement: &Statement, context: Context) -> Vec<ListItem> {
    let texts = statement.story.iter().chain(&statement.output_prose);
    one_by_one(texts.flat_map(|text| prose::guarantees(text, context)))
}

fn in_passing(statement: &Statement, context: Context) -> Vec<ListItem> {
    one_by_one(statement.story.iter().flat_map(|text| prose::story(text, context)))
}

fn one_by_one(findings: impl Iterator<Item = SentenceFinding>) -> Vec<ListItem> {
    findings.map(|finding| vec![finding]).collect()
}

/// A word of digits passes for an integer in the samples, but only a word has a length.
fn find_measured_words(names: &mut NameTable, statement: &Statement) {
    let measured = pattern!(
        r"((?:",
        NAME,
        r" ?[,と] ?)*",
        NAME,
        r") ?の(?:長さ|文字数)|[Tt]he length of (",
        NAME,
        ")"
    );
    let lists = statement.constraints.iter().flat_map(|text| measured.captures_iter(text));
    for name in lists.flat_map(|found| found.extract::<1>().1[0].split([',', 'と']).map(str::trim))
    {
        let is_meant = |word: &&mut Variable| match name.split_once('_') {
            Some((stem, _)) if word.rank() == 1 => word.spelling == stem,
            _ => word.rank() == 0 && word.spelling == name,
        };
        let words = names.variables.iter_mut().filter(is_meant);
        words.filter(|word| !word.is_text()).for_each(|word| word.datatype = Datatype::Word);
    }
}

/// The constraints show the other words of digits, and those that are one letter long in every sample.
fn find_words(names: &mut NameTable, known: &Known) {
    for (id, variable) in names.variables.clone().iter().enumerate() {
        let is_of_text = |claim: &Tree| implies_text(claim) || claim.tag == Tag::Is(Property::Word);
        let length = names.length(variable);
        let allows_more = |claim: &Tree| {
            claim.nodes().contains(&&length) && *claim != equal(length.clone(), Tree::number(1))
        };
        let is_word = match variable.datatype {
            Datatype::Letter => known.0.iter().any(allows_more),
            _ => !variable.is_text() && known.describing(&variable.name, names).any(is_of_text),
        };
        if is_word {
            names.variables[id].datatype = Datatype::Word;
        }
    }
}

/// Some statements bound `a_n` and mean every `a_i`.
fn generalise_last_elements(findings: &mut [SentenceFinding], names: &NameTable) {
    let known = known(findings);
    for row in names.iter().filter(|row| row.rank() == 1 && !row.glued) {
        let last = row.at([row.ranges[0].last.clone()]);
        let mut uses = known.0.iter().flat_map(Tree::nodes).filter(|node| node.tag == last.tag);
        let claims = findings.iter_mut().flat_map(|finding| &mut finding.claims);
        let is_meant = uses.all(|element| *element == last);
        for bound in claims.filter(|claim| is_meant && claim.pairs().len() > 1) {
            *bound = bound.replace(&|node| (*node == last).then(|| names.every(row)));
        }
    }
}

/// If the exact counts of some characters add up to a word's length, it has no others.
fn filled_by_counts(word: &Variable, names: &NameTable, known: &Known) -> Option<SentenceFinding> {
    let (every, mut letters, mut total) = (names.every(word), Vec::new(), 0_i128);
    for (count, relation, times) in known.0.iter().filter_map(Tree::comparison) {
        let letter = count.nodes().last().and_then(|it| it.as_text()?.parse::<char>().ok());
        let is_exact = |letter: &char| {
            relation == Relation::Equal && *count == occurrences(every.clone(), Tree::text(*letter))
        };
        if let Some(letter) = letter.filter(|it| is_exact(it) && !letters.contains(it)) {
            letters.push(letter);
            total = total.checked_add(times.value()?)?;
        }
    }
    let is_filled = known.0.contains(&equal(names.length(word), Tree::number(total)));
    let claim = Alphabet::with(&letters).making(every);
    (is_filled && !known.spells(&word.name, names))
        .then(|| SentenceFinding::new("", Some(vec![claim])))
}

fn lacks_something(variable: &Variable, Context { names, known, .. }: Context) -> bool {
    match variable.is_text() {
        true => !known.spells(&variable.name, names) || !known.measures(variable, names),
        false => {
            known.bounds(&variable.name).0.is_none()
                && known.describing(&variable.name, names).next().is_none()
        }
    }
}

/// A `?` line for a word whose characters the story may limit in a way that was not read.
fn doubt_about_characters(
    word: &Variable,
    statement: &Statement,
    names: &NameTable,
    findings: &[SentenceFinding],
) -> Option<SentenceFinding> {
    (word.is_text() && !known(findings).spells(&word.name, names)).then_some(())?;
    let takes_signs = statement.constraints.iter().any(|item| item.contains("記号"));
    let may_limit = pattern!("[小大英]文字|数字|`|ercase|digit").is_match(&story(statement));
    let is_doubted = findings
        .iter()
        .any(|finding| !finding.is_whole() && finding.sentence.contains(&word.spelling));
    let name = &word.name;
    let doubt = tr!(
        "The statement may limit the characters of {name}.",
        "{name} に使える文字が、問題文で制限されているかもしれません。"
    );
    (may_limit && !takes_signs && !is_doubted).then(|| SentenceFinding::new(&doubt, None))
}
