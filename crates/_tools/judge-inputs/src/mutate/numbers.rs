//! Changes to the values of numbers.

use judge_notation::expr::VarId;
use judge_notation::number::Op;

use super::rows::rearrange;
use super::{Mutator, promising, special};
use crate::draw::numbers::of_any_length;

impl Mutator<'_> {
    pub(super) fn change_numbers(&mut self, var: VarId) -> Option<()> {
        match self.rng.u8(..if self.input.len(var) > 1 { 15 } else { 12 }) {
            0 | 1 => self.move_together(var),
            2..12 => self.replace_some(var),
            _ => rearrange(self.rng, &mut self.input.numbers[var]),
        }
        // What `var` is a bound for may now go further than it does.
        for (other, indexes) in self.space.facts.iter().map(|other| &other.indexes).enumerate() {
            if indexes.contains(&var) && !self.space.grows_with(other) && self.rng.bool() {
                self.input.numbers[other].clear();
            }
        }
        Some(())
    }

    /// Shifts or multiplies the columns that have the same bounds. What made the input interesting
    /// stays, and the values may now overflow, lose digits or pass a false infinity.
    fn move_together(&mut self, var: VarId) {
        let (facts, range) = (&self.space.facts, self.space.facts[var].assumed);
        let is_alike = |&other: &VarId| {
            other == var || facts[other].assumed == range && !self.space.grows_with(other)
        };
        let vars: Vec<VarId> = (0..facts.len()).filter(is_alike).collect();
        let values = vars.iter().flat_map(|&var| &self.input.numbers[var]);
        let largest = values.map(|value| value.abs()).max().unwrap_or(0).max(1);
        let top = if self.rng.bool() { range.high } else { special::number(self.rng, range) };
        let (op, by) = match self.rng.u8(..3) {
            0 => (Op::Add, self.rng.i128(-9..=9)),
            1 => (Op::Add, top - largest),
            _ => (Op::Mul, (top.abs() / largest).max(2)),
        };
        for var in vars {
            self.input.numbers[var].iter_mut().for_each(|value| *value = op.apply(*value, by));
        }
    }

    /// The elements get one new value, or each its own of the same kind.
    fn replace_some(&mut self, var: VarId) {
        let (kind, is_shared) = (self.rng.u8(..), self.rng.u8(..3) == 0);
        let (allowed, mut shared) = (self.limits(var), None);
        for at in self.some_of(self.input.len(var)) {
            let fitting =
                |_| self.candidate(kind, var, at).filter(|&value| allowed.contains(value));
            let value = shared.or_else(|| (0..6).find_map(fitting));
            let value = value.unwrap_or_else(|| of_any_length(self.rng, allowed));
            self.input.numbers[var][at] = value;
            shared = is_shared.then_some(value);
        }
    }

    fn candidate(&mut self, kind: u8, var: VarId, at: usize) -> Option<i128> {
        let (old, allowed) = (self.input.numbers[var][at], self.limits(var));
        let unit = 10_i128.pow(self.model.vars[var].places);
        let nudge: i128 = [0, 0, 0, 1, -1][self.rng.usize(..5)];
        let value = match kind % 16 {
            // Where rounding has to choose.
            0 | 4 | 12 if unit > 1 => {
                let place = 10_i128
                    .pow(self.rng.u32(1..=unit.ilog10()).max(self.rng.u32(1..=unit.ilog10())));
                old / place * place + place / 2 * self.rng.i128(0..=1) + nudge
            }
            0 | 1 => old + [1, -1, 1, -1, 2, -2][self.rng.usize(..6)],
            2 => allowed.low + nudge.abs(),
            3 => allowed.high - nudge.abs(),
            4 => self.rng.i128(-2..=2) * unit,
            5..8 if !self.constants.numbers.is_empty() => {
                let times = if self.rng.u8(..4) == 0 { self.rng.i128(2..=5) } else { 1 };
                let mentioned = *promising(self.rng, &self.constants.numbers)?;
                Op::Mul.apply(mentioned, times * unit).saturating_add(nudge)
            }
            5..12 => self.related(var, at)?.saturating_add(nudge),
            _ => return Some(special::number(self.rng, allowed)),
        };
        Some(if allowed.low < 0 && self.rng.u8(..6) == 0 { value.saturating_neg() } else { value })
    }

    /// A value that is made of other values of the input.
    fn related(&mut self, var: VarId, at: usize) -> Option<i128> {
        let a = self.other_value(var, at)?;
        let b = (0..3).find_map(|_| self.other_value(var, at).filter(|&b| b != a)).unwrap_or(a);
        let factor = self.rng.i128(2..=4);
        Some(match self.rng.u8(..11) {
            0..3 => a,
            3..5 => Op::Add.apply(a, b),
            5..7 => Op::Sub.apply(a, b).abs(),
            7 => Op::Mul.apply(a, b),
            8 => Op::Mul.apply(a, factor),
            9 => a / factor,
            _ => Op::Div.apply(a, b),
        })
    }

    /// Often a neighbour in the same row or the same column.
    fn other_value(&mut self, var: VarId, at: usize) -> Option<i128> {
        let is_own = self.input.len(var) > 1 && self.rng.bool();
        let other = if is_own { var } else { self.partner(var) };
        let column = &self.input.numbers[other];
        let beside = column.get(if other == var { at.abs_diff(1) } else { at });
        beside.filter(|_| self.rng.bool()).or_else(|| self.rng.choice(column)).copied()
    }
}
