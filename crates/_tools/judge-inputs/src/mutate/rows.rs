//! Changes to the order and the number of elements.

use fastrand::Rng;
use judge_notation::expr::VarId;
use judge_notation::model::ROOT;

use super::{Mutator, promising, spot, stretch};

/// A longer row would be cut off by the limit on an input's length anyway.
const LONGEST_ROW: i128 = 1000;

impl Mutator<'_> {
    pub(super) fn change_count(&mut self, var: VarId) -> Option<()> {
        let at = spot(self.rng, self.input.len(var));
        let (old, allowed) = (self.input.numbers[var][at], self.limits(var));
        let near = self.rng.i128(-1..=1);
        let new = match self.rng.u8(..12) {
            0..3 => old - 1,
            3..6 => old + 1,
            6 => old * 2,
            7 => allowed.low + self.rng.i128(0..2),
            8 if allowed.high <= LONGEST_ROW => allowed.high - near.max(0),
            9 => promising(self.rng, &self.constants.numbers)? + near,
            _ => self.rng.i128(0..=old.max(0) + 5),
        };
        if new <= LONGEST_ROW.max(old) {
            self.input.numbers[var][at] = new;
        }
        Some(())
    }

    /// Makes a row or a table the same as another of its size, and then moves its parts about.
    /// Where a task asks whether A can become B, chance alone nearly always gives "No".
    pub(super) fn copy_a_twin(&mut self, var: VarId) -> Option<()> {
        let (vars, input) = (&self.model.vars, &mut *self.input);
        let sizes = |var: VarId| (input.numbers[var].len(), input.words[var].len());
        let is_twin = |&other: &VarId| {
            vars[other].home != vars[var].home && sizes(other) == sizes(var) && input.len(var) > 1
        };
        let twin = self.rng.choice((0..vars.len()).filter(is_twin).collect::<Vec<_>>())?;
        input.numbers[var] = input.numbers[twin].clone();
        input.words[var] = input.words[twin].clone();
        (0..self.rng.u8(1..=3)).try_for_each(|_| self.reorder_rounds(var))
    }

    /// Moves whole rows, edges or queries, or the columns of a table.
    pub(super) fn reorder_rounds(&mut self, var: VarId) -> Option<()> {
        let loops = self.model.between(self.model.vars[var].home, ROOT);
        let rows: Vec<_> = loops.filter(|&id| self.model.loops[id].scope != id).collect();
        let (id, same_change) = (self.rng.choice(rows)?, self.rng.fork());
        for rounds in &mut self.input.runs[id] {
            rearrange(&mut same_change.clone(), rounds);
        }
        Some(())
    }
}

/// Sorts, reverses, repeats or mirrors some of `items`.
pub fn rearrange<T: Clone + Ord>(rng: &mut Rng, items: &mut [T]) {
    if items.len() < 2 {
        return;
    }
    let (a, b) = (spot(rng, items.len()), spot(rng, items.len()));
    let part = if rng.u8(..3) == 0 { stretch(rng, items.len()) } else { 0..items.len() };
    match rng.u8(..13) {
        0 | 1 => items.swap(a, b),
        2 => items.swap(a, a.abs_diff(1)),
        3 => items[a] = items[b].clone(),
        4 => items[a] = items[a.abs_diff(1)].clone(),
        5 => items[part].sort(),
        6 => items[part].sort_by(|a, b| b.cmp(a)),
        7 => items[part].reverse(),
        8 => items[part].rotate_left(1),
        9 => rng.shuffle(&mut items[part]),
        10 => {
            let run = items[a].clone();
            items[part].fill(run)
        }
        11 => {
            let period = [2, 3, part.len().div_ceil(2)][rng.usize(..3)];
            part.skip(period).for_each(|at| items[at] = items[at - period].clone())
        }
        _ => part.clone().zip(part.rev()).for_each(|(from, to)| items[to] = items[from].clone()),
    }
}
