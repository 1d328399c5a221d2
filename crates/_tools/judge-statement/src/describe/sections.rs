//! Everything that a page says about its input, sentence by sentence.

use super::finding::{SentenceFinding, known, merged, paragraph};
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

/// Some paragraphs of a statement, and how to read one of them.
type Section = (fn(&Statement) -> Vec<String>, fn(&str, Context) -> Vec<SentenceFinding>);

const CONSTRAINTS: Section = (|it| it.constraints.clone(), paragraph);
const PROMISES: Section = (|it| [&it.story[..], &it.output_prose].concat(), prose::guarantees);
const STORY: Section = (|it| it.story.clone(), prose::story);
const INPUT_PROSE: Section = (|it| it.input_prose.clone(), prose::input_prose);

/// Reads the constraints twice. The first reading shows which variables are words of digits, and
/// gives the bounds that show, for one, which columns are the edges of a graph.
pub(super) fn read(
    statement: &Statement,
    translation: Option<&Statement>,
    site: &SiteFacts,
    names: &mut NameTable,
    log: &RuleLog,
) -> Vec<SentenceFinding> {
    let in_both = |(texts, reader): Section, names: &NameTable, known: &Known| {
        let read = |half| {
            let context = Context { names, known, story: &story(half), log };
            texts(half).iter().flat_map(|text| reader(text, context)).collect::<Vec<_>>()
        };
        let ours = read(statement);
        let has_doubts = !ours.iter().all(SentenceFinding::is_whole);
        merged(ours, translation.filter(|_| has_doubts).map(read).unwrap_or_default())
    };
    names.definitions = definitions::find(statement, names);
    let first = [CONSTRAINTS, INPUT_PROSE].map(|it| in_both(it, names, &Known::default()));
    let first = known(&first.concat());
    find_words(names, &first);
    names.definitions = definitions::find(statement, names);

    let read = |section, earlier: &[SentenceFinding]| {
        in_both(section, names, &Known([known(earlier).0, first.0.clone()].concat()))
    };
    let mut findings = read(CONSTRAINTS, &[]);
    let mut promises = read(PROMISES, &findings);
    if site.lists_all_constraints && findings.iter().all(SentenceFinding::is_whole) {
        prose::drop_repeated(&mut promises, &findings);
    }
    findings.extend(promises);
    findings.extend(read(STORY, &findings));
    findings.extend(read(INPUT_PROSE, &findings));
    generalise_last_elements(&mut findings, names);
    for finding in &mut findings {
        let as_words = |claim: Tree| digits::as_words(&claim, names, &first).unwrap_or(vec![claim]);
        finding.claims = finding.claims.drain(..).flat_map(as_words).collect();
    }
    let story = &story(statement);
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

fn story(statement: &Statement) -> String {
    [&statement.story[..], &statement.input_prose].concat().join("\n")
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
