//! Makes finished words meet the rules about their characters: a cell with a fixed value, or a
//! character that appears a given number of times. So special cells do not depend on the pattern.

use std::collections::HashSet;

use fastrand::Rng;

use judge_notation::data::Data;
use judge_notation::expr::{Expr, Head, Letters, LoopId, VarId};
use judge_notation::global::balanced::is_balanced;
use judge_notation::model::Word;
use judge_notation::number::Op;
use judge_notation::range::Range;
use judge_notation::rule::Rule;

use crate::draw::counts::Scale;
use crate::draw::numbers::Style;
use crate::global::balanced::balance;
use crate::global::pattern;
use crate::space::{InputSpace, Narrower};

/// One mend may undo another, so there are several passes.
const MOST_PASSES: usize = 12;

/// Makes one word match its patterns and its brackets. False if its length does not allow that.
pub fn shape(text: &mut [u8], word: &Word, rng: &mut Rng) -> bool {
    if word.balanced.is_some() {
        balance(text);
    }
    word.patterns.iter().all(|one| pattern::mend(one, text, &word.alphabet, rng).is_some())
        && word.balanced.is_none_or(|_| is_balanced(text))
}

pub fn scope(space: &InputSpace, data: &mut Data, rng: &mut Rng, scope: LoopId, scale: Scale) {
    let mut rules: Vec<&Rule> = space.constraints().rules.iter().collect();
    rules.retain(|rule| rule.scope == scope && rule.holds.has(is_mendable));
    // Counts come last, so that they can leave the fixed cells alone.
    rules.sort_by_key(|rule| rule.holds.has(Head::is_fold));
    let (counted, fixed) = Default::default();
    let mut mender = Mender { space, data, rng, scale, counted, fixed };
    let seeks_the_least = scale.style == Some(Style::Lowest);
    for pass in 0..MOST_PASSES {
        mender.counted.clear();
        let may_choose = pass == 0 && !seeks_the_least;
        if rules.iter().filter(|rule| mender.rule(rule, may_choose)).count() == 0 {
            return;
        }
    }
}

fn is_mendable(head: Head) -> bool {
    matches!(head, Head::Cell(_) | Head::Occurrences(_))
}

struct Mender<'a, 'm> {
    space: &'a InputSpace,
    data: &'a mut Data<'m>,
    rng: &'a mut Rng,
    scale: Scale,
    /// The characters whose counts were seen to in this pass.
    counted: Vec<u8>,
    /// The cells to which a rule gives a fixed character.
    fixed: HashSet<(VarId, usize)>,
}

impl Mender<'_, '_> {
    /// Whether anything may have changed.
    fn rule(&mut self, rule: &Rule, may_choose: bool) -> bool {
        let (holds, mut targets, mut has_changed) = (&rule.holds, rule.holds.outer_nodes(), false);
        targets.retain(|node| is_mendable(node.head));
        // A count that has a choice is chosen afresh, or it would always be the least.
        let is_fresh =
            may_choose && matches!(targets[..], [Expr { head: Head::Occurrences(_), .. }]);
        let mut bindings = Vec::new();
        self.data.each_binding(&rule.binders, &mut Letters::default(), &mut |letters| {
            bindings.push(*letters);
            true
        });
        self.data.forget_folds();
        for letters in &bindings {
            if let (Head::Op(Op::Equal), &[cell @ &Expr { head: Head::Cell(var), .. }]) =
                (holds.head, &targets[..])
            {
                self.fixed.extend(self.data.locate_cell(cell, letters).map(|at| (var, at)));
            }
            for target in targets.iter().rev() {
                if !is_fresh && self.data.eval(holds, letters) != Some(0) {
                    break;
                }
                has_changed = true;
                match target.head {
                    Head::Cell(_) => self.cell(holds, target, letters),
                    _ => self.count(holds, target, letters),
                };
            }
        }
        has_changed
    }

    fn cell(&mut self, holds: &Expr, cell: &Expr, at: &Letters) -> Option<()> {
        let data = &mut *self.data;
        let (id, place) = (cell.var()?, data.locate_cell(cell, at)?);
        let (facts, before) = (&self.space.facts[id], data.columns[id].bytes[place]);
        let mut choices = facts.common.clone();
        self.rng.shuffle(&mut choices);
        for &choice in choices.iter().chain(&facts.rare).chain([&before]) {
            data.columns[id].bytes[place] = choice;
            if data.eval(holds, at) != Some(0) {
                break;
            }
        }
        Some(())
    }

    fn count(&mut self, holds: &Expr, count: &Expr, letters: &Letters) -> Option<()> {
        let data = &mut *self.data;
        let (id, now) = (count.var()?, data.eval(count, letters)?);
        let character = u8::try_from(data.eval(count.args.last()?, letters)?).ok()?;
        let (var, words) = (&data.model.vars[id], data.counted_words(count, letters)?);
        let span = data.columns[id].bytes_of(words.clone());
        let width = data.columns[id].word_span(words.min()?).len();
        let any = Narrower::new(self.space, Some(data), Some(count));
        let narrower = Narrower { letters: *letters, branch: Some(self.rng.usize(..64)), ..any };
        let allowed = narrower.narrow(holds, Range::new(0, span.len() as i128));
        let allowed = allowed.filter(|range| !range.is_empty())?;
        let is_rare = self.space.facts[id].rare.contains(&character) && now < allowed.low.max(1);
        let wanted =
            if is_rare { self.rng.i128(allowed.low..=allowed.high) } else { allowed.nearest(now) };
        let mut others = self.space.facts[id].common.clone();
        if !self.counted.contains(&character) {
            self.counted.push(character);
        }
        others.retain(|other| !self.counted.contains(other));
        (wanted != now).then_some(())?;
        let (start, cells) = (span.start, &mut data.columns[id].bytes[span]);
        let may_change = |&at: &usize| {
            let is_spare =
                others.contains(&cells[at]) || others.is_empty() && cells[at] != character;
            (if wanted < now { cells[at] == character } else { is_spare })
                && !self.fixed.contains(&(id, start + at))
        };
        let mut spots: Vec<usize> = (0..cells.len()).filter(may_change).collect();
        self.rng.shuffle(&mut spots);
        let odd = self.scale.odd_place(cells.len() / width.max(1)).zip(self.scale.odd_place(width));
        if let Some((row, column)) = odd {
            spots.sort_by_key(|&at| at != row * width + column);
        }
        let spare = if others.is_empty() { &var.word()?.alphabet } else { &others };
        for &at in spots.iter().take(wanted.abs_diff(now) as usize) {
            cells[at] = if wanted > now { character } else { *self.rng.choice(spare)? };
        }
        Some(())
    }
}
