//! Makes the input that one path of choices leads to.

use fastrand::Rng;
use judge_notation::data::Data;
use judge_notation::expr::{LoopId, VarId};
use judge_notation::range::Range;
use judge_notation::walk::ValueSource;
use judge_notation::{Error, Result};

use crate::generate::EarlyCheck;
use crate::space::InputSpace;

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
pub struct PathChooser<'s> {
    space: &'s InputSpace,
    level: i128,
    pub path: Vec<Choice>,
    depth: usize,
    rng: Option<Rng>,
    check: EarlyCheck,
    pub left_out: LeftOut,
}

impl<'s> PathChooser<'s> {
    pub fn new(
        space: &'s InputSpace,
        level: i128,
        path: Vec<Choice>,
        rng: Option<Rng>,
    ) -> PathChooser<'s> {
        PathChooser {
            space,
            level,
            path,
            depth: 0,
            rng,
            check: EarlyCheck::default(),
            left_out: LeftOut::Nothing,
        }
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

    /// A number from `allowed` that is among the plainest of `range`.
    fn number(&mut self, allowed: Range, range: Range) -> Result<i128> {
        let low =
            range.nearest(-(self.level - 1) / 2).min(range.high - (self.level - 1)).max(range.low);
        let plainest = allowed.and(Range::new(low, low + self.level - 1));
        // A value that the earlier ones leave no choice about adds no paths.
        let options = if allowed.len() == 1 { allowed } else { plainest };
        if options.len() < allowed.len() {
            self.left_out = self.left_out.max(LeftOut::HigherLevels);
        }
        Ok(options.low + self.choose(options.len())?)
    }

    fn letter(&mut self, alphabet: &[u8]) -> Result<u8> {
        let all = Range::new(0, alphabet.len() as i128 - 1);
        Ok(alphabet[self.number(all, all)? as usize])
    }
}

/// What the rules allow, but for those with totals, whose later terms are only estimated.
fn surely_allowed(space: &InputSpace, data: &Data, var: VarId) -> Range {
    let watches = space.facts[var].watches.iter().filter(|watch| !space.has_a_total(watch.rule));
    watches.fold(space.facts[var].range, |range, watch| space.allowed_by(data, watch, range, None))
}

fn dead_end() -> Error {
    Error::new("")
}

impl ValueSource for PathChooser<'_> {
    fn value(&mut self, data: &mut Data, id: VarId) -> Result<()> {
        let (var, legal) = (&data.model.vars[id], surely_allowed(self.space, data, id));
        let allowed = self.space.bounded(id, legal);
        if allowed != legal {
            self.left_out = self.left_out.max(LeftOut::PastAssumedBounds);
        }
        match var.word() {
            None => {
                data.columns[id].numbers.push(self.number(allowed, self.space.facts[id].assumed)?)
            }
            Some(word) if word.choices.is_empty() => {
                let alphabet = [&word.alphabet[..], if word.spaced { b" " } else { b"" }].concat();
                for _ in 0..self.number(allowed, self.space.facts[id].assumed)? {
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
        if self.check.accepts(self.space, data, id) { Ok(()) } else { Err(dead_end()) }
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
