//! The main stream of the search: short inputs of several kinds, in turn.

use std::collections::HashSet;

use fastrand::Rng;
use judge_lang::tr;
use judge_notation::Format;

use crate::analysis::{analyse, assumed};
use crate::clues::{Clues, Constants};
use crate::draw::counts::{SMALL, Scale};
use crate::draw::numbers::Style;
use crate::edit::{EditableInput, repair};
use crate::enumerate::{Coverage, Enumerator};
use crate::input::{Input, hash, size_of};
use crate::large;
use crate::mutate::Mutator;
use crate::nearby::likeness;
use crate::space::InputSpace;
use crate::write::legal_text;

/// How many values an input may have at first. Long inputs are slow to answer, so the limit rises
/// by one in each turn, up to the second figure. A sample or the least input may raise the first.
const MOST_VALUES: [usize; 2] = [60, 1200];
/// After this many turns with nothing new, there is nothing left to find.
const PATIENCE: usize = 1500;
/// The first turns are all tiny, so that a plain mistake shows on an input that is easy to read.
const TINY_TURNS: usize = 6;

#[derive(Clone, Copy)]
enum Method {
    Listed,
    Random,
    /// Each name is at one of its limits.
    Corner,
    RandomChanged,
    SampleChanged,
}

const TURNS: [Method; 12] = [
    Method::Listed,
    Method::Random,
    Method::SampleChanged,
    Method::RandomChanged,
    Method::Random,
    Method::Corner,
    Method::RandomChanged,
    Method::SampleChanged,
    Method::Random,
    Method::RandomChanged,
    Method::Corner,
    Method::SampleChanged,
];

/// Gives legal, distinct, short inputs in a fixed order, the most promising first.
pub struct Explorer {
    space: InputSpace,
    constants: Constants,
    enumerator: Enumerator,
    rng: Rng,
    most_values: usize,
    /// Each with its number.
    samples: Vec<(usize, EditableInput)>,
    /// The hashes of the texts that were given, and of the samples.
    given: HashSet<u64>,
    sample_hashes: Vec<u64>,
    turn: usize,
}

impl Explorer {
    /// Samples that `format` refuses are passed over.
    pub fn new(format: &Format, clues: &Clues) -> Explorer {
        let space = assumed::fitted(analyse(format), &clues.samples);
        let least = crate::generate::input(&space, 0, 1, None, None).map_or(0, |text| text.len());
        let samples = clues.samples.iter().map(|text| text.len().min(MOST_VALUES[1]));
        let most_values = samples.fold(least.max(MOST_VALUES[0]), usize::max);
        let read = |(number, text): (usize, &String)| {
            Some((number, EditableInput::of(&format.read(text).ok()?)))
        };
        Explorer {
            samples: (1..).zip(&clues.samples).filter_map(read).collect(),
            constants: Constants::gather(format.model(), &clues.texts),
            enumerator: Enumerator::new(),
            sample_hashes: clues.samples.iter().map(|text| hash(text)).collect(),
            given: HashSet::new(),
            turn: 0,
            most_values,
            rng: Rng::with_seed(0),
            space,
        }
    }

    /// What the inputs that were given so far cover.
    pub fn coverage(&self) -> Coverage {
        self.enumerator.coverage.clone()
    }

    /// The bounds that inputs keep where the format gives none, such as `N <= 100`.
    pub fn assumed_bounds(&self) -> Vec<String> {
        assumed::described(&self.space)
    }

    /// Inputs of size 100 to 1000, the most telling first. They may repeat each other.
    pub fn large(&self, index: usize) -> Option<Input> {
        large::input(&self.space, index)
    }

    /// A sample with other values, but with its lengths and its order of queries.
    pub fn like_a_sample(&mut self, samples: &[String]) -> Option<Input> {
        (0..PATIENCE / 10).find_map(|_| {
            let input = self.drawn(Method::SampleChanged)?;
            likeness(&self.space.format, samples, &input.text)?;
            self.given.insert(hash(&input.text));
            Some(input)
        })
    }

