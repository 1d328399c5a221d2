//! Sentences about a sum, or about how often a character appears.

use super::list::items;
use super::phrase::{Table, groups};
use crate::formula::{Token, quote, tokens, translate, write};
use crate::names::{Names, Value};
use crate::pattern::pattern;
use std::sync::LazyLock;

#[derive(Clone, Copy, PartialEq)]
enum Says {
    Nothing,
    OverCases,
    Sum,
    Formula,
    Bound(&'static str),
    Appears,
}

static SUMS: LazyLock<Table<Says>> = LazyLock::new(|| {
    Table::new(&[
        (
            Says::OverCases,
            "(?:‹1›(?:つ|個)の|ひとつの|一つの|各|単一の)(?:入力ファイル|入力|ファイル|テスト)|(?:‹[TQ]›個の)?(?:(?:テスト)?ケース|クエリ)",
        ),
        (Says::OverCases, "(?:test ?)?cases?|(?:input )?files?|inputs?|queries"),
        (
            Says::Nothing,
            "全ての?|すべての?|全|に(?:含まれる|ついての?|おける|おいて|対する|対して?|わたる|わたって|つき)|の中の|[内中]の|それらの|の値|それぞれ|[のはと]|である|です",
        ),
        (
            Says::Nothing,
            "the|of|over|across|for|in|among|all|a|single|one|each|is|are|and|contained|within",
        ),
        (Says::Sum, "総和|合計|和|sums?|total"),
        (
            Says::Bound("<="),
            "$(?:以下|を超えない|を超えません)|高々$|(?:at most|does not exceed|doesn't exceed|not greater than) $",
        ),
        (Says::Bound(">="), "$以上|at least $"),
        (Says::Formula, "$"),
    ])
});

static COUNTS: LazyLock<Table<Says>> = LazyLock::new(|| {
    Table::new(&[
        (
            Says::Appears,
            "含まれ(?:る|ます|ている|ています)|含む|含み(?:ます)?|存在(?:する|します)?|(?:登場|出現)する|現れる|あ(?:る|ります)|のマス|の?個数|contains?|occurs?|appears?|there (?:is|are|exists?)",
        ),
        (
            Says::Nothing,
            "(?:を満たす|となる|である(?:ような)?|なる)(?:整数)?組? ?(?:‹[(a-z, )]*›の?組?)?",
        ),
        (
            Says::Nothing,
            "文字列?|数?列|マス目|盤面|グリッド|全体|である|の(?:中|うち)(?:いずれか)?|それぞれ|ずつ|必ず|だけ|のみ|です|[にはがをのとで]",
        ),
        (
            Says::Nothing,
            "the|characters?|in|among|each|of|and|occurrences?|such that|satisfying|(?:integer )?pairs?|‹\\([a-z, ]*\\)›",
        ),
        (
            Says::Bound("="),
            "(?:ちょうど|丁度|ただ)?(?:$(?:つ|個|回|文字|箇所)|ひとつ|一つ)|exactly (?:one|once|$(?:times)?)",
        ),
        (
            Says::Bound(">="),
            "(?:少なくとも|最低)(?:$(?:つ|個|回|文字)|ひとつ|一つ)(?:以上)?|(?:$(?:つ|個|回|文字)|ひとつ|一つ)以上|at least (?:one|once|$(?:times)?)",
        ),
        (
            Says::Bound("<="),
            "高々$(?:つ|個|回|文字)|$(?:つ|個|回|文字)以下|at most (?:one|once|$(?:times)?)",
        ),
        (Says::Formula, "$"),
    ])
});

/// "The sum of N over all test cases is at most 10^5."
pub(super) fn sum(marked: &str, names: &Names) -> Option<Vec<String>> {
    let phrases = SUMS.scan(marked)?;
    let has = |says| phrases.iter().any(|phrase| phrase.0 == says);
    let mut lines = Vec::new();
    for (_, found) in phrases.iter().filter(|phrase| phrase.0 == Says::Formula) {
        for term in items(&tokens(found[0], names)?, ",", names)? {
            // `A_{i,1}, ..., A_{i,K}` is one row, and `sum` would add up all the rows.
            (!found[0].contains("_{i,") || !found[0].contains("...")).then_some(())?;
            let variables = || {
                term.iter().filter_map(
                    |token| if let Token::Name(it, _) = token { Some(it) } else { None },
                )
            };
            let over_rows = variables().any(|it| it.rank() > 0 && it.is_repeated());
            variables().any(|it| it.rank() > 0 || it.is_repeated()).then_some(())?;
            let function = if over_rows && has(Says::OverCases) { "total" } else { "sum" };
            for (says, found) in &phrases {
                if let Says::Bound(relation) = says {
                    lines.push(format!(
                        "{function}({}) {relation} {}",
                        write(&term),
                        translate(found[0], names)?
                    ));
                }
            }
        }
    }
    // "The sum of N and M" may be one sum or two.
    let sums = phrases.iter().filter(|phrase| phrase.0 == Says::Sum).count();
    let is_clear = lines.len() <= 2
        && phrases.iter().filter(|it| matches!(it.0, Says::Bound(_))).count() == lines.len()
        || sums == lines.len()
        || marked.contains("それぞれ")
        || marked.contains("each at most");
    (sums > 0 && !lines.is_empty() && is_clear).then_some(lines)
}

/// "`S` appears exactly once in the board."
pub(super) fn count(marked: &str, names: &Names) -> Option<Vec<String>> {
    let phrases = COUNTS.scan(marked)?;
    (phrases.iter().any(|phrase| phrase.0 == Says::Appears)
        || marked.contains("の組")
        || marked.contains("のうち少なくとも"))
    .then_some(())?;
    let (mut characters, mut words, mut bounds) = (Vec::new(), Vec::new(), Vec::new());
    for (says, found) in &phrases {
        match says {
            Says::Bound(relation) => bounds
                .push(format!("{relation} {}", translate(found.first().unwrap_or(&"1"), names)?)),
            Says::Formula => {
                let literal = pattern!("`([^`])`|^([#*.@])$");
                characters.extend(literal.captures_iter(found[0]).map(|it| quote(groups(&it)[0])));
                let rest = literal.replace_all(found[0], "");
                let tokens = tokens(rest.trim_matches([' ', ',', '=']), names)?;
                if tokens.is_empty() {
                    continue;
                }
                let [Token::Name(variable, subscripts)] = &items(&tokens, ",", names)?.concat()[..]
                else {
                    return None;
                };
                // `S_i` alone is each row. With `=` or dots, or as a cell, it is the whole board.
                let is_row = subscripts.len() == variable.rank()
                    && rest.contains('_')
                    && !rest.contains(['=', '.'])
                    && !marked.contains("いずれか");
                subscripts.iter().all(|it| it.len() == 1 && it.as_str() >= "a").then_some(())?;
                words.push(if is_row { names.every(variable) } else { variable.name.clone() });
            }
            _ => {}
        }
    }
    if bounds.is_empty() && !marked.contains("のマス") && !marked.contains("個数") {
        bounds.push(">= 1".to_owned());
    }
    if words.is_empty() {
        words.extend(names.0.iter().filter(|it| it.value == Value::Word).map(|it| it.name.clone()));
    }
    let ([word], [bound], false) = (&words[..], &bounds[..], characters.is_empty()) else {
        return None;
    };
    Some(characters.iter().map(|character| format!("count({word}, {character}) {bound}")).collect())
}
