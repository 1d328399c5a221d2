//! Patterns that are told in words: 「英大文字 1 つの後に `-` が続き、その後に数字が 3 個続く」.

use super::scope::Clause;
use crate::alphabet::escaped;
use crate::formula;
use crate::pattern::pattern;
use crate::sentence::phrase::{Phrasebook, phrase};
use crate::trees::{Property, Tree, TreeExt};
use itertools::Itertools;
use std::sync::LazyLock;

#[derive(Clone, Copy, PartialEq)]
enum PatternSays {
    Nothing,
    Literal,
    Class(&'static str),
    Range,
    Any,
    Or,
    /// Each character of a lone literal is a choice.
    Listed,
    Except,
    /// With no number, there is at least one.
    Several,
    /// One number, or the least and the most.
    Times,
    AtLeast,
    Then,
}

#[rustfmt::skip]
static PHRASES: LazyLock<Phrasebook<PatternSays>> = LazyLock::new(|| {
    use PatternSays::{Any, AtLeast, Class, Except, Listed, Literal, Nothing, Or, Range, Several, Then, Times};
    const UNIT: &str = "(?:文字|つ|個|回|桁)";
    Phrasebook::new(&[
        (Nothing, "[、がのを]|半角|ちょうど|という|うち|もの|文字|記号|単語|この順[にで]"),
        (Class("[a-z]"), "英?小文字(?:の?アルファベット)?"),
        (Class("[A-Z]"), "英?大文字(?:の?アルファベット)?"),
        (Class("[a-zA-Z]"), "英字|アルファベット"),
        (Class("[a-zA-Z0-9]"), "英数字"),
        (Class("[0-9]"), "数字|整数"),
        (Range, "‹(\\w)›(?:から|〜)‹(\\w)›(?:まで)?(?:の(?:半角)?(?:英?[小大]文字|数字))?|‹(\\w)[-~](\\w)›"),
        // Of the two things that this may mean, it is the narrower.
        (Class("[a-zA-Z0-9_]"), "英数字記号"),
        (Class("[ ]"), "スペース|空白(?:文字)?"),
        (Any, "任意の"),
        (Or, "または|もしくは|あるいは|および|か|や"),
        (Listed, "(?:のみ)?からなる|(?:のみ)?で構成される|いずれか|どちらか"),
        (Except, "以外|では?ない|を含まない"),
        (Several, "列"),
        (Times, &format!("${UNIT}")),
        (AtLeast, &format!("${UNIT}以上")),
        (Times, &format!("${UNIT}?(?:以上|から|または)${UNIT}(?:以下|まで)?")),
        (Then, "(?:ただし、?)?(?:その|さらに)*(?:直?後ろ?|あと|次)に|に?続(?:く|き|いて(?:いる)?|いた|けて)|存在する|並(?:ぶ|び|んだ)|連続(?:する|した|し)|繰り返され[るた]?"),
        (Literal, "英?[小大]文字‹([A-Za-z])›|(?:[ァ-ヶー]+|[丸角波]?(?:括弧|かっこ)|感嘆符|疑問符)?$"),
    ])
});

/// "The pattern appears in S", where the story tells the pattern.
pub(super) fn claims(Clause { tokens, context, .. }: Clause) -> Option<Vec<Tree>> {
    let appears = phrase!(
        r"(?:文字列)?$(?:には?|の?中には?|は)(?:指定された|上記の|この)?パターン",
        r"(?:に(?:マッチ|一致)する(?:部分)?文字列)?",
        r"[がはを](?:必ず|少なくとも|‹1›[回つ個](?:以上)?)*(?:(?:出現|存在)(?:する|します)|含(?:まれる|まれます|む))\z"
    );
    let word = formula::term(&appears.captures(tokens)?[1], context.names)?;
    let told = in_order(&told(context.story)?);
    let mut phrases = PHRASES.scan(&told)?.0;
    phrases.retain(|(says, _)| *says != PatternSays::Nothing);
    let steps = phrases.split(|(says, _)| *says == PatternSays::Then);
    // The 「文字列」 that closes the sentence is no step.
    let steps = steps.filter(|step| !matches!(step, [] | [(PatternSays::Several, _)]));
    let pattern: String = steps.map(piece).collect::<Option<_>>()?;
    Some(vec![word.is(Property::Matches(format!(".*{pattern}.*")))])
}

/// The tokens of the story's pattern, without what it says of which match to take.
fn told(story: &str) -> Option<String> {
    let advice = pattern!(
        r"、[^、]*(?:(?:部分(?:だけ|のみ)を?|できるだけ[長短]く)マッチさせる|可能な限り省略する)。?$|、ただし[^、]*キャプチャ.*|できるだけ[長短]い|。$"
    );
    // The next line may add a condition.
    let labelled =
        pattern!(r"(?m)^パターン ?: ?((?:.*、\n)*.*(?:\nただし[^、].*)?)").captures(story)?;
    let text = labelled[1].replace('\n', "").replace("、 ", "、").replace(", ただし", "、ただし");
    let text = advice.replace_all(&text, "").replace(", ", " または ");
    // Words with spaces between them are one text.
    let literal = pattern!(r" *(?:`([^`]+)`|([A-Za-z]+(?: [A-Za-z]+)+)|([!-~]+)) *");
    Some(literal.replace_all(&text, "‹$1$2$3›").into_owned())
}

/// Tells the steps from left to right. A count between two ends would count them too, so it meets
/// a second count here and is not read.
fn in_order(tokens: &str) -> String {
    let with_ends = pattern!("^(?:(.*)(?:から|で)始まり、?)?(.*)で終わる(.*列)$");
    let with_start = pattern!("^(.*)(?:から|で)始まる(.*列)$");
    let with_prefix = pattern!("^(.*)ただし、?その直?前に(.*)が存在するもので?$");
    let tokens = with_prefix.replace(tokens, "${2}の後に${1}");
    let tokens = with_ends.replace(&tokens, "${1}の後に${3}が‹1›文字以上続き${2}");
    with_start.replace(&tokens, "${1}の後に${2}が‹1›文字以上").into_owned()
}

/// One step of a pattern: some choices, and how many times one of them is taken.
fn piece(step: &[(PatternSays, Vec<&str>)]) -> Option<String> {
    let (mut classes, mut literals, mut times) = (Vec::new(), Vec::new(), Vec::new());
    let count = |kind| step.iter().filter(|(says, _)| *says == kind).count();
    let mut is_negated = false;
    for (says, found) in step {
        match says {
            PatternSays::Literal | PatternSays::Class(_) | PatternSays::Except if is_negated => {
                return None;
            }
            PatternSays::Literal => literals.push(found[0]),
            PatternSays::Class(class) => classes.push(class.trim_matches(['[', ']']).to_owned()),
            PatternSays::Range => classes.push(found.join("-")),
            PatternSays::Except => is_negated = true,
            PatternSays::AtLeast => times.push(format!("{{{},}}", found[0])),
            PatternSays::Times => times.push(format!("{{{}}}", found.join(","))),
            _ => {}
        }
    }
    let choices = classes.len() + literals.len();
    (choices <= count(PatternSays::Or) + 1 && times.len() < 2).then_some(())?;
    let are_characters = literals.iter().all(|literal| literal.len() == 1)
        || choices == 1 && count(PatternSays::Listed) > 0;
    let repeats = times.is_empty() && count(PatternSays::Several) > 0;
    let signs = [("{1}", ""), ("{1,}", "+"), ("{0,}", "*"), ("{0,1}", "?")];
    let times = signs.iter().fold(times.concat(), |times, (long, sign)| times.replace(long, sign));
    let set = classes.concat() + &escaped(&literals.concat());
    let one = match literals[..] {
        _ if is_negated => (are_characters && choices > 0).then(|| format!("[^{set}]"))?,
        [] if classes.is_empty() => ".".to_owned(),
        // The 「列」 of 「文字列 abc」 repeats nothing.
        [only] if choices == 1 && only.len() == 1 => return Some(escaped(only) + &times),
        [only] if choices == 1 && !are_characters && times.is_empty() => {
            return Some(escaped(only));
        }
        _ if are_characters => format!("[{set}]"),
        _ => {
            let choice = literals.into_iter().map(escaped).join("|");
            return classes.is_empty().then(|| format!("({choice}){times}"));
        }
    };
    Some(one + if repeats { "+" } else { &times })
}
