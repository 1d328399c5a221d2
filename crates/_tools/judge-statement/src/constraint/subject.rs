//! Sentences of the form "these variables are such and such".

use super::about::about;
use super::context::Context;
use super::list::{self, Listed, Written};
use super::phrase::{formulas, groups, phrase};
use super::predicate::{Measure, Predicate};
use super::vocabulary::Says;
use crate::formula;
use crate::names::{Names, Value};
use crate::notation::{Among, Claim, Function, Property, Relation, Term};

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
        "|((?:の|に含まれる)(?:各|それぞれの|全ての|すべての)?文字))?(?:は|について|の中[にで]は?|において|には?)|(?:中?の)?(括弧|先頭|末尾|最初|最後|‹2›文字目以降))"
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
        .or_else(|| same_length(marked, context.names))
}

impl<'t> Split<'t> {
    pub fn new(subject: &'t str, predicate: &'t str) -> Self {
        Self { subject, characters: false, predicate }
    }

    pub fn claims(&self, context: Context) -> Option<Vec<Claim>> {
        let names = context.names;
        let lists = formulas(self.subject).into_iter().map(|text| list::read(text, names));
        let lists: Vec<_> = lists.collect::<Option<_>>()?;
        let is_one_list = lists.len() == 1;
        let mut subjects = lists.concat();
        let mut measure = Measure::Value;
        for Listed { term, .. } in &mut subjects {
            if let Some([word]) = term.arguments(Function::Length) {
                (*term, measure) = (word.clone(), Measure::Length);
            }
        }
        let mut said = Predicate::read(self.predicate, measure, context)?;
        if measure == Measure::Length {
            said.note(Says::Text);
        }
        if self.characters {
            said.note(Says::MadeOf);
            said.members.split_into_characters();
        }
        let mut claims = std::mem::take(&mut said.claims);
        for Listed { term, written } in &subjects {
            let mut own = about(term, &said, names)?;
            for claim in own.iter_mut().filter(|_| *written == Written::AsOneRow) {
                if let Claim::Is(_, Property::Permutation(_, among)) = claim {
                    *among = Among::EachRow;
                }
            }
            claims.extend(own);
        }
        // "The length of A is N" is in the format already, and reads as `N = N`.
        claims
            .retain(|claim| !matches!(claim.comparison(), Some((a, Relation::Equal, b)) if a == b));
        if said.has(Says::Coprime) {
            let [a, b] = &subjects[..] else { return None };
            let divisor = Function::Gcd.of([a.term.clone(), b.term.clone()]);
            claims.push(Relation::Equal.between(divisor, Term::Integer(1)));
        }
        let is_permuted = |claim: &Claim| {
            matches!(claim, Claim::Is(_, Property::Permutation(..) | Property::ConsistsOf(_)))
        };
        if said.has(Says::Distinct)
            || said.has(Says::Permutation) && !claims.iter().any(is_permuted)
        {
            (measure == Measure::Value
                && !self.characters
                && !(claims.is_empty() && said.has(Says::Permutation)))
            .then_some(())?;
            let together = is_one_list && !said.has(Says::Each);
            claims.extend(distinct(&subjects, &said, together.then_some(Among::AllRows), names)?);
        }
        Some(claims)
    }
}

/// `as_one_list` is how to compare several rows that are written out in full, if they are one list.
fn distinct(
    subjects: &[Listed],
    said: &Predicate,
    as_one_list: Option<Among>,
    names: &Names,
) -> Option<Vec<Claim>> {
    let terms: Vec<_> = subjects.iter().map(|subject| subject.term.clone()).collect();
    let is_fixed = |term: &Term| term.letters().is_empty();
    let is_per_query =
        |term: &Term| names.of(term).is_some_and(|variable| !variable.kinds.is_empty());
    let each = |Listed { term, written }: &Listed| {
        let among = if *written == Written::AsOneRow { Among::EachRow } else { Among::Elements };
        Claim::Distinct(vec![term.clone()], among)
    };
    match subjects {
        [only] => Some(vec![each(only)]),
        _ if terms.iter().all(|term| is_fixed(term) && term.members().len() > 1) => {
            let differ = |(at, one): (usize, &Term)| -> Vec<_> {
                terms[at + 1..]
                    .iter()
                    .map(|other| Relation::Differs.between(one.clone(), other.clone()))
                    .collect()
            };
            Some(terms.iter().enumerate().flat_map(differ).collect())
        }
        // It could mean within one query, or from one query to another.
        _ if terms.iter().any(is_per_query)
            && terms
                .iter()
                .any(|term| names.of(term).is_some_and(|variable| variable.is_text())) =>
        {
            None
        }
        _ if terms.iter().all(is_fixed) => Some(vec![Claim::Distinct(terms, Among::Elements)]),
        _ if said.has(Says::Each) => Some(subjects.iter().map(each).collect()),
        _ if subjects.iter().all(|subject| subject.written == Written::InFull) => {
            Some(vec![Claim::Distinct(terms, as_one_list?)])
        }
        _ => None,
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
    let claims = names.iter().map(|variable| about(&names.every(variable), &said, names));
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
    let columns = [column("x")?, column("y")?].into_iter().chain(column("z"));
    let point: Vec<_> = columns.map(|column| names.every(column)).collect();
    Some(vec![Claim::Distinct(vec![Function::Tuple.of(point)], Among::Elements)])
}

fn same_length(marked: &str, names: &Names) -> Option<Vec<Claim>> {
    let found = phrase!(r"$ and $ have the same length\z").captures(marked)?;
    let length = |word: &str| Some(Function::Length.of([formula::term(word, names)?]));
    let [a, b] = groups(&found)[..] else { return None };
    Some(vec![Relation::Equal.between(length(a)?, length(b)?)])
}
