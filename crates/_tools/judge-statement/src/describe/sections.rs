//! Everything that a page says about its input, sentence by sentence.

use super::finding::{SentenceFinding, paragraph};
use super::{digits, prose};
use crate::alphabet::Alphabet;
use crate::context::{Context, RuleLog};
use crate::definitions;
use crate::known::{Known, implies_text};
use crate::names::{Datatype, NameTable, Variable};
use crate::page::Statement;
use crate::pattern::pattern;
use crate::trees::{Property, Relation, Tag, Tree, TreeExt, equal, occurrences};
use judge_lang::tr;
use judge_problem::SiteFacts;

/// Reads the constraints twice. The first reading shows which variables are words of digits, and
/// gives the bounds that show, for one, which columns are the edges of a graph.
pub(super) fn read(
    statement: &Statement,
    site: &SiteFacts,
    names: &mut NameTable,
    log: &RuleLog,
) -> Vec<SentenceFinding> {
    let story = &[&statement.story[..], &statement.input_prose].concat().join("\n");
    names.definitions = definitions::find(statement, names);
    let context = Context { names, known: &Known::default(), story, log };
    let mut first = each(&statement.constraints, paragraph, context);
    first.extend(each(&statement.input_prose, prose::input_prose, context));
    let first = known(&first);
    find_words(names, &first);
    names.definitions = definitions::find(statement, names);

    let read = |texts: &[String], reader, earlier: &[SentenceFinding]| {
        let known = &Known([known(earlier).0, first.0.clone()].concat());
        each(texts, reader, Context { names, known, story, log })
    };
    let mut findings = read(&statement.constraints, paragraph, &[]);
    let told = [&statement.story[..], &statement.output_prose].concat();
    let mut promises = read(&told, prose::guarantees, &findings);
    if site.lists_all_constraints && findings.iter().all(SentenceFinding::is_whole) {
        prose::drop_repeated(&mut promises, &findings);
    }
    findings.extend(promises);
    findings.extend(read(&statement.story, prose::story, &findings));
    findings.extend(read(&statement.input_prose, prose::input_prose, &findings));
    generalise_last_elements(&mut findings, names);
    for finding in &mut findings {
        let as_words = |claim: Tree| digits::as_words(&claim, names).unwrap_or_else(|| vec![claim]);
        finding.claims = finding.claims.drain(..).flat_map(as_words).collect();
    }
    for variable in names.iter() {
        findings.extend(filled_by_counts(variable, names, &known(&findings)));
        let context = Context { names, known: &known(&findings), story, log };
        if lacks_something(variable, context) {
            findings.extend(prose::introduction(variable, context));
        }
        findings.extend(doubt_about_characters(variable, statement, context, &findings));
    }
    findings
}

type ParagraphReader = fn(&str, Context) -> Vec<SentenceFinding>;

fn each(texts: &[String], reader: ParagraphReader, context: Context) -> Vec<SentenceFinding> {
    texts.iter().flat_map(|text| reader(text, context)).collect()
}

fn known(findings: &[SentenceFinding]) -> Known {
    Known(findings.iter().flat_map(|finding| finding.claims.clone()).collect())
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
    let claim =
        Alphabet { singles: String::from_iter(letters), ..Alphabet::default() }.making(every);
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
    Context { names, story, .. }: Context,
    findings: &[SentenceFinding],
) -> Option<SentenceFinding> {
    (word.is_text() && !known(findings).spells(&word.name, names)).then_some(())?;
    let takes_signs = statement.constraints.iter().any(|item| item.contains("記号"));
    let may_limit = pattern!("[小大英]文字|数字|`|ercase|digit").is_match(story);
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
