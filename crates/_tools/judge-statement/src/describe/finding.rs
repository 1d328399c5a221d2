//! What is understood of each sentence of a paragraph.

use crate::context::Context;
use crate::known::Known;
use crate::page::DOUBT;
use crate::pattern::{is_japanese, pattern};
use crate::rules;
use crate::sentence::filler::says_nothing;
use crate::sentence::sentences;
use crate::trees::Tree;
use judge_lang::pick;

#[derive(Clone)]
pub(super) struct SentenceFinding {
    /// As the page has it.
    pub sentence: String,
    pub claims: Vec<Tree>,
    pub understood: Understood,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Understood {
    /// The claims say all that the sentence does.
    Whole,
    /// The sentence says more, so it becomes a `?` line too.
    Part,
    /// The sentence may not be about the input. If the samples disagree, it is forgotten.
    Hint,
}

impl SentenceFinding {
    pub fn new(sentence: &str, claims: Option<Vec<Tree>>) -> Self {
        let understood = if claims.is_some() { Understood::Whole } else { Understood::Part };
        Self { sentence: sentence.to_owned(), claims: claims.unwrap_or_default(), understood }
    }

    pub fn is_whole(&self) -> bool {
        self.understood != Understood::Part
    }
}

pub(super) fn known(findings: &[SentenceFinding]) -> Known {
    Known(findings.iter().flat_map(|finding| finding.claims.clone()).collect())
}

/// Adds what the same section says in the page's other language. That settles our doubts, if it
/// leaves nothing out, and is either understood or in the language of the user.
pub(super) fn merged(
    mut ours: Vec<SentenceFinding>,
    mut theirs: Vec<SentenceFinding>,
) -> Vec<SentenceFinding> {
    let (is_as_long, Known(old)) = (theirs.len() >= ours.len(), known(&ours));
    theirs.retain(|it| !it.is_whole() || it.claims.iter().any(|claim| !old.contains(claim)));
    let doubts = ours.iter().filter(|it| !it.is_whole()).count();
    let serves = |it: &SentenceFinding| {
        it.is_whole() || it.sentence.contains(is_japanese) == pick(false, true)
    };
    let are_settled = (is_as_long || theirs.len() >= doubts) && theirs.iter().all(serves);
    let unquoted = if are_settled { &mut ours } else { &mut theirs };
    unquoted.iter_mut().filter(|it| !it.is_whole()).for_each(|it| it.understood = Understood::Hint);
    [ours, theirs].concat()
}

pub(super) fn paragraph(text: &str, context: Context) -> Vec<SentenceFinding> {
    let mut findings: Vec<SentenceFinding> = Vec::new();
    for sentence in sentences(text) {
        if text.contains(DOUBT) {
            findings.push(SentenceFinding::new(sentence, says_nothing(sentence).then(Vec::new)));
            continue;
        }
        let whole = read(sentence, context);
        match pattern!("すなわち|つまり|That is[,:]|In other words,").find(sentence) {
            Some(words) if words.start() == 0 && !findings.is_empty() => {
                let earlier = findings.remove(findings.len() - 1);
                findings.extend(restated(earlier, whole));
            }
            Some(words) if !whole.is_whole() && !sentence[..words.start()].ends_with('(') => {
                let (earlier, later) = sentence.split_at(words.start());
                let earlier = read(earlier.trim_end_matches(['、', ',', ' ']), context);
                let halves = restated(earlier, read(later, context));
                findings.extend(if halves.iter().all(SentenceFinding::is_whole) {
                    halves
                } else {
                    vec![whole]
                });
            }
            _ => findings.push(whole),
        }
    }
    findings
}

fn read(sentence: &str, context: Context) -> SentenceFinding {
    let mut finding = SentenceFinding::new(sentence, rules::read(sentence, context));
    if !finding.is_whole() {
        finding.claims = rules::read_part(sentence, context).unwrap_or_default();
    }
    finding
}

/// "P. In other words, Q." Whichever of the two is understood says it all.
fn restated(earlier: SentenceFinding, later: SentenceFinding) -> Vec<SentenceFinding> {
    let says_something =
        |finding: &SentenceFinding| finding.is_whole() && !finding.claims.is_empty();
    // Q may restate only a part of P, or hold only under P's condition.
    let details = pattern!(
        r"\d{2,}|[2-9]|`[^`]+`|[大小]文字|数字|ercase|とき|ならば|場合|クエリ|\b(?:[Ii]f|[Ww]hen)\b"
    );
    let keeps_details =
        details.find_iter(&earlier.sentence).all(|detail| later.sentence.contains(detail.as_str()));
    match (says_something(&earlier), says_something(&later)) {
        (true, false) => vec![earlier],
        (false, true) if keeps_details => vec![later],
        (false, true) => vec![earlier, SentenceFinding::new(&later.sentence, None)],
        _ => vec![earlier, later],
    }
}
