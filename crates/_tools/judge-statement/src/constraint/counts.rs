//! Sentences about how often something appears: "`S` appears exactly once in the board",
//! "each of 1, ..., N appears in A", "there is an i such that C_i = A + B".

use super::context::Context;
use super::division;
use super::list::{self, Listed, Written};
use super::members::Members;
use super::phrase::Table;
use super::relation::{self, like, number};
use super::scope::{self, Scope};
use crate::formula::{self, Level};
use crate::names::{Names, Value};
use crate::notation::{Alphabet, Claim, Function, Piece, Property, Relation, Span, Term, Values};
use crate::pattern::pattern;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

#[derive(Clone, Copy, PartialEq)]
enum Says {
    Nothing,
    Appears,
    Absent,
    /// Any of the rows, rather than each.
    Somewhere,
    Each,
    Times(Relation),
    Twice,
    Compared(Relation),
    Multiple,
    Even,
    Odd,
    Class(&'static RangeInclusive<char>),
    Formula,
}

#[rustfmt::skip]
static PHRASES: LazyLock<Table<Says>> = LazyLock::new(|| Table::new(&[
    (Says::Appears, "含まれ(?:る|ます|ている|ています)?|含む|含み(?:ます)?|存在(?:する|します|して?)?|(?:登場|出現)(?:する|します|し)|現れ(?:る|ます)?|与えられ(?:る|ます)\\z|あ(?:る|り(?:ます)?)|のマス|の?(?:個数|組)|のうち"),
    (Says::Appears, "contain(?:s|ed|ing)?|has|occurs?|appears?|there (?:is|are|exists?)|satisfies|equals|cells?|squares?"),
    (Says::Absent, "(?:含まれ(?:てい)?|存在し|登場し|出現し|現れ)(?:ない|ません)|含まない|含みません|ありません|no|does not (?:contain|appear|occur)"),
    (Says::Nothing, "を[満み]たす|となる|である|なる|ような|が成り立つ|が成立する|整数|値|数|要素|もの|頂点|文字列?|部分文字列として|数?列|配列|マス目?|盤面|マップ|グリッド|全体"),
    (Says::Nothing, "$個の(?:整数|数|値)|与えられる|最初に|の?中|必ず|かならず|[にと]等しい|について|に対して|かつ|です|[にはがをのとで]"),
    (Says::Nothing, "the|an?|some|characters?|in|among|of|and|is|that|occurrences?|such that|satisfying|with|for which|integers?|numbers?|values?|pairs?|elements?|vertices|equal to|whole|grid|sequence|as a substring"),
    (Says::Somewhere, "の(?:中|うち)?いずれか|どこか"),
    (Says::Each, "それぞれ|ずつ|各|全て|すべて|いずれも|each|every|all"),
    (Says::Times(Relation::Equal), "(?:ちょうど|丁度|ただ)?(?:$(?:つ|個|回|度|文字|箇所|組|マス)|ひとつ|一つ|一度)(?:だけ|のみ)?|一意に|exactly (?:one|once|$(?:times)?)"),
    (Says::Times(Relation::AtLeast), "(?:少なくとも|最低でも|最低)(?:$(?:つ|個|回|度|文字|組|マス)|ひとつ|一つ|一度)(?:以上)?|(?:$(?:つ|個|回|度|文字|組|マス)|ひとつ|一つ)以上|の個数は$以上|at least (?:one|once|$(?:times)?)|one or more"),
    (Says::Times(Relation::AtMost), "(?:高々|最大で?)(?:$(?:つ|個|回|度|文字)|ひとつ|一つ|一度)|$(?:つ|個|回|度|文字)以下|の個数は$以下|at most (?:one|once|$(?:times)?)"),
    (Says::Twice, "exactly twice"),
    (Says::Compared(Relation::AtMost), "$以下(?:(?:である|の)(?:値|要素|整数|数|もの)|(?:である)?\\z)"),
    (Says::Compared(Relation::AtLeast), "$以上(?:(?:である|の)(?:値|要素|整数|数|もの)|(?:である)?\\z)"),
    (Says::Multiple, "$の倍数|multiples? of $"),
    (Says::Even, "偶数|even"),
    (Says::Odd, "奇数|odd"),
    (Says::Class(&Alphabet::LOWER), "英小文字|lowercase(?: english)? letter"),
    (Says::Class(&Alphabet::UPPER), "英大文字|uppercase(?: english)? letter"),
    (Says::Formula, "$から$まで|$以上$以下の|from $ to $|between $ and $|$"),
]));

/// The parts of such a sentence.
#[derive(Default)]
struct Tally {
    conditions: Vec<Claim>,
    /// The letters of "there is a pair (i, j)".
    letters: Vec<char>,
    ranges: Vec<(char, Span)>,
    values: Vec<Term>,
    span: Option<Span>,
    /// Where the values are counted. A name with no subscript is the whole variable.
    places: Vec<Term>,
}

/// `given` is a condition that the caller has taken out of the sentence.
pub(super) fn claims(
    marked: &str,
    given: Option<Claim>,
    scope: &Scope,
    context: Context,
) -> Option<Vec<Claim>> {
    let (names, phrases) = (context.names, PHRASES.scan(marked)?);
    let mut tally = Tally { conditions: given.into_iter().collect(), ..Tally::default() };
    let (mut times, mut tests) = (Vec::new(), Vec::new());
    for (says, found) in &phrases.0 {
        match (*says, &found[..]) {
            (Says::Times(relation), _) => {
                let bound = formula::term(found.first().unwrap_or(&"1"), names)?;
                times.push((relation, division::right_side(relation, &bound)?));
            }
            (Says::Twice, _) => times.push((Relation::Equal, Term::Integer(2))),
            (Says::Absent, _) => times.push((Relation::Equal, Term::Integer(0))),
            (Says::Formula, [first, last]) => {
                tally.span = Some(Span::new(number(first, names)?, number(last, names)?))
            }
            (Says::Formula, _) => tally.add(found[0], context)?,
            (Says::Compared(_) | Says::Multiple | Says::Even | Says::Odd | Says::Class(_), _) => {
                tests.push((*says, found.first()))
            }
            _ => {}
        }
    }
    // With no number, the sentence itself must say "there is". 「S に含まれる文字は…」 does not.
    let exists = pattern!(
        r"(?:含[まみむ]|存在|登場|出現|現れ|あ[るり]|与えられ)[ぁ-ん]{0,4}$|^ある|\b(?:there|contains|has|appears?|occurs?)\b"
    );
    let has_verb = phrases.has(Says::Appears) || phrases.has(Says::Absent);
    let is_plain =
        !tally.conditions.is_empty() || !tests.is_empty() || tally.values.iter().any(Term::is_text);
    (has_verb || is_plain && !times.is_empty()).then_some(())?;
    let (relation, times) = match times[..] {
        [] if exists.is_match(marked) => (Relation::AtLeast, Term::Integer(1)),
        [ref only] => only.clone(),
        _ => return None,
    };
    if phrases.has(Says::Somewhere) {
        tally.places.iter_mut().for_each(|place| *place = place.with_children(Vec::new()));
    }
    let counting = Counting { relation, times, scope, names };
    match (&tally.conditions[..], &tests[..]) {
        ([], []) => counting.of_values(tally, phrases.has(Says::Each).then_some(Says::Each)),
        ([], [(says, found)]) if tally.values.is_empty() && tally.span.is_none() => {
            Some(vec![counting.of_elements(
                &tally,
                *says,
                found.and_then(|text| number(text, names)),
            )?])
        }
        (_, []) if !phrases.has(Says::Each) => Some(vec![counting.of_condition(tally)?]),
        _ => None,
    }
}

impl Tally {
    fn add(&mut self, text: &str, context: Context) -> Option<()> {
        let names = context.names;
        if let Some(letters) = scope::letters(text, names).filter(|_| names.exactly(text).is_none())
        {
            self.letters.extend(letters);
        } else if let Some(claims) = relation::claims(text, Level::Values, context) {
            for claim in claims {
                match scope::range(&claim) {
                    Some((letters, span)) => {
                        self.ranges.extend(letters.into_iter().map(|letter| (letter, span.clone())))
                    }
                    None => self.conditions.push(claim),
                }
            }
        } else if let Some(items) = list::read(text, names) {
            for Listed { term, written } in items {
                let variable = names
                    .of(&term)
                    .filter(|variable| variable.rank() > 0 || variable.value == Value::Word);
                // `S_i` alone is each row. With dots, or as a cell, it is the whole board.
                let is_row = |rank| {
                    written == Written::Alone && text.contains('_') && term.children().len() == rank
                };
                match variable {
                    None => self.values.push(term),
                    Some(_) if written == Written::AsOneRow || !term.is_general() => return None,
                    Some(variable) if is_row(variable.rank()) => self.places.push(term),
                    Some(variable) => self.places.push(variable.at([])),
                }
            }
        } else if let Some(span) = formula::list(text, names).and_then(|list| Span::counted(&list))
        {
            self.span = Some(span);
        } else {
            let mut members = Members::default();
            members.add(text)?;
            self.values.extend(
                members.alphabet()?.characters().map(|character| Term::Text(character.into())),
            );
        }
        Some(())
    }

