//! The lines of an `input.txt`. A claim goes in only if every sample obeys it.

use super::finding::{SentenceFinding, Understood};
use super::trial::SampleTrial;
use super::values::declarations;
use crate::known::{Known, implies_text};
use crate::names::{Datatype, NameTable, Variable};
use crate::page::DOUBT;
use crate::pattern::pattern;
use crate::trees::{Interval, Property, Tag, Tree, TreeExt, equal};
use itertools::Itertools;
use judge_lang::pick;

const MOST_QUOTED_CHARACTERS: usize = 300;

pub(super) struct Accepted<'a> {
    trial: SampleTrial<'a>,
    names: &'a NameTable,
    findings: Vec<SentenceFinding>,
    guesses: Vec<Tree>,
}

impl<'a> Accepted<'a> {
    pub fn new(
        trial: SampleTrial<'a>,
        names: &'a NameTable,
        findings: Vec<SentenceFinding>,
    ) -> Self {
        let mut accepted = Self { trial, names, findings, guesses: Vec::new() };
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
                || self.guess(mended(&claim));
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
    fn guess(&mut self, candidates: impl IntoIterator<Item = Tree>) -> bool {
        candidates.into_iter().any(|claim| {
            self.guesses.push(claim);
            self.trial.accepts(&self.claims()) || self.guesses.pop().is_none()
        })
    }

    /// The sentences that are not enforced in full, each once.
    pub fn unread(&self) -> Vec<&str> {
        let unread = self.findings.iter().filter(|finding| !finding.is_whole());
        // The story often promises what a constraint says too.
        let frame = pattern!(
            r"^(?:ただし|なお|Here)|[Ii]t is guaranteed that|(?:こと)?[がは]保証され.*|[ ,、]"
        );
        let gist = |sentence: &&str| frame.replace_all(sentence, "").to_lowercase();
        unread.map(|finding| &*finding.sentence).unique_by(gist).collect()
    }

    /// Fills each gap that a program would count on, such as the width of a board, with the
    /// likeliest claim that the samples obey, if there is one.
    pub fn fill_gaps(&mut self) {
        let (names, known) = (self.names, Known(self.claims()));
        for variable in names.iter() {
            let name = &variable.name;
            // One value alone shows no rule.
            let has_several_values = variable.rank() > 0 || self.trial.samples.len() > 1;
            let mut limits =
                known.0.iter().filter(|claim| !claim.has(&Tag::Is(Property::Distinct)));
            let is_limited = limits.any(|claim| claim.mentions(name));
            let is_word = matches!(variable.datatype, Datatype::Letter | Datatype::Word);
            if variable.datatype == Datatype::Integer && variable.rank() > 0 && !is_limited {
                // A row that has no bounds at all most often holds the numbers of vertices, or the like.
                let numberings = sizes(names).map(|size| Interval::new(Tree::number(1), size));
                self.guess(numberings.map(|values| values.holding(names.every(variable))));
            } else if is_word && has_several_values && !known.measures(variable, names) {
                let one = (variable.datatype == Datatype::Letter).then_some(Tree::number(1));
                let lengths = one.into_iter().chain(sizes(names));
                self.guess(lengths.map(|length| equal(names.length(variable), length)));
            }
        }
    }

    /// The claims of the statement, each once, and the declarations that they leave needed.
    fn stated(&self) -> Vec<Tree> {
        let found: Vec<_> =
            self.findings.iter().flat_map(|finding| finding.claims.clone()).collect();
        let declared = declarations(self.names);
        let all = Known([&declared[..], &found, &self.guesses].concat());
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
        for claim in found.iter().chain(&declared) {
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

/// The values that may be sizes, the likeliest first.
fn sizes(names: &NameTable) -> impl Iterator<Item = Tree> {
    let sizes = ["W", "N", "M", "L", "C"].into_iter().filter_map(|size| names.find(size));
    let is_number = |size: &&Variable| size.ranges.is_empty() && size.datatype == Datatype::Integer;
    sizes.filter(is_number).map(|size| size.at([]))
}

/// The claim without a common typo: words in the wrong case, or a space that copying has lost.
fn mended(claim: &Tree) -> Option<Tree> {
    let Tag::Is(Property::Matches(pattern)) = &claim.tag else {
        let in_capitals = |member: &Tree| Some(Tree::text(member.as_text()?.to_uppercase()));
        return (claim.tag == Tag::In).then(|| claim.replace(&in_capitals));
    };
    let spaced = pattern!(r"([A-Za-z][\w:])\[").replace_all(pattern, "$1 [");
    Some(claim.args[0].is(Property::Matches(spaced.into_owned())))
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
