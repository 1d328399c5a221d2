//! Patterns that are told in words: 「英大文字 1 つの後に `-` が続き、その後に数字が 3 個続く」.

use super::scope::Clause;
use crate::alphabet::escaped;
use crate::formula;
use crate::pattern::pattern;
use crate::sentence::phrase::{Phrasebook, phrase};
use crate::trees::{Property, Tree, TreeExt};
use std::sync::LazyLock;

#[derive(Clone, Copy, PartialEq)]
enum PatternSays {
    Nothing,
    Literal,
    Class(&'static str),
    Or,
    Exactly,
    AtLeast,
    Between,
    Then,
}

#[rustfmt::skip]
static PHRASES: LazyLock<Phrasebook<PatternSays>> = LazyLock::new(|| {
    use PatternSays::{AtLeast, Between, Class, Exactly, Literal, Nothing, Or, Then};
    const UNIT: &str = "(?:文字|つ|個|回|桁)";
    Phrasebook::new(&[
        (Nothing, "[、がの列]|半角|任意の|ちょうど|文字|記号|ハイフン|ピリオド|ドット|スラッシュ|コロン|カンマ"),
        (Class("[a-z]"), "英?小文字"),
        (Class("[A-Z]"), "英?大文字"),
        (Class("[a-zA-Z]"), "英字|アルファベット"),
        (Class("[a-zA-Z0-9]"), "英数字"),
        (Class("[0-9]"), "数字"),
        // Of the two things that this may mean, it is the narrower.
        (Class("[a-zA-Z0-9_]"), "英数字記号"),
        (Or, "または|もしくは|あるいは"),
        (Exactly, &format!("${UNIT}")),
        (AtLeast, &format!("${UNIT}以上")),
        (Between, &format!("${UNIT}?(?:以上|から|または)${UNIT}(?:以下|まで)?")),
        (Then, "(?:その)?(?:直?後ろ?|あと)に|に?続(?:く|き|いて|いた)"),
        (Literal, "英?[小大]文字‹([A-Za-z])›|$"),
    ])
});

/// "The pattern appears in S", where the story tells the pattern.
pub(super) fn claims(Clause { tokens, context, .. }: Clause) -> Option<Vec<Tree>> {
    let appears = phrase!(
        r"(?:文字列)?$(?:には?|の?中には?|は)(?:指定された|上記の|この)?パターン",
        r"[がはを](?:必ず|少なくとも|‹1›[回つ個](?:以上)?)*(?:(?:出現|存在)(?:する|します)|含(?:まれる|まれます|む))\z"
    );
    let word = formula::term(&appears.captures(tokens)?[1], context.names)?;
    let told = told(context.story)?;
    let mut phrases = PHRASES.scan(&told)?.0;
    phrases.retain(|(says, _)| *says != PatternSays::Nothing);
    let steps = phrases.split(|(says, _)| *says == PatternSays::Then);
    let pattern: String =
        steps.filter(|step| !step.is_empty()).map(piece).collect::<Option<_>>()?;
    Some(vec![word.is(Property::Matches(format!(".*{pattern}.*")))])
}

/// The tokens of the story's pattern, without what it says of which match to take.
fn told(story: &str) -> Option<String> {
    let advice = pattern!(r"、ただし[^、]*可能な限り省略する$|できるだけ[長短]い|。$");
    // The next line may add a condition.
    let labelled = pattern!(r"(?m)^パターン ?: ?(.*(?:\nただし[^、].*)?)").captures(story)?;
    // Words with spaces between them are one text.
    let literal = pattern!(r" *(?:`([^`]+)`|([A-Za-z]+(?: [A-Za-z]+)+)|([!-~]+)) *");
    Some(literal.replace_all(&advice.replace_all(&labelled[1], ""), "‹$1$2$3›").into_owned())
}

/// One step of a pattern: some choices, and how many times one of them is taken.
fn piece(step: &[(PatternSays, Vec<&str>)]) -> Option<String> {
    let (mut choices, mut times, mut ors) = (Vec::new(), Vec::new(), 0);
    for (says, found) in step {
        match says {
            PatternSays::Literal => choices.push(escaped(found[0])),
            PatternSays::Class(class) => choices.push((*class).to_owned()),
            PatternSays::Or => ors += 1,
            PatternSays::AtLeast => times.push(format!("{{{},}}", found[0])),
            _ => times.push(format!("{{{}}}", found.join(","))),
        }
    }
    let is_one_character = |one: &str| pattern!(r"^(\[.*\]|\\?.)$").is_match(one);
    let times = times.concat().replace("{1}", "");
    let one = match &choices[..] {
        [] => ".".to_owned(),
        [only] if times.is_empty() || is_one_character(only) => only.clone(),
        _ => format!("({})", choices.join("|")),
    };
    (choices.len() <= ors + 1 && times.matches('{').count() < 2).then(|| one + &times)
}
