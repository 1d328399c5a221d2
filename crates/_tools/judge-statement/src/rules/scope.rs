//! Where a constraint holds: for which subscripts, in which kinds of query, under which condition.

use super::pairs;
use crate::context::Context;
use crate::formula::{self, Level};
use crate::names::NameTable;
use crate::sentence::phrase::{NOUN, Phrasebook};
use crate::trees::{Fold, Interval, Property, Relation, Tag, Tree, TreeExt, all, one_of};
use std::sync::LazyLock;

#[derive(Clone, Copy, PartialEq)]
enum ScopeSays {
    Nothing,
    EveryQuery,
    Kinds,
    Formula,
}

/// The words of "for every integer i such that 1 <= i <= N" and "when a query of type 2 is given".
#[rustfmt::skip]
static QUANTIFIER: LazyLock<Phrasebook<ScopeSays>> = LazyLock::new(|| Phrasebook::new(&[
    (ScopeSays::Nothing, "すべての?|全ての?|任意の|各|それぞれの?|どの|正?整数|の?組|の|を[満み]たす|なる|である|ような|および|かつ|と|‹[a-z]›番目の|[がを](?:与えられ|処理す|行う|行われ|実行す)[るた]?"),
    (ScopeSays::Nothing, "all|every|each|any|an?|the|integers?|pairs?|of|such that|satisfying|with|and|is (?:given|processed)"),
    (ScopeSays::EveryQuery, "クエリ|操作|イベント|(?:テスト)?ケース|quer(?:y|ies)|(?:test )?cases?"),
    (ScopeSays::Kinds, "«([^»]*)»"),
    (ScopeSays::Formula, &format!("(?:{NOUN})?$")),
]));

#[derive(Clone, Default)]
pub(super) struct ClauseScope {
    /// Such as `1 <= i <= N`, `i != j` or `t_i = 1`.
    pub conditions: Vec<Tree>,
    /// The letters of "for every i".
    pub quantified: Vec<Tree>,
    /// The kinds of query that it is about, if it names any.
    pub kinds: Vec<Tree>,
}

/// One statement of a sentence, as a rule gets it.
#[derive(Clone, Copy)]
pub(super) struct Clause<'a> {
    pub tokens: &'a str,
    pub scope: &'a ClauseScope,
    pub context: Context<'a>,
}

impl ClauseScope {
    /// The scope inside a quantifier. `rest` are the tokens that it governs.
    pub fn quantified_by(&self, words: &str, rest: &str, context: Context) -> Option<Self> {
        let (mut scope, names) = (self.clone(), context.names);
        let phrases = QUANTIFIER.scan(words)?;
        for (says, found) in &phrases.0 {
            match says {
                ScopeSays::Nothing => {}
                // A sum needs these words, to know what it is over.
                ScopeSays::EveryQuery
                    if ["和", "合計", "sum", "total"].iter().any(|word| rest.contains(word)) =>
                {
                    return None;
                }
                ScopeSays::EveryQuery => {}
                ScopeSays::Kinds => scope.kinds = kinds(found[0], names),
                ScopeSays::Formula => match letters(found[0], names) {
                    Some(letters) => scope.quantified.extend(letters),
                    None => {
                        for condition in context.comparisons(found[0], Level::Subscripts)? {
                            let letters =
                                Some(names.letters(&condition)).filter(|all| !all.is_empty())?;
                            scope.quantified.extend(letters);
                            scope.conditions.push(condition);
                        }
                    }
                },
            }
        }
        phrases.0.iter().any(|(says, _)| *says != ScopeSays::Nothing).then_some(scope)
    }

    /// The values that a letter runs over, if the scope gives them.
    pub fn interval_of(&self, letter: &Tree, names: &NameTable) -> Option<Interval> {
        let mut ranges = self.conditions.iter().filter_map(|condition| range(condition, names));
        ranges.find(|(letters, _)| letters.contains(letter)).map(|(_, interval)| interval)
    }

