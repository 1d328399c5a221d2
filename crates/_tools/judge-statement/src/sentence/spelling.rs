//! One spelling for what statements say in many ways: no asides, digits for numbers, and a formula
//! for a phrase such as "the length of S".
//!
//! Each pattern is looked for in the sentence as the page has it, and never in another's result.
//! So their order does not matter. Where two overlap, the first and then the longer one counts.

use crate::context::Context;
use crate::names::{NAME, NameTable};
use crate::pattern::pattern;
use itertools::Itertools;
use regex_lite::{Captures, Regex};
use std::cmp::Reverse;
use std::sync::OnceLock;

/// `(1 <= i <= N)` at the end of a text.
pub(super) const RANGE: &str = r"\((?:\d ?<=? ?[ijk]|[ijk] ?=)[ -'*-~]*\)$";
/// Stands for the length of the queue or stack that a story's queries work on.
pub(crate) const CONTAINER: &str = "Z";

enum Becomes {
    Text(&'static str),
    Made(fn(&Captures, &NameTable) -> Option<String>),
}
use Becomes::{Made, Text};

/// A name, words of which a match has one, a pattern, and what a match becomes. `@` stands for a
/// variable. If the pattern has a group `it`, the rest of the match stays.
type Respelling = (&'static str, &'static str, &'static str, Becomes);

#[rustfmt::skip]
const SPELLINGS: [Respelling; 21] = [
    ("opening words", "", r"(?:^|\()(?<it>(?:(?:すなわち|つまり|ただし|但し|なお|特に|ここで|さらに|このとき) ?,? ?|また ?, ?|(?:That is|Here|Also|In other words|Additionally|Note that)[,:]? |[Ii]t is guaranteed that )+)", Text("")),
    ("closing words", "保証|成り立|成立|とする|とします", r"(?:(?:こと|事)?[がは]保証され(?:る|ます|ている|ています)|(?:こと|もの)と(?:する|します)|が成り立(?:つ|ちます)|が成立(?:する|します)|の(?:うち)?少なくとも(?:片方|一方)が成(?:立(?:する)?|り立つ))+$", Text("")),
    ("aside", "inclusive|成り立|hold|guaranteed|とし,|where", r",? inclusive|, where \|[^<=]* lengths? of [^<=]*$|(?:次|以下)が成り立つ ?:|the following holds:|(?:is|are) guaranteed to |it is guaranteed that |^[^<=]*番目とし, ?", Text("")),
    ("stop before a range", "(", r"(?<it>[。.] ?)\((?:\d ?<=? ?[ijk]|[ijk] ?=)", Text(" ")),
    ("what values stand for", "意味|表", r"(?:で|であり),? ?(?:それぞれ|`[^`]+` ?は)[^=<]*を(?:意味|表)(?:する|します|す|しています)$", Text("")),
    ("kind of query", "クエリ|操作|イベント|タイプ|形式|uer|peration", concat!(
        r"= ?\d の|(?:(?:タイプ|種類|形式|[Tt]ype) ?(#) ?の?|(#) ?(?:(種類目|番目|つ目|つめ)の(?:形式の|種類の|タイプの)?|の(?:形式の)?)|`([^` ]+)[^`]*` ?(?:の|という)?(?:形式の)?)(?:クエリ|操作|イベント)|タイプ ?(#)|(\d) ?(種類目)(?:である|です|$)|`([^` ]+) [^`]*` ?の形式",
        r"|(?:クエリ|操作) ?(?:(#)|`([^` ]+)[^`]*`)|クエリが ?(#) ?(番目)の形式|[Tt]ype[- ](#) (?:quer(?:y|ies)|operations?)",
        r"|[Qq]uer(?:y|ies) (?:(?:(?:of|with) (?:the )?type )?(\d(?:(?:,| or| and) \d\b(?: [a-z]|$))*)|(?:(?:of|in) (?:the )?(?:format|form|type) )?`([^` ]+)[^`]*`|(?:of|in) the (first|second|third|fourth|fifth) (kind|type|format|form))",
    ), Made(kinds)),
    ("subscripts that differ", "が異な", r"\b([i-l]) ?と ?([i-l]) ?が異なる", Text("$1 != $2")),
    ("size so far", "時点", r"\(?その(?:入力)?時点での[^()はの]{1,4}の?数\)?$", Text(CONTAINER)),
    ("implication", "=>", "=>", Text(" ならば ")),
    ("number in words", "一|二|三|四|五|ひと|one|two|three|four|once|twice", r"(?<it>[一二三四五]|ひと)(?:[つ個回度位進本]|文字|箇所)|(?:least|most|[Ee]xactly|only) (?<it2>one)\b|\b(?<it3>one or more|two|three|four|once|twice)\b", Made(in_digits)),
    ("number twice", "10^", r"\d{3,}(?<it> = (?:\d+ ?\* ?)?10\^(?:\d+|\{\d+\})| ?\((?:\d+ ?\* ?)?10\^[\d{}]+\))", Text("")),
    ("dots with no sign", "...", r"(?<sign>[,+]|[<>]=?) ?(?<it>\.\.\.) ?[A-Za-z`(|\d]|[\w}`] ?(?<it2>\.\.\.) ?(?<sign2>[,+]|[<>]=?)|(?:^|[ (])[01](?<it3>\.\.\.)\w", Made(dots)),
    ("congruence", "≡", r"^([ -~]+≡[ -~≡]+?)\(? ?mod ?(\w+) ?\)?$", Made(remainders)),
    ("length", "長さ|文字数|要素数", r"(\( ?)?(?:各?文字列 ?|数列 ?)?((?:(?:@|\.\.\.) ?(?:[,と]|および) ?)*@) ?(\([^()]*<[^()]*\))? ?の(?:長さ|文字数|要素数)(?: ?\|[^|]+\|| ?([A-Za-z]) ?は)?( ?\))?", Made(lengths)),
    ("length, in English", "ength", r"(\( ?)?(?:[Tt]he )?(total )?[Ll]engths? of (?:the strings? |strings? |each (?:of )?)?((?:(?:\b[A-Za-z]\b(?:_\S+?)?|\.\.\.)(?:,? and |, ))*\b[A-Za-z](?:_(?:\{[^{}]*\}|\w+)|\b))(?:( ?\))|( (?:is|are|over|across|in|does)\b|$))", Made(english_lengths)),
    ("unnamed row or word", "列|キュー|スタック", r"(?:^|[=<は] ?)(?<it>(\( ?)?(各|全ての|すべての|与えられる|入力される)*(文字列|数列|配列|キュー|スタック)(の長さ|の文字数|の要素数|の各?要素|は)( ?\))?)", Made(unnamed)),
    ("character by place", "文字目", r"\b([A-Za-z])_([a-z]) ?の ?([a-z]) ?文字目", Text("${1}_{$2,$3} ")),
    ("equality in words", "が", r"(?:[\w}]|文字目) ?(?<it>が ?(`[^`]+`|-?\d+) ?(?:である(?:ような)?|となる|に等しい))(?:[^こ]|$)", Text(" = $2 である")),
    ("length as an adjective", "-character|-length", r"(\w+)-(?:character|length)", Text("length $1")),
    ("digits as an adjective", "-digit", "-digit", Text(" digit")),
    ("plural", "'s|`s", r"(?:[\d`}]|_[a-z])(?<it>'s)\b|`[^`]`(?<it2>s)\b", Text("")),
];

pub(crate) fn names() -> impl Iterator<Item = &'static str> {
    SPELLINGS.iter().map(|(name, ..)| *name)
}

pub(super) fn regular(sentence: &str, context: Context) -> String {
    static PATTERNS: [OnceLock<Regex>; SPELLINGS.len()] = [const { OnceLock::new() }; _];
    const KINDS: &str = r"\b\d(?: ?(?:番目)?(?:,|と|もしくは|または|および|or|and) ?\d)*";
    let text = plain_numbers(sentence);
    let mut edits = Vec::new();
    for ((name, hints, pattern, becomes), compiled) in SPELLINGS.iter().zip(&PATTERNS) {
        // Most sentences need few of the patterns, and a search for a word is far quicker.
        if !hints.split('|').any(|hint| text.contains(hint)) {
            continue;
        }
        let compile = || {
            Regex::new(&pattern.replace('@', NAME).replace('#', KINDS)).expect("it is well formed")
        };
        for found in compiled.get_or_init(compile).captures_iter(&text) {
            let new = match becomes {
                Made(make) => make(&found, context.names),
                Text(template) => {
                    let mut new = String::new();
                    found.expand(template, &mut new);
                    Some(new)
                }
            };
            let old = named(&found, "it").or(found.get(0)).map(|old| old.range());
            edits.extend(old.zip(context.log.by(name, new)));
        }
    }
    edits.sort_by_key(|(old, _)| (old.start, Reverse(old.end)));
    let (mut regular, mut done) = (String::new(), 0);
    for (old, new) in edits {
        if old.start >= done {
            regular.extend([&text[done..old.start], &new]);
            done = old.end;
        }
    }
    (regular + &text[done..]).trim().to_owned()
}

/// The ways to say one thing name their groups `it`, `it2` and so on.
pub(crate) fn named<'t>(found: &Captures<'t>, name: &str) -> Option<regex_lite::Match<'t>> {
    ["", "2", "3"].into_iter().find_map(|way| found.name(&format!("{name}{way}")))
}

