//! Lists every small input, level by level.
//!
//! At level k, each number, length and letter is one of the k plainest that it can ever be. An
//! input is a path through a tree of such choices, and the paths are counted off like an odometer.

use judge_notation::data::Data;
use judge_notation::expr::{LoopId, VarId};
use judge_notation::range::Range;
use judge_notation::walk::{ValueSource, walk};
use judge_notation::{Error, Result};

use crate::draw::counts::SMALL;
use crate::generate::EarlyCheck;
use crate::input::size_of;
use crate::space::InputSpace;
use crate::write::legal_text;

/// A level with more paths than this is left to chance.
const MOST_PATHS: usize = 30_000;
/// A path with more values and characters than this is not small.
const LONGEST_PATH: usize = 300;
const WIDEST_LEVEL: i128 = 1 << 40;

/// What the inputs so far are known to cover.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Coverage {
    /// Every legal input was given.
    All {
        count: usize,
    },
    Partial,
}

pub struct Enumerator {
    level: i128,
    /// The next path of this level. `None` once there is no level left that is small enough.
    path: Option<Vec<Choice>>,
    /// How many paths of this level were tried, and how many of those were legal inputs.
    tried: usize,
    legal: usize,
    left_out: LeftOut,
    pub coverage: Coverage,
}

impl Enumerator {
    pub fn new() -> Enumerator {
        let (path, left_out, coverage) = (Some(Vec::new()), LeftOut::Nothing, Coverage::Partial);
        Enumerator { level: 1, path, tried: 0, legal: 0, left_out, coverage }
    }

    pub fn is_over(&self) -> bool {
        self.path.is_none()
    }

    /// Follows one more path. Gives the text and the size, if it leads to a legal input.
    pub fn step(&mut self, space: &InputSpace) -> Option<(String, u32)> {
        let (level, path, check) = (self.level, self.path.take()?, EarlyCheck::default());
        let mut chooser =
            PathChooser { space, level, path, depth: 0, check, left_out: self.left_out };
        let input = walk(space.model(), &mut chooser, None)
            .ok()
            .and_then(|data| Some((legal_text(space, &data).ok()?, size_of(space, &data))));
        self.tried += 1;
        self.legal += usize::from(input.is_some());
        self.left_out = chooser.left_out;
        let mut path = chooser.path;
        while path.pop_if(|last| last.taken + 1 == last.options).is_some() {}
        match path.last_mut() {
            _ if self.left_out == LeftOut::LongInputs || self.tried > MOST_PATHS => {}
            Some(last) => {
                last.taken += 1;
                self.path = Some(path);
            }
            None => self.end_level(),
        }
        input
    }

    fn end_level(&mut self) {
        if self.left_out == LeftOut::Nothing {
            self.coverage = Coverage::All { count: self.legal };
        } else if self.left_out == LeftOut::HigherLevels && self.level < WIDEST_LEVEL {
            let step = if self.level < SMALL.into() { 1 } else { self.level / 2 };
            *self = Enumerator { level: self.level + step, ..Enumerator::new() };
        }
    }
}

#[derive(Clone, Copy)]
struct Choice {
    taken: i128,
    options: i128,
}

/// What the paths of a level do not reach.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum LeftOut {
    Nothing,
    PastAssumedBounds,
    HigherLevels,
    LongInputs,
}

/// Follows `path`, and past its end takes the first option.
struct PathChooser<'s> {
    space: &'s InputSpace,
    level: i128,
    path: Vec<Choice>,
    depth: usize,
    check: EarlyCheck,
    left_out: LeftOut,
}

impl PathChooser<'_> {
    fn choose(&mut self, options: i128) -> Result<i128> {
        if self.depth == LONGEST_PATH {
            self.left_out = LeftOut::LongInputs;
        }
        if self.depth == LONGEST_PATH || options == 0 {
            return Err(dead_end());
        }
        if self.depth == self.path.len() {
            self.path.push(Choice { taken: 0, options });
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
        let (range, column) = (self.space.facts[id].assumed, &mut data.columns[id]);
        match var.word() {
            None => column.numbers.push(self.number(allowed, range)?),
            Some(word) if word.choices.is_empty() => {
                let alphabet = [&word.alphabet[..], if word.spaced { b" " } else { b"" }].concat();
                let letters = Range::new(0, alphabet.len() as i128 - 1);
                for _ in 0..self.number(allowed, range)? {
                    column.bytes.push(alphabet[self.number(letters, letters)? as usize]);
                }
                column.end_word();
            }
            Some(word) => {
                let choice = &word.choices[self.choose(word.choices.len() as i128)? as usize];
                column.bytes.extend(choice.as_bytes());
                column.end_word();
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