    /// Limits a claim to this scope. `used` are the formulas of the sentence.
    pub fn apply(&self, claim: Tree, used: &[Tree], context: Context) -> Option<Tree> {
        let names = context.names;
        let order = self.conditions.iter().find_map(|condition| pairing(condition, names));
        let is_of_values = |condition: &Tree| {
            pairing(condition, names).is_none() && range(condition, names).is_none()
        };
        let worded = pairs::in_words(&claim, order.as_ref(), context)
            .filter(|_| !self.conditions.iter().any(is_of_values));
        let is_worded = worded.is_some() || claim.has(&Tag::Is(Property::Distinct));
        let claim = worded.unwrap_or(claim);
        let mut conditions: Vec<_> = order.iter().filter(|_| !is_worded).cloned().collect();
        let mut binders = Vec::new();
        for condition in self
            .conditions
            .iter()
            .filter(|it| pairing(it, names).is_none_or(|it| Some(it) != order))
        {
            let Some((letters, interval)) = range(condition, names) else {
                conditions.push(condition.clone());
                continue;
            };
            for letter in letters.into_iter().filter(|letter| !binds(&claim, letter)) {
                let is_subscript = |node: &Tree| {
                    node.name().is_some()
                        && names.letters(node).contains(&letter)
                        && *node != letter
                };
                if free_letters(&claim, names).contains(&letter)
                    && !claim.nodes().into_iter().any(is_subscript)
                {
                    binders.push(interval.binding(&letter));
                } else if !covers(&letter, &interval, used, names) {
                    conditions.push(interval.holding(letter));
                }
            }
        }
        if !self.kinds.is_empty() && !are_own(&self.kinds, &claim, names) {
            // A sum would still run through the queries of every kind.
            (claim.has(&Tag::SoFar) || !claim.has(&Tag::Fold(Fold::Sum))).then_some(())?;
            conditions.push(one_of(names.kind_of_query()?, self.kinds.clone()));
        }
        let condition = (!conditions.is_empty()).then(|| all(conditions));
        let plain = condition.clone().into_iter().fold(claim.clone(), Tree::when);
        // A comparison runs over the subscripts of one element. Any more letters need a fold.
        let is_simple = |tree: &Tree| {
            let free = free_letters(tree, names);
            let has_all =
                |node: &Tree| free.iter().all(|letter| names.letters(node).contains(letter));
            free.len() < 2
                || tree.nodes().into_iter().any(|node| node.name().is_some() && has_all(node))
        };
        let is_bound = |(left, relation, right): (&Tree, Relation, &Tree)| {
            is_simple(&relation.between(left.clone(), right.clone()))
        };
        let are_bounds =
            matches!(plain.tag, Tag::Chain(_)) && plain.pairs().into_iter().all(is_bound);
        if binders.is_empty() && (are_bounds || is_simple(&plain)) {
            return Some(plain);
        }
        let is_of_pairs = order.is_some() && !is_worded;
        (!is_of_pairs || has_short_rows(&claim, context)).then_some(())?;
        binders.extend(condition.map(|condition| Tag::For.of([condition])));
        Some(Tag::Fold(Fold::All).of([vec![claim], binders].concat()))
    }
}

/// A claim about every pair of a long row takes too long to check, so legal inputs would be refused.
fn has_short_rows(claim: &Tree, Context { names, known, .. }: Context) -> bool {
    const MOST_ELEMENTS: i128 = 3000;
    let is_short = |Interval { last, .. }: &Interval| {
        let most = last.replace(&|count| known.bounds(count.name()?).1);
        most.value().is_some_and(|most| most <= MOST_ELEMENTS)
    };
    names.within(claim).iter().flat_map(|row| &row.ranges).all(is_short)
}

/// The kinds of query that a token `«01»` names.
pub(super) fn kinds(places: &str, names: &NameTable) -> Vec<Tree> {
    let all = names.kinds_of_query();
    places.chars().filter_map(|place| all.get(place.to_digit(10)? as usize).cloned()).collect()
}

/// A line holds in every kind of query that has its names. Are those all among these kinds?
fn are_own(kinds: &[Tree], claim: &Tree, names: &NameTable) -> bool {
    let own = |terms: &[&Tree]| {
        let mut variables: Vec<_> = terms.iter().flat_map(|term| names.within(term)).collect();
        variables.retain(|variable| !variable.kinds.is_empty());
        let has_all = |kind: &&Tree| variables.iter().all(|variable| variable.kinds.contains(kind));
        !variables.is_empty() && names.kinds.iter().filter(has_all).all(|kind| kinds.contains(kind))
    };
    let is_folded = |node: &Tree| node.has(&Tag::SoFar) && !names.within(node).is_empty();
    own(&[claim])
        && claim
            .pairs()
            .into_iter()
            .all(|(left, _, right)| own(&[left, right]) && !is_folded(left) && !is_folded(right))
}

