//! The inputs to try, in a fixed order: from the format, or from a generator.

use anyhow::Result;
use judge_inputs::{Clues, Coverage, Explorer, FULL, Input};
use judge_notation::Format;
use judge_problem::files::read_text;
use judge_problem::{Case, Role};
use judge_runner::Generator;

use super::examiner::Examiner;

/// A generator gets this many seeds for each of these sizes, and then goes round them.
const SEEDS: u64 = 12;
const SIZES: [u32; 13] = [1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30, 50, 100];
const LARGE_SIZES: [u32; 2] = [FULL, 300];
const LARGE_INPUTS: usize = 100;

/// An input, or what a generator is asked for. That is done later, on every core.
pub enum Order {
    Made(Input),
    Large(usize),
    Seed {
        seed: u64,
        size: u32,
    },
    /// An input that has been run before.
    Again(Made),
}

#[derive(Clone)]
pub struct Made {
    pub case: Case,
    pub size: u32,
    /// Set if a generator made it.
    pub seed: Option<u64>,
    /// As far as anything here can tell.
    pub is_legal: bool,
}

/// It has a generator, a format, or both.
pub struct Supply {
    generator: Option<Generator>,
    described: Option<(Format, Clues, Explorer)>,
}

/// The small and middling inputs. They are a generator's if there is no explorer.
pub struct Stream {
    explorer: Option<Explorer>,
    count: u64,
}

impl Supply {
    pub fn of(examiner: &Examiner<'_>) -> Result<Option<Self>> {
        let problem = examiner.subject.problem;
        let generator = Generator::of(problem, &examiner.legality)?.filter(Generator::is_a_program);
        // A generator may keep rules that the format lacks. A validator keeps them for the format too.
        let format =
            problem.format.clone().filter(|_| generator.is_none() || problem.has(Role::Validator));
        let described = format.map(|format| {
            let sources =
                [Role::Cmd, Role::Ref].into_iter().filter_map(|role| problem.source_of(role));
            let programs = sources.filter_map(|source| read_text(&source.path).ok());
            let clues =
                Clues { samples: examiner.sample_inputs.clone(), texts: programs.collect() };
            let for_large = Explorer::new(&format, &clues);
            (format, clues, for_large)
        });
        Ok((generator.is_some() || described.is_some()).then_some(Supply { generator, described }))
    }

    pub fn has_generator(&self) -> bool {
        self.generator.is_some()
    }

    pub fn stream(&self) -> Stream {
        let described = self.described.as_ref().filter(|_| !self.has_generator());
        let explorer = described.map(|(format, clues, _)| Explorer::new(format, clues));
        Stream { explorer, count: 0 }
    }

    /// The generator and the format take turns.
    pub fn large(&self, index: usize) -> Option<Order> {
        let seeds = itertools::iproduct!(LARGE_SIZES, 0..SEEDS).filter(|_| self.has_generator());
        let seeds = seeds.map(|(size, index)| seed_order(size, index));
        let described = (0..LARGE_INPUTS).filter(|_| self.described.is_some()).map(Order::Large);
        itertools::interleave(seeds, described).nth(index)
    }

    /// The bounds that the format lacks, and that were made up.
    pub fn assumed_bounds(&self) -> Vec<String> {
        self.described.iter().flat_map(|(.., explorer)| explorer.assumed_bounds()).collect()
    }

    /// `None` if there is no such input. One that is not legal is counted.
    pub fn make(&self, order: Order, examiner: &Examiner<'_>) -> Result<Option<Made>> {
        let count_illegal = |objection| examiner.subject.record.counts().illegal.push(objection);
        let input = match (order, &self.generator, &self.described) {
            (Order::Seed { seed, size }, Some(generator), _) => {
                let case = generator.case(seed, size)?.map_err(count_illegal).ok();
                return Ok(case.map(|case| Made { case, size, seed: Some(seed), is_legal: true }));
            }
            (Order::Large(index), _, Some((.., explorer))) => explorer.large(index),
            (Order::Made(input), ..) => Some(input),
            _ => None,
        };
        let Some(Input { text, name, size }) = input else { return Ok(None) };
        let is_legal = examiner.legality.programs_objection(&text)?.map(count_illegal).is_none();
        let case = Case { name, input: text, expected: None };
        Ok(Some(Made { case, size, seed: None, is_legal }))
    }
}

impl Stream {
    pub fn like_a_sample(&mut self, samples: &[String]) -> Option<Order> {
        self.explorer.as_mut()?.like_a_sample(samples).map(Order::Made)
    }

    /// What the inputs that were taken so far cover.
    pub fn coverage(&self) -> Coverage {
        self.explorer.as_ref().map_or(Coverage::Partial, Explorer::coverage)
    }
}

impl Iterator for Stream {
    type Item = Order;

    fn next(&mut self) -> Option<Order> {
        if let Some(explorer) = &mut self.explorer {
            return explorer.next().map(Order::Made);
        }
        let (block, sizes) = (self.count / SEEDS, SIZES.len() as u64);
        let index = block / sizes * SEEDS + self.count % SEEDS;
        self.count += 1;
        Some(seed_order(SIZES[(block % sizes) as usize], index))
    }
}

fn seed_order(size: u32, index: u64) -> Order {
    Order::Seed { seed: Generator::seed(size, index), size }
}