fn group<'t>(found: &Captures<'t>, nth: usize) -> &'t str {
    found.get(nth).map_or("", |group| group.as_str())
}

/// `1,000,000`, `1 000 000` and 「100 万」 as digits alone. In "one of 100,200,500" there are three.
pub(crate) fn plain_numbers(text: &str) -> String {
    let grouped = pattern!(r"([<>]=? ?-?)?\b([1-9]\d{0,2}(?:[, ]\d{3}|, 0\d\d)+)\b( ?[<>])?");
    let lists_values =
        || pattern!(r"いずれか|どれか|どちらか|[Oo]ne of|∈|^[^<>]*= ?\d+,").is_match(text);
    let digits = |found: &Captures| {
        let (before, after) = (group(found, 1), group(found, 3));
        // As in `1 <= N <= 100,200 <= M`.
        let parts_relations = !before.is_empty() && !after.is_empty();
        match found[2].contains(",0")
            || found[2].contains(" 0")
            || !lists_values() && !parts_relations
        {
            true => format!("{before}{}{after}", found[2].replace([',', ' '], "")),
            false => found[0].to_owned(),
        }
    };
    let zeros = |found: &Captures| {
        format!("{}{}{}", &found[1], "0".repeat(if &found[2] == "万" { 4 } else { 8 }), &found[3])
    };
    pattern!(r"(\d) ?([万億])(\D|$)")
        .replace_all(&grouped.replace_all(text, digits), zeros)
        .into_owned()
}

