//! The phrases of a predicate, in both languages, and what each one says.

use crate::alphabet::Alphabet;
use crate::sentence::phrase::Phrasebook;
use crate::trees::Relation;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

#[derive(Clone, Copy, PartialEq)]
pub(in crate::rules) enum Says {
    Nothing,
    Or,
    Each,
    /// The next quantity is a length.
    Length,
    Letters,
    Digits,
    Occurrences,
    Bound(Relation),
    Between,
    Formula,
    /// It is an element of a row.
    Element,
    MadeOf,
    Text,
    Signs,
    Spaces,
    NotEmpty,
    Class(&'static [RangeInclusive<char>]),
    At(Position),
    Binary,
    /// A word of nothing but round brackets, which pair up.
    Brackets,
    Balanced,
    NoZeroDigit,
    Date,
    Even,
    Odd,
    Prime,
    Positive,
    NotNegative,
    Multiple,
    NotMultiple,
    Not,
    ExactPlaces,
    MostPlaces,
    Same,
    Distinct,
    /// The characters of a word, or the elements of a row, are distinct.
    DistinctParts,
    /// How each element compares with the next.
    Neighbours(Relation),
    Permutation,
    Satisfies,
}

/// Which characters of a word are meant.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::rules) enum Position {
    First,
    Last,
    BothEnds,
    /// Those with the given numbers.
    Listed,
    AfterFirst,
}

