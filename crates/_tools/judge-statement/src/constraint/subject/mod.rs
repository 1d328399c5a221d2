//! Sentences of the form "these variables are such and such".

mod number;
mod predicate;
mod quantity;
mod vocabulary;
mod word;

use super::context::Context;
use super::list::{self, Listed, Written};
use super::phrase::{formulas, groups, phrase};
use crate::names::{Names, Value};
use crate::notation::{Among, Claim, Frequency, Function, Property, Relation, Term, Values};
use predicate::{Measure, Predicate};
use vocabulary::Says;
use word::Word;

/// A marked sentence, cut after its subject.
pub(super) struct Split<'t> {
    /// The marked formulas of the subject.
    pub subject: &'t str,
    /// Whether it is "each character of" them.
    characters: bool,
    pub predicate: &'t str,
}

pub(super) fn split(marked: &str) -> Option<Split<'_>> {
    // The noun in front only names what the variable is, as in 「文字列 S」.
    let japanese = phrase!(
        "(?:各|全ての|すべての|それぞれの)?(?:[^‹はがをあと]{0,12}[一-龠ァ-ヶー])?((?:‹[^›]*› ?(?:と|および|及び)?(?:文字列|整数)?)+)",
        "(?:(?:たち|の組|の?同士|の(?:各|全ての|すべての)?(?:要素|値|項)(?:の値)?|に含まれる(?:値|要素|整数|数|の)",
        "|((?:の|に含まれる|[にで]使われ(?:る|ている)|を構成する)(?:各|それぞれの|全ての|すべての)?文字))?(?:は|について|の中[にで]は?|において|には?)|(?:中?の)?(括弧|先頭|末尾|最初|最後|‹2›文字目以降))"
    );
    let english = phrase!(
        "(?:(?:each|every|all|both)(?: of)? ?)?(?:the ?)?(?:(?:(?:elements?|values?|terms?)(?: of| in)?|pairs?|triples?|tuples?|points?|strings?|sequences?|integers?) ?|((?:characters?|letters?) (?:of|in)))?",
        "((?:‹[^›]*›(?: and| each| ?)*)+)(?:is|are|has|have|(consists?|contains|satisfies|begins|starts|ends))"
    );
    let (found, subject, characters) = match (japanese.captures(marked), english.captures(marked)) {
        (Some(found), _) => (found, 1, 2),
        (_, found) => (found?, 2, 1),
    };
    // The third group belongs to the predicate.
    let end = found.get(3).map_or(found[0].len(), |verb| verb.start());
    Some(Split {
        subject: found.get(subject)?.as_str(),
        characters: found.get(characters).is_some(),
        predicate: marked[end..].trim_start(),
    })
}

pub(super) fn claims(marked: &str, context: Context) -> Option<Vec<Claim>> {
    split(marked)
        .and_then(|split| split.claims(context))
        .or_else(|| all_values(marked, context))
        .or_else(|| points(marked, context.names))
}

impl<'t> Split<'t> {
    pub fn new(subject: &'t str, predicate: &'t str) -> Self {
        Self { subject, characters: false, predicate }
    }

    pub fn claims(&self, context: Context) -> Option<Vec<Claim>> {
        let names = context.names;
        let lists = formulas(self.subject).into_iter().map(|text| list::read(text, names));
        let lists: Vec<_> = lists.collect::<Option<_>>()?;
        let mut subjects = lists.concat();
        let mut measure = Measure::Value;
        for Listed { term, .. } in &mut subjects {
            if let Some([word]) = term.arguments(Function::Length) {
                (*term, measure) = (word.clone(), Measure::Length);
            }
        }
        let mut said = Predicate::read(self.predicate, measure, context)?;
        if measure == Measure::Length {
            (!said.has(Says::Distinct) && said.neighbours.is_none()).then_some(())?;
            said.note(Says::Text);
        }
        if self.characters {
            said.apply_to_characters();
        }
        let each = subjects.iter().map(|subject| about(subject, &said, names));
        let mut claims = [said.claims.clone(), each.collect::<Option<Vec<_>>>()?.concat()].concat();
        // "The length of A is N" is in the format already, and reads as `N = N`.
        claims
            .retain(|claim| !matches!(claim.comparison(), Some((a, Relation::Equal, b)) if a == b));

        if said.has(Says::Coprime) {
            let [a, b] = &subjects[..] else { return None };
            claims.push(Claim::equal(
                Function::Gcd.of([a.term.clone(), b.term.clone()]),
                Term::Integer(1),
            ));
        }
        // Single values that are a permutation have only their bounds so far.
        let is_permuted = |claim: &Claim| {
            matches!(claim, Claim::Is(_, Property::Permutation(..) | Property::ConsistsOf(_)))
        };
        let are_shuffled = said.has(Says::Permutation) && !claims.iter().any(is_permuted);
        let is_word = |subject: &Listed| {
            names.of(&subject.term).is_some_and(|variable| variable.value == Value::Word)
        };
        let are_parts = said.has(Says::DistinctParts) && !subjects.iter().any(is_word);
        if are_shuffled && claims.is_empty() {
            return None;
        } else if said.has(Says::Distinct) || are_shuffled || are_parts {
            claims.extend(distinct(&subjects, lists.len(), &said, names)?);
        }
        Some(claims)
    }
}

