//! Takes a sentence about counts apart: what is counted, where, and how often.

use crate::constraint::context::Context;
use crate::constraint::list::{self, Listed, Written};
use crate::constraint::members::Members;
use crate::constraint::phrase::Table;
use crate::constraint::relation::{self, number};
use crate::constraint::{division, scope};
use crate::formula::{self, Level};
use crate::names::{Names, Value, Variable};
use crate::notation::{Alphabet, Claim, Frequency, Relation, Span, Term};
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
    /// The notation cannot count by columns.
    EachColumn,
    Times(Relation),
    Twice,
    /// The counted elements compare so with a number.
    Compared(Relation),
    Positive,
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
    (Says::Nothing, "$個の(?:整数|数|値)|与えられる|最初に|の?中|必ず|かならず|[にと]等しい|について|に対して|において|における|かつ|です|[にはがをのとで]"),
    (Says::Nothing, "the|an?|some|characters?|in|among|of|and|is|that|occurrences?|such that|satisfying|with|for which|integers?|numbers?|values?|pairs?|elements?|vertices|equal to|whole|grid|sequence|as a substring"),
    (Says::Somewhere, "の(?:中|うち)?いずれか|どこか"),
    (Says::Each, "それぞれ|ずつ|各|全て|すべて|いずれも|each|every|all"),
    (Says::EachColumn, "(?:各|それぞれの|全ての|すべての)列|列(?:それぞれ|は(?:それぞれ|いずれも|全て|すべて))"),
    (Says::Times(Relation::Equal), "(?:ちょうど|丁度|ただ)?(?:$(?:つ|個|回|度|文字|箇所|組|マス)|ひとつ|一つ|一度)(?:だけ|のみ)?|一意に|exactly (?:one|once|$(?:times)?)"),
    (Says::Times(Relation::AtLeast), "(?:少なくとも|最低でも|最低)(?:$(?:つ|個|回|度|文字|組|マス)|ひとつ|一つ|一度)(?:以上)?|(?:$(?:つ|個|回|度|文字|組|マス)|ひとつ|一つ)以上|の個数は$以上|at least (?:one|once|$(?:times)?)|one or more"),
    (Says::Times(Relation::AtMost), "(?:高々|最大で?)(?:$(?:つ|個|回|度|文字)|ひとつ|一つ|一度)|$(?:つ|個|回|度|文字)以下|の個数は$以下|at most (?:one|once|$(?:times)?)"),
    (Says::Twice, "exactly twice"),
    (Says::Compared(Relation::AtMost), "$以下(?:(?:である|の)(?:値|要素|整数|数|もの)|(?:である)?\\z)"),
    (Says::Compared(Relation::AtLeast), "$以上(?:(?:である|の)(?:値|要素|整数|数|もの)|(?:である)?\\z)"),
    (Says::Positive, "正|positive"),
    (Says::Compared(Relation::Differs), "$では?ない"),
    (Says::Multiple, "$の倍数|multiples? of $"),
    (Says::Even, "偶数|even"),
    (Says::Odd, "奇数|odd"),
    (Says::Class(&Alphabet::LOWER), "英小文字|lowercase(?: english)? letter"),
    (Says::Class(&Alphabet::UPPER), "英大文字|uppercase(?: english)? letter"),
    (Says::Formula, "$から$まで|$以上$以下の|from $ to $|between $ and $|$"),
]));

/// What is counted.
pub(super) enum Counted {
    /// The subscripts for which this holds.
    Condition(Claim),
    Value(Term),
    /// Each value of the span.
    Span(Span),
    Compared(Relation, Term),
    Multiples(Term),
    Even,
    Odd,
    Class(Alphabet),
}

#[derive(Default)]
pub(super) struct Tally {
    pub counted: Vec<Counted>,
    /// The letters of "there is a pair (i, j)", each with its values if the sentence gives them.
    pub letters: Vec<(char, Option<Span>)>,
    /// Where to count. A name with no subscript is the whole variable.
    pub places: Vec<Term>,
    pub says_each: bool,
}

