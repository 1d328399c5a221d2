//! Sentences about how often something appears: "`S` appears exactly once in the board",
//! "each of 1, ..., N appears in A", "there is an i such that C_i = A + B".

use super::description::predicate::{Measure, Predicate};
use super::description::vocabulary;
use super::members::Members;
use super::scope::{self, Clause};
use crate::context::Context;
use crate::formula::list::{ListForm, Listed};
use crate::formula::{self, Level, division};
use crate::names::{Datatype, NameTable, Variable};
use crate::pattern::pattern;
use crate::sentence::phrase::{NOUN, Phrasebook, phrase};
use crate::trees::{self, Fold, Interval, Relation, Tag, Tree, TreeExt, all, one_of};
use std::sync::LazyLock;

#[derive(Clone, Copy, PartialEq)]
enum CountSays {
    Nothing,
    Appears,
    Absent,
    /// Any of the rows, rather than each.
    Somewhere,
    Each,
    /// The notation cannot count by columns.
    EachColumn,
    Times(Relation),
    Kinds,
    /// What the counted values are like.
    Test(vocabulary::Says),
    Formula,
}

#[rustfmt::skip]
static PHRASES: LazyLock<Phrasebook<CountSays>> = LazyLock::new(|| {
    const TIMES: &str = "$(?:つ|個|回|度|文字|箇所|組|マス|人|本|枚)";
    vocabulary::with_tests(&[
        (CountSays::Appears, "含まれ(?:る|ます|ている|ています)?|含む|含み(?:ます)?|含んで(?:いる|います)|存在(?:する|します|して?)?|(?:登場|出現)(?:する|します|し)|現れ(?:る|ます)?|与えられ(?:る|ます)\\z|あ(?:る|り(?:ます)?)|のマス|の?(?:個数|組)|のうち"),
        (CountSays::Appears, "contain(?:s|ed|ing)?|has|have|occurs?|appears?|there (?:is|are|exists?)|exists?|satisfies|equals|cells?|squares?|for(?: some)?|is given"),
        (CountSays::Absent, "(?:含まれ(?:てい)?|存在し|登場し|出現し|現れ)(?:ない|ません)|含まない|含みません|ありません|no|does not (?:contain|appear|occur)"),
        // The noun after a condition only says what is counted.
        (CountSays::Nothing, &format!("(?:を[満み]たす|となる|である|なる|が成り立つ|が成立する)(?:ような)?(?:{NOUN}[がは])?")),
        (CountSays::Nothing, "ような|[とが](?:書|置)かれ(?:た|ている)|について|に対して|整数|値|数|要素|項|もの|頂点|文字列?|部分文字列として|数?列|配列|マス目?|盤面|マップ|グリッド|全体|入力|クエリ|各テストケースに"),
        (CountSays::Nothing, "$個の(?:整数|数|値)|与えられる|最初に|の?中|必ず|かならず|[にと]等しい|において|における|かつ|です|[にはがをのとで]"),
        (CountSays::Nothing, "the|an?|some|characters?|in|among|of|and|is|are|that|occurrences?|such that|satisfying|with|for which|where|integers?|numbers?|values?|pairs?|elements?|vertices|ind(?:ex|ices)|equal to|whole|given|grid|sequence|strings?|as a substring"),
        (CountSays::Somewhere, "の(?:中|うち)?(?:いずれか|どちらか)|どこか|one of"),
        (CountSays::Each, "それぞれ|ずつ|各|全て|すべて|いずれも|どの(?:整数|数|値)も|each|every|all"),
        (CountSays::EachColumn, "(?:各|それぞれの|全ての|すべての)列|列(?:それぞれ|は(?:それぞれ|いずれも|全て|すべて))"),
        (CountSays::Times(Relation::Equal), &format!("(?:ちょうど|丁度|ただ)?{TIMES}(?:だけ|のみ)?|一意に|(?:exactly|only) $(?:times)?")),
        (CountSays::Times(Relation::AtLeast), &format!("(?:少なくとも|最低でも|最低)(?:{TIMES}(?:以上)?|[一片]方)|{TIMES}以上|の個?数は$以上|at least $(?:times)?")),
        (CountSays::Times(Relation::AtMost), &format!("(?:高々|最大で?|多くとも){TIMES}|{TIMES}(?:以下|まで)|の個?数は$以下|at most $(?:times)?")),
        (CountSays::Kinds, "«([^»]*)»"),
        (CountSays::Formula, "$から$まで|$以上$以下の|from $ to $|between $ and $|$"),
    ], CountSays::Test)
});

