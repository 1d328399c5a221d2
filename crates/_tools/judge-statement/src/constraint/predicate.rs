//! What a sentence says about its subject: "a string of length N consisting of `a` and `b`".

use super::list::counting;
use super::members::Members;
use super::phrase::Table;
use super::relation;
use crate::formula::{tokens, translate};
use crate::names::Names;
use std::sync::LazyLock;

#[derive(Clone, Copy, PartialEq)]
enum Says {
    Nothing,
    Or,
    Each,
    /// The next quantity is a length.
    Length,
    Letters,
    AtLeast,
    AtMost,
    Below,
    Between,
    Formula,
    MadeOf,
    Text,
    Spaces,
    NotEmpty,
    Class(&'static str),
    Is(&'static str),
    Positive,
    NotNegative,
    Multiple,
    NotMultiple,
    Not,
    Binary,
    Places(&'static str),
    Distinct,
    Sorted(&'static str),
    Permutation,
    Satisfies,
}

static PHRASES: LazyLock<Table<Says>> = LazyLock::new(|| {
    Table::new(&[
        (
            Says::Nothing,
            "で(?:ある|あり|す)?|の|な|ような|全て|すべて|いずれも|ともに|共に|必ず|半角|整?数列|整数値?|実数|列|文字|記号|・|うち|いずれか|どちらか|どれか|に等しい|ちょうど",
        ),
        (
            Says::Nothing,
            "an?|the|all|both|either|one of|is|are|of|with|whose|that|which|has|have|exactly|integers?|(?:real )?numbers?|sequences?|characters?|letters?|english|symbols?|‹\\d› kinds of",
        ),
        (Says::Or, "または|もしくは|あるいは|か|や|or"),
        (Says::Nothing, "および|及び|と|かつ|and"),
        (Says::Each, "それぞれ|each"),
        (Says::Length, "(?:長さ|文字数)[がは]?|lengths?(?: of| is)?"),
        (Says::Letters, "$(?:文字|つの)|$characters?"),
        (Says::AtLeast, "$(文字)?以上|(?:at least|not less than|greater than or equal to) $"),
        (
            Says::AtMost,
            "$(文字)?(?:以下|以内|を超えない)|(?:at most|not exceeding|not greater than|less than or equal to) $",
        ),
        (Says::Below, "$(文字)?未満|less than $"),
        (Says::Between, "$から$(文字)?まで|between $ and $|(?:from )?$ (?:to|through) $"),
        (Says::Formula, "$"),
        (
            Says::MadeOf,
            "$?(?:の‹\\d›種類の文字)?(?:のみ|だけ)?(?:から(?:な|成)[るり](?:ます)?|(?:から|で)構成され(?:ている|ています|る|た|ます))|のみを含む|各文字[がは]",
        ),
        (
            Says::MadeOf,
            "consist(?:s|ing)?(?: only)? of(?: only)?|composed of|contain(?:s|ing) only|where each character is",
        ),
        (Says::Text, "文字列|英数字(?:・半角|と)?記号|strings?"),
        (Says::Spaces, "ascii文字|スペース|空白(?:文字)?|spaces?"),
        (Says::NotEmpty, "空でない|non-empty"),
        (
            Says::Class("a-z"),
            "(?:英|アルファベットの?)?小文字(?:の?(?:アルファベット|英字))?|(?:english )?lowercase(?: english)?(?: letters?| alphabets?)?",
        ),
        (
            Says::Class("A-Z"),
            "(?:英|アルファベットの?)?大文字(?:の?(?:アルファベット|英字))?|(?:english )?uppercase(?: english)?(?: letters?| alphabets?)?",
        ),
        (Says::Class("a-z A-Z"), "英大小文字|英文?字|アルファベット"),
        (Says::Class("a-z A-Z 0-9"), "英数字"),
        (Says::Class("0-9"), "数字|digits?"),
        (Says::Is("even"), "偶数|even"),
        (Says::Is("odd"), "奇数|odd"),
        (Says::Is("prime"), "素数|primes?"),
        (Says::Positive, "正の?整数|自然数|positive"),
        (Says::NotNegative, "非負の?整数|non-negative"),
        (Says::Multiple, "$の倍数|$で割り切れる|multiples? of $|divisible by $"),
        (Says::NotMultiple, "$の倍数では?ない|not a multiple of $"),
        (Says::Not, "$では?ない|not $"),
        (Says::Sorted("<="), "広義単調増加|単調非減少|non-decreasing"),
        (Says::Sorted("<"), "狭義単調増加|strictly increasing"),
        (Says::Binary, "‹01›(?:文字)?列|binary strings?"),
        (
            Says::Places("exactly"),
            "小数(?:点以下)?第$位まで(?:与えられ(?:る|ます)|の小数)|$digits after the decimal point",
        ),
        (
            Says::Places("at most"),
            "(?:高々|最大で?)小数(?:点以下)?第$位まで(?:与えられ(?:る|ます))?|小数第$位までで表現可能|小数点以下(?:高々|最大で?)$桁(?:まで)?(?:で?与えられる)?|at most $(?:decimal places|digits after the decimal point)",
        ),
        (
            Says::Distinct,
            "(?:互いに(?:全て|すべて)?)?相?異な(?:る|り(?:ます)?)|重複(?:しない|しません|することがない)|(?:pairwise )?(?:distinct|different)",
        ),
        (
            Says::Permutation,
            "順列|並[びべ][替か]え|を並[びべ][替か]え(?:た(?:もの)?|て(?:得られる|できる))|permutations?|rearrangements?|obtained by permuting",
        ),
        (Says::Satisfies, "$を[満み]たす|(?:satisfying|satisfies|such that) $"),
    ])
});

/// Bounds on a value or a length, each as its relation and its formula.
#[derive(Default)]
pub(super) struct Bounds {
    pub low: Option<String>,
    pub high: Option<(&'static str, String)>,
    pub exactly: Option<String>,
}

impl Bounds {
    pub fn is_empty(&self) -> bool {
        self.line("").is_none()
    }

    pub fn line(&self, term: &str) -> Option<String> {
        let low = self.low.as_ref().map_or(String::new(), |low| format!("{low} <= "));
        let high = self
            .high
            .as_ref()
            .map_or(String::new(), |(relation, high)| format!(" {relation} {high}"));
        let exactly = self.exactly.as_ref().map_or(String::new(), |value| format!(" = {value}"));
        Some(format!("{low}{term}{exactly}{high}")).filter(|line| line != term)
    }
}

#[derive(Default)]
pub(super) struct Predicate {
    pub value: Bounds,
    pub length: Bounds,
    pub length_is: Option<&'static str>,
    pub members: Members,
    /// Whether the members are the characters of a word, rather than whole values.
    pub made_of: bool,
    pub text: bool,
    pub spaces: bool,
    /// Such as `is even`.
    pub properties: Vec<String>,
    pub excluded: Vec<String>,
    /// Whether the value is one of the members *or* within the bounds.
    pub either: bool,
    /// How each element compares with the next.
    pub sorted: Option<&'static str>,
    pub distinct: bool,
    pub permutation: bool,
    pub each: bool,
    /// Whole lines that it gives beside all that.
    pub lines: Vec<String>,
}

impl Predicate {
    /// If `of_length`, the subject is a length, so the first quantity is one too.
    pub fn read(marked: &str, mut of_length: bool, names: &Names) -> Option<Self> {
        let phrases = PHRASES.scan(marked)?;
        let mut it = Self {
            permutation: phrases.iter().any(|phrase| phrase.0 == Says::Permutation),
            ..Self::default()
        };
        let number = |formula: &str| {
            translate(formula, names).filter(|text| !text.contains(['<', '=', '/', '\'']))
        };
        let mut last = Says::Nothing;
        for (at, (says, found)) in phrases.iter().enumerate() {
            let in_letters = found.last() == Some(&"文字");
            let bounds = if of_length || in_letters { &mut it.length } else { &mut it.value };
            match says {
                Says::Nothing => continue,
                Says::Or => {
                    // "Or" is understood only between members.
                    let is_member =
                        |says| matches!(says, Says::Formula | Says::Class(_) | Says::MadeOf);
                    let next = phrases[at + 1..]
                        .iter()
                        .map(|it| it.0)
                        .find(|says| *says != Says::Nothing)?;
                    let was_length = it.members.is_empty();
                    it.either |= matches!(next, Says::AtLeast | Says::Between);
                    (is_member(last) && (is_member(next) || it.either) && !was_length)
                        .then_some(())?;
                }
                Says::Each => it.each = true,
                Says::Length => {}
                Says::Letters => it.length.exactly = Some(number(found[0])?),
                Says::AtLeast => bounds.low = Some(number(found[0])?),
                Says::AtMost => bounds.high = Some(("<=", number(found[0])?)),
                Says::Below => bounds.high = Some(("<", number(found[0])?)),
                Says::Between if found[0].starts_with('`') => it.members.add(&found.join("-"))?,
                Says::Between => {
                    (bounds.low, bounds.high) =
                        (Some(number(found[0])?), Some(("<=", number(found[1])?)))
                }
                Says::Formula if of_length && last != Says::Formula => {
                    it.length.exactly = Some(number(found[0])?)
                }
                Says::Formula | Says::MadeOf => {
                    it.made_of |= *says == Says::MadeOf;
                    let Some(list) = found.first() else { continue };
                    let counted = tokens(list, names).and_then(|tokens| counting(&tokens));
                    match counted.filter(|_| it.permutation || list.contains("...")) {
                        Some((low, high)) => {
                            (it.value.low, it.value.high) = (Some(low), Some(("<=", high)))
                        }
                        None if *list == "+" && matches!(last, Says::Class(_)) => {}
                        None => it.members.add(list)?,
                    }
                }
                Says::Text => it.text = true,
                Says::Spaces => (it.text, it.spaces) = (true, true),
                Says::NotEmpty => _ = it.length.low.get_or_insert("1".to_owned()),
                Says::Class(ranges) => it.members.add_ranges(ranges),
                Says::Is(property) if of_length => it.length_is = Some(property),
                Says::Is(property) => it.properties.push(format!("is {property}")),
                Says::Positive => _ = it.value.low.get_or_insert("1".to_owned()),
                Says::NotNegative => _ = it.value.low.get_or_insert("0".to_owned()),
                Says::Multiple => it.properties.push(format!("% ({}) = 0", number(found[0])?)),
                Says::NotMultiple => it.properties.push(format!("% ({}) != 0", number(found[0])?)),
                Says::Not => it.excluded.push(translate(found[0], names)?),
                Says::Binary => (it.made_of, it.text) = (it.members.add("0, 1").is_some(), true),
                Says::Places(how) => it
                    .properties
                    .push(format!("is a decimal with {how} {} places", number(found[0])?)),
                Says::Sorted(relation) => it.sorted = Some(relation),
                Says::Distinct => it.distinct = true,
                Says::Permutation => {}
                Says::Satisfies => it.lines.extend(relation::lines(found[0], names)?),
            }
            of_length =
                *says == Says::Length || of_length && matches!(says, Says::AtLeast | Says::Each);
            last = *says;
        }
        Some(it)
    }
}