impl Tally {
    /// `given` is a condition that the caller has taken out of the sentence.
    pub fn read(marked: &str, given: Option<Claim>, context: Context) -> Option<(Self, Frequency)> {
        let (names, phrases) = (context.names, PHRASES.scan(marked)?);
        let mut tally = Self { says_each: phrases.has(Says::Each), ..Self::default() };
        tally.counted.extend(given.map(Counted::Condition));
        let mut frequencies = Vec::new();
        for (says, found) in &phrases.0 {
            let number = |nth: usize| number(found[nth], names);
            match *says {
                Says::Times(relation) => {
                    let times = formula::term(found.first().unwrap_or(&"1"), names)?;
                    frequencies.push(Frequency {
                        relation,
                        times: division::right_side(relation, &times)?,
                    });
                }
                Says::Twice => frequencies
                    .push(Frequency { relation: Relation::Equal, times: Term::Integer(2) }),
                Says::Absent => frequencies.push(Frequency::NEVER),
                Says::Formula if found.len() == 1 => tally.add(found[0], context)?,
                Says::Formula => {
                    tally.counted.push(Counted::Span(Span::new(number(0)?, number(1)?)))
                }
                Says::Compared(relation) => {
                    tally.counted.push(Counted::Compared(relation, number(0)?))
                }
                Says::Positive => {
                    tally.counted.push(Counted::Compared(Relation::Greater, Term::Integer(0)))
                }
                Says::Multiple => tally.counted.push(Counted::Multiples(number(0)?)),
                Says::Even => tally.counted.push(Counted::Even),
                Says::Odd => tally.counted.push(Counted::Odd),
                Says::Class(class) => {
                    tally.counted.push(Counted::Class(Alphabet::of(std::slice::from_ref(class))))
                }
                Says::EachColumn => return None,
                Says::Nothing | Says::Appears | Says::Somewhere | Says::Each => {}
            }
        }
        if phrases.has(Says::Somewhere) {
            tally.places.iter_mut().for_each(|place| *place = place.with_children(Vec::new()));
        }

        // With no number, the sentence itself must say "there is". 「S に含まれる文字は…」 does not.
        let exists = pattern!(
            r"(?:含[まみむ]|存在|登場|出現|現れ|あ[るり]|与えられ)[ぁ-ん]{0,4}$|^ある|\b(?:there|contains|has|appears?|occurs?)\b"
        );
        // With no verb, 「N は 3 個以下」 is about N itself.
        let is_number =
            |counted: &Counted| matches!(counted, Counted::Value(value) if !value.is_text());
        let has_verb = phrases.has(Says::Appears) || phrases.has(Says::Absent);
        let frequency = match &frequencies[..] {
            [] if has_verb && exists.is_match(marked) => Frequency::AT_LEAST_ONCE,
            [only] if has_verb || !tally.counted.iter().any(is_number) => only.clone(),
            _ => return None,
        };
        tally.take_some_row(marked, &frequency, names)?;
        Some((tally, frequency))
    }

    /// "Some S_i contains `#`" is about the whole board. No other count of rows can be said.
    fn take_some_row(&mut self, marked: &str, frequency: &Frequency, names: &Names) -> Option<()> {
        let counts_rows =
            pattern!(r"(?:[つ個]の|以上の|ある|some|one)‹[A-Za-z]+_|_[^›]*›[がは].*存在")
                .is_match(marked)
                && !pattern!("_[^›]*›(?:の中)?に").is_match(marked);
        let is_row = |place: &Term| {
            !place.children().is_empty() && names.of(place).is_some_and(Variable::is_text)
        };
        let Some(row) = self.places.iter_mut().find(|place| counts_rows && is_row(place)) else {
            return Some(());
        };
        *row = row.with_children(Vec::new());
        let is_one_character =
            matches!(&self.counted[..], [Counted::Value(Term::Text(text))] if text.len() == 1);
        (is_one_character && *frequency == Frequency::AT_LEAST_ONCE).then_some(())
    }

    fn add(&mut self, text: &str, context: Context) -> Option<()> {
        let names = context.names;
        let letters = scope::letters(text, names).filter(|_| names.exactly(text).is_none());
        if let Some(letters) = letters {
            self.letters.extend(letters.into_iter().map(|letter| (letter, None)));
        } else if let Some(claims) = relation::claims(text, Level::Values, context) {
            claims.into_iter().for_each(|claim| self.add_claim(claim));
        } else if let Some(items) = list::read(text, names) {
            items.into_iter().try_for_each(|item| self.add_item(item, text, names))?;
        } else if let Some(span) = formula::list(text, names).as_deref().and_then(Span::counted) {
            self.counted.push(Counted::Span(span));
        } else {
            let mut members = Members::default();
            members.add(text)?;
            self.counted
                .extend(members.alphabet()?.characters().map(Term::text).map(Counted::Value));
        }
        Some(())
    }

    fn add_claim(&mut self, claim: Claim) {
        match scope::range(&claim) {
            Some((letters, span)) => {
                self.letters.extend(letters.into_iter().map(|letter| (letter, Some(span.clone()))));
            }
            None => self.counted.push(Counted::Condition(claim)),
        }
    }

    fn add_item(
        &mut self,
        Listed { term, written }: Listed,
        text: &str,
        names: &Names,
    ) -> Option<()> {
        let Some(variable) = names.of(&term).filter(|variable| holds_several(variable)) else {
            self.counted.push(Counted::Value(term));
            return Some(());
        };
        // `S_i` alone is each row. With dots, or as a cell, it is the whole board.
        let is_row = written == Written::Alone
            && text.contains('_')
            && term.children().len() == variable.rank();
        let is_clear = written != Written::AsOneRow && term.is_general();
        self.places.push(if is_row { term } else { variable.at([]) });
        is_clear.then_some(())
    }

    /// Where to count. If the sentence does not say, the input must have only one such place.
    pub fn place(&self, value: Value, names: &Names) -> Option<Term> {
        match &self.places[..] {
            [] => Some(names.only(|place| place.value == value && holds_several(place))?.at([])),
            [only] => Some(only.clone()),
            _ => None,
        }
    }
}

fn holds_several(variable: &Variable) -> bool {
    variable.rank() > 0 || variable.value == Value::Word
}
