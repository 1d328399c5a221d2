//! Changes to the values of numbers.

use judge_notation::expr::VarId;
use judge_notation::number::{LIMIT, Op};
use judge_notation::range::Range;

use super::rows::rearrange;
use super::{Mutator, promising, special, spot};

impl Mutator<'_> {
    pub(super) fn change_numbers(&mut self, var: VarId) -> Option<()> {
        let len = self.input.len(var);
        match self.rng.u8(..if len > 1 { 20 } else { 12 }) {
            0 | 1 => self.move_together(var),
            2..12 => self.replace_some(var),
            12 | 13 => self.redraw(var),
            14 | 15 => self.copy_column(var),
            16 => self.move_together(var),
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

    /// What any element of the column could have been.
    fn room_of(&self, var: VarId) -> Range {
        let allowed = self.input.allowed[var].iter().copied();
        allowed.reduce(Range::hull).unwrap_or(self.space.facts[var].assumed)
    }

    /// The elements get one new value, or each its own of the same kind.
    fn replace_some(&mut self, var: VarId) {
        let (kind, is_shared) = (self.rng.u8(..), self.rng.u8(..3) == 0);
        let mut shared = None;
        for at in self.some_of(self.input.len(var)) {
            let allowed = self.input.allowed[var][at];
            let fitting =
                |_| self.candidate(kind, var, at).filter(|&value| allowed.contains(value));
            let value = shared.or_else(|| (0..6).find_map(fitting));
            let value = value.unwrap_or_else(|| special::of_any_length(self.rng, allowed));
            self.input.numbers[var][at] = value;
            shared = is_shared.then_some(value);
        }
    }

    fn candidate(&mut self, kind: u8, var: VarId, at: usize) -> Option<i128> {
        let (old, allowed) = (self.input.numbers[var][at], self.input.allowed[var][at]);
        let unit = 10_i128.pow(self.model.vars[var].places());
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
                Op::Mul.apply(self.mentioned()?, unit).saturating_add(nudge)
            }
            5..12 => self.related(var, at)?.saturating_add(nudge),
            _ => return Some(special::number(self.rng, allowed)),
        };
        Some(if allowed.low < 0 && self.rng.u8(..6) == 0 { value.saturating_neg() } else { value })
    }

    /// A number of the programs or the statement, a multiple of one, or the sum of two.
    fn mentioned(&mut self) -> Option<i128> {
        let [&number, &other] = [
            promising(self.rng, &self.constants.numbers)?,
            self.rng.choice(&self.constants.numbers)?,
        ];
        Some(match self.rng.u8(..8) {
            0 => Op::Mul.apply(number, self.rng.i128(2..=5)),
            1 => Op::Mul.apply(number, special::of_any_length(self.rng, Range::new(1, 1 << 30))),
            2 => [Op::Add, Op::Sub][self.rng.usize(..2)].apply(number, other),
            _ => number,
        })
    }

    /// A value that is made of other values of the input.
    fn related(&mut self, var: VarId, at: usize) -> Option<i128> {
        let a = self.other_value(var, at)?;
        let b = (0..3).find_map(|_| self.other_value(var, at).filter(|&b| b != a)).unwrap_or(a);
        let factor = self.rng.i128(2..=4);
        Some(match self.rng.u8(..14) {
            0..3 => a,
            3 | 4 => Op::Add.apply(a, b),
            5 | 11 => Op::Sub.apply(a, b).abs(),
            6 => Op::Mul.apply(a, b),
            7 => Op::Mul.apply(a, factor),
            8 => a / factor,
            9 => Op::Div.apply(a, b),
            10 => self.input.numbers[var][at] - Op::Rem.apply(self.input.numbers[var][at], a),
            _ => {
                let other = self.partner(var);
                let terms = self.some_of(self.input.len(other)).into_iter();
                terms.fold(0, |sum, at| Op::Add.apply(sum, self.input.numbers[other][at]))
            }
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

    /// Fills the column from a new, often narrow, range.
    fn redraw(&mut self, var: VarId) {
        let allowed = self.room_of(var);
        let far = special::of_any_length(self.rng, allowed);
        let width = self.rng.i128(1..=10);
        let range = match self.rng.u8(..6) {
            0 => allowed,
            1 => Range::new(allowed.high - width, allowed.high),
            2 => Range::new(allowed.low, allowed.low + width),
            3 => Range::new(far - width, far),
            _ => Range::new(-far.abs(), far.abs()),
        };
        let range = range.and(allowed);
        self.input.numbers[var].fill_with(|| self.rng.i128(range.low..=range.high));
    }

    /// Makes the column the same as another or as a part of it, or nearly, or in another order.
    fn copy_column(&mut self, var: VarId) {
        let other = self.partner(var);
        let source = self.input.numbers[other].clone();
        let (column, shift) = (&mut self.input.numbers[var], [0, 0, 0, 1, -1][self.rng.usize(..5)]);
        let start = if self.rng.bool() {
            0
        } else {
            spot(self.rng, source.len().saturating_sub(column.len()) + 1)
        };
        column
            .iter_mut()
            .zip(source[start..].iter().cycle())
            .for_each(|(to, from)| *to = from + shift);
        if self.rng.bool() {
            rearrange(self.rng, column);
        }
    }

    /// Shifts or multiplies several columns alike. What made the input interesting stays, and the
    /// values are now large enough to overflow, to lose digits or to pass a false infinity.
    fn move_together(&mut self, var: VarId) {
        let (model, range) = (self.model, self.space.facts[var].assumed);
        let (group, some) = (self.rng.u8(..4), self.rng.u64(..));
        let moves = |&other: &VarId| {
            let facts = &self.space.facts[other];
            let is_alike = match group {
                0 => facts.assumed.high >= range.high,
                1 => facts.assumed == range,
                // Such as x_1 and x_2, but not y_1 and y_2.
                2 => model.vars[other].name == model.vars[var].name,
                _ => facts.assumed == range && some >> (other % 64) & 1 == 1,
            };
            other == var || is_alike && !facts.is_count && facts.indexes.is_empty()
        };
        let vars: Vec<VarId> = (0..model.vars.len()).filter(moves).collect();
        let values = vars.iter().flat_map(|&var| &self.input.numbers[var]);
        let now = values
            .fold(Range::only(self.input.numbers[var][0]), |all, &one| all.hull(Range::only(one)));
        let top = if self.rng.bool() { range.high } else { special::number(self.rng, range) };
        let (op, by) = match self.rng.u8(..6) {
            5 => (Op::Add, self.rng.i128(-9..=9)),
            0 | 1 => (Op::Mul, (top.abs() / now.abs().high.max(1)).max(2)),
            2 if range.low < 0 => (Op::Add, range.low - now.low),
            2 => (Op::Mul, self.rng.i128(2..=3)),
            _ => (Op::Add, top - now.high),
        };
        for var in vars {
            for value in &mut self.input.numbers[var] {
                *value = op.apply(*value, by).clamp(-LIMIT, LIMIT);
            }
        }
    }
}
