//! Makes an input that is as close to an edited input as the rules allow.
//!
//! Rows follow their counts, a number goes to the nearest that is allowed, and whatever
//! the rules still refuse is drawn afresh.

use fastrand::Rng;
use judge_notation::data::Data;
use judge_notation::expr::{LoopId, VarId};
use judge_notation::model::ROOT;
use judge_notation::walk::{ValueSource, walk};

use super::editable::{EditableInput, resized};
use crate::draw::counts::Scale;
use crate::generate::ValueGenerator;
use crate::space::InputSpace;

/// Nearly always legal: only a rule about the input as a whole may still be broken. `scale` is for
/// what is drawn afresh.
pub fn repair<'m>(
    space: &'m InputSpace,
    input: &EditableInput,
    scale: Scale,
    rng: &mut Rng,
) -> Option<Data<'m>> {
    let model = space.model();
    let mut follower = Follower {
        space,
        input,
        generator: ValueGenerator::new(space, rng.fork(), scale),
        rng,
        most_characters: scale.most_characters(),
        rounds: vec![Vec::new(); model.loops.len()],
    };
    walk(model, &mut follower, None).ok()
}

struct Follower<'m, 'a> {
    space: &'m InputSpace,
    input: &'a EditableInput,
    generator: ValueGenerator<'m>,
    rng: &'a mut Rng,
    most_characters: usize,
    /// For each loop, the rounds of the edited input that its latest run copies.
    rounds: Vec<Vec<Option<usize>>>,
}

impl Follower<'_, '_> {
    /// The round of the edited input that the loop is copying.
    fn round(&self, data: &Data, id: LoopId) -> Option<usize> {
        self.rounds[id][data.runs[id].done()]
    }

    /// The rounds of loop `id` that the edited input has at this point.
    fn given(&self, data: &Data, id: LoopId) -> &[usize] {
        let run = if id == ROOT { Some(0) } else { self.round(data, data.model.loops[id].parent) };
        run.and_then(|run| self.input.runs[id].get(run)).map_or(&[], Vec::as_slice)
    }

    /// Whether the edited input's element, or one near it, was taken.
    fn copy(&mut self, data: &mut Data, id: VarId) -> bool {
        let Some(at) = self.round(data, data.model.vars[id].home) else { return false };
        if let Some(&number) = self.input.numbers[id].get(at) {
            return self.generator.offer_number(data, id, number);
        }
        let Some(word) = self.input.words[id].get(at) else { return false };
        let allowed = self.space.allowed(data, id, None);
        let len = allowed.nearest(word.len() as i128);
        if allowed.is_empty() || word.is_empty() && len > 0 || len > self.most_characters as i128 {
            return false;
        }
        let cells = resized(word, self.input.resized_at, len as usize).into_iter();
        let word: Vec<u8> =
            cells.map(|cell| cell.unwrap_or_else(|| word[self.rng.usize(..word.len())])).collect();
        self.generator.offer_word(data, id, &word)
    }
}

impl ValueSource for Follower<'_, '_> {
    fn value(&mut self, data: &mut Data, id: VarId) -> judge_notation::Result<()> {
        if self.copy(data, id) { Ok(()) } else { self.generator.value(data, id) }
    }

    fn kind(&mut self, data: &Data, kinds: &[LoopId]) -> judge_notation::Result<LoopId> {
        match kinds.iter().find(|&&kind| !self.given(data, kind).is_empty()) {
            Some(&kind) if self.space.allows_kind(data, kind) => Ok(kind),
            _ => self.generator.kind(data, kinds),
        }
    }

    fn start_run(&mut self, data: &Data, id: LoopId) -> judge_notation::Result<()> {
        self.generator.start_run(data, id)?;
        self.rounds[id] =
            resized(self.given(data, id), self.input.resized_at, data.runs[id].planned);
        Ok(())
    }

    fn end_scope(&mut self, data: &mut Data, scope: LoopId) {
        self.generator.end_scope(data, scope);
    }
}
