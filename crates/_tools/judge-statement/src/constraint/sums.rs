//! Sentences about a sum or a product: "The sum of N over all test cases is at most 10^5."

use super::list::{self, Listed, Written};
use super::phrase::Table;
use super::relation::number;
use crate::names::Names;
use crate::notation::{Claim, Function, Property, Relation, Term};
use std::sync::LazyLock;

#[derive(Clone, Copy, PartialEq)]
enum Says {
    Nothing,
    OverCases,
    Sum,
    Product,
    Each,
    Formula,
    Bound(Relation),
    Same,
    Even,
    Odd,
}

#[rustfmt::skip]
static PHRASES: LazyLock<Table<Says>> = LazyLock::new(|| Table::new(&[
    (Says::OverCases, "(?:‹1›(?:つ|個)の|ひとつの|一つの|各|単一の)(?:入力ファイル|入力|ファイル|テスト)|(?:‹[TQ]›個の)?(?:(?:テスト)?ケース|クエリ)"),
    (Says::OverCases, "(?:‹[TQ]› )?(?:test ?)?cases?|(?:input )?files?|inputs?|queries"),
    (Says::Nothing, "全ての?|すべての?|全|に(?:含まれる|ついての?|おける|おいて|対する|対して?|わたる|わたって|つき)|の中の|[内中]の|それらの|の?(?:値|要素)|与えられる|文字列|数列|[のはと]|である|です"),
    (Says::Nothing, "the|of|over|across|for|in|among|all|a|single|one|is|are|and|contained|within|elements|values|‹[ij]›"),
    (Says::Each, "それぞれ|each"),
    (Says::Sum, "総和|合計|和|sums?|total"),
    (Says::Product, "総積|積|product"),
    (Says::Bound(Relation::AtMost), "$(?:文字)?(?:以下|を超えない|を超えません)|高々$|(?:at most|does not exceed|doesn't exceed|not greater than) $"),
    (Says::Bound(Relation::Less), "$未満|less than $"),
    (Says::Bound(Relation::AtLeast), "$以上|at least $"),
    (Says::Bound(Relation::Equal), "は(?:ちょうど)?$(?:[にと]等しい|である|です|\\z)|(?:is|is equal to|is exactly|equals) $\\z"),
    (Says::Same, "等しい|equal"),
    (Says::Even, "偶数|even"),
    (Says::Odd, "奇数|odd"),
    (Says::Formula, "$"),
]));

pub(super) fn claims(marked: &str, names: &Names) -> Option<Vec<Claim>> {
    let phrases = PHRASES.scan(marked)?;
    (phrases.has(Says::Sum) != phrases.has(Says::Product)).then_some(())?;
    let lists = phrases.0.iter().filter(|(says, _)| *says == Says::Formula);
    let lists = lists.map(|(_, found)| list::read(found[0], names)).collect::<Option<Vec<_>>>()?;
    let items = lists.concat();
    let total = |Listed { term, written }: &Listed| {
        let variables = names.within(term);
        let in_rows_of_cases = variables.iter().any(|row| row.rank() > 0 && row.is_repeated());
        variables.iter().find(|variable| variable.rank() > 0 || variable.is_repeated())?;
        let function = match written {
            Written::AsOneRow if phrases.has(Says::Product) => return None,
            Written::AsOneRow => Function::RowSum,
            _ if phrases.has(Says::Product) => Function::Product,
            _ if in_rows_of_cases && phrases.has(Says::OverCases) => Function::Total,
            _ => Function::Sum,
        };
        Some(function.of([term.clone()]))
    };
    let nouns =
        phrases.0.iter().filter(|(says, _)| matches!(says, Says::Sum | Says::Product)).count();
    let are_apart = nouns >= items.len() || phrases.has(Says::Each) || phrases.has(Says::Same);
    let operator = if phrases.has(Says::Sum) { Function::Add } else { Function::Multiply };
    let joined = |terms: Vec<Term>| terms.into_iter().reduce(|all, term| operator.of([all, term]));
    let totals = match items.iter().map(total).collect::<Option<Vec<_>>>() {
        Some(totals) if are_apart => totals,
        // "The sum of N and M over the cases" may be one sum or two.
        Some(_) if phrases.has(Says::OverCases) => return None,
        // `A_{i,1}` and `A_{i,2}` are two cells of one row.
        Some(_)
            if items.iter().all(|item| !item.term.is_general() && item.term.name().is_some()) =>
        {
            vec![joined(items.into_iter().map(|item| item.term).collect())?]
        }
        Some(totals) if items.iter().all(|item| !item.term.letters().is_empty()) => {
            vec![joined(totals)?]
        }
        None if !are_apart && items.iter().all(|item| item.term.letters().is_empty()) => {
            vec![joined(items.into_iter().map(|item| item.term).collect())?]
        }
        _ => return None,
    };
    let mut claims = Vec::new();
    for total in &totals {
        for (says, found) in &phrases.0 {
            claims.push(match says {
                Says::Bound(relation) => relation.between(total.clone(), number(found[0], names)?),
                Says::Same if *total != totals[0] => Claim::equal(totals[0].clone(), total.clone()),
                Says::Even => Claim::Is(total.clone(), Property::Even),
                Says::Odd => Claim::Is(total.clone(), Property::Odd),
                _ => continue,
            });
        }
    }
    // With a bound for each of two sums, it is not clear which is whose.
    let is_clear = totals.len() == 1 || claims.len() <= totals.len();
    (is_clear && !claims.is_empty()).then_some(claims)
}