/// 「2 番目の形式のクエリ」 as `«1»`: the places of its kinds among the format's.
fn kinds(found: &Captures, names: &NameTable) -> Option<String> {
    let mut groups = found.iter().skip(1).flatten().map(|group| group.as_str());
    let (list, is_ordinal) = (groups.next()?, groups.next().is_some());
    let all = names.kinds_of_query();
    let by_label =
        |label: &str| all.iter().position(|kind| kind.to_string().trim_matches('\'') == label);
    let spelt =
        ["first", "second", "third", "fourth", "fifth"].iter().position(|word| *word == list);
    let place = |digit: &str| {
        by_label(digit).filter(|_| !is_ordinal).or(digit.parse::<usize>().ok()?.checked_sub(1))
    };
    let places: Vec<_> = match spelt.or(by_label(list).filter(|_| !is_ordinal)) {
        Some(place) => vec![place],
        None => list.matches(|c: char| c.is_ascii_digit()).map(place).collect::<Option<_>>()?,
    };
    (!places.is_empty() && places.iter().all(|&place| place < all.len().min(10)))
        .then(|| format!("«{}»", places.iter().format("")))
}

fn in_digits(found: &Captures, _: &NameTable) -> Option<String> {
    let digits = match named(found, "it")?.as_str() {
        "一" | "ひと" | "one" => "1",
        "二" | "two" => "2",
        "三" | "three" => "3",
        "四" | "four" => "4",
        "五" => "5",
        "once" => "1 times",
        "twice" => "2 times",
        _ => "at least 1",
    };
    Some(digits.to_owned())
}

/// The sign on one side of the dots is often left out.
fn dots(found: &Captures, _: &NameTable) -> Option<String> {
    Some(match (found.name("sign"), found.name("sign2")) {
        (Some(before), _) => format!("...{} ", before.as_str()),
        (_, Some(after)) => format!("{} ...", after.as_str()),
        _ => ", ..., ".to_owned(),
    })
}

fn remainders(found: &Captures, _: &NameTable) -> Option<String> {
    let mut sides = found[1].split('≡').map(|side| match side.trim().parse::<u32>() {
        Ok(remainder) => remainder.to_string(),
        Err(_) => format!("({side}) % {}", &found[2]),
    });
    Some(sides.join(" = "))
}

/// Brackets round the whole phrase only set it off from the formula that it stands in.
fn unbracketed(open: &str, inner: &str, close: &str) -> String {
    if open.is_empty() == close.is_empty() {
        inner.to_owned()
    } else {
        [open, inner, close].concat()
    }
}

fn each_length(list: &str) -> String {
    pattern!(NAME).replace_all(list, "‖$0‖").replace("‖and‖", "and")
}

fn lengths(found: &Captures, _: &NameTable) -> Option<String> {
    let lengths = each_length(&found[2]) + group(found, 3);
    let inner = found
        .get(4)
        .map_or(lengths.clone(), |name| format!("{lengths} = {0} かつ {0} は", name.as_str()));
    Some(unbracketed(group(found, 1), &inner, group(found, 5)))
}

fn english_lengths(found: &Captures, names: &NameTable) -> Option<String> {
    // In "a length of N", N is the length.
    names.find(&found[3]).is_none_or(|it| it.is_text() || it.rank() > 0).then_some(())?;
    let inner = [group(found, 2), &each_length(&found[3]), group(found, 5)].concat();
    Some(unbracketed(group(found, 1), &inner, group(found, 4)))
}

/// 「数列の要素」 is clear if the input has one row, and 「文字列の長さ」 if it has one word.
/// 「各文字列」 is every word.
fn unnamed(found: &Captures, names: &NameTable) -> Option<String> {
    let words: Vec<_> =
        names.iter().filter(|word| word.is_text()).map(|word| &*word.spelling).collect();
    let says_each = ["各", "全ての", "すべての"].contains(&group(found, 3));
    let meant = match &found[4] {
        "文字列" => {
            (words.len() == 1 || words.len() > 1 && says_each).then(|| words.join(", "))?
        }
        "キュー" | "スタック" => CONTAINER.to_owned(),
        _ => names.only(|row| row.rank() > 0)?.spelling.clone(),
    };
    let inner = match &found[5] {
        "は" => meant + "は",
        "の要素" | "の各要素" => meant,
        _ => each_length(&meant),
    };
    Some(unbracketed(group(found, 2), &inner, group(found, 6)))
}