/// What a sentence counts, where, and how often.
struct Counting<'a> {
    clause: Clause<'a>,
    /// How often: one bound, or one for each of the values.
    frequencies: Vec<(Relation, Tree)>,
    says_each: bool,
    conditions: Vec<Tree>,
    values: Vec<Tree>,
    /// Each of its values is counted.
    interval: Option<Interval>,
    /// The letters of "there is a pair (i, j)", each with its values if the sentence gives them.
    letters: Vec<(Tree, Option<Interval>)>,
    /// Where to count. A name with no subscript is the whole variable.
    places: Vec<Tree>,
}

pub(super) fn claims(clause: Clause) -> Option<Vec<Tree>> {
    let (counting, test) = Counting::read(clause)?;
    let Counting { conditions, values, interval, letters, says_each, .. } = &counting;
    Some(vec![match (&conditions[..], &values[..], interval, &letters[..], test) {
        ([], _, None, [], Some(test)) => counting.passing(&test)?,
        (.., Some(_)) => return None,
        ([_, ..], [], None, ..) => counting.of_conditions()?,
        ([], [_, ..], None, [], _) => return counting.of_values(),
        // With no "each", it may be about any one value of the interval.
        ([], [], Some(interval), [], _) | ([], [], None, [(_, Some(interval))], _)
            if *says_each =>
        {
            counting.of_interval(interval)?
        }
        ([], [], None, [(letter, None)], _)
            if *says_each || clause.scope.quantified.contains(letter) =>
        {
            counting.of_interval(&clause.scope.interval_of(letter, clause.context.names)?)?
        }
        _ => return None,
    }])
}

/// "The first query is of type 1."
pub(super) fn first_or_last_query(Clause { tokens, context, .. }: Clause) -> Option<Vec<Tree>> {
    let sentence = phrase!(
        r"(?:(最初|‹1›(?:番目|つ目))|最後)のクエリ(?:の(?:形式|種類|タイプ))?は(?:必ず)?(?:«(\d)»|(?:タイプ|種類)?‹`?(\d)[^›]*›)(?:である|です)?\z",
        r"|the (?:(first)|last) query is (?:an?«(\d)»|of type‹(\d)›)\z"
    );
    let (found, names) = (sentence.captures(tokens)?, context.names);
    let (part, interval) = names.part.as_ref()?;
    let kinds = match (found.get(2).or(found.get(5)), found.get(3).or(found.get(6))) {
        (Some(places), _) => scope::kinds(places.as_str(), names),
        (_, label) => vec![context.number(label?.as_str())?],
    };
    let place =
        if found.get(1).or(found.get(4)).is_some() { &interval.first } else { &interval.last };
    Some(vec![one_of(Tag::Name(part.clone()).of([place.clone()]), kinds)])
}

impl<'a> Counting<'a> {
    fn read(clause: Clause<'a>) -> Option<(Self, Option<Predicate>)> {
        let Clause { tokens, context, .. } = clause;
        let (names, phrases) = (context.names, PHRASES.scan(tokens)?);
        let mut counting = Self {
            clause,
            frequencies: Vec::new(),
            says_each: phrases.has(CountSays::Each),
            conditions: Vec::new(),
            values: Vec::new(),
            interval: None,
            letters: Vec::new(),
            places: Vec::new(),
        };
        // `lists` has the size of each list of values.
        let (mut frequencies, mut tests, mut lists) = (Vec::new(), Vec::new(), Vec::new());
        for (says, found) in &phrases.0 {
            match (*says, &found[..]) {
                (CountSays::Times(relation), _) => {
                    let times = formula::term(found.first().unwrap_or(&"1"), names)?;
                    frequencies.push((relation, division::right_side(relation, &times)?));
                }
                (CountSays::Absent, _) => frequencies.push((Relation::Equal, Tree::number(0))),
                (CountSays::Kinds, [places]) if places.len() == 1 => {
                    counting
                        .conditions
                        .push(one_of(names.kind_of_query()?, scope::kinds(places, names)));
                }
                (CountSays::Formula, [text]) => {
                    let earlier = counting.values.len();
                    counting.add(text, context)?;
                    lists.extend(Some(counting.values.len() - earlier).filter(|size| *size > 0));
                }
                (CountSays::Formula, [first, last]) => {
                    counting.interval =
                        Some(Interval::new(context.number(first)?, context.number(last)?));
                }
                (CountSays::Test(says), _) => tests.push((says, found.clone())),
                (CountSays::EachColumn | CountSays::Kinds, _) => return None,
                _ => {}
            }
        }
        if phrases.has(CountSays::Somewhere) {
            counting.places.iter_mut().for_each(|place| place.args.clear());
        }

        // With no number, the sentence itself must say "there is". 「S に含まれる文字は…」 does not.
        let exists = pattern!(
            r"(?:含[まみむん]|存在|登場|出現|現れ|あ[るり]|与えられ)[ぁ-ん]{0,4}$|^ある|\b(?:there|contains|has|appears?|occurs?|for (?:some|at least))\b"
        );
        // With no verb, 「N は 3 個以下」 is about N itself.
        let has_verb = phrases.has(CountSays::Appears) || phrases.has(CountSays::Absent);
        let has_number =
            tests.is_empty() && counting.values.iter().any(|it| it.as_text().is_none());
        match &frequencies[..] {
            [] if has_verb && exists.is_match(tokens)
                || phrases.has(CountSays::Somewhere) && !tests.is_empty() =>
            {
                frequencies.push((Relation::AtLeast, Tree::number(1)))
            }
            [_] if has_verb || !has_number => {}
            [_, _, ..] if has_verb && tests.is_empty() && frequencies.len() == lists.len() => {
                let for_each =
                    frequencies.into_iter().zip(lists).map(|(times, size)| vec![times; size]);
                frequencies = for_each.flatten().collect();
            }
            _ => return None,
        }
        // 「i について…」 is "for every i", unless the sentence starts with "some".
        let is_universal = pattern!("について|に対して").is_match(tokens)
            && !pattern!("^(?:ある|少なくとも)").is_match(tokens);
        (!is_universal && !counting.counts_rows()).then_some(())?;
        counting.frequencies = frequencies;
        let test = if tests.is_empty() {
            None
        } else {
            Some(Predicate::of(tests, Measure::Value, context)?)
        };
        Some((counting, test))
    }

