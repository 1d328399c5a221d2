//! Sentences that call a row by what it holds: 「名前は重複しない」, where the story has 「名前は S_i」.

use super::context::Context;
use super::list;
use super::relation::number;
use super::wording::sentences;
use crate::notation::{Among, Claim, Term};
use crate::pattern::pattern;

const NOUN: &str = "[一-龠ァ-ヶー]+[さみ]?";

/// Only "they all differ" is read. A bound on such a noun is often about a later state.
pub(super) fn distinct(text: &str, context: Context) -> Option<Vec<Claim>> {
    let differ = pattern!(
        r"^(?:各|全ての|すべての|(?<count>[ -~]+)[個人本枚匹台]の)?(?:(?<owner>",
        NOUN,
        r")の)?",
        r"(?<nouns>",
        NOUN,
        r"(?:[,と] ?",
        NOUN,
        r")*)[はに](?<each>それぞれ)?(?:互いに|全て|すべて)*",
        r"(?:相?異な(?:る|ります)|重複(?:し|は)(?:ない|ません|ありません))$"
    );
    let none_alike = pattern!(
        r"^同じ(?<nouns>",
        NOUN,
        r")(?:の|を持つ)(?<owner>",
        NOUN,
        r")は(?:複数)?(?:い|存在し)(?:ない|ません)$"
    );
    let found = differ.captures(text).or_else(|| none_alike.captures(text))?;
    let group = |name| found.name(name).map(|group| group.as_str());
    let nouns: Vec<_> = group("nouns")?.split([',', 'と']).map(str::trim).collect();
    (nouns.len() == 1 || group("each").is_some()).then_some(())?;
    let claim = |noun: &&str| {
        let term = named(noun, group("owner"), context)?;
        let rows = context.names.of(&term.members()[0])?.ranges[0].count();
        let are_all = group("count").is_none_or(|count| number(count, context.names) == rows);
        are_all.then(|| Claim::Distinct(vec![term], Among::Elements))
    };
    nouns.iter().map(claim).collect()
}

/// The row, or the pair of rows, that the story always means by the noun.
fn named(noun: &str, owner: Option<&str>, context: Context) -> Option<Term> {
    let naming = pattern!("(", NOUN, r")(?:は|が|を表す(?:整数|文字列))? ?([(A-Za-z][ -~]*)");
    let mut meant = Vec::new();
    for sentence in context.story.lines().flat_map(sentences) {
        for found in naming.captures_iter(sentence).filter(|found| found[1] == *noun) {
            let (whose, _) = sentence[..found.get(0)?.start()].rsplit_once('の')?;
            let whose = whose.trim_end_matches(|c: char| c.is_ascii());
            let changes = pattern!("最初|初期|初め|はじめ|現在|時刻").is_match(sentence);
            (!changes && owner.is_none_or(|owner| whose.ends_with(owner))).then_some(())?;
            let items = list::read(found[2].trim_end_matches([',', ' ']), context.names)?;
            meant.extend(items.into_iter().map(|item| item.term));
        }
    }
    meant.dedup();
    let is_row = |term: &Term| {
        term.is_every_element() && context.names.of(term).is_some_and(|row| row.rank() == 1)
    };
    meant.pop().filter(|term| meant.is_empty() && term.members().iter().all(is_row))
}
