//! Makes finished words meet the rules about their characters: a cell with a fixed value, or a
//! character that appears a given number of times. So special cells do not depend on the pattern.

use fastrand::Rng;

use judge_notation::data::Data;
use judge_notation::expr::{Expr, Head, Letters, LoopId};
use judge_notation::global::balanced::is_balanced;
use judge_notation::model::Word;
use judge_notation::range::Range;

use crate::draw::counts::Scale;
use crate::global::balanced::balance;
use crate::global::pattern;
use crate::space::{Narrower, Space};

/// Makes one word match its patterns and its brackets. False if its length does not allow that.
pub fn shape(text: &mut [u8], word: &Word, rng: &mut Rng) -> bool {
    if word.balanced.is_some() {
        balance(text, rng);
    }
    word.patterns.iter().all(|one| pattern::mend(one, text, &word.alphabet, rng).is_some())
        && word.balanced.is_none_or(|_| is_balanced(text))
}

pub fn scope(space: &Space, data: &mut Data, rng: &mut Rng, scope: LoopId, scale: Scale) {
    let mut mender = Mender { space, rng, scale, last_placed: None };
    let is_character = |head| matches!(head, Head::Cell(_) | Head::Occurrences(_));
    // One mend may undo another, so there is a second pass.
    for pass in 0..2 {
        for rule in &space.constraints().rules {
            if rule.scope != scope || !rule.holds.has(is_character) {
                continue;
            }
            let mut targets = rule.holds.outer_nodes();
            targets.retain(|node| is_character(node.head));
            let mut bindings = Vec::new();
            data.each_binding(&rule.binders, &mut Letters::default(), &mut |letters| {
                bindings.push(*letters);
                true
            });
            for letters in &bindings {
                // A count that has a choice is chosen afresh, or it would always be the least.
                let mut is_fresh = pass == 0 && targets.len() == 1;
                for target in targets.iter().rev() {
                    let is_count = matches!(target.head, Head::Occurrences(_));
                    if std::mem::take(&mut is_fresh) && is_count
                        || data.eval(&rule.holds, letters) == Some(0)
                    {
                        let mend = if is_count { Mender::count } else { Mender::cell };
                        mend(&mut mender, data, &rule.holds, target, letters);
                    }
                }
            }
        }
    }
}

struct Mender<'a> {
    space: &'a Space,
    rng: &'a mut Rng,
    scale: Scale,
    last_placed: Option<usize>,
}

impl Mender<'_> {
    fn cell(
        &mut self,
        data: &mut Data,
        holds: &Expr,
        cell: &Expr,
        letters: &Letters,
    ) -> Option<()> {
        let (id, at) = (cell.var()?, data.locate_cell(cell, letters)?);
        let before = data.columns[id].bytes[at];
        let mut choices = self.space.facts[id].common.clone();
        self.rng.shuffle(&mut choices);
        for &choice in choices.iter().chain(&self.space.facts[id].rare).chain([&before]) {
            data.columns[id].bytes[at] = choice;
            if data.eval(holds, letters) != Some(0) {
                break;
            }
        }
        Some(())
    }

    fn count(
        &mut self,
        data: &mut Data,
        holds: &Expr,
        count: &Expr,
        letters: &Letters,
    ) -> Option<()> {
        let (id, now) = (count.var()?, data.eval(count, letters)?);
        let character = u8::try_from(data.eval(count.args.last()?, letters)?).ok()?;
        let (var, words) = (&data.model.vars[id], data.counted_words(count, letters)?);
        let (span, width) = (
            data.columns[id].bytes_of(words.clone()),
            data.columns[id].word_span(words.clone().next()?).len(),
        );
        let narrower = Narrower {
            letters: *letters,
            branch: Some(self.rng.usize(..64)),
            ..Narrower::new(self.space, Some(data), Some(count))
        };
        let allowed = narrower
            .narrow(holds, Range::new(0, span.len() as i128))
            .filter(|allowed| !allowed.is_empty())?;
        let is_rare = self.space.facts[id].rare.contains(&character) && now < allowed.low.max(1);
        let wanted =
            if is_rare { self.rng.i128(allowed.low..=allowed.high) } else { allowed.nearest(now) };
        let mut others = self.space.facts[id].common.clone();
        others.retain(|&other| other != character);
        let cells = &mut data.columns[id].bytes[span];
        let may_change = |cell: u8| {
            if wanted < now {
                cell == character
            } else {
                others.contains(&cell) || others.is_empty() && cell != character
            }
        };
        let mut spots = Vec::new();
        if wanted == now + 1 {
            spots.extend(
                (0..8).map(|_| self.spot(cells.len(), width)).find(|&at| may_change(cells[at])),
            );
        }
        if spots.is_empty() && wanted != now {
            spots.extend((0..cells.len()).filter(|&at| may_change(cells[at])));
            self.rng.shuffle(&mut spots);
        }
        let spare = if others.is_empty() { &var.word()?.alphabet } else { &others };
        for &at in spots.iter().take(wanted.abs_diff(now) as usize) {
            cells[at] = if wanted > now { character } else { *self.rng.choice(spare)? };
            self.last_placed = Some(at);
        }
        Some(())
    }

    /// A corner, a cell beside the one placed before, or any cell.
    fn spot(&mut self, cells: usize, width: usize) -> usize {
        let odd = self.scale.odd_place(cells / width.max(1)).zip(self.scale.odd_place(width));
        if let (Some((row, column)), None) = (odd, self.last_placed) {
            return row * width + column;
        }
        let spot = match (self.rng.u8(..8), self.last_placed) {
            (0 | 1, None) => 0,
            (0 | 1, Some(_)) => cells - 1,
            (2, _) => [width.saturating_sub(1), cells - width][self.rng.usize(..2)],
            (3, Some(last)) => last + [1, width][self.rng.usize(..2)],
            _ => self.rng.usize(..cells),
        };
        spot % cells
    }
}
