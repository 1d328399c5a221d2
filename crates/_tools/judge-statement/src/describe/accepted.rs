//! The lines of an `input.txt`. A claim goes in only if every sample obeys it.

use super::finding::{SentenceFinding, Understood};
use super::trial::SampleTrial;
use super::typos;
use super::values::declarations;
use crate::known::{Known, implies_text};
use crate::names::NameTable;
use crate::page::DOUBT;
use crate::trees::{Property, Tag, Tree, TreeExt};
use judge_lang::pick;
use std::collections::HashSet;

const MOST_QUOTED_CHARACTERS: usize = 300;

pub(super) struct Accepted<'a> {
    trial: SampleTrial<'a>,
    names: &'a NameTable,
    /// Which variables are words or decimals, as the samples show.
    declarations: Vec<Tree>,
    findings: Vec<SentenceFinding>,
    guesses: Vec<Tree>,
}

impl<'a> Accepted<'a> {
    pub fn new(
        trial: SampleTrial<'a>,
        names: &'a NameTable,
        findings: Vec<SentenceFinding>,
    ) -> Self {
        let declarations = declarations(names);
        let mut accepted = Self { trial, names, declarations, findings, guesses: Vec::new() };
        if !trial.accepts(&accepted.claims()) {
            std::mem::take(&mut accepted.findings)
                .into_iter()
                .for_each(|finding| accepted.add(finding));
        }
        accepted
    }

    /// If the samples break a claim, it may have a typo that they mend. Otherwise only its
    /// comparisons that they obey are kept.
    fn add(&mut self, mut finding: SentenceFinding) {
        let claims = std::mem::take(&mut finding.claims);
        self.findings.push(finding);
        let last = self.findings.len() - 1;
        for claim in claims {
            let is_settled = self.keeps(last, claim.clone())
                || self.findings[last].understood == Understood::Hint
                || self.guess(typos::mended(&claim));
            if !is_settled {
                self.findings[last].understood = Understood::Part;
                for (left, relation, right) in claim.pairs() {
                    self.keeps(last, relation.between(left.clone(), right.clone()));
                }
            }
        }
    }

    fn keeps(&mut self, finding: usize, claim: Tree) -> bool {
        self.findings[finding].claims.push(claim);
        self.trial.accepts(&self.claims()) || self.findings[finding].claims.pop().is_none()
    }

    /// Takes the first of these claims that the samples obey, and says whether there was one.
    pub fn guess(&mut self, candidates: impl IntoIterator<Item = Tree>) -> bool {
        candidates.into_iter().any(|claim| {
            self.guesses.push(claim);
            self.trial.accepts(&self.claims()) || self.guesses.pop().is_none()
        })
    }

    /// The sentences that are not enforced in full, each once.
    pub fn unread(&self) -> Vec<&str> {
        let mut seen = HashSet::new();
        let unread = self.findings.iter().filter(|finding| !finding.is_whole());
        unread.map(|finding| &*finding.sentence).filter(|sentence| seen.insert(*sentence)).collect()
    }

    pub fn known(&self) -> Known {
        Known(self.claims())
    }

    /// The claims of the statement, each once, and the declarations that they leave needed.
    fn stated(&self) -> Vec<Tree> {
        let found: Vec<_> =
            self.findings.iter().flat_map(|finding| finding.claims.clone()).collect();
        let all = Known([&self.declarations[..], &found, &self.guesses].concat());
        let is_needless = |claim: &Tree| {
            let Some(variable) = claim.args.first().and_then(|subject| self.names.of(subject))
            else {
                return false;
            };
            let mut others = all.describing(&variable.name, self.names);
            let is_decimal = |claim: &&Tree| matches!(claim.tag, Tag::Is(Property::Decimal { .. }));
            match claim.tag {
                Tag::Is(Property::Word) => variable.glued || others.any(implies_text),
                // A statement may give the places twice. Where it gives them, the samples' make way.
                _ => {
                    is_decimal(&claim)
                        && others.filter(is_decimal).last().is_some_and(|last| last != claim)
                }
            }
        };
        let mut claims = Vec::new();
        for claim in found.iter().chain(&self.declarations) {
            if !claims.contains(claim) && !is_needless(claim) {
                claims.push(claim.clone());
            }
        }
        claims
    }

    fn claims(&self) -> Vec<Tree> {
        [self.stated(), self.guesses.clone()].concat()
    }

    /// All that follows the format block.
    pub fn lines(&self) -> Vec<Tree> {
        let heading = pick(
            "Not found in the statement, but true of every sample:",
            "問題文からは読み取れませんでしたが、すべての入力例で成り立ちます:",
        );
        let mut lines = self.stated();
        lines.extend((!self.guesses.is_empty()).then(|| Tag::Comment(heading.to_owned()).alone()));
        lines.extend(self.guesses.clone());
        lines.extend(
            self.unread().into_iter().map(|sentence| Tag::Unenforced(quoted(sentence)).alone()),
        );
        lines
    }
}

/// The page's text cannot break out of its line.
fn quoted(sentence: &str) -> String {
    let is_visible = |c: &char| {
        !c.is_control() && !matches!(*c, DOUBT | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let mut visible = sentence.chars().filter(is_visible);
    let shown: String = visible.by_ref().take(MOST_QUOTED_CHARACTERS).collect();
    let cut = visible.next().map(|_| pick(" [cut: too long to read]", "［長すぎるため省略］"));
    format!("{}{}", shown.trim(), cut.unwrap_or_default())
}
