//! Where a constraint holds: for which subscripts, and in which kinds of query.

use super::context::Context;
use super::phrase::{Table, mark};
use super::{distinct, kinds, relation};
use crate::brackets::without_remarks;
use crate::formula::{self, Level};
use crate::names::Names;
use crate::notation::{Claim, Property, Relation, Span, Term};
use crate::pattern::pattern;
use std::sync::LazyLock;

/// The words of "for every integer i such that 1 <= i <= N". A formula is the only group.
static QUANTIFIER: LazyLock<Table<()>> = LazyLock::new(|| {
    Table::new(&[
        (
            (),
            "すべての?|全ての?|任意の|各|それぞれの?|どの|正?整数|の?組|を[満み]たす|なる|である|ような|および|かつ|と",
        ),
        ((), "all|every|each|any|integers?|pairs?|of|such that|satisfying|with|and|$"),
    ])
});

/// What a sentence says about where it holds.
#[derive(Default)]
pub(super) struct Scope {
    /// Such as `1 <= i <= N`, `i != j` or `t_i = 1`.
    pub conditions: Vec<Claim>,
    /// Whether the sentence says "for every ...".
    pub is_quantified: bool,
    /// The kinds of query that it is about, if it names any.
    kinds: Vec<Term>,
}

impl Scope {
    /// The scope of a sentence, and the sentence without the words about it.
    pub fn take(sentence: &str, context: Context) -> (Self, String) {
        let mut scope = Self::default();
        let text = without_remarks(sentence, |remark| {
            let worded =
                pattern!(r"^(?:if |when |where )(.*)|(.*)(?:のとき|の場合)$").captures(remark);
            let conditions = match worded.map(|found| found.extract().1) {
                Some([formula]) => relation::claims(formula, Level::Subscripts, context),
                None => about_subscripts(
                    remark.trim_start_matches("ただし").trim_start_matches([',', ' ']),
                    context,
                ),
            };
            conditions.map(|conditions| scope.conditions.extend(conditions)).is_some()
        });
        let text = scope.take_quantifier(&text, context).unwrap_or(&text);
        let text = scope.take_kinds(text, context.names).unwrap_or(text).to_owned();
        (scope, text)
    }

    fn take_quantifier<'t>(&mut self, text: &'t str, context: Context) -> Option<&'t str> {
        let japanese = pattern!(r"^(.+?)(?:について|に対して?|において|に関して)[はも]? ?,?(.+)");
        let last = pattern!(r"^(.+?),? for (.+)");
        let mut splits = Vec::new();
        splits.extend(japanese.captures(text).map(|found| found.extract().1));
        splits.extend(
            last.captures(text).map(|found| found.extract().1).map(|[rest, words]| [words, rest]),
        );
        if let Some(after) = text.strip_prefix("For ") {
            splits
                .extend(after.rmatch_indices(',').map(|(at, _)| [&after[..at], &after[at + 1..]]));
        }
        let (conditions, rest) = splits
            .into_iter()
            .find_map(|[words, rest]| Some((quantifier(words, context)?, rest)))?;
        self.conditions.extend(conditions);
        self.is_quantified = true;
        Some(rest.trim())
    }

    fn take_kinds<'t>(&mut self, text: &'t str, names: &Names) -> Option<&'t str> {
        let opening = pattern!(
            r"^(?:各|全ての|すべての|[a-z] ?番目 *の|(?:For|In) (?:an? |each |every |all |the )?)?$"
        );
        let particle = pattern!(
            r"^ ?(?:(?:において|における|について|に関して|に対して?|では|で与えられる|のとき|の場合)は? ?[,:]?|[,:])"
        );
        let every = pattern!(
            r"^(?:各|全ての|すべての)(?:クエリ|操作|イベント|(?:テスト)?ケース)(?:において|について|に関して|に対して?|では|で与えられる|に ) ?[,:]?(.+)",
            r"|^(?:For|In) (?:each|every|all) (?:quer(?:y|ies)|(?:test )?cases?)[,:](.+)",
            r"|^(.+?),? (?:for|in) (?:each|every|all) quer(?:y|ies)$"
        );
        let Some((kinds, _, after)) = kinds::find(text, names)
            .filter(|(_, before, after)| opening.is_match(before) && particle.is_match(after))
        else {
            // A sum needs these words, to know what it is over.
            let rest = every.captures(text).map(|found| found.extract::<1>().1[0].trim());
            return rest.filter(|rest| !pattern!("和|合計|sum|total").is_match(rest));
        };
        self.kinds = kinds;
        Some(after[particle.find(after)?.end()..].trim())
    }

    /// The values that a letter runs over, if the scope gives them.
    pub fn span_of(&self, letter: char) -> Option<Span> {
        let mut ranges = self.conditions.iter().filter_map(range);
        ranges.find(|(letters, _)| letters.contains(&letter)).map(|(_, span)| span)
    }

    /// Limits the claims to this scope. `used` are the terms of the sentence.
    pub fn apply(&self, claims: Vec<Claim>, used: &[Term], names: &Names) -> Option<Vec<Claim>> {
        let (mut limits, mut pairings) = (Vec::new(), Vec::new());
        for condition in &self.conditions {
            if let Some(pairing) = pairing(condition) {
                pairings.push(pairing);
            } else if let Some((letters, span)) = range(condition) {
                let partial =
                    letters.into_iter().filter(|&letter| !covers(letter, &span, used, names));
                limits
                    .extend(partial.map(|letter| Claim::within(Term::Index(letter), span.clone())));
            } else {
                limits.push(condition.clone());
            }
        }
        let limit = |claim: Claim| {
            let mut conditions = limits.clone();
            let worded = distinct::distinct(&claim).or_else(|| match &pairings[..] {
                [] => distinct::disjoint(&claim),
                [order] => distinct::sorted(&claim, order),
                _ => None,
            });
            let is_about_pairs = worded.is_none() && !matches!(claim, Claim::Distinct(..));
            conditions.extend(pairings.iter().filter(|_| is_about_pairs).cloned());
            let claim = worded.unwrap_or(claim);
            if !self.kinds.is_empty() && !kinds::own(&self.kinds, &claim, names) {
                conditions.push(kinds::condition(&self.kinds, names)?);
            }
            Some(if conditions.is_empty() { claim } else { claim.when(Claim::all(conditions)?) })
        };
        claims.into_iter().map(limit).collect()
    }
}

