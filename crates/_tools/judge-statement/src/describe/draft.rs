//! The lines of an `input.txt`. A claim goes in only if every sample obeys it.

use super::slips;
use super::trial::Trial;
use super::values::declarations;
use crate::constraint::{Coverage, Finding, Known, gist};
use crate::names::Names;
use crate::notation::{Claim, Function, Property, Term};
use crate::page::DOUBT;
use judge_lang::pick;
use std::collections::HashSet;
use std::fmt;

const MOST_QUOTED_CHARACTERS: usize = 300;
/// Each try may take the generator a while to give up.
const MOST_SUSPECTS: usize = 6;

pub(super) struct Draft<'a> {
    trial: Trial<'a>,
    names: &'a Names,
    /// Which variables are words or decimals, as the samples show.
    declarations: Vec<Claim>,
    findings: Vec<Finding>,
    guesses: Vec<Claim>,
    /// Each list is one `try` line.
    notable: Vec<Vec<Term>>,
}

impl<'a> Draft<'a> {
    pub fn new(trial: Trial<'a>, names: &'a Names, findings: Vec<Finding>) -> Self {
        let declarations = declarations(names);
        let mut draft =
            Self { trial, names, declarations, findings, guesses: Vec::new(), notable: Vec::new() };
        if !trial.accepts(&draft.claims()) {
            std::mem::take(&mut draft.findings).into_iter().for_each(|finding| draft.add(finding));
        }
        draft
    }

    /// If the samples break a claim, it may have a slip that they mend. Otherwise only its
    /// comparisons that they obey are kept.
    fn add(&mut self, mut finding: Finding) {
        let claims = std::mem::take(&mut finding.claims);
        self.findings.push(finding);
        let last = self.findings.len() - 1;
        for claim in claims {
            let is_settled = self.keeps(last, claim.clone())
                || self.findings[last].coverage == Coverage::Hint
                || self.guess(slips::mended(&claim));
            if !is_settled {
                self.findings[last].coverage = Coverage::Part;
                let Claim::Chain(chain) = claim else { continue };
                for (left, relation, right) in chain.pairs() {
                    self.keeps(last, relation.between(left.clone(), right.clone()));
                }
            }
        }
    }

    fn keeps(&mut self, finding: usize, claim: Claim) -> bool {
        self.findings[finding].claims.push(claim);
        self.trial.accepts(&self.claims()) || self.findings[finding].claims.pop().is_none()
    }

    /// Takes the first of these claims that the samples obey, and says whether there was one.
    pub fn guess(&mut self, candidates: impl IntoIterator<Item = Claim>) -> bool {
        candidates.into_iter().any(|claim| {
            self.guesses.push(claim);
            self.trial.accepts(&self.claims()) || self.guesses.pop().is_none()
        })
    }

    /// A search under a `?` line is better than none. So if one claim stops the generator, its
    /// sentence becomes such a line.
    pub fn make_way_for_generation(&mut self) {
        if self.trial.generates(&self.claims()) {
            return;
        }
        let mut suspects = Vec::new();
        for (at, finding) in self.findings.iter().enumerate() {
            suspects.extend((0..finding.claims.len()).map(|nth| (at, nth)));
        }
        suspects.retain(|&(at, nth)| !is_basic(&self.findings[at].claims[nth]));
        for (at, nth) in suspects.into_iter().rev().take(MOST_SUSPECTS) {
            let claim = self.findings[at].claims.remove(nth);
            if self.trial.generates(&self.claims()) {
                self.findings[at].coverage = Coverage::Part;
                return;
            }
            self.findings[at].claims.insert(nth, claim);
        }
    }

    /// Adds values for the search to try, if the notation can hold them.
    pub fn suggest(&mut self, values: Vec<Term>) {
        if !values.is_empty() {
            self.notable.push(values);
            if self.trial.format(&self.to_string()).is_err() {
                self.notable.pop();
            }
        }
    }

    /// The sentences that are not enforced in full, each once.
    pub fn unread(&self) -> Vec<&str> {
        let mut seen = HashSet::new();
        let unread = self.findings.iter().filter(|finding| !finding.is_whole());
        unread
            .map(|finding| &*finding.sentence)
            .filter(|sentence| seen.insert(gist(sentence)))
            .collect()
    }

    pub fn known(&self) -> Known {
        Known(self.claims())
    }

    /// The claims of the statement, each once, and the declarations that they leave needed.
    fn stated(&self) -> Vec<Claim> {
        let found = self.findings.iter().flat_map(|finding| &finding.claims);
        let all =
            Known(found.clone().chain(&self.guesses).chain(&self.declarations).cloned().collect());
        let stated = Known(found.clone().cloned().collect());
        let is_needless = |claim: &Claim| {
            let Claim::Is(term, property) = claim else { return false };
            let Some(variable) = self.names.of(term) else { return false };
            let is_decimal = |property: &Property| matches!(property, Property::Decimal(_));
            match property {
                Property::Word => {
                    variable.glued || all.says(&variable.name, Property::implies_text)
                }
                // A statement may give the places twice. Where it gives them, the samples' make way.
                Property::Decimal(_) => {
                    let mut places =
                        stated.0.iter().filter_map(|claim| claim.property_of(&variable.name));
                    places.rfind(|places| is_decimal(places)).is_some_and(|last| last != property)
                }
                _ => false,
            }
        };
        let mut claims = Vec::new();
        for claim in found.chain(&self.declarations) {
            if !claims.contains(claim) && !is_needless(claim) {
                claims.push(claim.clone());
            }
        }
        claims
    }

    fn claims(&self) -> Vec<Claim> {
        [self.stated(), self.guesses.clone()].concat()
    }
}

/// A bound or an alphabet, without which no input would be anything like a legal one.
fn is_basic(claim: &Claim) -> bool {
    let is_plain =
        |term: &Term| term.name().is_some() || term.arguments(Function::Length).is_some();
    match claim {
        Claim::Chain(chain) => chain.pairs().into_iter().any(|(left, _, right)| {
            is_plain(left) && right.value().is_some() || left.value().is_some() && is_plain(right)
        }),
        Claim::Is(
            _,
            Property::ConsistsOf(_) | Property::OneOf(_) | Property::Word | Property::Line,
        ) => true,
        _ => false,
    }
}

impl fmt::Display for Draft<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{}", self.trial.layout)?;
        self.stated().iter().try_for_each(|claim| writeln!(out, "{claim}"))?;
        if !self.guesses.is_empty() {
            let heading = pick(
                "Not found in the statement, but true of every sample:",
                "問題文からは読み取れませんでしたが、すべての入力例で成り立ちます:",
            );
            writeln!(out, "# {heading}")?;
        }
        self.guesses.iter().try_for_each(|claim| writeln!(out, "{claim}"))?;
        for values in &self.notable {
            writeln!(
                out,
                "try {}",
                values.iter().map(Term::to_string).collect::<Vec<_>>().join(", ")
            )?;
        }
        self.unread().into_iter().try_for_each(|sentence| writeln!(out, "? {}", quoted(sentence)))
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
