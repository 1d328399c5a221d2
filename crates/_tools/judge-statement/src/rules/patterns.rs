//! Patterns that are told in words: 「英大文字 1 つの後に `-` が続き、その後に数字が 3 個続く」.

use super::scope::Clause;
use crate::alphabet::{Alphabet, escaped};
use crate::formula;
use crate::pattern::pattern;
use crate::sentence::phrase::{Phrasebook, phrase};
use crate::trees::{Property, Tree, TreeExt};
use std::ops::RangeInclusive;
use std::sync::LazyLock;

#[derive(Clone, Copy, PartialEq)]
enum PatternSays {
    Nothing,
    Literal,
    Class(&'static [RangeInclusive<char>]),
    /// Letters, digits and `_`. Of the two things that 「英数字記号」 may mean, this is the narrower.
    WordClass,
    Space,
    Any,
    Or,
    /// Each character of the literals is a choice.
    Listed,
    Except,
    /// With no number, there is at least one.
    Several,
    Exactly,
    AtLeast,
    Between,
    Then,
    /// What comes next stands in front of all the rest.
    Before,
    Starts,
    Ends,
}

#[rustfmt::skip]
static PHRASES: LazyLock<Phrasebook<PatternSays>> = LazyLock::new(|| {
    const UNIT: &str = "(?:文字|つ|個|回|桁)";
    Phrasebook::new(&[
        (PatternSays::Nothing, "[、がのをで]|半角|ただし|もの|ちょうど|という|うち|存在する|である|です|文字|記号|ハイフン|ピリオド|ドット|スラッシュ|コロン|カンマ|アンダー(?:バー|スコア)|アットマーク"),
        (PatternSays::Class(&[Alphabet::LOWER]), "英?小文字(?:の?アルファベット)?"),
        (PatternSays::Class(&[Alphabet::UPPER]), "英?大文字(?:の?アルファベット)?"),
        (PatternSays::Class(Alphabet::LETTERS), "英字|アルファベット"),
        (PatternSays::Class(Alphabet::ALPHANUMERIC), "英数字"),
        (PatternSays::Class(&[Alphabet::DIGITS]), "数字"),
        (PatternSays::WordClass, "英数字記号"),
        (PatternSays::Space, "スペース|空白(?:文字)?"),
        (PatternSays::Any, "任意の"),
        (PatternSays::Or, "、?(?:または|もしくは|あるいは|か|や)"),
        (PatternSays::Listed, "(?:のみ)?からなる|(?:のみ)?で構成される|いずれか|どちらか"),
        (PatternSays::Except, "以外|では?ない|を含まない"),
        (PatternSays::Several, "列"),
        (PatternSays::Exactly, &format!("${UNIT}")),
        (PatternSays::AtLeast, &format!("${UNIT}以上")),
        (PatternSays::Between, &format!("${UNIT}?(?:以上|から|または)${UNIT}(?:以下|まで)?")),
        (PatternSays::Then, "(?:その)?(?:直?後ろ?|あと)に|に?続(?:く|き|いて|いた|けて)|並(?:ぶ|び|んだ)|連続(?:する|した|し)|繰り返され[るた]?"),
        (PatternSays::Before, "ただし、?その直?前に"),
        (PatternSays::Starts, "(?:から|で)始ま[りる]"),
        (PatternSays::Ends, "で終わ[りる]"),
        (PatternSays::Literal, "$"),
    ])
});

/// "The pattern appears in S", where the story tells the pattern.
pub(super) fn claims(Clause { tokens, context, .. }: Clause) -> Option<Vec<Tree>> {
    let appears = phrase!(
        r"(?:文字列)?$(?:には?|の?中には?|は)(?:指定された|上記の|この)?パターン",
        r"(?:に(?:マッチ|一致)する(?:部分)?文字列)?[がはを](?:必ず|少なくとも|‹1›[回つ個](?:以上)?)*",
        r"(?:(?:出現|存在)(?:する|します)|含(?:まれる|まれます|む))\z"
    );
    let word = formula::term(&appears.captures(tokens)?[1], context.names)?;
    let pattern = format!(".*{}.*", expression(&marked(&told(context.story)?))?);
    context.names.is_text(&word).then(|| vec![word.is(Property::Matches(pattern))])
}

/// The story's one pattern, without what it says of which match to take.
fn told(story: &str) -> Option<String> {
    let labelled = pattern!(r"(?m)^パターン ?: ?((?:.*[、,]\n)*.*)(\nただし[^、].*)?");
    let advice = pattern!(
        r"、[^、]*(?:(?:部分だけを?|できるだけ[長短]く)マッチさせる|可能な限り省略する)$|、ただし[^、]*キャプチャ.*|できるだけ[長短]い"
    );
    let mut all = labelled.captures_iter(story).map(|found| {
        let proviso = found.get(2).map_or("", |proviso| proviso.as_str());
        let text = [&found[1], proviso].concat().replace('\n', "").replace("、 ", "、");
        advice.replace_all(text.trim_end_matches('。'), "").into_owned()
    });
    all.next().filter(|first| all.all(|other| other == *first))
}

/// The tokens of a pattern, in which all that is not Japanese stands for itself.
fn marked(text: &str) -> String {
    // Words with spaces between them are one text.
    pattern!(r" *(?:`([^`]+)`|([A-Za-z]+(?: [A-Za-z]+)+)|([!-~]+?),? |([!-~]+)) *")
        .replace_all(text, |found: &regex_lite::Captures| {
            let (whole, [literal]) = found.extract();
            let is_listed = whole.trim().strip_prefix(literal) == Some(",");
            format!("‹{literal}›{}", if is_listed { "または" } else { "" })
        })
        .into_owned()
}

fn expression(tokens: &str) -> Option<String> {
    let phrases = PHRASES.scan(tokens)?;
    let (mut pieces, mut end, mut step) = (Vec::new(), None, PatternStep::default());
    let mut place = None;
    for (says, found) in &phrases.0 {
        match says {
            PatternSays::Ends if end.is_none() => end = Some(std::mem::take(&mut step).piece()?),
            PatternSays::Then | PatternSays::Before | PatternSays::Starts
                if end.is_none() && place.is_none() =>
            {
                let done = std::mem::take(&mut step);
                if done.is_told() {
                    pieces.push(done.piece()?);
                }
                place = (*says == PatternSays::Before).then_some(0);
            }
            _ => step.add(*says, found)?,
        }
    }
    if phrases.has(PatternSays::Starts) && !phrases.has(PatternSays::Then) || end.is_some() {
        // A length would count the two ends as well.
        (step.times.is_none() && step.is_several).then_some(())?;
        step.is_any = true;
    }
    if step.is_told() {
        pieces.insert(place.unwrap_or(pieces.len()), step.piece()?);
    }
    pieces.extend(end);
    Some(pieces.concat()).filter(|pattern| !pattern.is_empty())
}

/// One step of a pattern: some choices, and how many times one of them is taken.
#[derive(Default)]
struct PatternStep {
    classes: Alphabet,
    literals: Vec<String>,
    /// What follows it in the regular expression, such as `{2,}`.
    times: Option<String>,
    /// The last phrase that named a choice, or stood between two.
    last: Option<PatternSays>,
    is_any: bool,
    is_listed: bool,
    is_negated: bool,
    is_several: bool,
}

impl PatternStep {
    fn is_told(&self) -> bool {
        self.last.is_some() || self.times.is_some() || self.is_any
    }

