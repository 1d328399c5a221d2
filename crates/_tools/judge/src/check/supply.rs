//! The inputs to try, in a fixed order: from `input.txt`, or from a generator.

use std::fs;

use anyhow::Result;
use judge_inputs::FULL;
use judge_inputs::{Clues, Coverage, Explorer, Input};
use judge_notation::Format;
use judge_runner::{Case, Generator, Legality, Problem, Role};

/// A generator's first inputs: each size, with its number of seeds. Then it goes round these sizes.
const LADDER: [(u32, u64); 13] = [
    (1, 12),
    (2, 16),
    (3, 16),
    (4, 16),
    (5, 12),
    (6, 12),
    (8, 12),
    (10, 12),
    (15, 8),
    (20, 8),
    (30, 8),
    (50, 8),
    (100, 6),
];
const LARGE_SEEDS: [(u32, u64); 2] = [(FULL, 12), (300, 6)];
const LARGE_INPUTS: usize = 20;

/// An input, or what a generator is asked for. That is done later, on every core.
pub enum Order {
    Made(Input),
    Large(usize),
    Seed {
        seed: u64,
        size: u32,
    },
    /// An input that was put off.
    Again(Made),
}

/// An input that is legal, as far as anything here can tell.
#[derive(Clone)]
pub struct Made {
    pub case: Case,
    pub size: u32,
    /// Set if a generator made it.
    pub seed: Option<u64>,
}

pub enum Supply {
    Described { format: Box<Format>, clues: Clues, for_large: Box<Explorer> },
    Program(Box<Generator>),
}

/// The small and middling inputs.
pub enum Stream {
    Explored(Box<Explorer>),
    Seeds(Box<dyn Iterator<Item = Order> + Send>),
}

impl Supply {
    pub fn of(problem: &Problem, legality: &Legality, samples: &[Case]) -> Result<Option<Self>> {
        if let Some(generator) = Generator::of(problem, legality)?.filter(Generator::is_a_program) {
            return Ok(Some(Supply::Program(Box::new(generator))));
        }
        let Some(format) = problem.format.clone() else { return Ok(None) };
        let sources = [Role::Cmd, Role::Ref].into_iter().filter_map(|role| problem.source_of(role));
        let programs = sources.filter_map(|source| fs::read(source.path).ok());
        let texts = programs.map(|text| String::from_utf8_lossy(&text).into_owned());
        let clues = Clues {
            samples: samples.iter().map(|sample| sample.input.clone()).collect(),
            texts: texts
                .chain(samples.iter().filter_map(|sample| sample.expected.clone()))
                .collect(),
        };
        let for_large = Box::new(Explorer::new(&format, &clues));
        Ok(Some(Supply::Described { format: Box::new(format), clues, for_large }))
    }

    pub fn stream(&self) -> Stream {
        if let Supply::Described { format, clues, .. } = self {
            return Stream::Explored(Box::new(Explorer::new(format, clues)));
        }
        let round = |more| LADDER.map(|(size, used)| seed_order(size, used + more));
        Stream::Seeds(Box::new(seeds(LADDER).chain((0..).flat_map(round))))
    }

    pub fn large(&self) -> Vec<Order> {
        match self {
            Supply::Described { .. } => (0..LARGE_INPUTS).map(Order::Large).collect(),
            Supply::Program(_) => seeds(LARGE_SEEDS).collect(),
        }
    }

    /// The bounds that `input.txt` lacks, and that were made up.
    pub fn assumed_bounds(&self) -> Vec<String> {
        match self {
            Supply::Described { for_large, .. } => for_large.assumed_bounds(),
            Supply::Program(_) => Vec::new(),
        }
    }

    /// The input, or else why it is not legal. `None` if there is no such input.
    pub fn make(&self, order: Order, legality: &Legality) -> Result<Option<Result<Made, String>>> {
        let input = match (order, self) {
            (Order::Seed { seed, size }, Supply::Program(generator)) => {
                return Ok(Some(generator.case(seed, size)?.map(|case| Made {
                    case,
                    size,
                    seed: Some(seed),
                })));
            }
            (Order::Again(made), _) => return Ok(Some(Ok(made))),
            (Order::Large(index), Supply::Described { for_large, .. }) => for_large.large(index),
            (Order::Made(input), _) => Some(input),
            _ => None,
        };
        let Some(Input { text, name, size }) = input else { return Ok(None) };
        let objection = legality.programs_objection(&text)?;
        let made = Made { case: Case { name, input: text, expected: None }, size, seed: None };
        Ok(Some(objection.map_or(Ok(made), Err)))
    }
}

impl Stream {
    /// What the inputs that were taken so far cover.
    pub fn coverage(&self) -> Coverage {
        match self {
            Stream::Explored(explorer) => explorer.coverage(),
            Stream::Seeds(_) => Coverage::Partial,
        }
    }
}

impl Iterator for Stream {
    type Item = Order;

    fn next(&mut self) -> Option<Order> {
        match self {
            Stream::Explored(explorer) => explorer.next().map(Order::Made),
            Stream::Seeds(orders) => orders.next(),
        }
    }
}

fn seeds(counts: impl IntoIterator<Item = (u32, u64)>) -> impl Iterator<Item = Order> {
    counts
        .into_iter()
        .flat_map(|(size, count)| (0..count).map(move |index| seed_order(size, index)))
}

fn seed_order(size: u32, index: u64) -> Order {
    Order::Seed { seed: Generator::seed(size, index), size }
}