    fn add(&mut self, text: &str, context: Context) -> Option<()> {
        let names = context.names;
        if let Some(letters) = scope::letters(text, names).filter(|_| names.exactly(text).is_none())
        {
            self.letters.extend(letters.into_iter().map(|letter| (letter, None)));
        } else if let Some(claims) = context.comparisons(text, Level::Values) {
            for claim in claims {
                match scope::range(&claim, names) {
                    Some((letters, range)) => {
                        self.letters.extend(letters.into_iter().map(|it| (it, Some(range.clone()))))
                    }
                    None => self.conditions.push(claim),
                }
            }
        } else if let Some(items) = context.list(text) {
            items.into_iter().try_for_each(|item| self.add_item(item, text))?;
        } else if let Some(interval) =
            formula::terms(text, names).as_deref().and_then(Interval::counted)
        {
            self.interval = Some(interval);
        } else {
            let mut members = Members::default();
            members.add(text)?;
            self.values.extend(members.alphabet()?.characters().map(Tree::text));
        }
        Some(())
    }

    fn add_item(&mut self, Listed { term, written }: Listed, text: &str) -> Option<()> {
        let Some(variable) = self.names().of(&term).filter(|variable| holds_several(variable))
        else {
            self.values.push(term);
            return Some(());
        };
        // `S_i` alone is each row. With dots, or as a cell, it is the whole board.
        let is_row =
            written == ListForm::Alone && text.contains('_') && term.args.len() == variable.rank();
        let is_clear = written != ListForm::AsOneRow && self.names().is_general(&term);
        self.places.push(if is_row { term } else { variable.at([]) });
        is_clear.then_some(())
    }

    /// "Some S_i contains `#`" is not said of each row.
    fn counts_rows(&self) -> bool {
        let some_rows =
            pattern!(r"(?:[つ個]の|以上の|ある|some|‹1›)‹[A-Za-z]+_|_[^›]*›[がは].*存在");
        let is_row = |place: &Tree| !place.args.is_empty() && self.names().is_text(place);
        self.places.iter().any(is_row)
            && some_rows.is_match(self.clause.tokens)
            && !pattern!("_[^›]*›(?:の中)?に").is_match(self.clause.tokens)
    }