    fn add(&mut self, says: PatternSays, found: &[&str]) -> Option<()> {
        let number = |nth: usize| found[nth].parse::<u32>().ok();
        let times = match says {
            PatternSays::Exactly if number(0)? == 1 => String::new(),
            PatternSays::Exactly => format!("{{{}}}", number(0)?),
            PatternSays::AtLeast if number(0)? < 2 => {
                (if number(0)? == 0 { "*" } else { "+" }).to_owned()
            }
            PatternSays::AtLeast => format!("{{{},}}", number(0)?),
            PatternSays::Between => format!("{{{},{}}}", number(0)?, number(1)?),
            _ => return self.add_word(says, found),
        };
        self.times.replace(times).is_none().then_some(())
    }

    fn add_word(&mut self, says: PatternSays, found: &[&str]) -> Option<()> {
        match says {
            PatternSays::Nothing => {}
            PatternSays::Any => self.is_any = true,
            PatternSays::Listed => self.is_listed = true,
            PatternSays::Several => self.is_several = true,
            PatternSays::Except if self.last.is_some() && !self.is_negated => {
                self.is_negated = true
            }
            PatternSays::Or => self.last = Some(says),
            _ => return self.add_choice(says, found),
        }
        Some(())
    }

    fn add_choice(&mut self, says: PatternSays, found: &[&str]) -> Option<()> {
        match (self.last.replace(says), says) {
            _ if self.is_negated => return None,
            (None | Some(PatternSays::Or), _) => {}
            _ if self.is_listed || self.is_several => return None,
            // In 「英小文字 a または b」, the class only says what kind of character follows.
            (Some(PatternSays::Class(ranges)), PatternSays::Literal)
                if Alphabet::of(ranges).spells(found[0]) =>
            {
                self.classes.ranges.retain(|range| !ranges.contains(range));
            }
            _ => return None,
        }
        match says {
            PatternSays::Literal => self.literals.push(found[0].to_owned()),
            PatternSays::Class(ranges) => self.classes.ranges.extend_from_slice(ranges),
            PatternSays::WordClass => {
                self.classes.ranges.extend_from_slice(Alphabet::ALPHANUMERIC);
                self.classes.singles.push('_');
            }
            PatternSays::Space => self.classes.singles.push(' '),
            _ => return None,
        }
        Some(())
    }

    fn piece(self) -> Option<String> {
        let Self { mut classes, literals, is_listed, is_negated, .. } = self;
        let has_class = classes != Alphabet::default();
        let is_set = is_listed && literals.len() == 1 || has_class || is_negated;
        let has_words = literals.iter().any(|literal| literal.len() > 1);
        // Beside a class, a longer literal may be a word or a list of characters.
        (!(has_words && (has_class || is_negated) && !is_listed)).then_some(())?;
        // The 「列」 of 「文字列 abc」 repeats nothing.
        let repeats = self.is_several && (is_set || literals.is_empty());
        let times = self.times.unwrap_or(if repeats { "+" } else { "" }.to_owned());
        let one = match &literals[..] {
            [] if !has_class => ".".to_owned(),
            [only] if !is_set && (!has_words || times.is_empty()) => escaped(only),
            _ if !is_set && has_words => format!(
                "({})",
                literals.iter().map(|word| escaped(word)).collect::<Vec<_>>().join("|")
            ),
            _ => {
                classes.singles.push_str(&literals.concat());
                classes.class().replacen('[', if is_negated { "[^" } else { "[" }, 1)
            }
        };
        Some(one + &times)
    }
}
