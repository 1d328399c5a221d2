//! Sentences of the form "these variables are such and such".

pub(super) mod predicate;
mod quantity;
pub(super) mod vocabulary;
mod word;

use super::scope::Clause;
use crate::context::Context;
use crate::formula::list::{ListForm, Listed};
use crate::names::{Datatype, NameTable};
use crate::sentence::Sentence;
use crate::sentence::phrase::{formulas, phrase};
use crate::trees::{Property, Relation, Tag, Tree, TreeExt, differs, length};
use itertools::Itertools;
use predicate::{Measure, Predicate};
use vocabulary::{PHRASES, Says};
use word::WordClaims;

/// A sentence's tokens, cut after its subject.
struct Parted<'t> {
    /// The formulas of the subject.
    subject: &'t str,
    /// Whether it is "each character of" them.
    characters: bool,
    predicate: &'t str,
}

pub(super) fn claims(clause: Clause) -> Option<Vec<Tree>> {
    Parted::of(clause.tokens)?.claims(clause.context)
}

pub(super) fn subject(tokens: &str) -> Option<&str> {
    Some(Parted::of(tokens)?.subject)
}

/// What the words that introduce some variables say of them, as "a string of length N" does.
pub(crate) fn introduced(variables: &str, words: &str, context: Context) -> Option<Vec<Tree>> {
    let [subject, words] = [variables, words].map(|text| Sentence::tokenise(text, context));
    let words = words.filter(|words| words.remarks.is_empty())?;
    Parted { subject: &subject?.tokens, characters: false, predicate: &words.tokens }
        .claims(context)
}

impl<'t> Parted<'t> {
    fn of(tokens: &'t str) -> Option<Self> {
        // The noun in front only names what the variable is, as in 「文字列 S」.
        let japanese = phrase!(
            "(?:‹[^›,]*›[つ個本人]の)?(?:各|全ての|すべての|それぞれの)?(?:[^‹«はがをあと]{0,12}[一-龠ァ-ヶー])?((?:‹[^›]*› ?(?:と|および|及び)?(?:文字列|整数|点|数列)?)+)",
            "(?:(?:たち|の組|の?同士|の(?:各|全|全ての|すべての)?(?:要素|値|項)(?:の値)?|の範囲|に含まれる(?:値|要素|整数|数|の)|の?(?:全て|すべて|両方)",
            "|((?:の|に含まれる|[にで]使われ(?:る|ている)|を構成する)(?:各|それぞれの|全ての|すべての)?文字))?(?:[はが]|について|の中[にで]は?|において|には?)|(?:中?の)?(括弧|先頭|末尾|最初|最後|残り|それ以外|他の|隣り?[合接]|どの|各桁|小数|うち|‹[^›]*›文字目))"
        );
        let english = phrase!(
            "(?:(?:each|every|all|both)(?: of)? ?)?(?:the ?)?(?:(?:(?:elements?|values?|terms?)(?: of| in)?|(?:‹[^›,]*› )?(?:pairs?|triples?|tuples?|points?|strings?|sequences?|integers?|numbers?)) ?|((?:characters?|letters?) (?:of|in)))?",
            "((?:‹[^›]*›(?: and| each| ?)*)+)(?:is|are|has|have|(consists?|contains?|satisfies|begins|starts|ends|does not))"
        );
        let (found, subject, characters) = match japanese.captures(tokens) {
            Some(found) => (found, 1, 2),
            None => (english.captures(tokens)?, 2, 1),
        };
        // The third group belongs to the predicate.
        let end = found.get(3).map_or(found[0].len(), |verb| verb.start());
        let predicate = tokens[end..].trim_start();
        Some(Self {
            subject: found.get(subject)?.as_str(),
            characters: found.get(characters).is_some(),
            predicate,
        })
    }

