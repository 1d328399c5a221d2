//! Changes an edited input in the ways that bring out mistakes. The rules are left to `repair`.

mod numbers;
mod rows;
mod special;
mod words;

use fastrand::Rng;
use judge_notation::expr::VarId;
use judge_notation::model::Model;
use judge_notation::range::Range;

use crate::clues::Constants;
use crate::edit::EditableInput;
use crate::space::InputSpace;

pub struct Mutator<'a> {
    pub space: &'a InputSpace,
    pub model: &'a Model,
    pub input: &'a mut EditableInput,
    pub constants: &'a Constants,
    pub rng: &'a mut Rng,
}

impl Mutator<'_> {
    /// Makes one change, or a few.
    pub fn mutate(&mut self) {
        self.input.resized_at = [0.0, 1.0, self.rng.f64(), self.rng.f64()][self.rng.usize(..4)];
        for _ in 0..[1, 1, 1, 2, 2, 3, 5][self.rng.usize(..7)] {
            self.change();
        }
    }

    fn change(&mut self) -> Option<()> {
        let (space, model) = (self.space, self.model);
        // A count has few changes worth trying, and a value has many.
        let takes_counts = self.rng.bool();
        let var = self.any_var(|var| takes_counts || !space.grows_with(var))?;
        match self.rng.u8(..8) {
            0 if self.input.len(var) > 1 => self.reorder_rounds(var),
            1 if model.dims(var).len() > 1 => self.reorder_rounds(var),
            2 | 3 if self.copy_a_twin(var).is_some() => Some(()),
            _ if model.vars[var].word().is_some() => self.change_words(var),
            _ if space.grows_with(var) => self.change_count(var),
            _ => self.change_numbers(var),
        }
    }

    /// About what an element, or a word's length, may be. An index goes no further than its count.
    fn limits(&self, var: VarId) -> Range {
        let facts = &self.space.facts[var];
        let counts = facts.indexes.iter().flat_map(|&count| &self.input.numbers[count]);
        let high = counts.max().map_or(facts.assumed.high, |&most| facts.assumed.nearest(most));
        Range { high, ..facts.assumed }
    }

    /// One of the variables that have elements and are `wanted`.
    fn any_var(&mut self, wanted: impl Fn(VarId) -> bool) -> Option<VarId> {
        let vars = (0..self.model.vars.len()).filter(|&var| self.input.len(var) > 0 && wanted(var));
        self.rng.choice(vars.collect::<Vec<_>>())
    }

    /// Another variable of the same kind, or else this one.
    fn partner(&mut self, var: VarId) -> VarId {
        let vars = &self.model.vars;
        let is_alike = |other: VarId| vars[other].word().is_some() == vars[var].word().is_some();
        self.any_var(|other| other != var && is_alike(other)).unwrap_or(var)
    }

    /// One element, a few, a stretch or all.
    fn some_of(&mut self, len: usize) -> Vec<usize> {
        match self.rng.u8(..8) {
            0..3 => vec![spot(self.rng, len)],
            3 => (0..len).filter(|_| self.rng.bool()).collect(),
            4 => vec![spot(self.rng, len), spot(self.rng, len)],
            5 => stretch(self.rng, len).collect(),
            _ => (0..len).collect(),
        }
    }
}

/// A place among `len`, often the first or the last.
fn spot(rng: &mut Rng, len: usize) -> usize {
    match rng.u8(..6) {
        0 => 0,
        1 => len - 1,
        _ => rng.usize(..len),
    }
}

/// One or more places in a row, among `len`.
fn stretch(rng: &mut Rng, len: usize) -> std::ops::Range<usize> {
    let (a, b) = (spot(rng, len), spot(rng, len));
    a.min(b)..a.max(b) + 1
}

/// One of `items`, more often an early one.
fn promising<'a, T>(rng: &mut Rng, items: &'a [T]) -> Option<&'a T> {
    let among = if rng.bool() { items.len().min(6) } else { items.len() };
    rng.choice(&items[..among])
}
