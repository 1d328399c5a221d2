//! Lists every small input, level by level.
//!
//! At level k, each number, length and letter is one of the k plainest that it can ever be. An
//! input is a path through a tree of such choices, and the paths are counted off like an odometer.

mod chooser;

use fastrand::Rng;
use judge_notation::walk::walk;

use self::chooser::{Choice, LeftOut, PathChooser};
use crate::draw::counts::SMALL;
use crate::input::size_of;
use crate::space::InputSpace;
use crate::write::legal_text;

/// A level with more paths than this is left to chance, unless all the inputs are few.
const MOST_PATHS: f64 = 1500.0;
const FEW_IN_ALL: f64 = 30_000.0;
const PROBES: u32 = 24;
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
    most_paths: f64,
    /// The next path of this level. `None` once there is no level left that is small enough.
    path: Option<Vec<Choice>>,
    /// How many paths of this level were tried, and how many of those were legal inputs.
    tried: usize,
    legal: usize,
    left_out: LeftOut,
    pub coverage: Coverage,
}

impl Enumerator {
    pub fn new(space: &InputSpace) -> Enumerator {
        let is_few = estimate(space, WIDEST_LEVEL) <= FEW_IN_ALL;
        let most_paths = if is_few { 2.0 * FEW_IN_ALL } else { MOST_PATHS };
        let (path, left_out, coverage) = (Some(Vec::new()), LeftOut::Nothing, Coverage::Partial);
        Enumerator { level: 1, most_paths, path, tried: 0, legal: 0, left_out, coverage }
    }

    pub fn is_over(&self) -> bool {
        self.path.is_none()
    }

    /// Follows one more path. Gives the text and the size, if it leads to a legal input.
    pub fn step(&mut self, space: &InputSpace) -> Option<(String, u32)> {
        let mut chooser = PathChooser::new(space, self.level, self.path.take()?, None);
        let input = walk(space.model(), &mut chooser, None)
            .ok()
            .and_then(|data| Some((legal_text(space, &data).ok()?, size_of(space, &data))));
        self.tried += 1;
        self.legal += usize::from(input.is_some());
        self.left_out = self.left_out.max(chooser.left_out);
        let mut path = chooser.path;
        while path.pop_if(|last| last.taken + 1 == last.options).is_some() {}
        match path.last_mut() {
            // The estimate was far too low.
            _ if self.left_out == LeftOut::LongInputs
                || self.tried as f64 > 3.0 * self.most_paths => {}
            Some(last) => {
                last.taken += 1;
                self.path = Some(path);
            }
            None => self.end_level(space),
        }
        input
    }

    fn end_level(&mut self, space: &InputSpace) {
        let (level, count) = (self.level, self.legal);
        if self.left_out == LeftOut::Nothing {
            self.coverage = Coverage::All { count };
            return;
        }
        if self.left_out == LeftOut::PastAssumedBounds {
            return;
        }
        self.level += if level < SMALL.into() { 1 } else { level / 2 };
        (self.tried, self.legal, self.left_out) = (0, 0, LeftOut::Nothing);
        let is_small = self.level < WIDEST_LEVEL && estimate(space, self.level) <= self.most_paths;
        self.path = is_small.then(Vec::new);
    }
}

/// Knuth's estimate of the number of paths: the mean product of the options along random ones.
fn estimate(space: &InputSpace, level: i128) -> f64 {
    let probe = |seed: u32| {
        let mut chooser =
            PathChooser::new(space, level, Vec::new(), Some(Rng::with_seed(seed.into())));
        // A dead end is a path too.
        let _ = walk(space.model(), &mut chooser, None);
        match chooser.left_out {
            LeftOut::LongInputs => f64::INFINITY,
            _ => chooser.path.iter().map(|choice| choice.options as f64).product(),
        }
    };
    (0..PROBES).map(probe).sum::<f64>() / f64::from(PROBES)
}