fn binds(tree: &Tree, letter: &Tree) -> bool {
    let ranges = tree.nodes().into_iter().filter_map(|node| node.args_of(&Tag::For)?.first());
    ranges.into_iter().any(|range| match range.tag {
        Tag::In => range.args[0] == *letter,
        _ => range.args.contains(letter) && range.args.iter().all(|it| it.bare_name().is_some()),
    })
}

/// The letters that no fold runs over. One with no `for` runs over all that it has.
pub(super) fn free_letters(claim: &Tree, names: &NameTable) -> Vec<Tree> {
    let is_closed =
        |node: &Tree| matches!(node.tag, Tag::Fold(_) | Tag::Appears(_)) && !node.has(&Tag::For);
    let mut letters =
        names.letters(&claim.replace(&|node| is_closed(node).then(|| Tag::Dots.alone())));
    letters.retain(|letter| !binds(claim, letter));
    letters
}

/// The letters of `i`, `i, j` or `(i, j)`.
pub(super) fn letters(text: &str, names: &NameTable) -> Option<Vec<Tree>> {
    let list = formula::read(text, names, Level::Subscripts)?;
    let letters: Vec<_> = list.items().iter().flat_map(Tree::members).cloned().collect();
    letters.iter().all(|letter| names.is_letter(letter)).then_some(letters)
}

/// The claims of a formula, if each compares a running letter itself.
pub(crate) fn about_subscripts(text: &str, context: Context) -> Option<Vec<Tree>> {
    let has_letter = |side: &Tree| {
        let bare = side.replace(&|part| context.names.of(part).map(|_| Tag::Dots.alone()));
        !context.names.letters(&bare).is_empty()
    };
    let claims = context.comparisons(text, Level::Subscripts)?;
    (!claims.is_empty() && claims.iter().all(has_letter)).then_some(claims)
}

/// `i != j`, `(i, j) != (k, l)`, or the `i < j` of `1 <= i < j <= N`.
fn pairing(condition: &Tree, names: &NameTable) -> Option<Tree> {
    let are_letters = |term: &Tree| term.members().iter().all(|member| names.is_letter(member));
    let (left, relation, right) = match condition.pairs()[..] {
        [pair] => pair,
        [(first, Relation::AtMost, _), pair, _] if matches!(first.value(), Some(0 | 1)) => pair,
        _ => return None,
    };
    let fits = matches!(relation, Relation::Differs | Relation::Less)
        && are_letters(left)
        && are_letters(right);
    fits.then(|| relation.between(left.clone(), right.clone()))
}

/// The letters and the values of `1 <= i, j <= N`, `0 <= i < N` or `i = 1, 2, 3`.
pub(super) fn range(condition: &Tree, names: &NameTable) -> Option<(Vec<Tree>, Interval)> {
    let (letters, interval) = match (&condition.tag, &condition.args[..]) {
        (Tag::In, [letter, set]) => (letter, Interval::counted(&set.args)?),
        (Tag::Chain(relations), [low, letters, high]) if relations.iter().all(|it| it.rises()) => {
            let ([low], [high]) = (low.items(), high.items()) else { return None };
            let gap = |nth: usize| i128::from(relations[nth] == Relation::Less);
            (letters, Interval::new(low.plus(gap(0)), high.plus(-gap(1))))
        }
        _ => return None,
    };
    let letters = letters.items().to_vec();
    letters.iter().all(|it| names.is_letter(it)).then_some((letters, interval))
}

/// Whether the interval has every value that the letter can take as a subscript.
pub(super) fn covers(letter: &Tree, interval: &Interval, used: &[Tree], names: &NameTable) -> bool {
    let Interval { first, last } = interval;
    let mut is_used = false;
    for part in used.iter().flat_map(Tree::nodes) {
        let Some(variable) = names.of(part) else { continue };
        for (nth, subscript) in part.args.iter().enumerate() {
            let Some(shift) = (-1..=1).find(|&shift| letter.plus(shift) == *subscript) else {
                continue;
            };
            is_used = true;
            // Past the last range, it counts the characters of a word.
            let Some(range) = variable.ranges.get(nth) else { return interval.is_numbering() };
            let is_row_length = |end: &Tree| end.name().is_some() && !end.args.is_empty();
            let starts = *first == range.first || first.plus(shift) == range.first;
            let ends = *last == range.last
                || last.plus(shift) == range.last
                || is_row_length(last) && is_row_length(&range.last);
            // Statements often count from 0 in one place and from 1 in another.
            if starts && ends
                || interval.count() == range.count() && matches!(first.value(), Some(0 | 1))
            {
                return true;
            }
        }
    }
    !is_used
}