#[rustfmt::skip]
const JAPANESE: &[(Says, &str)] = &[
    (Says::Nothing, "で(?:ある|あり(?:ます)?|す)?|と(?:する|します|なる|なります)|になる|の|な|ような|全て|すべて|いずれも|どれも|どちらも|ともに|共に|同時に|両方が?|必ず|常に|半角"),
    (Says::Nothing, "整?数列|整数値?|実数|小数|数値?|値|列|配列|文字|のもの|・|うち|いずれか(?:‹1›つ)?|どちらか|どれか|の‹\\d›通り|[にと](?:等しい|一致する)|ちょうど|与えられ(?:る|ます)?"),
    (Says::Nothing, "‹10›進(?:法|数)?(?:表記)?|(?:以下|次)の各?条件を(?:全て|すべて)?[満み]たす|および|及び|と|かつ"),
    (Says::Or, "または|又は|もしくは|あるいは|か|や"),
    (Says::Each, "それぞれ|各々"),
    (Says::Length, "(?:長さ|文字数|要素数|大きさ|サイズ)[がは]?"),
    (Says::Letters, "$(?:文字|つの|個の)|‹[^›]*›行$列の(?:グリッド|マス目|盤面)"),
    (Says::Digits, "$桁"),
    (Says::Occurrences, "$(?:文字|個)の‹(`.`)›|‹(`.`)›[をが]?(?:ちょうど)?$(?:文字|個)(?:ずつ)?"),
    (Says::Bound(Relation::AtLeast), "$(文字)?以上"),
    (Says::Bound(Relation::AtMost), "$(文字)?(?:以下|以内|まで|を[超越]え(?:ない|ません))|(?:高々|最大で?)$(文字)?"),
    (Says::Bound(Relation::Less), "$(文字)?(?:未満|より(?:小さい|小さく|短い))"),
    (Says::Bound(Relation::Greater), "$(文字)?より(?:大きい|大きく|長い)"),
    (Says::Between, "$(?:文字)?から$(文字)?(?:まで|の範囲内?|の間)?"),
    (Says::MadeOf, "(?:の‹\\d›種類(?:の文字)?)(?:のみ|だけ)?\\z|$?(?:の‹\\d›種類(?:の文字)?)?(?:のみ|だけ)?(?:から(?:な|成)[るり](?:ます)?|(?:から|で|によって)構成され(?:ている|ています|る|た|ます)?|で(?:でき(?:ている|ています|た)|表され(?:る|ます)))|(?:のみ|だけ)(?:を含(?:む|みます))?|各(?:文字|要素)[がは]|$以外(?:の文字)?[をは]含(?:まない|みません|まれない|まれません)"),
    (Says::Text, "文字列|単語|(?:空白|スペース)(?:文字)?[をは]含(?:まない|みません|まれない|まれません)"),
    (Says::Signs, "記号"),
    (Says::Spaces, "ascii文字|スペース|空白(?:文字)?"),
    (Says::NotEmpty, "空(?:文字列)?では?(?:ない|ありません)"),
    (Says::Class(&[Alphabet::LOWER]), "(?:英字?|アルファベットの?)?小文字(?:の?(?:半角)?(?:アルファベット|英字))?"),
    (Says::Class(&[Alphabet::UPPER]), "(?:英字?|アルファベットの?)?大文字(?:の?(?:半角)?(?:アルファベット|英字))?"),
    (Says::Class(&[Alphabet::LOWER, Alphabet::UPPER]), "英大小文字|英文?字|アルファベット"),
    (Says::Class(&[Alphabet::LOWER, Alphabet::UPPER, Alphabet::DIGITS]), "英数字"),
    (Says::Class(&[Alphabet::DIGITS]), "数字"),
    (Says::At(Position::First), "(?:先頭|最初)(?:の?(?:‹1›)?文字|の桁)?[はが]|‹1›文字目[はが]"),
    (Says::At(Position::Last), "(?:末尾|最後)(?:の?(?:‹1›)?文字)?[はが]"),
    (Says::At(Position::BothEnds), "(?:先頭|最初)(?:の文字)?と(?:末尾|最後)(?:の文字)?[はが]"),
    (Says::At(Position::Listed), "$文字目(?:と$文字目)?(?:の文字)?[はが]"),
    (Says::At(Position::AfterFirst), "(?:先頭以外|‹2›文字目以降)(?:の文字)?[はが]"),
    (Says::Binary, "‹01›(?:文字)?列|‹2›進[数法]?(?:表記)?"),
    (Says::Brackets, "(?:正しい|整合的な|(?:対応|バランス)[のが][取と]れ(?:た|ている))(?:括弧|かっこ)列"),
    (Says::Balanced, "(?:括弧|かっこ)(?:は対応が|の対応[がは])[取と]れて(?:いる|います)"),
    (Says::NoZeroDigit, "(?:どの桁も|各桁(?:の数字)?[はが])(?:‹0›では?ない|‹1›以上‹9›以下)"),
    (Says::Date, "(?:‹`?(?:MM/DD|mm/dd)`?›|mm‹/› ?dd)の?形式"),
    (Says::Even, "偶数"),
    (Says::Odd, "奇数"),
    (Says::Prime, "素数"),
    (Says::Positive, "正の?整数|自然数|正の?"),
    (Says::NotNegative, "非負の?(?:整数)?"),
    (Says::Multiple, "$の倍数|$で割り切れ(?:る|ます)"),
    (Says::NotMultiple, "$の倍数で[はも]?(?:ない|ありません)|$の倍数でも$の倍数でもない|$で割り切れ(?:ない|ません)"),
    (Says::Not, "$でも$でもない|$(?:では?(?:ない|ありません)|以外|(?:とは?|の(?:いずれ|どれ)とも)異な(?:る|ります))"),
    (Says::Neighbours(Relation::AtMost), "広義単調増加|単調非減少|(?:昇順|小さい順)(?:に|で)?(?:ソートされ(?:ている|ています|た)|並んで(?:いる|います)|ソート済み)?"),
    (Says::Neighbours(Relation::Less), "狭義単調増加"),
    (Says::Neighbours(Relation::AtLeast), "広義単調減少|単調非増加|(?:降順|大きい順)(?:に|で)?(?:ソートされ(?:ている|ています|た)|並んで(?:いる|います)|ソート済み)?"),
    (Says::Neighbours(Relation::Greater), "狭義単調減少"),
    (Says::Neighbours(Relation::Differs), "(?:同一の|同じ)(?:文字|値|要素)[がは](?:隣り合|連続|隣接)(?:(?:う|する)(?:箇所|こと)は|わ|し)(?:ない|ありません|ません)|(?:隣り合う|隣接する)(?:‹2›つ?の?)?(?:文字|要素)は相?異なる"),
    (Says::ExactPlaces, "小数(?:点以下)?第$位まで(?:与えられ(?:る|ます)|の小数)|小数点以下(?:ちょうど)?$桁(?:で|の|まで与えられ(?:る|ます))"),
    (Says::MostPlaces, "(?:高々|最大で?)小数(?:点以下)?第$位まで|小数(?:点以下)?第$位まで(?:で表現可能)?|(?:小数点以下|小数部分?)は?(?:高々|最大で?)$桁(?:まで)?|(?:小数点以下|小数部分?)(?:の桁数)?[はが]?$桁?(?:まで|以内|以下)"),
    (Says::Same, "(?:互いに)?(?:等しい|同じ|一致する)"),
    (Says::Distinct, "(?:互いに(?:全て|すべて)?|どの‹2›(?:つ|つの要素|要素)も)?(?:相?異な(?:る|り(?:ます)?|っている|っています)|違う|等しくない|ユニーク)|重複(?:し(?:ない|ません|ていない|ていません)|(?:する(?:こと|要素|値))?[がはの](?:ない|ありません|存在し(?:ない|ません)))"),
    (Says::Distinct, "(?:同じ|同一の|等しい)[^‹は文が]{1,4}[はが](?:複数回?|‹2›[回個つ度]以上|‹2›[回度])?(?:入力され|与えられ|現れ|含まれ|存在し|存在す|登場し)(?:ることは)?(?:ない|ません|ありません)|同じ(?:値|要素|数)を含(?:まない|みません)"),
    (Says::DistinctParts, "(?:同じ|同一の)文字[はが](?:複数回?|‹2›[回個つ度]以上)?(?:現れ|含まれ|登場し)(?:ることは)?(?:ない|ません|ありません)"),
    (Says::Permutation, "順列|を?並[びべ][替か]え(?:た(?:もの)?|[てで](?:得られる|できる)(?:もの)?)?"),
    (Says::Satisfies, "$を[満み]た(?:す|します)"),
    (Says::Element, "$(?:の要素|に含まれる(?:値|要素|整数|数|文字列))|(?:an? |one of the )elements? of $"),
    (Says::Formula, "(?:ハイフン|ピリオド|ドット|カンマ)?$"),
];