    fn listed(&mut self) -> Option<Input> {
        // Each level lists the ones below it again.
        (0..64).find_map(|_| {
            let (text, size) = self.enumerator.step(&self.space)?;
            let name = || tr!("small input {}", "小さな入力 {}", self.given.len() + 1);
            (!self.given.contains(&hash(&text))).then(|| Input { name: name(), text, size })
        })
    }

    /// In every other round of turns, what is drawn at random must stay small.
    fn keeps_small(&self) -> bool {
        (self.turn / TURNS.len()) % 2 == 1
    }

    /// How long the rows are, and how large the values.
    fn scale(&mut self) -> Scale {
        let (keeps_small, rng) = (self.keeps_small(), &mut self.rng);
        let count = match rng.u8(..if keeps_small { 12 } else { 20 }) {
            _ if self.turn < TINY_TURNS => rng.i128(2..=4),
            0 => rng.i128(1..=2),
            1..4 => rng.i128(2..=4),
            4..12 => rng.i128(5..=SMALL.into()),
            12..17 => rng.i128(11..=30),
            17 | 18 => rng.i128(31..=100),
            _ => rng.i128(100..=400),
        };
        let reach = match rng.u8(..if keeps_small { 8 } else { 20 }) {
            _ if self.turn < TINY_TURNS => Some(rng.i128(2..=6)),
            0..3 => Some(rng.i128(1..=2)),
            3..8 => Some(rng.i128(3..=9)),
            8..12 => Some(rng.i128(10..=40)),
            12..15 => Some(10_i128.pow(rng.u32(2..=4))),
            _ => None,
        };
        let most_values = (self.most_values + self.turn).min(MOST_VALUES[1]).max(self.most_values);
        Scale::up_to(count, reach, most_values, rng.u64(..))
    }

    fn drawn(&mut self, turn: Method) -> Option<Input> {
        let mut scale = self.scale();
        if let Method::Corner = turn {
            (scale.reach, scale.style) = (None, Some(Style::Corner));
        }
        let must_be_small =
            self.keeps_small() && !matches!(turn, Method::SampleChanged | Method::Corner);
        let (space, rng, constants) = (&self.space, &mut self.rng, &self.constants);
        let (model, sample) = (space.model(), rng.choice(&self.samples));
        let (sample, input) =
            sample.filter(|_| matches!(turn, Method::SampleChanged)).cloned().unzip();
        let mut input = input.unwrap_or_else(|| EditableInput::blank(model));
        if let Method::RandomChanged | Method::SampleChanged = turn {
            input = EditableInput::of(&repair(space, &input, scale, rng)?);
            Mutator { space, model, input: &mut input, constants, rng }.mutate();
        }
        let data = repair(space, &input, scale, rng)?;
        let (text, size) = (legal_text(space, &data).ok()?, size_of(space, &data));
        let is_known =
            self.given.contains(&hash(&text)) || self.sample_hashes.contains(&hash(&text));
        if is_known || must_be_small && size > SMALL {
            return None;
        }
        let name = match sample {
            Some(sample) => tr!("sample {sample}, changed", "サンプル {sample} を変えた入力"),
            None => tr!("random input {}", "ランダムな入力 {}", self.given.len() + 1),
        };
        Some(Input { text, name, size })
    }
}

impl Iterator for Explorer {
    type Item = Input;

    fn next(&mut self) -> Option<Input> {
        let mut misses = 0;
        while !matches!(self.enumerator.coverage, Coverage::All { .. })
            && (misses < PATIENCE || !self.enumerator.is_over())
        {
            let turn =
                if misses < PATIENCE { TURNS[self.turn % TURNS.len()] } else { Method::Listed };
            self.turn += 1;
            let input = if let Method::Listed = turn { self.listed() } else { self.drawn(turn) };
            if let Some(input) = input {
                self.given.insert(hash(&input.text));
                return Some(input);
            }
            misses += 1;
        }
        None
    }
}
