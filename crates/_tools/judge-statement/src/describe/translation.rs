//! Uses the page's other language: a sentence may be easier there, and the user may read it better.

use super::finding::{SentenceFinding, Understood};
use crate::pattern::is_japanese;
use crate::trees::Tree;
use judge_lang::pick;

/// The findings of one item of a list.
pub(super) type ListItem = Vec<SentenceFinding>;

/// The findings of `ours`, helped by those of the same section in the other language.
pub(super) fn merge(ours: Vec<ListItem>, theirs: &[ListItem]) -> Vec<SentenceFinding> {
    let twins = twins(&ours, theirs);
    let merged =
        ours.into_iter().zip(twins).enumerate().flat_map(|(at, (item, twin))| match twin {
            // If the lists are in different orders, "all are integers" may stand beside anything.
            Some(other) if other == at || !says_nothing(&theirs[other]) => {
                merge_item(item, &theirs[other])
            }
            _ => item,
        });
    merged.collect()
}

fn claims(item: &[SentenceFinding]) -> Vec<&Tree> {
    item.iter().flat_map(|finding| &finding.claims).collect()
}

fn is_whole(item: &[SentenceFinding]) -> bool {
    item.iter().all(SentenceFinding::is_whole)
}

fn says_nothing(item: &[SentenceFinding]) -> bool {
    is_whole(item) && claims(item).is_empty()
}

/// Items that say the same are twins. The others pair up in order, if there are as many of each.
fn twins(ours: &[ListItem], theirs: &[ListItem]) -> Vec<Option<usize>> {
    let mut free: Vec<_> = (0..theirs.len()).collect();
    let mut take_same = |item: &ListItem| {
        let is_same = |&other: &usize| {
            is_whole(item) && is_whole(&theirs[other]) && claims(item) == claims(&theirs[other])
        };
        Some(free.remove(free.iter().position(is_same)?))
    };
    let mut twins: Vec<_> = ours.iter().map(&mut take_same).collect();
    let mut single: Vec<_> = (0..ours.len()).filter(|&at| twins[at].is_none()).collect();
    if single.len() != free.len() {
        single.retain(|&at| !says_nothing(&ours[at]));
        free.retain(|&at| !says_nothing(&theirs[at]));
    }
    if single.len() == free.len() {
        single.into_iter().zip(free).for_each(|(at, other)| twins[at] = Some(other));
    }
    twins
}

fn merge_item(mut ours: ListItem, theirs: &[SentenceFinding]) -> ListItem {
    if !is_whole(&ours) && is_whole(theirs) {
        let known = claims(&ours).into_iter().chain(claims(theirs)).cloned().collect();
        ours = vec![SentenceFinding {
            sentence: text(&ours),
            claims: known,
            understood: Understood::Whole,
        }];
    }
    let are_in_step = ours.len() == theirs.len();
    for (nth, finding) in ours.iter_mut().enumerate() {
        let other = if are_in_step { text(&theirs[nth..=nth]) } else { text(theirs) };
        if other.contains(is_japanese) == pick(false, true) && !other.is_empty() {
            finding.sentence = other;
        }
    }
    ours
}

fn text(item: &[SentenceFinding]) -> String {
    let sentences: Vec<_> = item.iter().map(|finding| &*finding.sentence).collect();
    sentences.join(if sentences.concat().contains(is_japanese) { "。" } else { ". " })
}