    /// Where to count. If the sentence does not say, the input must have only one such place.
    fn place(&self, of_text: impl Fn(Value) -> bool, names: &Names) -> Option<Term> {
        match &self.places[..] {
            [] => Some(
                names
                    .only(|variable| {
                        of_text(variable.value)
                            && (variable.rank() > 0 || variable.value == Value::Word)
                    })?
                    .at([]),
            ),
            [only] => Some(only.clone()),
            _ => None,
        }
    }
}

/// How often something must appear.
struct Counting<'a> {
    relation: Relation,
    times: Term,
    scope: &'a Scope,
    names: &'a Names,
}

impl Counting<'_> {
    fn is_at_least_once(&self) -> bool {
        (self.relation, &self.times) == (Relation::AtLeast, &Term::Integer(1))
    }

    fn count(&self, place: &Term, value: &Term) -> Claim {
        let count = Function::Count.of([place.clone(), like(place, value, self.names)]);
        self.relation.between(count, self.times.clone())
    }

    fn each_of(&self, values: Values, places: &[Term]) -> Option<Claim> {
        let every = |place: &Term| Some(self.names.every(self.names.of(place)?));
        let within: Vec<_> = places.iter().map(every).collect::<Option<_>>()?;
        (!within.is_empty()).then(|| Claim::Appears {
            values,
            relation: self.relation,
            times: self.times.clone(),
            within,
        })
    }

    fn of_values(&self, mut tally: Tally, each: Option<Says>) -> Option<Vec<Claim>> {
        let names = self.names;
        let span = match (&tally.letters[..], &tally.ranges[..]) {
            ([], []) => tally.span.take().map(|span| (span, each)),
            ([letter], []) => Some((
                self.scope.span_of(*letter)?,
                each.or(self.scope.is_quantified.then_some(Says::Each)),
            )),
            ([], [(_, span)]) => Some((span.clone(), each)),
            _ => return None,
        };
        let is_whole = |place: &Term| place.children().is_empty();
        if let Some((span, each)) = span {
            // With no "each", it may be about any value of the span.
            (each.is_some() && tally.values.is_empty() && tally.span.is_none()).then_some(())?;
            if tally.places.is_empty() {
                tally.places.push(tally.place(|value| value == Value::Integer, names)?);
            }
            // It could be about each row of a table, or about each of several rows.
            let is_clear = matches!(&tally.places[..], [only] if only.children().len() < 2);
            return Some(vec![
                self.each_of(Values::Numbers(span), &tally.places).filter(|_| is_clear)?,
            ]);
        }
        if let ([], [element, row]) = (&tally.values[..], &tally.places[..]) {
            let (element, row) = if is_whole(row) { (element, row) } else { (row, element) };
            (is_whole(row) && !is_whole(element)).then_some(())?;
            return Some(vec![
                self.each_of(Values::Elements(element.clone()), std::slice::from_ref(row))?,
            ]);
        }
        let is_text = tally.values.first()?.is_text();
        let place = tally.place(
            |value| if is_text { value == Value::Word } else { value == Value::Integer },
            names,
        )?;
        let variable = names.of(&place)?;
        let place = if variable.is_text() { place } else { variable.at([]) };
        let claim = |value: &Term| match value {
            Term::Text(text) if text.len() > 1 && (variable.rank() == 0 || !is_whole(&place)) => {
                let pieces = vec![Piece::Anything, Piece::Text(text.clone()), Piece::Anything];
                self.is_at_least_once().then(|| Claim::Is(place.clone(), Property::Matches(pieces)))
            }
            _ => Some(self.count(&place, value)),
        };
        tally.values.iter().map(claim).collect()
    }

    /// "A has a multiple of K."
    fn of_elements(&self, tally: &Tally, says: Says, number: Option<Term>) -> Option<Claim> {
        if let Says::Class(class) = says {
            let word = tally.place(|value| value == Value::Word, self.names)?;
            let is_one_word = self.names.of(&word)?.rank() == word.children().len();
            let pieces = vec![
                Piece::Anything,
                Piece::One(Alphabet::of(std::slice::from_ref(class))),
                Piece::Anything,
            ];
            return (self.is_at_least_once() && is_one_word)
                .then_some(Claim::Is(word, Property::Matches(pieces)));
        }
        let row = tally.place(|value| value == Value::Integer, self.names)?;
        let element = self.names.every(self.names.of(&row)?);
        let condition = match says {
            Says::Compared(relation) => relation.between(element, number?),
            Says::Multiple => Relation::Equal
                .between(Function::Remainder.of([element, number?]), Term::Integer(0)),
            Says::Even => Claim::Is(element, Property::Even),
            _ => Claim::Is(element, Property::Odd),
        };
        (!self.scope.is_quantified).then(|| self.counted(condition))
    }

    fn counted(&self, condition: Claim) -> Claim {
        Claim::Counted {
            condition: Box::new(condition),
            relation: self.relation,
            times: self.times.clone(),
        }
    }

    /// "There is exactly one i such that C_i = A + B."
    fn of_condition(&self, tally: Tally) -> Option<Claim> {
        let Tally { mut conditions, mut letters, ranges, values, span, places } = tally;
        (values.is_empty() && span.is_none() && places.is_empty()).then_some(())?;
        let used: Vec<_> = conditions.iter().flat_map(Claim::terms).cloned().collect();
        for (letter, span) in ranges {
            letters.push(letter);
            if !scope::covers(letter, &span, &used, self.names) {
                conditions.push(Claim::within(Term::Index(letter), span));
            }
        }
        let condition = Claim::all(conditions)?;
        if (self.relation, &self.times) == (Relation::Equal, &Term::Integer(0)) {
            return condition.negated();
        }
        let sides = condition.comparison().filter(|(_, relation, _)| *relation == Relation::Equal);
        let sides = sides.map(|(left, _, right)| {
            if left.is_general() && !left.children().is_empty() {
                (left, right)
            } else {
                (right, left)
            }
        });
        let (element, value) = sides
            .filter(|(element, _)| element.is_general() && !element.children().is_empty())
            .unzip();
        // A letter that is not counted stands for "each", as the i of "some j has B_j = i".
        let mut free = condition.letters();
        free.retain(|letter| {
            !letters.contains(letter) && (self.scope.is_quantified || !letters.is_empty())
        });
        match (element, value, &free[..]) {
            (Some(element), Some(Term::Index(letter)), [only])
                if letter == only && !element.letters().contains(only) =>
            {
                self.each_of(
                    Values::Numbers(self.scope.span_of(*letter)?),
                    std::slice::from_ref(element),
                )
            }
            (Some(element), Some(value), []) if value.letters().is_empty() => {
                Some(self.count(&element.with_children(Vec::new()), value))
            }
            (.., []) => Some(self.counted(condition)),
            _ => None,
        }
    }
}