fn about(Listed { term, written }: &Listed, said: &Predicate, names: &Names) -> Option<Vec<Claim>> {
    let word = Word::new(term, said, names);
    let mut claims =
        word.as_ref().map_or_else(|| number::claims(term, said, names), Word::claims)?;
    for claim in claims.iter_mut().filter(|_| *written == Written::AsOneRow) {
        if let Claim::Is(_, Property::Permutation(_, among)) = claim {
            *among = Among::EachRow;
        }
    }
    if let Some(row) = said.row.clone() {
        claims.push(Claim::Appears(
            Values::Elements(term.clone()),
            Frequency::AT_LEAST_ONCE,
            vec![row],
        ));
    }
    let is_letter = names.of(term).is_some_and(|variable| variable.value == Value::Letter);
    if let Some(relation) = said.neighbours.filter(|_| word.is_none() || is_letter) {
        let [letter @ Term::Index(_)] = term.children() else { return None };
        claims.push(relation.between(term.clone(), term.with_children(vec![letter.plus(1)])));
    }
    Some(claims)
}

/// `lists` is the number of lists that the subjects are written in: two in "A and B".
fn distinct(
    subjects: &[Listed],
    lists: usize,
    said: &Predicate,
    names: &Names,
) -> Option<Vec<Claim>> {
    let terms: Vec<_> = subjects.iter().map(|subject| subject.term.clone()).collect();
    let each = subjects.iter().map(|Listed { term, written }| {
        let among = if *written == Written::AsOneRow { Among::EachRow } else { Among::Elements };
        Claim::Distinct(vec![term.clone()], among)
    });
    let are_single = terms.iter().all(|term| term.letters().is_empty());
    if subjects.len() == 1 || !are_single && said.has(Says::Each) {
        Some(each.collect())
    } else if !are_single {
        let are_in_full = subjects.iter().all(|subject| subject.written == Written::InFull);
        (are_in_full && lists == 1).then(|| vec![Claim::Distinct(terms, Among::AllRows)])
    } else if terms.iter().all(|term| term.members().len() > 1) {
        let mut claims = Vec::new();
        for (at, one) in terms.iter().enumerate() {
            claims.extend(
                terms[at + 1..].iter().map(|other| Claim::differs(one.clone(), other.clone())),
            );
        }
        Some(claims)
    } else {
        // Of a number and a word, it can only mean "from one query to another".
        let words =
            terms.iter().filter(|term| names.of(term).is_some_and(|variable| variable.is_text()));
        [0, terms.len()]
            .contains(&words.count())
            .then(|| vec![Claim::Distinct(terms, Among::Elements)])
    }
}

/// "All input values are positive integers."
fn all_values(marked: &str, context: Context) -> Option<Vec<Claim>> {
    let names = context.names;
    let all = phrase!(
        "(?:入力(?:される|の)?|与えられる)(?:数値|値|数)?は(?:全て|すべて)(.+)|all (?:input values|values in(?: the)? input) are(.+)"
    );
    let said =
        Predicate::read(groups(&all.captures(marked)?)[0].trim_start(), Measure::Value, context)?;
    (!said.has(Says::Distinct) && names.iter().all(|variable| !variable.is_text())).then_some(())?;
    let claims = names.iter().map(|variable| number::claims(&names.every(variable), &said, names));
    Some(claims.collect::<Option<Vec<_>>>()?.concat())
}

/// "The given points are distinct", where the format has columns `x`, `y` and perhaps `z`.
fn points(marked: &str, names: &Names) -> Option<Vec<Claim>> {
    let distinct = phrase!(
        r"(?:与えられる)?(?:$(?:個の)?)?(?:[^‹は]{1,4}の)?(?:点|座標|位置)は(?:全て|すべて|互いに)*相?異な(?:る|ります)\z",
        r"|同じ(?:座標|位置|場所)に(?:複数|‹2›[つ個]以上)の[^‹が]{1,5}が(?:ある|存在する)ことは(?:ない|ありません)\z",
        r"|(?:the|all)(?: given)? ?$?points are(?: all| pairwise)? (?:distinct|different)\z|no ?‹2›[a-z]+ are at the same (?:point|coordinates?|position)\z"
    );
    distinct.is_match(marked).then_some(())?;
    let column = |name| {
        names.find(name).filter(|column| column.rank() == 1 && column.value == Value::Integer)
    };
    let (x, y) = (column("x")?, column("y")?);
    let columns = (x.ranges == y.ranges).then_some([x, y])?.into_iter().chain(column("z"));
    let point: Vec<_> = columns.map(|column| names.every(column)).collect();
    Some(vec![Claim::Distinct(vec![Function::Tuple.of(point)], Among::Elements)])
}
