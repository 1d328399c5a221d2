//! Makes the input that one path of choices leads to.

use crate::generate::Gate;
use crate::generate::allowed::{bounded, room_under};
use fastrand::Rng;
use judge_notation::data::Data;
use judge_notation::expr::{Head, VarId};
use judge_notation::model::LoopId;
use judge_notation::range::Range;
use judge_notation::walk::Source;
use judge_notation::{Error, Result};

/// A path with more values and characters than this is not small.
const LONGEST_PATH: usize = 300;

#[derive(Clone, Copy)]
pub struct Choice {
    pub taken: i128,
    pub options: i128,
}

/// What the paths of a level do not reach.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum LeftOut {
    Nothing,
    PastAssumedBounds,
    HigherLevels,
    LongInputs,
}

/// Follows `path`, and past its end takes the first option, or a random one.
pub struct Chooser {
    level: i128,
    pub path: Vec<Choice>,
    depth: usize,
    rng: Option<Rng>,
    gate: Gate,
    pub left_out: LeftOut,
}

impl Chooser {
    pub fn new(level: i128, path: Vec<Choice>, rng: Option<Rng>) -> Chooser {
        Chooser { level, path, depth: 0, rng, gate: Gate::default(), left_out: LeftOut::Nothing }
    }

    fn choose(&mut self, options: i128) -> Result<i128> {
        if self.depth == LONGEST_PATH {
            self.left_out = LeftOut::LongInputs;
        }
        if self.depth == LONGEST_PATH || options == 0 {
            return Err(dead_end());
        }
        if self.depth == self.path.len() {
            let taken = self.rng.as_mut().map_or(0, |rng| rng.i128(0..options));
            self.path.push(Choice { taken, options });
        }
        self.depth += 1;
        Ok(self.path[self.depth - 1].taken)
    }

    /// A number from `room` that is among the plainest of `range`.
    fn number(&mut self, room: Range, range: Range) -> Result<i128> {
        let low =
            range.nearest(-(self.level - 1) / 2).min(range.high - (self.level - 1)).max(range.low);
        let plainest = room.and(Range::new(low, low + self.level - 1));
        // A value that the earlier ones leave no choice about adds no paths.
        let options = if room.len() == 1 { room } else { plainest };
        if options.len() < room.len() {
            self.left_out = self.left_out.max(LeftOut::HigherLevels);
        }
        Ok(options.low + self.choose(options.len())?)
    }

    fn letter(&mut self, alphabet: &[u8]) -> Result<u8> {
        let all = Range::new(0, alphabet.len() as i128 - 1);
        Ok(alphabet[self.number(all, all)? as usize])
    }
}

/// The room that the rules leave, but for those with sums, whose later terms are only estimated.
fn sure_room(data: &Data, var: VarId) -> Range {
    let (rules, facts) = (&data.model.rules, &data.model.vars[var].facts);
    let watches = facts.watches.iter().filter(|watch| !rules[watch.rule].holds.has(Head::is_total));
    watches.fold(facts.range, |room, watch| room_under(data, watch, room, None, 1))
}

fn dead_end() -> Error {
    Error::new("")
}

impl Source for Chooser {
    fn value(&mut self, data: &mut Data, id: VarId) -> Result<()> {
        let (var, legal) = (&data.model.vars[id], sure_room(data, id));
        let room = bounded(data, id, legal);
        if room != legal {
            self.left_out = self.left_out.max(LeftOut::PastAssumedBounds);
        }
        match var.word() {
            None => data.columns[id].numbers.push(self.number(room, var.facts.assumed)?),
            Some(word) if word.choices.is_empty() => {
                let alphabet = [&word.alphabet[..], if word.spaced { b" " } else { b"" }].concat();
                for _ in 0..self.number(room, var.facts.assumed)? {
                    data.columns[id].bytes.push(self.letter(&alphabet)?);
                }
                data.columns[id].end_word();
            }
            Some(word) => {
                let choice = &word.choices[self.choose(word.choices.len() as i128)? as usize];
                data.columns[id].bytes.extend(choice.as_bytes());
                data.columns[id].end_word();
            }
        }
        if self.gate.accepts(data, id) { Ok(()) } else { Err(dead_end()) }
    }

    fn kind(&mut self, _data: &Data, kinds: &[LoopId]) -> Result<LoopId> {
        Ok(kinds[self.choose(kinds.len() as i128)? as usize])
    }

    fn start_run(&mut self, data: &Data, id: LoopId) -> Result<()> {
        if data.runs[id].planned > LONGEST_PATH {
            self.left_out = LeftOut::LongInputs;
            return Err(dead_end());
        }
        Ok(())
    }
}