    fn names(&self) -> &'a NameTable {
        self.clause.context.names
    }

    /// Where to count. If the sentence does not say, the input must have only one such place.
    fn place(&self, datatype: Datatype) -> Option<Tree> {
        match &self.places[..] {
            [] => {
                Some(self.names().only(|it| it.datatype == datatype && holds_several(it))?.at([]))
            }
            [only] => Some(only.clone()),
            _ => None,
        }
    }

    fn so_often(&self, count: Tree) -> Tree {
        let (relation, times) = self.frequencies[0].clone();
        relation.between(count, times)
    }

    fn each_of(&self, values: Tree, place: &Tree) -> Option<Tree> {
        let every = self.names().every(self.names().of(place)?);
        let (relation, times) = self.frequencies[0].clone();
        Some(Tag::Appears(relation).of([values, times, every]))
    }

    /// "`#` appears in S", "K appears in A". Of two places, a number may be about both together.
    fn of_values(&self) -> Option<Vec<Tree>> {
        let (names, mut claims) = (self.names(), Vec::new());
        let is_of_each = self.places.len() > 1
            && (self.says_each || self.frequencies == [(Relation::AtLeast, Tree::number(1))])
            && !pattern!("いずれか|どちらか|どこか|one of").is_match(self.clause.tokens);
        for (value, (relation, times)) in self.values.iter().zip(self.frequencies.iter().cycle()) {
            let datatype =
                if value.as_text().is_some() { Datatype::Word } else { Datatype::Integer };
            let places = if is_of_each { self.places.clone() } else { vec![self.place(datatype)?] };
            for place in places {
                let variable = names.of(&place)?;
                let is_in_a_word = variable.rank() == place.args.len();
                let count = match value.as_text() {
                    _ if !variable.is_text() => trees::occurrences(variable.at([]), value.clone()),
                    // The notation cannot count a longer text inside a word.
                    Some(text) if text.len() > 1 && is_in_a_word => return None,
                    _ => trees::occurrences(place.clone(), names.like(&place, value)),
                };
                claims.push(relation.between(count, times.clone()));
            }
        }
        Some(claims)
    }

    /// "Each of 1, ..., N appears in A." In `A_{i,j}`, that could be about each row.
    fn of_interval(&self, interval: &Interval) -> Option<Tree> {
        let place = self.place(Datatype::Integer).filter(|place| place.args.len() < 2)?;
        self.each_of(interval.span(), &place)
    }

    /// "A has a multiple of K".
    fn passing(&self, test: &Predicate) -> Option<Tree> {
        let names = self.names();
        (self.clause.scope.quantified.is_empty() && !self.says_each).then_some(())?;
        let row = names
            .of(&self.place(Datatype::Integer)?)
            .filter(|row| self.values.is_empty() && !row.is_text())?;
        let tests = test.of_number(&names.every(row), names).filter(|tests| !tests.is_empty())?;
        Some(self.so_often(Tag::Fold(Fold::Count).of([all(tests)])))
    }

    /// "There is exactly one i such that C_i = A + B."
    fn of_conditions(&self) -> Option<Tree> {
        let (names, scope) = (self.names(), self.clause.scope);
        (self.places.is_empty() && !self.says_each).then_some(())?;
        let condition = all(self.conditions.clone());
        // A letter that is not counted stands for "each", as the i of "some j has B_j = i".
        let is_counted = |letter: &Tree| match &self.letters[..] {
            [] => !scope.quantified.contains(letter),
            named => named.iter().any(|(named, _)| named == letter),
        };
        let (counted, free): (Vec<_>, Vec<_>) =
            names.letters(&condition).into_iter().partition(is_counted);
        let given = |letter: &Tree| {
            let own = self.letters.iter().filter(|(named, _)| named == letter);
            own.flat_map(|(_, range)| range.clone()).next().or(scope.interval_of(letter, names))
        };
        let is_whole = |letter| {
            given(letter).is_none_or(|it| scope::covers(letter, &it, &self.conditions, names))
        };
        let are_whole = counted.iter().all(is_whole);
        let sides = condition
            .comparison()
            .filter(|(_, relation, _)| are_whole && *relation == Relation::Equal);
        let mut sides =
            sides.into_iter().flat_map(|(left, _, right)| [(left, right), (right, left)]);
        let is_element = |term: &Tree| {
            names.is_general(term) && !counted.is_empty() && names.letters(term) == counted
        };
        match (sides.find(|(element, _)| is_element(element)), &free[..]) {
            _ if are_whole && self.frequencies[0].1.value() == Some(0) => {
                return Some(condition.negated());
            }
            (Some((element, value)), []) if names.letters(value).is_empty() => {
                return Some(
                    self.so_often(trees::occurrences(element.tag.clone().alone(), value.clone())),
                );
            }
            (Some((element, value)), [letter]) if value == letter => {
                return self.each_of(scope.interval_of(letter, names)?.span(), element);
            }
            _ => {}
        }
        let mut args = vec![condition.clone()];
        for letter in counted.iter().filter(|_| !are_whole || !free.is_empty()) {
            let of_row = names.ranges_of(letter, &condition).first().copied().cloned();
            args.push(given(letter).or(of_row)?.binding(letter));
        }
        (free.is_empty() || !counted.is_empty())
            .then(|| self.so_often(Tag::Fold(Fold::Count).of(args)))
    }
}

fn holds_several(variable: &Variable) -> bool {
    variable.rank() > 0 || variable.datatype == Datatype::Word
}