    fn claims(&self, context: Context) -> Option<Vec<Tree>> {
        let names = context.names;
        let texts = formulas(self.subject);
        let lists: Vec<_> = texts.iter().map(|text| context.list(text)).collect::<Option<_>>()?;
        let written = lists.concat();
        written
            .iter()
            .all(|it| names.is_letter(&it.term) || !names.within(&it.term).is_empty())
            .then_some(())?;
        let word_in = |term: &Tree| {
            term.args_of(&Tag::Bars).map(|inner| inner[0].clone()).filter(|it| names.is_text(it))
        };
        let are_lengths = written.iter().any(|subject| word_in(&subject.term).is_some());
        let mut subjects = written.clone();
        for subject in subjects.iter_mut().filter(|_| are_lengths) {
            subject.term = word_in(&subject.term)?;
        }
        let measure = if are_lengths { Measure::Length } else { Measure::Value };
        let mut said = Predicate::of(PHRASES.scan(self.predicate)?.0, measure, context)?;
        if are_lengths {
            said.neighbours.is_none().then_some(())?;
            said.phrases.push(Says::Text);
        }
        if self.characters {
            said.apply_to_characters();
        }
        let each = subjects.iter().map(|subject| about(subject, &said, context));
        let mut claims = [said.claims.clone(), each.collect::<Option<Vec<_>>>()?.concat()].concat();
        // "The length of A is N" is in the format already, and reads as `N = N`.
        claims
            .retain(|claim| !matches!(claim.comparison(), Some((a, Relation::Equal, b)) if a == b));

        let terms: Vec<_> = written.iter().map(|subject| subject.term.clone()).collect();
        if said.has(Says::Same) {
            // Of two rows, it would be about the rows as wholes.
            let are_alone =
                written.iter().all(|it| it.written == ListForm::Alone) && terms.len() > 1;
            let are_words = terms.iter().all(|term| names.is_text(term));
            (are_alone && !self.characters && (are_words || !said.has(Says::Length)))
                .then_some(())?;
            let side = if said.has(Says::Length) { length } else { Tree::clone };
            let sides = terms.iter().map(side).collect_vec();
            claims.push(Tag::Chain(vec![Relation::Equal; sides.len() - 1]).of(sides));
        }
        // Single values that are a permutation have only their bounds so far.
        let is_permuted = |claim: &Tree| {
            claim.has(&Tag::Is(Property::Permutation)) || claim.tag == Tag::Is(Property::ConsistsOf)
        };
        let are_shuffled = said.has(Says::Permutation) && !claims.iter().any(is_permuted);
        let is_word = |subject: &Listed| {
            names.of(&subject.term).is_some_and(|it| it.datatype == Datatype::Word)
        };
        let are_parts = said.has(Says::DistinctParts) && !subjects.iter().any(is_word);
        if are_shuffled && claims.is_empty() {
            return None;
        }
        // "A_i and B_i differ" compares the two. Whole rows such as "A and B" could each be distinct.
        let are_two = lists.len() == 2
            && terms.len() == 2
            && !said.has(Says::Each)
            && written.iter().all(|it| it.written == ListForm::Alone);
        let are_elements = texts
            .iter()
            .zip(&terms)
            .all(|(text, term)| text.contains('_') || names.letters(term).is_empty());
        match &terms[..] {
            [a, b] if said.has(Says::Distinct) && are_two && are_elements => {
                claims.push(differs(a.clone(), b.clone()))
            }
            _ if said.has(Says::Distinct) || are_shuffled || are_parts => {
                claims.extend(distinct(&written, lists.len(), &said, names)?)
            }
            _ => {}
        }
        Some(claims)
    }
}

fn about(
    Listed { term, written }: &Listed,
    said: &Predicate,
    context: Context,
) -> Option<Vec<Tree>> {
    let names = context.names;
    let word = WordClaims::new(term, said, context);
    let mut claims = word.as_ref().map_or_else(|| said.of_number(term, names), WordClaims::all)?;
    for claim in claims.iter_mut().filter(|claim| claim.tag == Tag::Is(Property::Permutation)) {
        *claim = in_its_row(claim.clone(), *written);
    }
    let appears = |row: &Tree| {
        Tag::Appears(Relation::AtLeast).of([term.clone(), Tree::number(1), row.clone()])
    };
    claims.extend(said.row.iter().map(appears));
    let is_letter = names.of(term).is_some_and(|variable| variable.datatype == Datatype::Letter);
    if let Some(relation) = said.neighbours.filter(|_| word.is_none() || is_letter) {
        let [letter] = &term.args[..] else { return None };
        names.is_general(term).then_some(())?;
        claims.push(relation.between(term.clone(), term.tag.clone().of([letter.plus(1)])));
    }
    Some(claims)
}

fn in_its_row(claim: Tree, written: ListForm) -> Tree {
    if written == ListForm::AsOneRow { Tag::InEachRow.of([claim]) } else { claim }
}

/// `lists` is the number of lists that the subjects are written in: two in "A and B".
fn distinct(
    subjects: &[Listed],
    lists: usize,
    said: &Predicate,
    names: &NameTable,
) -> Option<Vec<Tree>> {
    let terms: Vec<_> = subjects.iter().map(|subject| subject.term.clone()).collect();
    let is_single = |term: &Tree| names.letters(term).is_empty();
    let are_single = terms.iter().all(is_single);
    // Of a number and a word, it can only mean "from one row or query to another".
    let are_mixed = !terms.iter().map(|term| names.is_text(term)).all_equal();
    if subjects.len() == 1 || !are_single && said.has(Says::Each) || are_mixed {
        let each = |it: &Listed| in_its_row(it.term.is(Property::Distinct), it.written);
        Some(subjects.iter().map(each).collect())
    } else if !are_single || terms.iter().all(|term| term.members().len() > 1) {
        let are_in_full =
            subjects.iter().all(|it| it.written == ListForm::InFull || is_single(&it.term));
        (are_in_full && (lists == 1 || are_single))
            .then(|| vec![Tag::List.of(terms).is(Property::AllDistinct)])
    } else {
        Some(vec![Tag::List.of(terms).is(Property::Distinct)])
    }
}
