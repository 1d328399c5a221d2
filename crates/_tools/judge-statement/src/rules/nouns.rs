//! Sentences that call a row by what it holds: 「名前は重複しない」, where the story has 「名前は S_i」.

use super::scope::Clause;
use crate::context::Context;
use crate::pattern::pattern;
use crate::sentence::phrase::phrase;
use crate::sentence::sentences;
use crate::trees::{Property, Tree, TreeExt};

const NOUN: &str = "[一-龠ァ-ヶー]+[さみ]?";

/// Only "they all differ" is read. A bound on such a noun is often about a later state.
pub(super) fn distinct(Clause { tokens, context, .. }: Clause) -> Option<Vec<Tree>> {
    let differ = phrase!(
        "(?:各|全ての|すべての|‹(?<count>[^›]*)›[個人本枚匹台]の)?(?:(?<owner>[^‹の]+)の)?",
        "(?<nouns>[^‹のは]+)[はに](?<each>それぞれ)?(?:互いに|全て|すべて)*",
        r"(?:相?異な(?:る|ります)|重複[しは](?:ない|ません|ありません))\z"
    );
    let none_alike = phrase!(
        r"同じ(?<nouns>[^‹のを]+)(?:の|を持つ)(?<owner>[^‹は]+)は(?:複数)?(?:い|存在し)(?:ない|ません)\z"
    );
    let found = differ.captures(tokens).or_else(|| none_alike.captures(tokens))?;
    let group = |name| found.name(name).map(|group| group.as_str());
    let (mut nouns, mut claims) = (group("nouns")?, Vec::new());
    // The commas between the nouns are gone, so the story shows where each one ends.
    while !nouns.is_empty() {
        let mut cuts = (1..=nouns.len()).rev().filter_map(|end| nouns.split_at_checked(end));
        let (term, rest) =
            cuts.find_map(|(noun, rest)| Some((meant_by(noun, group("owner"), context)?, rest)))?;
        let rows = context.names.of(&term.members()[0])?.ranges[0].count();
        group("count").is_none_or(|count| context.number(count) == rows).then_some(())?;
        claims.push(term.is(Property::Distinct));
        nouns = rest.trim_start_matches('と');
    }
    (claims.len() == 1 || group("each").is_some()).then_some(claims)
}

/// The row, or the pair of rows, that the story always means by the noun.
fn meant_by(noun: &str, owner: Option<&str>, context: Context) -> Option<Tree> {
    let naming = pattern!("(", NOUN, r")(?:は|が|を表す(?:整数|文字列))? ?([(A-Za-z][ -~]*)");
    let mut meant = Vec::new();
    for sentence in context.story.lines().filter(|line| line.contains(noun)).flat_map(sentences) {
        for found in naming.captures_iter(sentence).filter(|found| found[1] == *noun) {
            let (whose, _) = sentence[..found.get(0)?.start()].rsplit_once('の')?;
            let whose = whose.trim_end_matches(|c: char| c.is_ascii());
            let changes = pattern!("最初|初期|初め|はじめ|現在|時刻").is_match(sentence);
            (!changes && owner.is_none_or(|owner| whose.ends_with(owner))).then_some(())?;
            let items = context.list(found[2].trim_end_matches([',', ' ']))?;
            meant.extend(items.into_iter().map(|item| item.term));
        }
    }
    meant.dedup();
    let is_row = |term: &Tree| context.names.is_general(term) && term.args.len() == 1;
    meant.pop().filter(|term| meant.is_empty() && term.members().iter().all(is_row))
}
