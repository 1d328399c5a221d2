//! Cuts a failing input down, by delta debugging on its structure.
//!
//! Each level cuts into twice as many parts as the one before, so a large input loses halves while
//! it is still costly to run. A cut counts only if the result is legal and simpler.

mod cut;
pub mod halved;
mod knife;

use std::collections::HashSet;
use std::ops::ControlFlow;

use judge_notation::data::Data;
use judge_notation::{Format, Result};

use self::knife::Knife;
use crate::analysis::{analyse, assumed};
use crate::input::hash;
use crate::space::InputSpace;

type FirstFailing<'a> = &'a mut dyn FnMut(&[String]) -> ControlFlow<(), Option<usize>>;

/// Above this many bytes, a candidate is costly to make and to run.
const LARGE: usize = 50_000;
/// An input with more elements than this is long.
const LONG: usize = 1000;
/// What is still long at this level needs its length, and one finer cut is as good as another.
const COARSE: usize = 32;
/// The caller is asked after this many cuts even if none is legal, so that it can stop the search.
const PATIENCE: usize = 16;

/// Shrinks `input`, which is legal and fails, until no single cut still fails.
///
/// `first_failing` gets a few legal inputs, the best first, and gives the index of the first that
/// still fails. If it gives `Break`, the smallest so far is the answer. Now and then it gets no
/// inputs, so that it can give `Break` while no cut is legal.
pub fn shrink(
    format: &Format,
    input: &str,
    mut first_failing: impl FnMut(&[String]) -> ControlFlow<(), Option<usize>>,
) -> Result<String> {
    let (data, judge) = (format.read(input)?, &mut first_failing);
    let space = &assumed::fitted(analyse(format), &[input]);
    let (complexity, text) = (complexity(space, &data), input.to_owned());
    let mut shrinker = Shrinking { space, data, text, complexity, judge, passed: HashSet::new() };
    let _ = shrinker.run();
    Ok(shrinker.text)
}

/// How many elements and characters, then how far the numbers are from zero, then how many
/// characters are not the plainest. Every step lowers it, so shrinking ends.
type Complexity = (usize, i128, usize);

fn complexity(space: &InputSpace, data: &Data) -> Complexity {
    let mut elements = data.runs.iter().map(|runs| runs.rounds).sum();
    let (mut distance, mut unplain) = (0, 0);
    for (id, column) in data.columns.iter().enumerate() {
        let Some(word) = data.model.vars[id].word() else {
            distance =
                column.numbers.iter().map(|it| it.abs()).fold(distance, i128::saturating_add);
            continue;
        };
        if let Some(plain) = word.choices.first() {
            unplain += (0..data.len(id)).filter(|&at| column.word(at) != plain.as_bytes()).count();
        } else {
            let plain = space.facts[id].plainest();
            elements += column.bytes.len();
            unplain += column.bytes.iter().filter(|&&character| character != plain).count();
        }
    }
    (elements, distance, unplain)
}

struct Shrinking<'m, 'j> {
    space: &'m InputSpace,
    data: Data<'m>,
    text: String,
    complexity: Complexity,
    judge: FirstFailing<'j>,
    /// The hashes of the inputs that did not fail.
    passed: HashSet<u64>,
}

impl Shrinking<'_, '_> {
    fn run(&mut self) -> ControlFlow<()> {
        let knives = Knife::all(self.space);
        // The knives take turns at first. If one went on alone, what it cannot cut would stay large.
        let mut before = None;
        while before.replace(self.complexity) != Some(self.complexity) {
            knives.iter().try_for_each(|&knife| self.sweep(knife, 2, true))?;
        }
        loop {
            let before = self.complexity;
            for level in (1..usize::BITS).map(|bits| 1 << bits) {
                let mut is_finest = true;
                for &knife in &knives {
                    self.sweep(knife, level, false)?;
                    is_finest &= knife.is_finest(&self.data, level);
                }
                if is_finest {
                    break;
                }
            }
            if self.complexity == before {
                return ControlFlow::Continue(());
            }
        }
    }

    /// Tries the knife's cuts at this level, from first to last, or until one works if `once`.
    fn sweep(&mut self, knife: Knife, level: usize, once: bool) -> ControlFlow<()> {
        let (mut cuts, mut next) = (knife.cuts(self.space, &self.data, level), 0);
        while next < cuts.len() {
            if self.complexity.0 > LONG && level > COARSE {
                cuts.truncate(next.max(1));
            }
            let most = if self.text.len() > LARGE { 2 } else { 8 };
            let (mut texts, mut found) = (Vec::new(), Vec::new());
            let end = cuts.len().min(next + PATIENCE);
            while next < end && texts.len() < most {
                if let Some((data, text)) = cuts[next].apply(self.space, &self.data)
                    && let complexity = complexity(self.space, &data)
                    && complexity < self.complexity
                    && !self.passed.contains(&hash(&text))
                    && !texts.contains(&text)
                {
                    texts.push(text);
                    found.push((data, complexity, next));
                }
                next += 1;
            }
            let failing = (self.judge)(&texts)?.filter(|&at| at < texts.len());
            self.passed
                .extend(texts[..failing.unwrap_or(texts.len())].iter().map(|text| hash(text)));
            if let Some(at) = failing {
                (self.data, self.complexity, next) = found.swap_remove(at);
                self.text = texts.swap_remove(at);
                // A small step that works could go on working for 10^18 runs.
                next += usize::from(matches!(knife, Knife::Lower));
                cuts = if once { Vec::new() } else { knife.cuts(self.space, &self.data, level) };
            }
        }
        ControlFlow::Continue(())
    }
}