#[rustfmt::skip]
const ENGLISH: &[(Says, &str)] = &[
    (Says::Nothing, "an?|the|all|both|either|one of|is|are|of|and|with|whose|that|which|has|have|exactly|given|equal to|the following|in decimal (?:representation|notation)"),
    (Says::Nothing, "integers?|(?:real )?numbers?|sequences?|characters?|letters?|english|‹\\d› kinds of"),
    (Says::Or, "or"),
    (Says::Each, "each"),
    (Says::Length, "lengths?(?: of| is)?"),
    (Says::Letters, "$characters?"),
    (Says::Digits, "$digits?"),
    (Says::Occurrences, "$(?:copies of|occurrences of)?‹(`.`)›"),
    (Says::Bound(Relation::AtLeast), "(?:at least|not less than|greater than or equal to) $"),
    (Says::Bound(Relation::AtMost), "(?:at most|not exceeding|(?:does not|doesn't) exceed|not greater than|less than or equal to) $"),
    (Says::Bound(Relation::Less), "less than $"),
    (Says::Bound(Relation::Greater), "greater than $"),
    (Says::Between, "between $ and $|(?:from )?$ (?:to|through) $"),
    (Says::MadeOf, "consist(?:s|ing)?(?: only)? of(?: only)?|(?:composed|formed|made(?: up)?) of|contain(?:s|ing) only|where each character is"),
    (Says::Text, "strings?"),
    (Says::Signs, "symbols?"),
    (Says::Spaces, "spaces?"),
    (Says::NotEmpty, "non-empty|not empty"),
    (Says::Class(&[Alphabet::LOWER]), "(?:english )?lowercase(?: english)?(?: letters?| alphabets?)?"),
    (Says::Class(&[Alphabet::UPPER]), "(?:english )?uppercase(?: english)?(?: letters?| alphabets?)?"),
    (Says::Class(&[Alphabet::DIGITS]), "digits?"),
    (Says::At(Position::First), "(?:begins|starts|beginning|starting) with|whose (?:first|topmost|leading) (?:character|digit)s? (?:is|are)"),
    (Says::At(Position::Last), "(?:ends|ending) with"),
    (Says::Binary, "binary strings?|in binary|in base‹2›|‹01-›(?:strings?|sequences?)"),
    (Says::NoZeroDigit, "none of (?:which|whose digits) is‹0›"),
    (Says::Brackets, "(?:correct|valid|balanced|regular) (?:parenthes[ie]s|bracket) (?:sequence|string)"),
    (Says::Even, "even"),
    (Says::Odd, "odd"),
    (Says::Prime, "primes?"),
    (Says::Positive, "positive"),
    (Says::NotNegative, "non-negative"),
    (Says::Multiple, "multiples? of $|divisible by $"),
    (Says::NotMultiple, "not (?:a multiple of|divisible by) $|neither a multiple of $ nor a multiple of $"),
    (Says::Not, "not $|different from $|other than $|none of them is $"),
    (Says::Neighbours(Relation::AtMost), "non-decreasing|(?:sorted )?in (?:ascending|non-decreasing) order"),
    (Says::Neighbours(Relation::Less), "strictly increasing"),
    (Says::Neighbours(Relation::AtLeast), "non-increasing"),
    (Says::Neighbours(Relation::Greater), "strictly decreasing"),
    (Says::ExactPlaces, "$digits after the decimal point"),
    (Says::MostPlaces, "at most $(?:decimal places|digits after the decimal point)"),
    (Says::Same, "equal|same"),
    (Says::Distinct, "(?:pairwise |mutually )?(?:distinct|different)(?: from each other)?"),
    (Says::Permutation, "permutations?|rearrangements?|obtained by permuting"),
    (Says::Satisfies, "(?:satisfying|satisfies|such that) $"),
];

pub(super) static PHRASES: LazyLock<Phrasebook<Says>> =
    LazyLock::new(|| Phrasebook::new(&[JAPANESE, ENGLISH].concat()));

/// Another rule's phrases, and after them those that one value passes or fails by itself.
pub(in crate::rules) fn with_tests<T: Copy>(
    own: &[(T, &str)],
    test: fn(Says) -> T,
) -> Phrasebook<T> {
    use Says::{Bound, Even, Multiple, Not, NotNegative, Odd, Positive, Prime};
    let tests = JAPANESE.iter().chain(ENGLISH).filter(|(says, _)| {
        matches!(says, Bound(_) | Even | Odd | Prime | Positive | NotNegative | Multiple | Not)
    });
    let tests = tests.map(|&(says, phrase)| (test(says), phrase));
    Phrasebook::new(&own.iter().copied().chain(tests).collect::<Vec<_>>())
}
