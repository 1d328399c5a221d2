//! Makes an input that is as close to a draft as the rules allow.
//!
//! Rows follow their counts, a number that has no room goes to the nearest that has, and whatever
//! the rules still refuse is drawn afresh.

use crate::generate::allowed::{bounded, room};
use crate::generate::{Generator, Scale};
use fastrand::Rng;
use judge_notation::data::Data;
use judge_notation::expr::VarId;
use judge_notation::model::{LoopId, Model, ROOT};
use judge_notation::range::Range;
use judge_notation::walk::{Source, walk};

use crate::draft::Draft;

/// Nearly always legal. Only a rule about the input as a whole may still be broken.
pub struct Repaired<'m> {
    pub data: Data<'m>,
    rooms: Vec<Vec<Range>>,
}

impl Repaired<'_> {
    pub fn into_draft(self) -> Draft {
        Draft { rooms: self.rooms, ..Draft::of(&self.data) }
    }
}

/// `scale` is for what is drawn afresh.
pub fn repair<'m>(
    model: &'m Model,
    draft: &Draft,
    scale: Scale,
    rng: &mut Rng,
) -> Option<Repaired<'m>> {
    let mut follower = Follower {
        draft,
        generator: Generator::new(model, rng.fork(), scale),
        rng,
        most_characters: scale.most_characters(),
        rounds: vec![Vec::new(); model.loops.len()],
        rooms: vec![Vec::new(); model.vars.len()],
    };
    let data = walk(model, &mut follower, false).ok()?;
    Some(Repaired { data, rooms: follower.rooms })
}

struct Follower<'m, 'a> {
    draft: &'a Draft,
    generator: Generator<'m>,
    rng: &'a mut Rng,
    most_characters: usize,
    /// For each loop, the rounds of the draft that its latest run copies.
    rounds: Vec<Vec<Option<usize>>>,
    rooms: Vec<Vec<Range>>,
}

impl Follower<'_, '_> {
    /// The round of the draft that the loop is copying.
    fn round(&self, data: &Data, id: LoopId) -> Option<usize> {
        self.rounds[id][data.runs[id].planned - data.runs[id].left - 1]
    }

    /// The rounds of loop `id` that the draft has at this point.
    fn drafted(&self, data: &Data, id: LoopId) -> &[usize] {
        let run = if id == ROOT { Some(0) } else { self.round(data, data.model.loops[id].parent) };
        run.and_then(|run| self.draft.runs[id].get(run)).map_or(&[], Vec::as_slice)
    }

    /// Whether the draft's element, or one near it, was taken.
    fn copy(&mut self, data: &mut Data, id: VarId, room: Range) -> bool {
        let Some(at) = self.round(data, data.model.vars[id].home) else { return false };
        if let Some(&number) = self.draft.numbers[id].get(at) {
            return self.generator.offer_number(data, id, number);
        }
        let Some(word) = self.draft.words[id].get(at) else { return false };
        let len = room.nearest(word.len() as i128);
        if room.is_empty() || word.is_empty() && len > 0 || len > self.most_characters as i128 {
            return false;
        }
        let cells = self.draft.seam.fit(word, len as usize).into_iter();
        let word: Vec<u8> =
            cells.map(|cell| cell.unwrap_or_else(|| word[self.rng.usize(..word.len())])).collect();
        self.generator.offer_word(data, id, &word)
    }
}

impl Source for Follower<'_, '_> {
    fn value(&mut self, data: &mut Data, id: VarId) -> judge_notation::Result<()> {
        let room = bounded(data, id, room(data, id, None));
        self.rooms[id].push(if room.is_empty() { data.model.vars[id].facts.assumed } else { room });
        if self.copy(data, id, room) { Ok(()) } else { self.generator.value(data, id) }
    }

    fn kind(&mut self, data: &Data, kinds: &[LoopId]) -> judge_notation::Result<LoopId> {
        match kinds.iter().find(|&&kind| !self.drafted(data, kind).is_empty()) {
            Some(&kind) => Ok(kind),
            None => self.generator.kind(data, kinds),
        }
    }

    fn start_run(&mut self, data: &Data, id: LoopId) -> judge_notation::Result<()> {
        self.generator.start_run(data, id)?;
        self.rounds[id] = self.draft.seam.fit(self.drafted(data, id), data.runs[id].planned);
        Ok(())
    }

    fn end_scope(&mut self, data: &mut Data, scope: LoopId) {
        self.generator.end_scope(data, scope);
    }
}
