//! A constraint that is a formula: it must hold for every value of its letters.

use judge_lang::tr;

use crate::binders::binders;
use crate::blame::broken;
use crate::data::{Data, MOST_STEPS};
use crate::error::{Error, Result};
use crate::expr::{Binder, Expr, Head, Letters, LoopId};
use crate::model::Model;

#[derive(Clone, Debug)]
pub struct Rule {
    pub holds: Expr,
    pub binders: Vec<Binder>,
    pub scope: LoopId,
    pub line: usize,
}

impl Rule {
    /// `None` if nothing tells which values a letter takes.
    pub fn new(model: &Model, mut holds: Expr, scope: LoopId, line: usize) -> Option<Rule> {
        let binders = binders(model, &holds, holds.letters(), 0, &mut Vec::new())?;
        // `if 1 <= i <= N` says nothing where the row has just those subscripts.
        if let Some([condition, claim]) = holds.operands(Head::If) {
            let is_idle = |part: &Expr| {
                let Some((low, 0, high)) = part.as_order() else { return false };
                binders.iter().any(|Binder { letter, ends: [first, last] }| {
                    let own = &Expr::letter(*letter);
                    (low, high) == (first, own) || (low, high) == (own, last)
                })
            };
            let mut parts = condition.split(Head::All).to_vec();
            parts.retain(|part| !is_idle(part));
            holds = claim.clone().when(Expr::joining(Head::All, parts));
        }
        Some(Rule { holds, binders, scope, line })
    }

    /// The references in its own scope at which all its letters are known.
    pub fn anchors(&self, model: &Model) -> Vec<&Expr> {
        self.holds.anchors().into_iter().filter(|node| model.is_own(node, self.scope)).collect()
    }

    /// Whether it needs a value that comes after `element` in the same row.
    pub fn waits_at(&self, element: &Expr) -> bool {
        let is_later = |other: &&Expr| other.var() > element.var() && other.args == element.args;
        self.holds.nodes().iter().any(is_later)
    }

    /// The elements at which it can be checked as they are read. If there are none, it waits.
    pub(crate) fn checkpoints(&self, model: &Model) -> Vec<&Expr> {
        let mut anchors = self.anchors(model);
        let is_timely = anchors.last().is_some_and(|last| {
            let is_known = |node: &&Expr| anchors.contains(node) || model.is_known_by(node, last);
            self.holds.nodes().iter().all(is_known)
        });
        anchors.retain(|anchor| is_timely && !self.waits_at(anchor));
        anchors
    }

    /// Checks it for the element that was just read.
    pub(crate) fn check_at(&self, data: &Data, anchor: &Expr, line: usize) -> Result<()> {
        match data.bind(anchor) {
            Some(letters) if data.eval(&self.holds, &letters) == Some(0) => {
                Err(broken(data, &self.holds, self.line, &letters, line))
            }
            _ => Ok(()),
        }
    }

    /// Checks it for all elements, on `line` of the input.
    pub(crate) fn check(&self, data: &Data, line: usize) -> Result<()> {
        let mut letters = Letters::default();
        let holds = &mut |letters: &Letters| data.eval(&self.holds, letters) != Some(0);
        let holds = data.each_binding(&self.binders, &mut letters, holds);
        if data.steps_left.get() < 0 {
            let rule = data.model.quote(self.line);
            let cause = tr!(
                "the input is too large to check against {rule}, which takes over {MOST_STEPS} steps",
                "入力が大きすぎて {rule} を検査できません ({MOST_STEPS} ステップを超えます)"
            );
            return Err(Error::at(line, cause).out_of_bounds());
        }
        if holds { Ok(()) } else { Err(broken(data, &self.holds, self.line, &letters, line)) }
    }
}