/// The conditions in the words of a quantifier, if those are all about subscripts.
fn quantifier(words: &str, context: Context) -> Option<Vec<Claim>> {
    let marked = mark(words, context.names);
    let formulas: Vec<_> =
        QUANTIFIER.scan(&marked)?.0.into_iter().flat_map(|(_, found)| found).collect();
    let conditions = |formula: &&str| match letters(formula, context.names) {
        Some(_) => Some(Vec::new()),
        None => about_subscripts(formula, context),
    };
    let conditions = formulas.iter().map(conditions).collect::<Option<Vec<_>>>()?;
    (!formulas.is_empty()).then(|| conditions.concat())
}

/// The letters of `i`, `i, j` or `(i, j)`.
pub(super) fn letters(text: &str, names: &Names) -> Option<Vec<char>> {
    let formula = formula::read(text, names, Level::Subscripts)?;
    let [list] = &formula.sides[..] else { return None };
    list.iter().flat_map(Term::members).map(Term::letter).collect()
}

/// The claims of a formula, if each compares a running letter itself.
pub(super) fn about_subscripts(text: &str, context: Context) -> Option<Vec<Claim>> {
    let has_letter = |term: &Term| {
        let bare = term.replace(&|part| part.name().map(|_| Term::Dots));
        !bare.letters().is_empty()
    };
    let claims = relation::claims(text, Level::Subscripts, context)?;
    let are_all = claims.iter().all(|claim| claim.terms().into_iter().any(has_letter));
    (are_all && !claims.is_empty()).then_some(claims)
}

/// `i != j`, `(i, j) != (k, l)`, or the `i < j` of `1 <= i < j <= N`.
fn pairing(condition: &Claim) -> Option<Claim> {
    let Claim::Chain(chain) = condition else { return None };
    let are_letters = |term: &Term| term.members().iter().all(|member| member.letter().is_some());
    let (left, relation, right) = match chain.pairs()[..] {
        [pair] | [(Term::Integer(0 | 1), Relation::AtMost, _), pair, _] => pair,
        _ => return None,
    };
    let fits = matches!(relation, Relation::Differs | Relation::Less)
        && are_letters(left)
        && are_letters(right);
    fits.then(|| relation.between(left.clone(), right.clone()))
}

/// The letters and the values of `1 <= i, j <= N`, `0 <= i < N` or `i = 1, 2, 3`.
pub(super) fn range(condition: &Claim) -> Option<(Vec<char>, Span)> {
    let chain = match condition {
        Claim::Is(Term::Index(letter), Property::OneOf(members)) => {
            return Some((vec![*letter], Span::counted(members)?));
        }
        Claim::Chain(chain) if chain.relations.iter().all(|relation| relation.rises()) => chain,
        _ => return None,
    };
    let [low, middle, high] = &chain.sides[..] else { return None };
    let ([low], [high]) = (&low[..], &high[..]) else { return None };
    let gap = |nth: usize| i128::from(chain.relations[nth] == Relation::Less);
    let letters = middle.iter().map(Term::letter).collect::<Option<_>>()?;
    Some((letters, Span::new(low.plus(gap(0)), high.plus(-gap(1)))))
}

/// Whether a claim is only the `1 <= i <= N` of a row's subscript.
pub(super) fn is_whole_range(claim: &Claim, names: &Names) -> bool {
    range(claim).is_some_and(|(letters, span)| {
        letters.iter().all(|letter| "ij".contains(*letter))
            && names.iter().any(|row| row.ranges.contains(&span))
    })
}

/// Whether the span has every value that the letter can take as a subscript.
pub(super) fn covers(letter: char, span: &Span, used: &[Term], names: &Names) -> bool {
    let mut is_used = false;
    for part in used.iter().flat_map(Term::parts) {
        let Some(variable) = names.of(part) else { continue };
        for (nth, subscript) in part.children().iter().enumerate() {
            let shift = (-1..=1).find(|&shift| Term::Index(letter).plus(shift) == *subscript);
            let Some(shift) = shift else { continue };
            is_used = true;
            let Some(range) = variable.ranges.get(nth) else {
                // It counts the characters of a word.
                return matches!(span.first, Term::Integer(0 | 1)) && span.last.value().is_none();
            };
            let is_row_length = |end: &Term| end.name().is_some() && !end.children().is_empty();
            let starts = span.first == range.first || span.first.plus(shift) == range.first;
            let ends = span.last == range.last
                || span.last.plus(shift) == range.last
                || is_row_length(&span.last) && is_row_length(&range.last);
            // Statements often count from 0 in one place and from 1 in another.
            let is_moved =
                span.count() == range.count() && matches!(span.first, Term::Integer(0 | 1));
            if starts && ends || is_moved {
                return true;
            }
        }
    }
    !is_used
}
