//! Sentences about a sum or a product: "The sum of N over all test cases is at most 10^5."

use super::description::predicate::{Measure, Predicate};
use super::description::vocabulary;
use super::scope::Clause;
use crate::formula::list::{ListForm, Listed};
use crate::sentence::phrase::Phrasebook;
use crate::trees::{Fold, Op, Tag, Tree, equal};
use std::sync::LazyLock;

#[derive(Clone, Copy, PartialEq)]
enum SumSays {
    Nothing,
    OverCases,
    Sum,
    Product,
    Each,
    Formula,
    Equals,
    Same,
    /// What the sum is like.
    Test(vocabulary::Says),
}

#[rustfmt::skip]
static PHRASES: LazyLock<Phrasebook<SumSays>> = LazyLock::new(|| vocabulary::with_tests(&[
    (SumSays::OverCases, "(?:‹1›(?:つ|個)の|各|単一の)(?:入力ファイル|入力|ファイル|テスト)|入力(?:全体)?|(?:‹[TQ]›個の)?(?:(?:テスト)?ケース|クエリ)"),
    (SumSays::OverCases, "(?:‹[TQ]› )?(?:test ?)?cases?|(?:input )?files?|inputs?|queries"),
    (SumSays::Nothing, "全ての?|すべての?|全|に(?:含まれる|ついての?|おける|おいて|対する|対して?|わたる|わたって|つき)|の中の|[内中]の|含まれる|それらの|の?(?:値|要素)|与えられる|文字列|数列|での|[のはと]|である|です"),
    (SumSays::Nothing, "the|of|over|across|for|in|among|all|a|single|‹1›|one|is|are|and|contained|within|elements|values?|‹[ij]›"),
    (SumSays::Each, "それぞれ|どちらも|いずれも|ともに|each|both"),
    (SumSays::Sum, "総和|合計|和|を(?:全て|すべて)?足し(?:合わせ)?た(?:もの)?|sums?|total"),
    (SumSays::Product, "総積|積|product"),
    (SumSays::Equals, "は(?:ちょうど)?$(?:[にと]等しい|である|です|\\z)|(?:is|is equal to|is exactly|equals) $\\z"),
    (SumSays::Same, "等しい|equal"),
    (SumSays::Formula, "$"),
], SumSays::Test));

pub(super) fn claims(Clause { tokens, context, .. }: Clause) -> Option<Vec<Tree>> {
    let (names, phrases) = (context.names, PHRASES.scan(tokens)?);
    (phrases.has(SumSays::Sum) != phrases.has(SumSays::Product)).then_some(())?;
    let noun = if phrases.has(SumSays::Sum) { SumSays::Sum } else { SumSays::Product };
    let lists = phrases.0.iter().filter(|(says, _)| *says == SumSays::Formula);
    let items =
        lists.map(|(_, found)| context.list(found[0])).collect::<Option<Vec<_>>>()?.concat();
    let total = |item: &Listed| {
        (item.written != ListForm::AsOneRow).then_some(())?;
        let variables = names.within(&item.term);
        variables.iter().find(|variable| variable.rank() > 0 || variable.is_repeated())?;
        let is_through_cases = phrases.has(SumSays::OverCases)
            && variables.iter().any(|row| row.rank() > 0 && row.is_repeated());
        let sum = if is_through_cases { Fold::Total } else { Fold::Sum };
        Some(
            Tag::Fold(if noun == SumSays::Sum { sum } else { Fold::Product })
                .of([item.term.clone()]),
        )
    };
    let nouns = phrases.0.iter().filter(|(says, _)| *says == noun).count();
    let are_apart =
        nouns >= items.len() || phrases.has(SumSays::Each) || phrases.has(SumSays::Same);
    let op = if noun == SumSays::Sum { Op::Add } else { Op::Mul };
    let is_one_value = |Listed { term, written }: &Listed| {
        let is_a_row = |node: &Tree| !node.args.is_empty() && names.is_general(node);
        let is_repeated = names.within(term).iter().any(|variable| variable.is_repeated());
        *written == ListForm::Alone && !is_repeated && !term.nodes().into_iter().any(is_a_row)
    };
    let totals = if are_apart {
        items.iter().map(total).collect::<Option<_>>()?
    } else {
        // Over rows or test cases, "the sum of N and M" may be one sum or two.
        let is_clear = items.iter().all(is_one_value);
        let terms = items.iter().map(|item| item.term.clone());
        vec![terms.reduce(|all, term| all.with(op, &term)).filter(|_| is_clear)?]
    };
    let tests = phrases.0.iter().filter_map(|(says, found)| {
        if let SumSays::Test(test) = says { Some((*test, found.clone())) } else { None }
    });
    let test = Predicate::of(tests.collect(), Measure::Value, context)?;
    let mut claims = Vec::new();
    for total in &totals {
        claims.extend(test.of_number(total, names)?);
        for (says, found) in &phrases.0 {
            claims.push(match says {
                SumSays::Same if *total != totals[0] => equal(totals[0].clone(), total.clone()),
                SumSays::Equals => equal(total.clone(), context.number(found[0])?),
                _ => continue,
            });
        }
    }
    // With a bound for each of two sums, it is not clear which is whose.
    let is_clear = totals.len() == 1 || claims.len() <= totals.len();
    (is_clear && !claims.is_empty()).then_some(claims)
}
